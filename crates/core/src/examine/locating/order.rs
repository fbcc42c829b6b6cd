//! Stages that run in the wrong order.

use super::blame::blame;
use super::disk_turns::{is_move, parting_steps};
use super::inquiry::Inquiry;
use super::statements::{anchor, operands, root_name};
use crate::code::Node;
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::machine::Stage;

/// The lines from which the disks' first command compares before it turns.
pub(super) fn compares_before_turning(inquiry: &Inquiry) -> Vec<BlamedLine> {
    let turned = &inquiry.replay.input.true_steps(0)[0].turned;
    let mut changes = inquiry.changes();
    let first_move = changes.find(|(_, old, new)| {
        let is_turn = |cell| {
            old[cell] != 0 && new[cell] != 0 && is_move(old[cell], new[cell]) && !is_move(turned[cell], new[cell])
        };
        old.differences(new).any(is_turn)
    });
    let Some((turn, ..)) = first_move else { return Vec::new() };
    let is_turned_by = |test: usize| inquiry.board.since(turned).first().is_some_and(|(step, _)| *step < test);
    let comparisons = inquiry.comparisons();
    let last_test = comparisons.iter().filter_map(|&node| inquiry.steps(anchor(node)).last().copied()).max();

    // A program that turns into a draft compares that, and changes its board last.
    let reads_own =
        |node: &Node| operands(*node).into_iter().filter_map(root_name).any(|name| name == inquiry.board.name());
    if !comparisons.iter().all(reads_own) {
        return Vec::new();
    }
    match last_test {
        Some(test) if test < turn && !is_turned_by(test) => {
            misplaced(inquiry, (Stage::Erase, test), (Stage::Turn, turn))
        }
        _ => Vec::new(),
    }
}

/// The lines at which the paths to two steps part, the first of which should have come second.
pub(super) fn misplaced(
    inquiry: &Inquiry,
    (early, first): (Stage, usize),
    (late, second): (Stage, usize),
) -> Vec<BlamedLine> {
    let Some((first, second)) = parting_steps(inquiry, first, second) else { return Vec::new() };
    let part = LineRole::OutOfOrder { early, late };
    vec![blame(inquiry.line(first), part.clone()), blame(inquiry.line(second), part)]
}
