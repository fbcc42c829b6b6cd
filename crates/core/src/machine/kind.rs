//! The list of machines, and what each can be asked.

use crate::description::Description;
use crate::dice::Dice;
use crate::stage::Stage;
use crate::{Case, Moment, Problem, Quantity, disks, gears};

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

    pub(crate) fn description(self) -> &'static Description {
        self.machine().description()
    }
}

impl Machine {
    /// Every machine.
    pub const ALL: [Self; 2] = [Self::Gears, Self::Disks];

    fn description(self) -> &'static Description {
        match self {
            Self::Gears => &gears::DESCRIPTION,
            Self::Disks => &disks::DESCRIPTION,
        }
    }

    /// The problems about this machine, the main one first.
    pub fn problems(self) -> impl Iterator<Item = Problem> {
        Problem::ALL.into_iter().filter(move |problem| problem.machine() == self)
    }

    /// The best known of its problems.
    pub fn main_problem(self) -> Problem {
        self.description().main_problem
    }

    /// The stages of a solution, in order: reading, those of each command, and the answer.
    pub fn stages(self) -> &'static [Stage] {
        self.description().stages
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

    /// What a row of the state is.
    pub fn row(self) -> Quantity {
        self.description().row
    }

    /// The length of every row, unless each input chooses its own.
    pub fn fixed_columns(self) -> Option<usize> {
        self.description().fixed_columns
    }

    /// Whether every value is 0 or 1. Otherwise values count from 1, and 0 is an erased one.
    pub fn holds_bits(self) -> bool {
        self.description().holds_bits
    }

    /// Whether a cell with this value holds nothing any more.
    pub fn is_erased(self, value: u16) -> bool {
        value == 0 && !self.holds_bits()
    }

    /// Whether a command names every multiple of a row and a distance. Otherwise it turns one row by one place.
    pub fn commands_have_distance(self) -> bool {
        self.description().commands_have_distance
    }

    /// Whether a learner's guess is about whole rows, and not about single cells.
    pub fn is_guessed_by_rows(self) -> bool {
        self.description().predicting.is_about_rows
    }

    /// The moment at which a learner is asked what the command at this index does.
    pub fn moment_of_question(self, command: usize) -> Moment {
        Moment { step: command, phase: self.description().predicting.phases_shown }
    }

    /// A random case of this shape. `columns` is ignored where it is fixed.
    pub(crate) fn random_case(self, rows: usize, columns: usize, commands: usize, dice: &mut Dice) -> Case {
        (self.description().random_case_of_shape)(rows, columns, commands, dice)
    }
}
