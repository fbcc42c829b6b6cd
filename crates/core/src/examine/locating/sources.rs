//! Walks back from a value along what it was made from.

use std::collections::VecDeque;

use super::blame::{blame, blame_with};
use super::inquiry::Inquiry;
use super::statements::{
    anchor, bare, function_name, given, indexing, is_update, loop_of, operands, reads_input, root_name, targets,
};
use super::values::Datum;
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;

/// Further back than this, a value has little to do with the fault.
const MOST_SOURCES: usize = 40;

/// How a variable came by its value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Provenance<'a> {
    Input,
    /// It is the variable of this loop.
    Loop(Node<'a>),
    /// It is a parameter, and this was the argument.
    Argument(Node<'a>),
    /// It was given this, or made from itself and this.
    Assignment {
        value: Option<Node<'a>>,
        is_update: bool,
    },
    /// A method or a function changed it.
    Unknown,
}

/// The step that last set something that was read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub name: &'a str,
    pub step: usize,
    pub origin: Provenance<'a>,
    /// What was read.
    pub value: Option<Datum<'a>>,
    pub operand: Node<'a>,
}

impl<'a> Source<'a> {
    /// The expression that the value came from.
    pub(super) fn expression(self) -> Option<Node<'a>> {
        match self.origin {
            Provenance::Argument(value) | Provenance::Assignment { value: Some(value), .. } => Some(value),
            Provenance::Loop(looping) => super::statements::condition(looping),
            _ => None,
        }
    }

    /// Whether the value was only handed on.
    pub(super) fn is_copy(self) -> bool {
        match self.origin {
            Provenance::Argument(value) | Provenance::Assignment { value: Some(value), is_update: false } => {
                root_name(value).is_some()
            }
            _ => false,
        }
    }

    /// Whether the program worked the value out here.
    pub(super) fn is_computed(self) -> bool {
        matches!(self.origin, Provenance::Argument(_) | Provenance::Assignment { .. }) && !self.is_copy()
    }
}

impl<'a> Inquiry<'a> {
    /// Where the variable or the entry that an operand reads in a step was last set.
    pub(super) fn source(&self, operand: Node<'a>, step: usize) -> Option<Source<'a>> {
        let name = root_name(operand)?;
        let changes = self.values.changes(name, step)?;
        let value = self.values.of(operand, step);
        let earlier = &changes[..changes.partition_point(|(at, _)| *at < step)];
        let piece = |whole: &'a Option<serde_json::Value>| self.piece(operand, Datum::of(whole.as_ref()?), step);
        let unchanged = earlier.iter().rev().take_while(|(_, whole)| whole.is_some() && piece(whole) == value);
        let changed_at = unchanged.last().or(earlier.last())?.0;

        // Giving a variable the value that it has leaves no trace but the line.
        let is_set = |&later: &usize| {
            self.recording.call(later) == self.recording.call(step) && self.assignment_to(name, later).is_some()
        };
        let is_whole = matches!(operand.shape(), NodeShape::Name(_));
        let set_again = if is_whole { (changed_at + 1..step).rfind(is_set) } else { None };
        let set_at = set_again.unwrap_or(changed_at);
        Some(Source { name, step: set_at, origin: self.origin(name, set_at), value, operand })
    }

    /// The piece of a variable's whole value that an operand reads in a step.
    fn piece(&self, operand: Node<'a>, whole: Datum<'a>, step: usize) -> Option<Datum<'a>> {
        if let Some((list, index)) = indexing(operand) {
            return self.values.entry(self.piece(list, whole, step)?, self.values.integer(index, step)?);
        }
        match bare(operand).shape() {
            NodeShape::Member { base, name } => match self.piece(base, whole, step)? {
                Datum::Other(object) => object.get(name).map(Datum::of),
                _ => None,
            },
            _ => Some(whole),
        }
    }

