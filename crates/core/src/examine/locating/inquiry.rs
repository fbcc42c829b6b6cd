//! One recorded run, with the steps in which a fault shows.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::statements::{anchor, evaluated_on};
use super::values::Values;
use crate::code::{Node, Outline};
use crate::examine::lab::LineStages;
use crate::examine::notebook::{Diagnosed, Experiment, Sighting};
use crate::replay::{Board, Layout, Recording, Replay};

/// A fault, the observation that is to show it, and all else that the experiments have seen.
pub(in crate::examine) struct Charge<'a> {
    pub fault: &'a Diagnosed,
    pub seen: &'a Sighting,
    pub experiments: &'a [Rc<Experiment>],
    pub line_stages: &'a LineStages,
}

pub(super) struct Inquiry<'a> {
    pub outline: &'a Outline,
    pub replay: &'a Replay,
    pub recording: &'a Recording,
    pub board: &'a Board,
    pub layout: &'a Layout,
    pub values: Values<'a>,
    /// The steps of the command that goes wrong.
    pub window: Range<usize>,
    /// For each line that ran, what it evaluates and the steps in which it began.
    lines: BTreeMap<usize, (Vec<Node<'a>>, Vec<usize>)>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(
        outline: &'a Outline,
        replay: &'a Replay,
        layout: &'a Layout,
        window: Range<usize>,
    ) -> Option<Self> {
        let recording = &replay.recording;
        let mut lines: BTreeMap<usize, (Vec<Node>, Vec<usize>)> = BTreeMap::new();
        for (step, visit) in recording.visits.iter().enumerate().filter(|(_, visit)| !visit.is_resumed) {
            lines.entry(visit.line).or_insert_with(|| (evaluated_on(outline, visit.line), Vec::new())).1.push(step);
        }
        let values = Values::new(outline, recording);
        Some(Self { outline, replay, recording, board: replay.boards.first()?, layout, values, window, lines })
    }

    pub(super) fn line(&self, step: usize) -> usize {
        self.recording.line(step).unwrap_or(1)
    }

    /// The nodes that a step's line evaluates.
    pub(super) fn nodes(&self, step: usize) -> &[Node<'a>] {
        self.lines.get(&self.line(step)).map_or(&[], |(nodes, _)| nodes)
    }

    /// Those of them that no condition on the line keeps from being evaluated.
    pub(super) fn reached(&self, step: usize) -> impl Iterator<Item = Node<'a>> {
        self.nodes(step).iter().copied().filter(move |&node| self.values.refusal(node, step).is_none())
    }

    /// The steps of the whole run in which a line began.
    pub(super) fn all_steps(&self, line: usize) -> &[usize] {
        self.lines.get(&line).map_or(&[], |(_, steps)| steps)
    }

    /// The steps in a range in which a line began.
    pub(super) fn steps_in(&self, line: usize, range: &Range<usize>) -> &[usize] {
        let steps = self.all_steps(line);
        let start = steps.partition_point(|&step| step < range.start);
        let end = steps.partition_point(|&step| step < range.end);
        &steps[start..end.max(start)]
    }

    pub(super) fn steps(&self, line: usize) -> &[usize] {
        self.steps_in(line, &self.window)
    }

    /// The steps of the window in which a node was evaluated.
    pub(super) fn evaluations(&self, node: Node<'a>) -> impl DoubleEndedIterator<Item = usize> {
        self.steps(anchor(node)).iter().copied().filter(move |&step| self.values.refusal(node, step).is_none())
    }

    /// Every node of the lines that ran in the window, from the top down.
    pub(super) fn nodes_run(&self) -> impl Iterator<Item = Node<'a>> {
        self.lines.iter().filter(|(line, _)| !self.steps(**line).is_empty()).flat_map(|(_, (nodes, _))| nodes).copied()
    }

    pub(super) fn lines_run(&self) -> BTreeSet<usize> {
        self.recording.lines(self.window.clone())
    }

    /// The last step up to this one in which a line began, in the same call.
    pub(super) fn last_in_call(&self, line: usize, step: usize) -> Option<usize> {
        let is_in_call = |&earlier: &usize| self.recording.call(earlier) == self.recording.call(step);
        self.steps_in(line, &(0..step + 1)).iter().copied().rfind(is_in_call)
    }

    /// Whether a variable is the board, or has been a copy of it.
    pub(super) fn is_board(&self, name: &str) -> bool {
        self.replay.boards.iter().any(|board| board.name().split(", ").any(|own| own == name))
    }

    /// The step after which the board first holds the input.
    pub(super) fn end_of_reading(&self) -> usize {
        self.board.since(&self.replay.input.cases[0].start).first().map_or(0, |(step, _)| *step)
    }
}
