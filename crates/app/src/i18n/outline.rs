//! The outline of each algorithm.

use dolligi_core::{Order, Problem};

use super::Text;

/// When a line of an outline is the current one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Start,
    Right,
    Left,
    Turn,
    Match,
    Erase,
    Average,
    Adjust,
    Never,
}

pub fn outline(problem: Problem, order: Order) -> &'static [(Cue, Text)] {
    const READ: (Cue, Text) = (Cue::Start, Text("read the starting state", "처음 상태를 읽는다"));
    const EACH_GEAR: (Cue, Text) = (Cue::Never, Text("for each command (g, d):", "명령 (g, d)마다:"));
    const TURN: (Cue, Text) = (Cue::Turn, Text("  turn every gear with a dir", "  dir이 있는 톱니바퀴를 모두 돌린다"));
    const PRINT: (Cue, Text) = (Cue::Never, Text("print the answer", "답을 출력한다"));
    match (problem.has_gears(), order) {
        (true, Order::Scan) => &[
            READ,
            EACH_GEAR,
            (Cue::Never, Text("  clear dir; dir[g] = d", "  dir을 비우고 dir[g] = d")),
            (
                Cue::Right,
                Text(
                    "  right, while poles differ: dir[i+1] = -dir[i]",
                    "  오른쪽으로, 극이 다른 동안 dir[i+1] = -dir[i]",
                ),
            ),
            (
                Cue::Left,
                Text("  left, while poles differ: dir[i-1] = -dir[i]", "  왼쪽으로, 극이 다른 동안 dir[i-1] = -dir[i]"),
            ),
            TURN,
            PRINT,
        ],
        (true, Order::BreadthFirst) => &[
            READ,
            EACH_GEAR,
            (Cue::Never, Text("  clear dir; dir[g] = d; push g", "  dir을 비우고 dir[g] = d, 큐에 g를 넣는다")),
            (Cue::Never, Text("  until the queue is empty, pop i:", "  큐가 빌 때까지 i를 꺼내서:")),
            (
                Cue::Right,
                Text("    i+1 new, poles differ: set dir, push", "    i+1이 처음이고 극이 다르면 dir을 정해 넣는다"),
            ),
            (
                Cue::Left,
                Text("    i-1 new, poles differ: set dir, push", "    i-1이 처음이고 극이 다르면 dir을 정해 넣는다"),
            ),
            TURN,
            PRINT,
        ],
        (false, _) => &[
            READ,
            (Cue::Never, Text("for each command (x, d, k):", "명령 (x, d, k)마다:")),
            (Cue::Turn, Text("  turn disks x, 2x, 3x, … by k", "  x, 2x, 3x, …번 원판을 k칸 돌린다")),
            (Cue::Match, Text("  mark numbers with an equal neighbour", "  인접하면서 같은 수를 표시한다")),
            (Cue::Erase, Text("  if any are marked: erase them", "  표시한 수가 있으면 지운다")),
            (Cue::Average, Text("  else if numbers remain: take the average", "  없고 남은 수가 있으면 평균을 구해")),
            (Cue::Adjust, Text("    -1 above it, +1 below it", "    큰 수는 -1, 작은 수는 +1")),
            PRINT,
        ],
    }
}
