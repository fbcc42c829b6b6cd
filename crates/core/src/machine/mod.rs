//! The machines that the problems are about.
//!
//! Code that depends on the machine asks it, or matches on it exhaustively. The compiler then lists
//! every place that a new machine must fill in.

mod simulation;

pub use crate::stage::Stage;
pub use simulation::Output;
pub(crate) use simulation::Simulation;

use crate::{Problem, gears};

/// What a problem asks a program to simulate. Several problems share one machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Machine {
    /// A train of gears.
    Gears,
    /// A board of concentric disks.
    Disks,
}

impl Problem {
    /// The machine that this problem is about.
    #[doc(hidden)]
    pub fn machine(self) -> Machine {
        match self {
            Self::Gears | Self::GearsMany | Self::Magnets => Machine::Gears,
            Self::Disks | Self::Darts => Machine::Disks,
        }
    }
}

impl Machine {
    /// Every machine.
    pub const ALL: [Self; 2] = [Self::Gears, Self::Disks];

    /// The problems about this machine, the main one first.
    pub fn problems(self) -> impl Iterator<Item = Problem> {
        Problem::ALL.into_iter().filter(move |problem| problem.machine() == self)
    }

    /// The best known of its problems.
    pub fn main_problem(self) -> Problem {
        match self {
            Self::Gears => Problem::Gears,
            Self::Disks => Problem::Disks,
        }
    }

    /// The stages of a solution, in order: reading, those of each command, and the answer.
    pub fn stages(self) -> &'static [Stage] {
        match self {
            Self::Gears => &[Stage::Read, Stage::Turn, Stage::Answer],
            Self::Disks => &[Stage::Read, Stage::Turn, Stage::Erase, Stage::Average, Stage::Answer],
        }
    }

    /// The stages that each command goes through, in order.
    pub fn command_stages(self) -> &'static [Stage] {
        let stages = self.stages();
        &stages[1..stages.len() - 1]
    }

    /// Whether a solution has this stage.
    pub fn has_stage(self, stage: Stage) -> bool {
        self.stages().contains(&stage)
    }

    /// The length of every row, unless each input chooses its own.
    pub fn fixed_columns(self) -> Option<usize> {
        match self {
            Self::Gears => Some(gears::TEETH),
            Self::Disks => None,
        }
    }
}
