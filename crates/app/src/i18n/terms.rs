//! Names and short phrases that the other messages and the controls share.

use dolligi_core::{Cell, Command, Problem, Quantity};

use super::machines::words;
pub(super) use super::phrases::counted;
pub use super::phrases::direction;
use super::{Base, Lang, Text};

pub fn problem(lang: Lang, problem: Problem) -> &'static str {
    lang.of(match problem {
        Problem::Gears => Text("Gears · BOJ 14891", "톱니바퀴 · BOJ 14891"),
        Problem::GearsMany => Text("Many gears · BOJ 15662", "톱니바퀴 (2) · BOJ 15662"),
        Problem::Magnets => Text("Magnets · SWEA 4013", "특이한 자석 · SWEA 4013"),
        Problem::Disks => Text("Disks · BOJ 17822", "원판 돌리기 · BOJ 17822"),
        Problem::Darts => Text("Darts · CodeTree", "이상한 다트 게임 · 코드트리"),
    })
}

/// With the other name that it goes by, if it has one.
pub fn problem_in_full(lang: Lang, of: Problem) -> String {
    let other = if of == Problem::Gears {
        lang.of(Text(" / CodeTree 돌아가는 팔각 의자", " / 돌아가는 팔각 의자 · 코드트리"))
    } else {
        ""
    };
    format!("{}{other}", problem(lang, of))
}

/// Without the judge's.
pub fn problem_name(lang: Lang, of: Problem) -> &'static str {
    problem(lang, of).split(" · ").next().unwrap_or_default()
}

pub fn quantity(lang: Lang, quantity: Quantity) -> &'static str {
    lang.of(match quantity {
        Quantity::Cases => Text("the number of cases", "테스트 케이스 수"),
        Quantity::Gears => Text("the number of gears", "톱니바퀴 수"),
        Quantity::Commands => Text("the number of commands", "명령 수"),
        Quantity::Disks => Text("the number of disks (N)", "원판 수(N)"),
        Quantity::Positions => Text("the number of positions (M)", "칸 수(M)"),
        Quantity::Number => Text("a number on a disk", "원판에 적힌 수"),
        Quantity::Multiple => Text("x", "x"),
        Quantity::Distance => Text("k", "k"),
    })
}

/// `gear 3` or `disk 3`, from the row's index.
pub fn row(lang: Lang, problem: Problem, index: usize) -> String {
    (words(problem).row)(lang, index + 1)
}

/// `[1][2]`, as a program would write it.
pub fn indices(base: Base, cell: Cell) -> String {
    format!("[{}][{}]", base.index(cell.row), base.index(cell.column))
}

/// A cell by its row's name and its indices.
pub fn cell(lang: Lang, base: Base, problem: Problem, cell: Cell) -> String {
    format!("{} · {}", row(lang, problem, cell.row), indices(base, cell))
}

pub fn command(lang: Lang, problem: Problem, command: Command) -> String {
    (words(problem).command)(lang, command)
}

pub fn command_number(lang: Lang, index: usize) -> String {
    let number = index + 1;
    say!(lang, "Command {number}", "{number}번 명령")
}

pub fn case_number(lang: Lang, index: usize) -> String {
    let number = index + 1;
    say!(lang, "Case {number}", "케이스 {number}")
}

pub fn remove(lang: Lang, name: &str) -> String {
    say!(lang, "Remove: {name}", "삭제: {name}")
}

pub fn position(lang: Lang, base: Base, index: usize) -> String {
    let index = base.index(index);
    say!(lang, "Position [{index}]", "[{index}] 칸")
}

/// What the total on stage is the total of.
pub fn total_after(lang: Lang, problem: Problem, commands: usize) -> String {
    let what = lang.of(match problem {
        Problem::Gears | Problem::Magnets => Text("Score", "점수"),
        Problem::GearsMany => Text("Gears with S on top", "12시가 S극인 개수"),
        Problem::Disks | Problem::Darts => Text("Sum", "합"),
    });
    match commands {
        0 => say!(lang, "{what} at the start", "시작할 때 {what}"),
        _ => say!(lang, "{what} after command {commands}", "{commands}번 명령 뒤 {what}"),
    }
}
