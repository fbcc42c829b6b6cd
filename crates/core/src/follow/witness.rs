//! A recorded run, to be compared with the truth.

use std::rc::Rc;

use super::board::{Board, UNREADABLE};
use super::layout::Layout;
use super::parting::rotated;
use super::recording::Recording;
use crate::machine::Machine;
use crate::{Direction, Grid, Input, Output, Step};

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
        let mut board = layout.board(&self.recording, self.start());
        // A right program may take its board apart as it adds it up.
        let whole = board.states.iter().rposition(|(_, grid)| !grid.values.contains(&UNREADABLE));
        if let Some(whole) = whole.filter(|whole| whole + 1 < board.states.len() && self.is_right())
            && self.true_end().is_some_and(|end| end == board.states[whole].1)
        {
            board.states.truncate(whole + 1);
        }
        board
    }

    pub(super) fn true_end(&self) -> Option<Grid> {
        true_steps(&self.input, self.input.cases.len() - 1).pop().map(|step| step.after)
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

    /// Whether the board ends as the start with some rows turned, rightly or not.
    pub(super) fn only_turns(&self, board: &Board) -> bool {
        let is_turned = |(start, end): (&[u16], &[u16])| {
            (0..start.len()).any(|places| rotated(start, Some(Direction::Clockwise), places) == end)
        };
        board
            .states
            .last()
            .is_some_and(|(_, end)| end != self.start() && self.start().rows().zip(end.rows()).all(is_turned))
    }

    /// Whether what it printed is the right answer for the board that it ended with.
    pub(super) fn is_explained_by(&self, board: &Board) -> bool {
        let answer = board.states.last().and_then(|(_, grid)| Machine::new(self.input.problem, grid, None).answer());
        matches!(&self.output, Some(Output::Answers(printed)) if printed.last() == answer.as_ref())
    }
}
