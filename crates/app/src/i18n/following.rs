//! What following the learner's own program says.

use dolligi_core::follow::{Deed, Following, Parting, Reason, Stage, UNREADABLE};
use dolligi_core::{Cell, Direction, Problem};

use super::{Base, Lang, Text, terms};

pub const MY_PROGRAM: Text = Text("My program", "내 프로그램");
pub const RIGHT_THROUGHOUT: Text =
    Text("Your board reaches the true state in every command.", "명령마다 상태가 정답과 같습니다.");
pub const STEP_THROUGH: Text = Text("Step through my program", "내 프로그램 따라가기");
pub const VARIABLE: Text = Text("Variable followed", "따라가는 변수");
pub const STEP: Text = Text("Step of my program", "내 프로그램의 실행 위치");
pub const MORE: Text = Text("The variable followed, and tips", "따라가는 변수와 도움말");
pub const LISTS_ARE_CUT: Text = Text(
    "Values are as the line left them; long lists show only their start. Click a cell to go to the line that last wrote it.",
    "이 줄을 실행한 직후의 값이며, 긴 리스트는 앞부분만 보입니다. 칸을 누르면 그 칸을 마지막으로 바꾼 줄로 갑니다.",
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

/// The buttons that go back and on, by line, by change to the board, and by stage.
pub const MOVES: [[Text; 3]; 3] = [
    [Text("Line", "줄"), Text("Previous line", "이전 줄"), Text("Next line", "다음 줄")],
    [Text("Change", "변경"), Text("Previous change", "이전 변경"), Text("Next change", "다음 변경")],
    [Text("Stage", "단계"), Text("Previous stage", "이전 단계"), Text("Next stage", "다음 단계")],
];

/// What following could not do.
pub fn shortfall(following: &Following) -> Option<Text> {
    if following.recording.line(0).is_none() {
        return Some(NOT_RECORDED);
    }
    let is_cut = !following.recording.is_whole();
    is_cut.then_some(CUT).or(following.boards.is_empty().then_some(NO_BOARD))
}

pub fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Wrote => Text("writes the wrong cell", "틀린 칸에 값을 쓴 줄"),
        Reason::WritesInStage => Text("changes the board in this stage", "이 단계에서 상태를 바꾸는 줄"),
        Reason::Decides => Text("decides what runs here", "이 부분의 실행 여부를 정하는 줄"),
        Reason::Feeds => Text("computes a value used here", "여기서 쓰는 값을 계산하는 줄"),
        Reason::Prints => Text("prints", "출력하는 줄"),
        Reason::Stopped => Text("is where the program stopped", "프로그램이 멈춘 줄"),
        Reason::Overruns => Text("indexes past an array", "배열 범위를 벗어나는 줄"),
        Reason::RunsInStage => Text("runs in this stage", "이 단계에서 실행되는 줄"),
        Reason::Repairs => Text("a small change passes our tries", "조금 고쳐 보니 테스트를 통과한 줄"),
        _ => Text("runs on the inputs that fail", "틀리는 입력에서 실행되는 줄"),
    }
}

pub fn finding(lang: Lang, base: Base, problem: Problem, parting: &Parting) -> String {
    let Some((cell, truth, own)) = parting.cell else {
        return say!(
            lang,
            "Your board is right after every command. What is printed from it is not.",
            "모든 명령에서 상태는 맞습니다. 답을 계산하거나 출력하는 부분이 다릅니다."
        );
    };
    let (command, line) = (parting.command, parting.line.unwrap_or(0));
    let case = if problem == Problem::Magnets {
        format!("{} · ", terms::case_number(lang, parting.case))
    } else {
        String::new()
    };
    let when = match parting.stage {
        Stage::Read => say!(lang, "Once the input is read", "입력을 읽은 뒤"),
        Stage::Turn if problem.has_gears() || matches!(parting.deed, Deed::Turned { .. }) => {
            say!(lang, "In command {command}", "{command}번 명령에서")
        }
        Stage::Turn if parting.moment.phase > 0 => {
            say!(lang, "After the turn in command {command}", "{command}번 명령에서 회전한 뒤")
        }
        _ => say!(lang, "After command {command}", "{command}번 명령이 끝난 뒤"),
    };
    if let Deed::Turned { truth, own } = parting.deed {
        return format!("{case}{}", turn(lang, &when, &terms::row(lang, problem, cell.row), [truth, own], line));
    }
    let (place, truth, own) =
        (place(lang, base, problem, cell), value(lang, problem, truth), value(lang, problem, own));
    let deed = match parting.deed {
        Deed::Spoiled => say!(
            lang,
            "The board was right until line {line} changed it again.",
            "맞는 상태였는데 {line}번째 줄에서 다시 바꿨습니다."
        ),
        _ if parting.line.is_some() => {
            say!(lang, "Line {line} wrote it last.", "마지막으로 값을 쓴 곳은 {line}번째 줄입니다.")
        }
        _ => say!(lang, "No line changed it.", "이 칸을 바꾼 줄이 없습니다."),
    };
    say!(
        lang,
        "{case}{when}, {place} should be {truth}, and yours is {own}. {deed}",
        "{case}{when} {place}이 다릅니다. 정답은 {truth}인데 내 프로그램은 {own}입니다. {deed}"
    )
}

fn turn(lang: Lang, when: &str, row: &str, ways: [Option<Direction>; 2], line: usize) -> String {
    let [truth, own] = ways.map(|way| way.map(|way| terms::direction(lang, way)));
    let should = match truth {
        Some(way) => say!(lang, "turn {way}", "{way}으로 돌아야"),
        None => say!(lang, "stay still", "그대로 있어야"),
    };
    let did = match own {
        Some(way) => say!(lang, "Line {line} turned it {way}.", "그런데 {line}번째 줄에서 {way}으로 돌렸습니다."),
        None => say!(lang, "No line turned it.", "그런데 어느 줄에서도 돌리지 않았습니다."),
    };
    let row = row.to_lowercase();
    // 톱니바퀴 ends in a vowel; 자석 and 원판 do not.
    let particle = if row.ends_with('퀴') { "는" } else { "은" };
    match lang {
        Lang::English => format!("{when}, {row} should {should}. {did}"),
        Lang::Korean => format!("{when} {row}{particle} {should} 합니다. {did}"),
    }
}

fn place(lang: Lang, base: Base, problem: Problem, cell: Cell) -> String {
    let (row, indices) = (terms::row(lang, problem, cell.row).to_lowercase(), terms::indices(base, cell));
    say!(lang, "{indices} on {row}", "{row} {indices} 칸")
}

fn value(lang: Lang, problem: Problem, value: u16) -> String {
    match value {
        UNREADABLE => say!(lang, "missing or not a valid value", "‘없거나 잘못된 값’"),
        0 if !problem.has_gears() => say!(lang, "erased", "‘지워짐’"),
        _ => value.to_string(),
    }
}
