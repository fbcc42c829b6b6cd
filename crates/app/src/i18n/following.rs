//! What stepping through the learner's own program says.

use dolligi_core::machine::{Machine, Stage};
use dolligi_core::replay::{Naming, Replay, ReplayDivergence, Treatment, UNREADABLE};
use dolligi_core::{Average, Cell, Direction, Problem};

use super::{Lang, Text, terms};

pub const MY_PROGRAM: Text = Text("My program", "내 프로그램");
pub const RIGHT_THROUGHOUT: Text =
    Text("Your board reaches the true state in every command.", "명령마다 상태가 정답과 같습니다.");
pub const STEP_THROUGH: Text = Text("Step through my program", "내 프로그램 따라가기");
pub const VARIABLES: Text = Text("Variables, just after this line", "이 줄을 실행한 직후의 변수");
pub const DRAWN_VARIABLE: Text = Text("Variable to draw", "그림으로 볼 변수");
pub const BOARD_AS_TEXT: Text = Text("My board as text", "내 배열을 텍스트로 보기");
pub const CLICK_A_CELL: Text = Text(
    "Click a cell to go to the line that changed it, and again for the change before. Long lists show only their start.",
    "칸을 누르면 그 값을 바꾼 줄로, 다시 누르면 그 전에 바꾼 줄로 갑니다. 긴 배열은 앞부분만 보입니다.",
);
pub const NOT_RECORDED: Text =
    Text("This program could not be followed line by line.", "이 프로그램은 한 줄씩 따라가지 못했습니다.");
const NO_BOARD: Text = Text(
    "No variable could be recognised as the board, so only lines and variables can be replayed.",
    "상태를 담은 변수를 찾지 못해 줄과 변수만 따라갈 수 있습니다.",
);
const CUT: Text = Text(
    "The run is longer than can be recorded, so only its start can be replayed.",
    "실행이 너무 길어서 앞부분만 기록했습니다.",
);

/// A unit to step by, and its buttons.
#[derive(Clone, Copy)]
pub struct Stride {
    pub name: Text,
    pub back: Text,
    pub on: Text,
}

pub const BY_STAGE: Stride = Stride {
    name: Text("Stage", "단계"),
    back: Text("Previous stage", "내 코드의 이전 단계"),
    on: Text("Next stage", "내 코드의 다음 단계"),
};
pub const BY_CHANGE: Stride = Stride {
    name: Text("Change", "값 변경"),
    back: Text("Previous change", "이전 변경"),
    on: Text("Next change", "다음 변경"),
};
pub const BY_LINE: Stride =
    Stride {
        name: Text("Line", "줄"), back: Text("Previous line", "이전 줄"), on: Text("Next line", "다음 줄")
    };

/// What following could not do.
pub fn shortfall(replay: Option<&Replay>) -> Option<Text> {
    match replay {
        None => Some(NOT_RECORDED),
        Some(replay) if !replay.recording.is_whole() => Some(CUT),
        Some(replay) if replay.boards.is_empty() => Some(NO_BOARD),
        Some(_) => None,
    }
}

/// The true value for a variable whose name suggests one. It says what it is, since a name can mislead.
pub fn true_value(lang: Lang, name: &str, Average { sum, count, .. }: Average) -> Option<String> {
    let name = name.to_lowercase();
    let suggests = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if suggests(&["avg", "aver", "mean"]) {
        let average = format!("{sum}/{count} = {:.3}", sum as f64 / count as f64);
        let average = average.trim_end_matches('0').trim_end_matches('.');
        Some(say!(lang, "exact average: {average}", "정확한 평균: {average}"))
    } else if suggests(&["cnt", "count", "alive", "remain"]) {
        Some(say!(lang, "numbers left: {count}", "남은 수의 개수: {count}"))
    } else if suggests(&["sum", "total"]) {
        Some(say!(lang, "sum to average: {sum}", "평균을 낼 합: {sum}"))
    } else {
        None
    }
}

/// Where the program's board leaves the truth. `naming` is how the program indexes it.
pub fn divergence(lang: Lang, naming: &Naming, problem: Problem, found: &ReplayDivergence) -> String {
    let Some((cell, truth, own)) = found.cell else {
        return say!(
            lang,
            "Your board is right after every command. What is printed from it is not.",
            "모든 명령에서 상태는 맞습니다. 답을 계산하거나 출력하는 부분이 다릅니다."
        );
    };
    let case = match problem {
        Problem::Magnets => format!("{} · ", terms::case_number(lang, found.case)),
        _ => String::new(),
    };
    let when = when(lang, problem, found);
    let row = terms::row(lang, problem, cell.row);
    if let Treatment::Turned { truth, own } = found.deed {
        return format!("{case}{}", turn(lang, &when, &row, truth, own));
    }
    let row = row.to_lowercase();
    let Cell { row: first, column: second } = naming.indices(cell);
    let indices = format!("[{first}][{second}]");
    let truth = value(lang, problem, truth);
    let own = value(lang, problem, own);
    say!(
        lang,
        "{case}{when}, {indices} on {row} should be {truth}, and yours is {own}.",
        "{case}{when} {row} {indices} 칸이 다릅니다. 정답은 {truth}인데 내 프로그램은 {own}입니다."
    )
}

fn when(lang: Lang, problem: Problem, divergence: &ReplayDivergence) -> String {
    let command = divergence.command;
    let only_turns = problem.machine().command_stages() == [Stage::Turn];
    match divergence.stage {
        Stage::Read => say!(lang, "Once the input is read", "입력을 읽은 뒤"),
        Stage::Turn if only_turns || matches!(divergence.deed, Treatment::Turned { .. }) => {
            say!(lang, "In command {command}", "{command}번 명령에서")
        }
        Stage::Turn if divergence.moment.phase > 0 => {
            say!(lang, "After the turn in command {command}", "{command}번 명령에서 회전한 뒤")
        }
        _ => say!(lang, "After command {command}", "{command}번 명령이 끝난 뒤"),
    }
}

fn turn(lang: Lang, when: &str, row: &str, truth: Option<Direction>, own: Option<Direction>) -> String {
    let should = match truth.map(|way| terms::direction(lang, way)) {
        Some(way) => say!(lang, "turn {way}", "{way}으로 돌아야"),
        None => say!(lang, "stay still", "그대로 있어야"),
    };
    let does = match own.map(|way| terms::direction(lang, way)) {
        Some(way) => say!(lang, "ends up turned {way}", "{way}으로 돌아가 있습니다"),
        None => say!(lang, "stays as it was", "그대로입니다"),
    };
    let row = row.to_lowercase();
    // 톱니바퀴 ends in a vowel; 자석 and 원판 do not.
    let particle = if row.ends_with('퀴') { "는" } else { "은" };
    match lang {
        Lang::English => format!("{when}, {row} should {should}, and yours {does}."),
        Lang::Korean => format!("{when} {row}{particle} {should} 하는데, 내 프로그램에서는 {does}."),
    }
}

fn value(lang: Lang, problem: Problem, value: u16) -> String {
    match value {
        UNREADABLE => say!(lang, "missing or not a valid value", "‘없거나 잘못된 값’"),
        0 if problem.machine() == Machine::Disks => say!(lang, "erased", "‘지워짐’"),
        _ => value.to_string(),
    }
}
