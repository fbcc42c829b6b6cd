//! The lines of a crash, or of a run without end.

use super::blame::{blame, blame_with};
use super::control::guards;
use super::inquiry::Inquiry;
use super::sources::Provenance;
use super::statements::{anchor, condition, indexing};
use super::values::Datum;
use crate::code::{Node, NodeShape};
use crate::examine::fault::{BlamedLine, MOST_LINES};
use crate::examine::reason::LineRole;

/// No tiny input needs this many calls at once.
const RUNAWAY_DEPTH: usize = 100;

pub(super) fn lines<'a>(inquiry: &Inquiry<'a>, line: usize) -> Vec<BlamedLine> {
    let last = inquiry.recording.last_begun();
    if inquiry.recording.depth(last).is_some_and(|depth| depth > RUNAWAY_DEPTH) {
        let calls = inquiry.recording.stack(last).skip(1).take(RUNAWAY_DEPTH / 2);
        let repeating = |step: &usize| {
            inquiry.recording.stack(*step).skip(1).any(|outer| inquiry.line(outer) == inquiry.line(*step))
        };
        let mut lines = Vec::new();
        for call in calls.filter(repeating).take(MOST_LINES) {
            lines.push(blame(inquiry.line(call), LineRole::Recurses));
            let guard = inquiry.statement(call).and_then(|statement| guards(statement).first().copied());
            lines.extend(guard.map(|guard| blame(guard.line(), LineRole::Admits { line: inquiry.line(call) })));
        }
        return lines;
    }
    let Some(&step) = inquiry.steps_in(line, &(0..last + 1)).last() else { return vec![blame(line, LineRole::Stops)] };
    let divisor = |node: Node<'a>| match node.shape() {
        NodeShape::Binary { operator: "/" | "//" | "%", right: divisor, .. }
        | NodeShape::Assign { operator: "/=" | "//=", value: divisor, .. } => Some(divisor),
        _ => None,
    };
    if let Some(zero) =
        inquiry.reached(step).filter_map(divisor).find(|&divisor| inquiry.values.number(divisor, step) == Some(0.0))
    {
        return vec![blame_with(line, LineRole::DividesByZero, inquiry.values.readings(zero, step))];
    }

    let is_outside = |node: &Node<'a>| {
        let Some((list, index)) = indexing(*node) else { return false };
        let is_list = matches!(inquiry.values.of(list, step), Some(Datum::Other(list)) if list.is_array());
        is_list && inquiry.values.integer(index, step).is_some() && inquiry.values.of(*node, step).is_none()
    };
    let Some((_, index)) = inquiry.reached(step).find(is_outside).and_then(indexing) else {
        let head = inquiry.nodes(step).first().map(|&statement| condition(statement).unwrap_or(statement));
        return vec![blame_with(
            line,
            LineRole::Stops,
            head.map(|head| inquiry.values.readings(head, step)).unwrap_or_default(),
        )];
    };
    // The index is wrong where it was made, more often than where it is used.
    let sources = inquiry.sources([(index, step)]);
    let mut walks = inquiry.walks(|other| other == anchor(index));
    walks.retain(|walk| sources.iter().any(|source| source.origin == Provenance::Loop(walk.looping)));
    let mut lines = inquiry.short_walks(&walks, &[]);
    lines.push(blame_with(line, LineRole::Stops, inquiry.values.readings(index, step)));
    for source in sources {
        match source.origin {
            Provenance::Loop(looping) => lines.extend(inquiry.looping(looping)),
            _ if source.is_computed() && inquiry.window.contains(&source.step) => lines.push(inquiry.setting(source)),
            Provenance::Argument(_) => lines.push(inquiry.setting(source)),
            _ => {}
        }
    }
    lines
}
