//! A recorded run, to be compared with the truth.

use std::rc::Rc;

use super::board::Board;
use super::layout::Layout;
use super::recording::Recording;
use crate::machine::{Machine, Simulation};
use crate::runner::Ending;
use crate::{Grid, Input, Step};

/// A recorded run on an input.
pub(crate) struct RecordedRun {
    pub(crate) input: Rc<Input>,
    pub(crate) ending: Ending,
    pub(crate) recording: Recording,
    /// What it printed for each case. `None` if it did not finish, or if that is no answer.
    pub(crate) answers: Option<Vec<i64>>,
}

impl Input {
    /// The true events of each command of a case.
    pub(crate) fn true_steps(&self, case: usize) -> Vec<Step> {
        let mut simulation = Simulation::new(self.problem, &self.cases[case].start, None);
        self.cases[case].commands.iter().map(|&command| simulation.record(command)).collect()
    }
}

impl RecordedRun {
    pub(crate) fn machine(&self) -> Machine {
        self.input.problem.machine()
    }

    pub(crate) fn start(&self) -> &Grid {
        &self.input.cases[0].start
    }

    /// What it printed for the last case.
    pub(crate) fn answer(&self) -> Option<i64> {
        self.answers.as_ref()?.last().copied()
    }

    pub(crate) fn is_right(&self) -> bool {
        self.answers.as_ref().is_some_and(|answers| *answers == self.input.answers())
    }

    pub(crate) fn has_finished(&self) -> bool {
        self.ending.halt.is_none() && self.recording.is_whole()
    }

    pub(crate) fn board(&self, layout: &Layout) -> Board {
        let mut board = layout.board(&self.recording, self.start());
        // A program may take its board apart as it adds it up. A gear's score fits too often by luck.
        if let Some(whole) = board.states.iter().rposition(|(_, grid)| grid.is_readable()) {
            let grid = &board.states[whole].1;
            let is_final = match self.machine() {
                Machine::Gears => self.is_right() && self.true_end().as_ref() == Some(grid),
                Machine::Disks => self.answer() == Some(self.input.problem.total(grid)),
            };
            if is_final {
                board.states.truncate(whole + 1);
            }
        }
        board
    }

    pub(crate) fn true_end(&self) -> Option<Grid> {
        self.input.true_steps(self.input.cases.len() - 1).pop().map(|step| step.after)
    }

    /// Whether what it printed is the right answer for the board that it ended with.
    pub(crate) fn is_explained_by(&self, board: &Board) -> bool {
        board.end().is_some_and(|end| self.answer() == Some(self.input.problem.total(end)))
    }
}
