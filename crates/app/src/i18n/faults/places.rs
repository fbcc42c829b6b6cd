//! Names for the rows and cells of a program's board, and for what they hold.

use dolligi_core::machine::Machine;
use dolligi_core::replay::{Naming, UNREADABLE};
use dolligi_core::{Cell, Grid, Problem};

use crate::i18n::Lang;

/// `gear 3`, from its index. In Korean a particle may follow only if it is the same after a vowel and a consonant.
pub(super) fn row(lang: Lang, problem: Problem, index: usize) -> String {
    let number = index + 1;
    match problem.machine() {
        Machine::Gears => say!(lang, "gear {number}", "{number}번 톱니바퀴"),
        Machine::Disks => say!(lang, "disk {number}", "{number}번 원판"),
    }
}

/// A cell by the program's own indices. In Korean it ends in 칸.
pub(super) fn cell(lang: Lang, problem: Problem, naming: &Naming, cell: Cell) -> String {
    let Cell { row: outer, column: inner } = naming.indices(cell);
    if let Some(variable) = &naming.variable {
        return say!(lang, "`{variable}[{outer}][{inner}]`", "`{variable}[{outer}][{inner}]` 칸");
    }
    let row = row(lang, problem, cell.row);
    match problem.machine() {
        Machine::Gears => say!(lang, "tooth [{inner}] of {row}", "{row}의 [{inner}] 칸"),
        Machine::Disks => say!(lang, "position [{inner}] of {row}", "{row}의 [{inner}] 칸"),
    }
}

pub(super) fn value(problem: Problem, value: u16) -> String {
    match (problem.machine(), value) {
        (_, UNREADABLE) => "?".to_owned(),
        (Machine::Disks, 0) => "×".to_owned(),
        _ => value.to_string(),
    }
}

/// What a row holds, as code.
pub(super) fn contents(problem: Problem, board: &Grid, row: usize) -> String {
    let values: Vec<String> =
        board.rows().nth(row).unwrap_or_default().iter().map(|&held| value(problem, held)).collect();
    let separator = match problem.machine() {
        Machine::Gears => "",
        Machine::Disks => " ",
    };
    format!("`{}`", values.join(separator))
}

/// `2, 4 and 8`.
pub(super) fn listed(lang: Lang, items: &[String]) -> String {
    match (lang, items) {
        (Lang::English, [earlier @ .., last]) if !earlier.is_empty() => format!("{} and {last}", earlier.join(", ")),
        _ => items.join(", "),
    }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}
