//! A problem's input as a value.

use crate::{Grid, Problem};

/// Which way something turns. The judges' spellings end at the reader and the printer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards higher indices.
    Clockwise,
    /// Towards lower indices.
    CounterClockwise,
}

impl Direction {
    /// The other way.
    pub fn opposite(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
        }
    }
}

/// One line of the command list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// The gear's number, or the x whose multiples turn. Counts from 1, as the input does.
    pub number: usize,
    /// Which way the named gear or the disks turn.
    pub direction: Direction,
    /// How many places they turn; always 1 for gears.
    pub distance: usize,
}

/// A starting state and the commands to run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) start: Grid,
    pub(crate) commands: Vec<Command>,
}

impl Case {
    /// The state before any command.
    pub fn start(&self) -> &Grid {
        &self.start
    }

    /// The commands in order.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }
}

/// Everything a program is given in one run. It is always within [`Problem::limit`], and
/// displays as the judge would write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) problem: Problem,
    pub(crate) cases: Vec<Case>,
}

impl Input {
    /// The problem that this is an input of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// At least one case; several only for [`Problem::Magnets`].
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// Cells times commands: what a plain simulation costs.
    pub(crate) fn work(&self) -> usize {
        let of_case = |case: &Case| case.start.values.len().saturating_mul(case.commands.len().max(1));
        self.cases.iter().map(of_case).fold(0, usize::saturating_add)
    }
}
