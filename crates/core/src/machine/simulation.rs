//! Runs commands on any machine, under the true rules or wrong ones.

use super::kind::Machine;
use crate::disks::DiskBoard;
use crate::gears::Train;
use crate::{Command, Grid, Problem, Step, Suspect};

/// What any command costs in fuel, besides the cells that it visits.
const COMMAND_OVERHEAD: usize = 16;

/// A machine in the middle of a run.
#[derive(Clone)]
pub(crate) enum Simulation {
    Gears(Train),
    Disks(DiskBoard),
}

impl Simulation {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        match problem.machine() {
            Machine::Gears => Self::Gears(Train::new(problem, start, suspect)),
            Machine::Disks => Self::Disks(DiskBoard::new(problem, start, suspect)),
        }
    }

    /// Runs a command without allocating, and says what that cost in fuel.
    pub(crate) fn apply(&mut self, command: Command) -> usize {
        let cells = match self {
            Self::Gears(train) => train.apply(command),
            Self::Disks(board) => board.apply(command),
        };
        COMMAND_OVERHEAD + cells
    }

    /// Runs a command and keeps its events.
    pub(crate) fn record(&mut self, command: Command) -> Step {
        match self {
            Self::Gears(train) => train.record(command),
            Self::Disks(board) => board.record(command),
        }
    }

    pub(crate) fn grid(&self) -> Grid {
        match self {
            Self::Gears(train) => train.grid(),
            Self::Disks(board) => board.grid(),
        }
    }

    /// What a program would print now, or `None` if it has crashed.
    pub(crate) fn answer(&self) -> Option<i64> {
        match self {
            Self::Gears(train) => Some(train.answer()),
            Self::Disks(board) => board.answer(),
        }
    }

    /// Whether both hold the same state, and neither has crashed alone.
    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        match self {
            Self::Gears(ours) => matches!(other, Self::Gears(theirs) if ours.agrees_with(theirs)),
            Self::Disks(ours) => matches!(other, Self::Disks(theirs) if ours.agrees_with(theirs)),
        }
    }
}

impl Problem {
    /// The score or the sum of a state.
    pub fn total(self, grid: &Grid) -> i64 {
        Simulation::new(self, grid, None).answer().unwrap_or_default()
    }
}
