//! What lets a line run, and what keeps it from running.

use std::collections::BTreeSet;

use super::blame::{blame, blame_with};
use super::inquiry::{Charge, Inquiry};
use super::statements::{anchor, condition, exits, function_name};
use crate::code::{Node, NodeShape};
use crate::examine::claim::Symptom;
use crate::examine::fact::Fact;
use crate::examine::fault::BlamedLine;
use crate::examine::notebook::Sighting;
use crate::examine::reason::{LineRole, ShownValue};
use crate::{Cell, Problem};

/// A line must run in this many passes to count as needed.
const PASSES_COMPARED: usize = 24;

/// A branch or a loop that decided on something, and the step in which it did.
#[derive(Clone, Copy)]
pub(super) struct Guard<'a> {
    pub statement: Node<'a>,
    pub step: usize,
}

impl<'a> Guard<'a> {
    pub(super) fn condition(self) -> Option<Node<'a>> {
        condition(self.statement)
    }
}

/// The branches and loops of a node's function that decide whether it runs, the nearest first. An earlier branch
/// that may leave is one of them.
pub(super) fn guards(node: Node) -> Vec<Node> {
    let mut guards = Vec::new();
    let mut inner = node;
    for outer in node.ancestors().take_while(|outer| !outer.is_function()) {
        if outer.shape() == NodeShape::Block {
            let earlier: Vec<Node> = outer.children().take_while(|&sibling| sibling != inner).collect();
            let may_leave = |sibling: &Node| condition(*sibling).is_some() && !exits(*sibling).is_empty();
            guards.extend(earlier.into_iter().rev().filter(may_leave));
        } else if (outer.is_loop() || condition(outer).is_some()) && condition(outer) != Some(inner) {
            guards.push(outer);
        }
        inner = outer;
    }
    guards
}

