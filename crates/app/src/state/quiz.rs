//! A question about one command, and the guess so far.

use dolligi_core::predict::Guess;
use dolligi_core::{Cell, Moment, Problem};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quiz {
    /// The index of the command that is asked about.
    pub command: usize,
    /// The row and column of each tap. The guess follows from them.
    pub(super) taps: Vec<(usize, usize)>,
    pub is_revealed: bool,
    /// The place in the series of traps, if the input is one of those.
    pub trap: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum QuizAction {
    Start,
    Stop,
    Tap(Cell),
    Reveal,
    NextCommand,
    OpenTrap(usize),
}

impl Quiz {
    pub fn guess(&self, problem: Problem) -> Guess {
        let mut guess = Guess::default();
        for &(row, column) in &self.taps {
            guess.cycle(problem, Cell { row, column });
        }
        guess
    }

    /// The moment that is on stage while the user guesses.
    pub fn question(&self, problem: Problem) -> Moment {
        problem.machine().moment_of_question(self.command)
    }

    /// The last moment that may be seen.
    pub(super) fn horizon(&self, problem: Problem) -> Moment {
        if self.is_revealed { Moment::after(self.command + 1) } else { self.question(problem) }
    }
}
