//! Pieces of sentences that belong to no machine.

use dolligi_core::{Direction, Step};

use super::{Lang, Text};

/// Longer lists are summarised, and given in full only on request.
pub(super) const MOST_NAMED: usize = 6;

pub fn direction(lang: Lang, direction: Direction) -> &'static str {
    lang.of(match direction {
        Direction::Clockwise => Text("clockwise", "시계 방향"),
        Direction::CounterClockwise => Text("counter-clockwise", "반시계 방향"),
    })
}

/// `1 gear`, `2 gears`; for English only.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn list(numbers: &[usize]) -> String {
    match numbers {
        [first, second, .., last] if numbers.len() > MOST_NAMED => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    }
}

/// The numbers, from 1, of the rows that turn in a way that is `wanted`.
pub(super) fn turning_rows(step: &Step, wanted: impl Fn(Direction) -> bool) -> Vec<usize> {
    let rows = step.turns.iter().enumerate().filter(|(_, turn)| turn.is_some_and(&wanted));
    rows.map(|(index, _)| index + 1).collect()
}