impl<'a> Inquiry<'a> {
    /// The innermost statement of a step's line that was reached.
    pub(super) fn statement(&self, step: usize) -> Option<Node<'a>> {
        self.reached(step).filter(|node| node.is_statement()).last()
    }

    /// The loops around a step, through its callers, the innermost first.
    fn loops_around(&self, step: usize) -> Vec<Node<'a>> {
        let statements = self.recording.stack(step).filter_map(|step| self.statement(step));
        statements.flat_map(guards).filter(|guard| guard.is_loop()).collect()
    }

    /// The loops over the cases and the commands, if a step of a command is in them.
    pub(super) fn outer_loops(&self, step: usize) -> Vec<Node<'a>> {
        let count = if self.replay.input.problem == Problem::Magnets { 2 } else { 1 };
        self.loops_around(step).into_iter().rev().take(count).collect()
    }

    /// Whether a step lies in the loop over the commands, or in that over the cases.
    pub(super) fn is_in_commands(&self, step: usize) -> bool {
        let first_change = self.board.changes().find(|&change| change > self.end_of_reading());
        let Some(first_change) = first_change else { return step > self.end_of_reading() };
        let outermost = self.loops_around(first_change).pop();
        step >= first_change || (outermost.is_some() && self.loops_around(step).pop() == outermost)
    }

    /// What let a step of a command run, through its callers, the nearest first.
    pub(super) fn guards_of(&self, step: usize) -> Vec<Guard<'a>> {
        let outer_loops = self.outer_loops(step);
        let mut found = self.all_guards_of(step);
        found.retain(|guard| !outer_loops.contains(&guard.statement) && guard.step >= self.window.start);
        found
    }

    pub(super) fn all_guards_of(&self, step: usize) -> Vec<Guard<'a>> {
        let mut found = Vec::new();
        for frame in self.recording.stack(step) {
            for statement in self.statement(frame).into_iter().flat_map(guards) {
                found.extend(self.last_in_call(statement.line(), frame).map(|step| Guard { statement, step }));
            }
        }
        found
    }

    /// The branches among them.
    pub(super) fn branches_of(&self, step: usize) -> Vec<Guard<'a>> {
        self.guards_of(step).into_iter().filter(|guard| !guard.statement.is_loop()).collect()
    }

    pub(super) fn admitting(&self, guard: Guard<'a>, line: usize) -> BlamedLine {
        let part = if guard.statement.line() == line { LineRole::Decides } else { LineRole::Admits { line } };
        blame_with(guard.statement.line(), part, self.readings_of(guard))
    }

    fn readings_of(&self, guard: Guard<'a>) -> Vec<ShownValue> {
        guard.condition().map(|condition| self.values.readings(condition, guard.step)).unwrap_or_default()
    }

    /// The nearest guard of a node that was tested in the window, through the calls of its function. If the node
    /// did not run, that is where the run went another way.
    pub(super) fn blocker(&self, target: Node<'a>) -> Option<Guard<'a>> {
        let mut nodes = vec![target];
        let mut index = 0;
        while let Some(&node) = nodes.get(index) {
            for statement in guards(node) {
                if let Some(&step) = self.steps(statement.line()).last() {
                    return Some(Guard { statement, step });
                }
            }
            let calls =
                node.function().and_then(function_name).into_iter().flat_map(|name| self.outline.calls_of(name));
            let new: Vec<Node> = calls.filter(|call| !nodes.contains(call)).collect();
            nodes.extend(new);
            index += 1;
        }
        None
    }

    /// The lines of a blocker: the exit that was taken, if it has a line of its own, and the test.
    pub(super) fn blocking(&self, guard: Guard<'a>, target: Node<'a>) -> Vec<BlamedLine> {
        let line = anchor(target);
        let mut lines = Vec::new();
        if let NodeShape::If { otherwise: Some(other), .. } = guard.statement.shape()
            && matches!(other.shape(), NodeShape::If { .. })
            && other.contains(target)
            && self.steps(other.line()).is_empty()
        {
            lines.push(blame(other.line(), LineRole::NotTested { line: guard.statement.line() }));
        }
        if !guard.statement.contains(target) {
            let is_taken = |exit: &Node| exit.line() != guard.statement.line() && !self.steps(exit.line()).is_empty();
            lines.extend(
                exits(guard.statement)
                    .into_iter()
                    .find(is_taken)
                    .map(|exit| blame(exit.line(), LineRole::Leaves { line })),
            );
        }
        let part = if line == guard.statement.line() { LineRole::Refuses } else { LineRole::Blocks { line } };
        lines.push(blame_with(guard.statement.line(), part, self.readings_of(guard)));
        lines
    }

    /// Whether a line is in one half of an `if`, whose other half has changed the board.
    fn is_other_way_to_turn(&self, line: usize) -> bool {
        let Some(statement) = self.outline.statements_on(line).next() else { return false };
        let has_written = |half: Node| self.changes().any(|(step, ..)| half.has_line(self.line(step)));
        statement.ancestors().any(|outer| match outer.shape() {
            NodeShape::If { then, otherwise: Some(otherwise), .. }
                if !matches!(otherwise.shape(), NodeShape::If { .. }) =>
            {
                has_written(if then.contains(statement) { otherwise } else { then })
            }
            _ => false,
        })
    }

    /// The last statement on the way to the write that runs when the program gets this right, and not here.
    pub(super) fn missed_statement(&self, charge: &Charge) -> Option<Node<'a>> {
        let passes: Vec<&Sighting> = charge.fault.observations.iter().filter(|seen| !seen.has_failed).collect();
        let sides = [Fact::LeftOfNamed, Fact::RightOfNamed, Fact::Clockwise, Fact::CounterClockwise];
        let side = sides.into_iter().find(|&side| charge.seen.facts.has(side));
        let alike: Vec<&Sighting> =
            passes.iter().copied().filter(|seen| side.is_none_or(|side| seen.facts.has(side))).collect();
        let passes = if alike.is_empty() { passes } else { alike };
        let twin = passes.iter().min_by_key(|seen| seen.facts.distance(charge.seen.facts))?;

        let lines_of = |seen: &Sighting| seen.experiment().run.recording.lines(seen.passage.steps.clone());
        let mut missed: BTreeSet<usize> = &lines_of(twin) - &self.lines_run();
        let mut in_all = missed.clone();
        for seen in passes.iter().take(PASSES_COMPARED) {
            in_all = &in_all & &lines_of(seen);
        }
        if !in_all.is_empty() {
            missed = in_all;
        }
        if charge.fault.symptom == Symptom::MissesTurn {
            missed.retain(|&line| !self.is_other_way_to_turn(line));
        }
        let recording = &twin.experiment().run.recording;
        let steps = &twin.passage.steps;
        let changes = twin.experiment().board.states.windows(2).filter(|pair| steps.contains(&pair[1].0));
        let is_meant = |cell: Cell| twin.cells.iter().any(|meant| meant.row == cell.row);
        let mut writes = changes.filter(|pair| pair[0].1.differences(&pair[1].1).any(is_meant));
        let end = writes.next_back().map_or(steps.end, |pair| pair[1].0 + 1);
        let entered: Vec<_> = self.lines_run().into_iter().map(|line| self.outline.function_around(line)).collect();
        missed.retain(|&line| entered.contains(&self.outline.function_around(line)));
        let lines = (steps.start..end).rev().filter_map(|step| recording.line(step));
        lines.filter(|line| missed.contains(line)).find_map(|line| self.outline.statements_on(line).next())
    }
}
