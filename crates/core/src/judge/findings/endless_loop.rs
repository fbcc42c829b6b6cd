//! The loop that a program does not get out of, rather than whichever line in or below it was running.

use super::hot_lines;
use crate::Input;
use crate::code::{Node, NodeShape, Outline};
use crate::runner::Profile;

/// A twenty-fifth of the judge's largest disks. A program that is merely slow has time to spare on such an input.
const MOST_WORK: usize = 5_000;

/// The line of the loop's head, for a program that ran out of time on `input`.
pub(super) fn find(outline: &Outline, profile: &Profile, input: &Input) -> Option<usize> {
    if profile.has_ended || input.work() > MOST_WORK || !hot_lines::is_past_plain_work(profile, input) {
        return None;
    }
    let first_line = *profile.repeating.first()?;
    let holds_them_all = |node: &Node| profile.repeating.iter().all(|&line| node.has_line(line));
    let mut loops = outline.loops_around(first_line).filter(holds_them_all);
    let innermost = loops.next()?;
    if !is_counted(innermost) {
        return Some(innermost.line());
    }
    // One pass of an endless loop may outlast the counting.
    loops.find(|&outer| has_no_exit(outer)).map(Node::line)
}

/// Whether it counts up to a fixed bound or goes through a list that it leaves alone, and so ends, however late.
fn is_counted(node: Node) -> bool {
    match node.shape() {
        NodeShape::ForEach { iterable, body, .. } => !iterable.variable_name().is_some_and(|list| mentions(body, list)),
        NodeShape::Loop { condition: Some(condition), steps, body, .. } => {
            let NodeShape::Binary { left, operator: "<" | "<=", right: bound } = condition.shape() else {
                return false;
            };
            let NodeShape::Name(counter) = left.shape() else { return false };
            let is_bound_fixed = bound.descendants().all(|part| match part.shape() {
                NodeShape::Name(name) => !writes(body, name),
                NodeShape::Integer(_) | NodeShape::Real(_) | NodeShape::Binary { .. } => true,
                _ => false,
            });
            is_bound_fixed && steps.iter().any(|&step| adds_one(step, counter)) && !writes(body, counter)
        }
        _ => false,
    }
}

fn adds_one(step: Node, counter: &str) -> bool {
    match step.shape() {
        NodeShape::Increment { target, operator: "++", .. } => target.shape() == NodeShape::Name(counter),
        NodeShape::Assign { target, operator: "+=", value } => {
            target.shape() == NodeShape::Name(counter) && value.shape() == NodeShape::Integer(1)
        }
        _ => false,
    }
}

fn mentions(body: Node, name: &str) -> bool {
    body.descendants().any(|node| node.shape() == NodeShape::Name(name))
}

fn writes(body: Node, name: &str) -> bool {
    body.descendants().filter_map(Node::assignment).any(|(target, _)| target.shape() == NodeShape::Name(name))
}

/// Whether it is a `while (true)` with no `break` and no `return`.
fn has_no_exit(node: Node) -> bool {
    let NodeShape::Loop { condition, body, .. } = node.shape() else { return false };
    let is_always_true =
        condition.is_none_or(|condition| matches!(condition.shape(), NodeShape::Boolean(true) | NodeShape::Integer(1)));
    is_always_true
        && !body.descendants().any(|part| matches!(part.shape(), NodeShape::Break | NodeShape::Return { .. }))
}
