//! The words for disks.

use dolligi_core::machine::Stage;
use dolligi_core::{Command, Grid, Order, Problem, Step};

use super::words::{Cue, ExplainedRule, OutlineLine, PRINT, READ, Words};
use crate::i18n::phrases::{counted, direction, list, turning_rows};
use crate::i18n::{Base, Lang, Text};

pub static WORDS: Words = Words {
    task: Text(
        "N disks lie on one axle, disk 1 the smallest. Each has M numbers round it. A command turns some of the disks. After each turn, equal numbers that touch are erased; if none do, the numbers move towards their average. Carry out the commands in order, then add up what remains.",
        "원판 N개가 한 축에 겹쳐 있고, 가장 작은 것이 1번입니다. 원판마다 수가 M개씩 둘러 적혀 있습니다. 명령에 따라 원판 몇 개를 돌린 뒤, 서로 맞닿은 같은 수를 지웁니다. 지울 수가 없으면 모든 수를 평균 쪽으로 1씩 옮깁니다. 명령을 차례로 모두 수행한 뒤 남은 수를 더하세요.",
    ),
    rules,
    base_of_rules: Base::One,
    outline,
    row: |lang, number| say!(lang, "Disk {number}", "{number}번 원판"),
    command,
    start,
    turn,
    question: Text(
        "The disks have turned. Tap each number that will change: once to erase it, twice for −1, three times for +1.",
        "원판이 돌았습니다. 바뀔 수를 모두 눌러 보세요. 한 번 누르면 지우기, 두 번은 −1, 세 번은 +1입니다.",
    ),
    may_be_chance: Text(" So few outputs can match by chance.", " 출력이 적어서 우연히 맞았을 수 있습니다."),
    how_to_edit: Text(
        "Click a number to change it. Drag a disk round, or use its arrows, to add a command.",
        "수를 눌러 고칠 수 있습니다. 원판을 끌어 돌리거나 화살표를 누르면 명령이 추가됩니다.",
    ),
    add_row: Text("Add a disk", "원판 추가"),
    go_to_row: Text("Go to disk", "원판 번호로 이동"),
};

fn command(lang: Lang, command: Command) -> String {
    let Command { number, distance, .. } = command;
    let way = direction(lang, command.direction);
    say!(lang, "Multiples of {number} {way} by {distance}", "{number}의 배수 원판을 {way}으로 {distance}칸")
}

fn start(lang: Lang, grid: &Grid) -> String {
    let rows = grid.row_count();
    let columns = grid.column_count();
    let disks = counted(rows, "disk");
    say!(
        lang,
        "The start: {disks} of {columns} numbers, disk 1 innermost, each read clockwise from 12 o'clock.",
        "처음 상태입니다. 수가 {columns}개씩 적힌 원판 {rows}개 중 가장 안쪽이 1번이고, 12시부터 시계 방향으로 읽습니다."
    )
}

fn turn(lang: Lang, step: &Step) -> String {
    let disks = turning_rows(step, |_| true);
    let x = step.command.number;
    let k = step.command.distance;
    let way = direction(lang, step.command.direction);
    let named = list(&disks);
    let places = counted(k, "position");
    let net = step.distance;
    let mut sentence = match disks.len() {
        0 => {
            return say!(
                lang,
                "No disk's number is a multiple of {x}, so nothing turns.",
                "번호가 {x}의 배수인 원판이 없어서 아무것도 돌지 않습니다."
            );
        }
        1 => say!(
            lang,
            "Disk {named}, the only multiple of {x}, turns {places} {way}.",
            "{x}의 배수인 {named}번 원판이 {way}으로 {k}칸 돕니다."
        ),
        _ => say!(
            lang,
            "The disks that are multiples of {x} ({named}) turn {places} {way}.",
            "{x}의 배수인 {named}번 원판이 {way}으로 {k}칸 돕니다."
        ),
    };
    if net != k {
        sentence += &say!(lang, " Without the full circles, that is {net}.", " 한 바퀴씩을 빼면 {net}칸입니다.");
    }
    sentence
}

fn rules(problem: Problem) -> Vec<ExplainedRule> {
    const SEAM: &str = "2 4 1  7 1 2 7  3 4 5 6  2 0 1";
    let rounding = match problem {
        Problem::Darts => Text(
            "Round the average down. An equal number stays, and an empty board has no average.",
            "평균은 버림합니다. 평균과 같은 수는 그대로 두고, 남은 수가 없으면 건너뜁니다.",
        ),
        _ => Text(
            "Do not round it. An equal number stays, and an empty board has no average.",
            "평균은 버림하지 않습니다. 평균과 같은 수는 그대로 두고, 남은 수가 없으면 건너뜁니다.",
        ),
    };
    vec![
        ExplainedRule {
            stage: Stage::Turn,
            text: Text(
                "Every disk whose number is a multiple of x turns k positions.",
                "번호가 x의 배수인 원판을 모두 k칸 돌립니다.",
            ),
            pitfall: Text(
                "Disks count from 1. d = 0 is clockwise, towards higher positions.",
                "번호는 1부터입니다. d = 0이 시계 방향이고, 수가 뒤 칸으로 갑니다.",
            ),
            input: SEAM,
            phases: 1,
        },
        ExplainedRule {
            stage: Stage::Erase,
            text: Text(
                "Every number with an equal neighbour is erased, all at once.",
                "인접하면서 같은 수를 모두 한꺼번에 지웁니다.",
            ),
            pitfall: Text(
                "Position M is beside position 1, but disk N is not beside disk 1.",
                "M번 칸과 1번 칸은 인접하지만, N번 원판과 1번 원판은 아닙니다.",
            ),
            input: SEAM,
            phases: 2,
        },
        ExplainedRule {
            stage: Stage::Average,
            text: Text(
                "If nothing was erased, each number moves by 1 towards the average.",
                "지운 수가 없을 때만, 평균보다 크면 1을 빼고 작으면 1을 더합니다.",
            ),
            pitfall: rounding,
            input: "2 3 1  1 4 9  6 2 3  2 0 1",
            phases: 2,
        },
        ExplainedRule {
            stage: Stage::Answer,
            text: Text("The answer is the sum of what remains.", "남은 수의 합이 답입니다."),
            pitfall: Text(
                "An erased place equals nothing, and is left out of the average.",
                "지워진 칸은 어떤 칸과도 같지 않고, 평균에도 넣지 않습니다.",
            ),
            input: SEAM,
            phases: 3,
        },
    ]
}

fn outline(_: Order) -> &'static [OutlineLine] {
    &[
        READ,
        (Cue::Never, Text("for each command (x, d, k):", "명령 (x, d, k)마다:")),
        (Cue::Turn, Text("  turn disks x, 2x, 3x, … by k", "  x, 2x, 3x, …번 원판을 k칸 돌린다")),
        (Cue::Match, Text("  mark numbers with an equal neighbour", "  인접하면서 같은 수를 표시한다")),
        (Cue::Erase, Text("  if any are marked: erase them", "  표시한 수가 있으면 지운다")),
        (Cue::Average, Text("  else if numbers remain: take the average", "  없고 남은 수가 있으면 평균을 구해")),
        (Cue::Adjust, Text("    -1 above it, +1 below it", "    큰 수는 -1, 작은 수는 +1")),
        PRINT,
    ]
}
