//! State that one command leaves behind, and the next one reads.

use serde_json::Value;

use super::blame::{blame, blame_with};
use super::control::Guard;
use super::inquiry::Inquiry;
use super::sources::{Provenance, Source};
use super::statements::{anchor, is_update, loop_of, operands, reads_input, root_name};
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::replay::latest;

fn is_blank(value: &Value) -> bool {
    match value {
        Value::Array(entries) => entries.iter().all(is_blank),
        Value::Object(fields) => fields.values().all(is_blank),
        Value::Number(number) => number.as_f64().is_some_and(|number| number.abs() <= 1.0),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

impl<'a> Inquiry<'a> {
    /// The lines of the first variable behind these expressions that an earlier command changed and this one did
    /// not reset.
    pub(super) fn leftover(&self, starts: &[(Node<'a>, usize)]) -> Vec<BlamedLine> {
        let sources = self.sources(starts.iter().copied());
        let left_over = sources.iter().find_map(|&source| self.left_over_in(source, starts));
        left_over.or_else(|| sources.iter().find_map(|&source| self.outdated(source))).unwrap_or_default()
    }

    /// The lines of something that was worked out from the board before the commands, and never again.
    fn outdated(&self, source: Source<'a>) -> Option<Vec<BlamedLine>> {
        let (last_change, _) = self.values.changes(source.name, self.window.start)?.last()?;
        let reads_board = |node: &Node| matches!(node.shape(), NodeShape::Name(name) if self.is_board(name));
        let (assignment, _) = self.assignment_to(source.name, *last_change)?;
        let guards = self.all_guards_of(*last_change).into_iter().filter(|guard| !guard.statement.is_loop());
        let mut read = guards.filter_map(Guard::condition).chain([assignment]).flat_map(Node::descendants);
        let is_size = assignment.descendants().any(|node| {
            matches!(node.called_name(), Some("len" | "size"))
                || matches!(node.shape(), NodeShape::Member { name: "length", .. })
        });
        if self.is_in_commands(*last_change) || is_size || !read.any(|node| reads_board(&node)) {
            return None;
        }
        let name = source.name.to_owned();
        Some(vec![
            blame(self.line(*last_change), LineRole::ComputedOnce { name: name.clone() }),
            blame(anchor(source.operand), LineRole::ReadsOutdated { name }),
        ])
    }

    fn left_over_in(&self, source: Source<'a>, starts: &[(Node<'a>, usize)]) -> Option<Vec<BlamedLine>> {
        if matches!(source.origin, Provenance::Input | Provenance::Loop(_) | Provenance::Argument(_)) {
            return None;
        }
        let name = source.name;
        let changes = self.values.changes(name, self.window.start)?;

        let is_whole = |step: usize| {
            let assignment = self.assignment_to(name, step);
            assignment
                .is_some_and(|(node, target)| matches!(target.shape(), NodeShape::Name(_)) && !is_update(node, target))
        };

        let (set_at, initial) =
            changes.iter().rfind(|(step, _)| *step <= self.end_of_reading() || !self.is_in_commands(*step))?;
        let (left_at, left) = latest(changes, self.window.start.checked_sub(1)?)?;
        // What starts as something else than nothing, as an offset does, is meant to be kept.
        if left == initial || !initial.as_ref().is_none_or(is_blank) || reads_input(self.nodes(*left_at)) {
            return None;
        }
        if self.assignment_to(name, *left_at).is_some_and(|(assignment, _)| loop_of(assignment).is_some()) {
            return None;
        }

        let used_at = starts.iter().map(|(_, step)| *step).max()?;
        let mut since = changes.iter().filter(|(step, _)| (self.window.start..used_at).contains(step));
        let is_cleared = since.any(|(_, value)| value == initial || value.is_none());
        let is_list = left.as_ref().is_some_and(Value::is_array);
        if is_cleared || (!is_list && (self.window.start..=source.step).any(is_whole)) {
            return None;
        }

        let name = name.to_owned();
        let mut lines = Vec::new();
        if self.assignment_to(&name, *set_at).is_some() {
            lines.push(blame(self.line(*set_at), LineRole::SetsOnce { name: name.clone() }));
        }
        let reads = |node: Node| operands(node).into_iter().any(|operand| root_name(operand) == Some(&name));
        let reader = starts.iter().copied().find(|(start, _)| reads(*start));
        let (line, readings) = match reader {
            Some((expression, step)) => (anchor(expression), self.values.readings(expression, step)),
            None => (anchor(source.operand), Vec::new()),
        };
        lines.push(blame_with(line, LineRole::ReadsLeftover { name: name.clone() }, readings));
        lines.push(blame(self.line(*left_at), LineRole::LeavesOver { name }));
        Some(lines)
    }

    /// What a step read, and what the branches around it did.
    pub(super) fn inputs_of(&self, step: usize) -> Vec<(Node<'a>, usize)> {
        let own = self.statement(step).map(|statement| (statement, step));
        let guards = self.guards_of(step).into_iter().filter_map(|guard| Some((guard.condition()?, guard.step)));
        own.into_iter().chain(guards).collect()
    }
}