    /// The assignment to a variable, or to a piece of it, that ran in a step; and its target.
    pub(super) fn assignment_to(&self, name: &str, step: usize) -> Option<(Node<'a>, Node<'a>)> {
        let pairs =
            self.nodes(step).iter().flat_map(|&node| targets(node).into_iter().map(move |target| (node, target)));
        pairs
            .filter(|(_, target)| root_name(*target) == Some(name))
            .find(|(node, _)| self.values.refusal(*node, step).is_none())
    }

    fn origin(&self, name: &str, step: usize) -> Provenance<'a> {
        if let Some(argument) = self.argument_for(name, step) {
            return if reads_input(&argument.descendants().collect::<Vec<_>>()) {
                Provenance::Input
            } else {
                Provenance::Argument(argument)
            };
        }
        let assignment = self.assignment_to(name, step);
        if let Some(looping) = assignment.and_then(|(assignment, _)| loop_of(assignment)) {
            return Provenance::Loop(looping);
        }
        let value = assignment.and_then(|(assignment, target)| given(assignment, target));
        let is_reduced = value.is_some_and(|value| matches!(value.shape(), NodeShape::Binary { operator: "%", .. }));
        if reads_input(self.nodes(step)) && !is_reduced {
            return Provenance::Input;
        }
        if let Some((assignment, target)) = assignment {
            return Provenance::Assignment {
                value: given(assignment, target),
                is_update: is_update(assignment, target),
            };
        }
        let adds_to_it = |node: &Node| {
            let NodeShape::Call { callee, arguments } = node.shape() else { return false };
            root_name(callee) == Some(name) && !arguments.is_empty()
        };
        if let Some(call) = self.reached(step).find(adds_to_it) {
            return Provenance::Assignment { value: Some(call), is_update: true };
        }
        // A loop's step may be recorded with the last line of its body.
        let is_its_loop = |looping: &Node| super::statements::loop_variable(*looping) == Some(name);
        self.outline.loops_around(self.line(step)).find(is_its_loop).map_or(Provenance::Unknown, Provenance::Loop)
    }

    /// The argument for a parameter, if a step called its function.
    fn argument_for(&self, name: &str, step: usize) -> Option<Node<'a>> {
        if self.recording.depth(step + 1) <= self.recording.depth(step) {
            return None;
        }
        let function = self.outline.function_around(self.line(step + 1))?;
        let NodeShape::Function { parameters, .. } = function.shape() else { return None };
        let parameters = parameters.iter().filter_map(|parameter| parameter.variable_name());
        let position = parameters.filter(|&parameter| parameter != "self").position(|parameter| parameter == name)?;
        let call = self
            .reached(step)
            .find(|node| node.called_name().is_some() && node.called_name() == function_name(function))?;
        let NodeShape::Call { arguments, .. } = call.shape() else { return None };
        arguments.get(position).copied()
    }

    /// What the program's own functions returned to an expression, each with the step in which it did.
    fn returned(&self, expression: Node<'a>, step: usize) -> Vec<(Node<'a>, usize)> {
        let names = expression.descendants().filter_map(Node::called_name);
        let mut returned = Vec::new();
        for function in names.flat_map(|name| self.outline.functions_named(name)) {
            let values = function.descendants().filter_map(|node| match node.shape() {
                NodeShape::Return { value } => value,
                _ => None,
            });
            let runs = values.flat_map(|value| self.all_steps(anchor(value)).iter().map(move |&at| (value, at)));
            let is_for_this_line = |(_, at): &(Node, usize)| {
                self.recording.call(*at).is_some_and(|call| self.line(call) == self.line(step))
            };
            returned.extend(runs.filter(is_for_this_line).min_by_key(|(_, at)| at.abs_diff(step)));
        }
        returned
    }

    /// What a call of one of the program's own functions returns, and the step in which it does. `None` unless
    /// the line's calls of it can be told apart.
    pub(super) fn result_of(&self, call: Node<'a>, step: usize) -> Option<(Node<'a>, usize)> {
        let name = call.called_name()?;
        let calls: Vec<Node> =
            self.nodes(step).iter().copied().filter(|node| node.called_name() == Some(name)).collect();
        if calls.len() > 2 {
            return None;
        }
        let function = self.outline.functions_named(name).next()?;
        let mut values = function.descendants().filter_map(|node| match node.shape() {
            NodeShape::Return { value } => value,
            _ => None,
        });
        let (Some(value), None) = (values.next(), values.next()) else { return None };
        let began = self.last_in_call(self.line(step), step)?;
        let position = calls.iter().position(|&other| other == call)?;
        let &returned = self.all_steps(anchor(value)).iter().filter(|&&at| at >= began).nth(position)?;
        (self.line(self.recording.call(returned)?) == self.line(step)).then_some((value, returned))
    }

    /// What some expressions were made from, the nearest first. It stops at the board and before the window.
    pub(super) fn sources(&self, starts: impl IntoIterator<Item = (Node<'a>, usize)>) -> Vec<Source<'a>> {
        let mut pending: VecDeque<(Node, usize)> = starts.into_iter().collect();
        let mut sources: Vec<Source> = Vec::new();
        while let Some((expression, step)) = pending.pop_front()
            && sources.len() < MOST_SOURCES
        {
            if step >= self.window.start {
                pending.extend(self.returned(expression, step));
            }
            for source in operands(expression).into_iter().filter_map(|operand| self.source(operand, step)) {
                let is_same =
                    |known: &&Source| known.name == source.name && self.line(known.step) == self.line(source.step);
                // A loop comes by the same line again and again.
                if self.is_board(source.name) || sources.iter().filter(is_same).count() > 1 {
                    continue;
                }
                if sources.iter().filter(is_same).any(|known| known.step == source.step) {
                    continue;
                }
                sources.push(source);
                if source.step >= self.window.start {
                    pending.extend(source.expression().map(|expression| (expression, source.step)));
                    if let Provenance::Assignment { is_update: true, .. } = source.origin {
                        pending.push_back((source.operand, source.step));
                    }
                }
            }
        }
        sources
    }

    /// Those of them that the command itself worked out.
    pub(super) fn computed(&self, starts: impl IntoIterator<Item = (Node<'a>, usize)>) -> Vec<Source<'a>> {
        let mut sources = self.sources(starts);
        sources.retain(|source| source.is_computed() && self.window.contains(&source.step));
        sources
    }

    pub(super) fn setting(&self, source: Source<'a>) -> BlamedLine {
        // What was read as `a[i]` may have been set as `a[i + 1]`, and the reason must name it as that line does.
        let target = match source.origin {
            Provenance::Assignment { .. } => self.assignment_to(source.name, source.step).map(|(_, target)| target),
            _ => None,
        };
        let name = target.map_or(source.name, |target| target.text());
        let depth = |node| std::iter::successors(indexing(node), |&(list, _)| indexing(list)).count();
        let is_what_was_read = depth(source.operand) == target.map_or(0, depth);
        let value = if is_what_was_read { source.value.and_then(Datum::shown) } else { None };
        let name = name.replace('`', "");
        let line = self.line(source.step);
        if let (Provenance::Argument(_), Some(value)) = (source.origin, value.clone()) {
            // The argument may well read a variable of the parameter's name, so its values would only confuse.
            return blame(line, LineRole::Passes { name, value });
        }
        let part = LineRole::Sets { name, value };
        match source.expression() {
            Some(expression) => blame_with(line, part, self.values.readings(expression, source.step)),
            None => blame(line, part),
        }
    }

    /// A source's line, and the branch that it stands in.
    pub(super) fn setting_and_branch(&self, source: Source<'a>) -> Vec<BlamedLine> {
        let is_around = |statement: Node| self.statement(source.step).is_some_and(|own| statement.contains(own));
        let branch = self
            .guards_of(source.step)
            .into_iter()
            .next()
            .filter(|guard| !guard.statement.is_loop() && is_around(guard.statement));
        let admitting = branch.map(|branch| self.admitting(branch, self.line(source.step)));
        [self.setting(source)].into_iter().chain(admitting).collect()
    }
}
