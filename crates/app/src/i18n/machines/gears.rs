//! The words for gears.

use dolligi_core::machine::Stage;
use dolligi_core::{Command, Direction, Grid, Order, Problem, Step};

use super::words::{Cue, ExplainedRule, OutlineLine, PRINT, READ, Words};
use crate::i18n::phrases::{counted, direction, list, turning_rows};
use crate::i18n::{Base, Lang, Text};

pub static WORDS: Words = Words {
    task: Text(
        "Gears stand in a row, numbered from 1 on the left. Each has eight teeth, and each tooth is an N or an S pole. A command turns one gear by one tooth, and where unlike poles touch, that pulls its neighbours round too. Carry out the commands in order, then look at the teeth at 12 o'clock.",
        "톱니바퀴가 왼쪽부터 1번, 2번, … 순서로 한 줄로 놓여 있습니다. 톱니는 여덟 개씩이고 각각 N극이나 S극입니다. 명령은 톱니바퀴 하나를 한 칸 돌리는데, 다른 극끼리 맞닿은 이웃도 끌려서 함께 돕니다. 명령을 차례로 모두 수행한 뒤 12시 방향의 톱니로 답을 구하세요.",
    ),
    rules,
    base_of_rules: Base::Zero,
    outline,
    row: |lang, number| say!(lang, "Gear {number}", "{number}번 톱니바퀴"),
    command,
    start,
    turn,
    question: Text(
        "Tap each gear that will turn: once for clockwise, twice for counter-clockwise.",
        "돌아갈 톱니바퀴를 모두 눌러 보세요. 한 번 누르면 시계 방향, 두 번 누르면 반시계 방향입니다.",
    ),
    may_be_chance: Text(
        " A gears answer has few possible values, so this may be chance.",
        " 톱니바퀴 문제는 답의 가짓수가 적어서 우연일 수 있습니다.",
    ),
    how_to_edit: Text(
        "Click a tooth to flip it. Drag a gear round, or use its arrows, to add a command.",
        "톱니를 누르면 극이 바뀝니다. 톱니바퀴를 끌어 돌리거나 화살표를 누르면 명령이 추가됩니다.",
    ),
    add_row: Text("Add a gear", "톱니바퀴 추가"),
    go_to_row: Text("Go to gear", "톱니바퀴 번호로 이동"),
};

fn command(lang: Lang, command: Command) -> String {
    let number = command.number;
    let way = direction(lang, command.direction);
    say!(lang, "Gear {number} {way}", "{number}번 톱니바퀴를 {way}으로")
}

fn start(lang: Lang, grid: &Grid) -> String {
    let rows = grid.row_count();
    let gears = counted(rows, "gear");
    say!(
        lang,
        "The start: {gears}, each read clockwise from 12 o'clock, with 0 for N and 1 for S.",
        "처음 상태입니다. 톱니바퀴 {rows}개를 각각 12시부터 시계 방향으로 읽으며, 0은 N극, 1은 S극입니다."
    )
}

fn turn(lang: Lang, step: &Step) -> String {
    let count = turning_rows(step, |_| true).len();
    let named = step.command.number;
    let way = direction(lang, step.command.direction);
    let going = |wanted: Direction| {
        let rows = turning_rows(step, |way| way == wanted);
        let word = if rows.len() == 1 { "gear" } else { "gears" };
        let numbers = list(&rows);
        say!(lang, "{word} {numbers}", "{numbers}번")
    };
    let forwards = going(Direction::Clockwise);
    let backwards = going(Direction::CounterClockwise);
    match count {
        1 => say!(lang, "Only gear {named} turns, one tooth {way}.", "{named}번 톱니바퀴만 {way}으로 한 칸 돕니다."),
        _ => say!(
            lang,
            "{count} gears turn together by one tooth. Clockwise: {forwards}. Counter-clockwise: {backwards}.",
            "톱니바퀴 {count}개가 동시에 한 칸 돕니다. {forwards}은 시계 방향, {backwards}은 반시계 방향입니다."
        ),
    }
}

fn rules(problem: Problem) -> Vec<ExplainedRule> {
    const PAIR: &str = "2 10100110 01001101 1 1 1";
    let answer = match problem {
        Problem::GearsMany => {
            Text("The answer is how many gears have S at 12 o'clock.", "12시 방향이 S극인 톱니바퀴의 개수가 답입니다.")
        }
        _ => Text(
            "Gears 1 to 4 score 1, 2, 4 and 8 for an S at 12 o'clock.",
            "12시 방향이 S극이면 1번부터 차례로 1, 2, 4, 8점입니다.",
        ),
    };
    vec![
        ExplainedRule {
            stage: Stage::Turn,
            text: Text(
                "Different poles pass the turn on, reversed.",
                "맞닿은 극이 다르면 옆 톱니바퀴가 반대로 돕니다.",
            ),
            pitfall: Text(
                "Index 2 touches index 6 of the gear on its right.",
                "인덱스 2와 오른쪽 톱니바퀴의 인덱스 6이 맞닿습니다.",
            ),
            input: PAIR,
            phases: 1,
        },
        ExplainedRule {
            stage: Stage::Turn,
            text: Text("Equal poles end the chain on that side.", "극이 같으면 그쪽으로는 전달이 끝납니다."),
            pitfall: Text(
                "Nothing beyond turns, but the other side still goes on.",
                "그 너머는 돌지 않지만, 반대쪽은 따로 살펴야 합니다.",
            ),
            input: "2 10100110 01001111 1 1 1",
            phases: 1,
        },
        ExplainedRule {
            stage: Stage::Turn,
            text: Text(
                "Then they all turn together, by one tooth.",
                "돌 톱니바퀴를 모두 정한 뒤 동시에 한 칸 돌립니다.",
            ),
            pitfall: Text(
                "Compare first, turn afterwards. 1 is clockwise: the last digit moves to the front.",
                "비교가 먼저, 회전은 나중입니다. 1은 시계 방향이고 마지막 자리가 맨 앞으로 옵니다.",
            ),
            input: PAIR,
            phases: 2,
        },
        ExplainedRule {
            stage: Stage::Answer,
            text: answer,
            pitfall: Text("0 is N and 1 is S.", "0이 N극, 1이 S극입니다."),
            input: "2 00100111 11001101 1 1 1",
            phases: 2,
        },
    ]
}

fn outline(order: Order) -> &'static [OutlineLine] {
    const EACH_GEAR: OutlineLine = (Cue::Never, Text("for each command (g, d):", "명령 (g, d)마다:"));
    const TURN: OutlineLine = (Cue::Turn, Text("  turn every gear with a dir", "  dir이 있는 톱니바퀴를 모두 돌린다"));
    match order {
        Order::Scan => &[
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
        Order::BreadthFirst => &[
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
    }
}
