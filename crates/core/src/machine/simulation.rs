//! Runs commands on any machine, under the true rules or wrong ones.

use super::Machine;
use crate::disks::Board;
use crate::gears::Train;
use crate::job::Fuel;
use crate::{Command, Grid, Input, Problem, Step, Suspect};

#[derive(Clone)]
pub(crate) enum Simulation {
    Gears(Train),
    Disks(Board),
}

impl Simulation {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        match problem.machine() {
            Machine::Gears => Self::Gears(Train::new(problem, start, suspect)),
            Machine::Disks => Self::Disks(Board::new(problem, start, suspect)),
        }
    }

    /// Runs a command without allocating, and says what that cost in fuel.
    pub(crate) fn apply(&mut self, command: Command) -> usize {
        const OVERHEAD: usize = 16;
        OVERHEAD
            + match self {
                Self::Gears(train) => train.apply(command),
                Self::Disks(board) => board.apply(command),
            }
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
            Self::Disks(board) => board.grid.clone(),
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
        match (self, other) {
            (Self::Gears(ours), Self::Gears(theirs)) => ours.gears == theirs.gears,
            (Self::Disks(ours), Self::Disks(theirs)) => ours.grid == theirs.grid && ours.crashed == theirs.crashed,
            _ => false,
        }
    }
}

impl Problem {
    /// The score or the sum of a state.
    pub fn total(self, grid: &Grid) -> i64 {
        Simulation::new(self, grid, None).answer().unwrap_or_default()
    }
}

/// How a program ends: with an answer for each case, or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// The answers, in the order of the cases.
    Answers(Vec<i64>),
    /// A crash.
    Crash,
}

impl Input {
    /// The right answer to each case, computed in one go. [`Timeline`](crate::Timeline) can pause.
    pub fn answers(&self) -> Vec<i64> {
        match self.output(None) {
            Output::Answers(answers) => answers,
            Output::Crash => Vec::new(),
        }
    }

    /// What a program prints if it follows the true rules, or those of `suspect`, in one go.
    pub fn output(&self, suspect: Option<Suspect>) -> Output {
        let answers = self.cases.iter().map(|case| {
            let mut simulation = Simulation::new(self.problem, &case.start, suspect);
            for &command in &case.commands {
                simulation.apply(command);
            }
            simulation.answer()
        });
        answers.collect::<Option<_>>().map_or(Output::Crash, Output::Answers)
    }

    /// [`output`](Self::output) for inputs that may be large.
    pub(crate) async fn paced_output(&self, suspect: Option<Suspect>, fuel: &Fuel) -> Output {
        let mut answers = Vec::new();
        for case in &self.cases {
            let mut simulation = Simulation::new(self.problem, &case.start, suspect);
            for &command in &case.commands {
                fuel.spend(simulation.apply(command)).await;
            }
            answers.push(simulation.answer());
        }
        answers.into_iter().collect::<Option<_>>().map_or(Output::Crash, Output::Answers)
    }
}
