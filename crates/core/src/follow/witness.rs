//! A recorded run, to be compared with the truth.

use std::rc::Rc;

use super::board::Board;
use super::layout::Layout;
use super::recording::Recording;
use crate::machine::Machine;
use crate::{Grid, Input, Output, Step};

/// A recorded run on an input.
pub(crate) struct Witness {
    pub(crate) input: Rc<Input>,
    pub(crate) recording: Recording,
    /// `None` if what it printed is no answer.
    pub(crate) output: Option<Output>,
}

/// The true events of each command of a case.
pub(crate) fn true_steps(input: &Input, case: usize) -> Vec<Step> {
    let mut machine = Machine::new(input.problem, &input.cases[case].start, None);
    input.cases[case].commands.iter().map(|&command| machine.record(command)).collect()
}

impl Witness {
    pub(super) fn start(&self) -> &Grid {
        &self.input.cases[0].start
    }

    pub(crate) fn is_right(&self) -> bool {
        self.output == Some(self.input.output(None))
    }

    pub(crate) fn board(&self, layout: &Layout) -> Board {
        layout.board(&self.recording, self.start())
    }

    /// How many of the first case's true states the board passes.
    pub(super) fn milestones(&self, board: &Board) -> usize {
        let steps = true_steps(&self.input, 0);
        let mut states: Vec<&Grid> = vec![self.start()];
        states.extend(steps.iter().flat_map(|step| [&step.turned, &step.after]));
        states.dedup();
        let mut next = 0;
        let passed = states.iter().filter_map(|state| board.find(state, next).map(|index| next = index));
        passed.count()
    }

    /// Whether what it printed is the right answer for the board that it ended with.
    pub(super) fn is_explained_by(&self, board: &Board) -> bool {
        let answer = board.states.last().and_then(|(_, grid)| Machine::new(self.input.problem, grid, None).answer());
        matches!(&self.output, Some(Output::Answers(printed)) if printed.last() == answer.as_ref())
    }
}
