//! A learner's guess at what a command will do, and why each part of it misses.

pub use crate::fate::{Fate, Ground};
use crate::{Cell, Problem, Step};

/// A gear or a number that was guessed wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// The number, or the gear's first tooth.
    pub cell: Cell,
    /// `None` if it stays as it is.
    pub truth: Option<Fate>,
    /// Why.
    pub ground: Ground,
}

/// The fates guessed so far. Whatever has none is guessed to stay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guess(Vec<(Cell, Fate)>);

/// The cell that stands for the thing that was tapped.
fn subject(problem: Problem, cell: Cell) -> Cell {
    if problem.machine().is_guessed_by_rows() { Cell { column: 0, ..cell } } else { cell }
}

impl Guess {
    /// The fate guessed for a number, or for the gear that a tooth is on.
    pub fn fate(&self, problem: Problem, cell: Cell) -> Option<Fate> {
        let subject = subject(problem, cell);
        self.0.iter().find(|(other, _)| *other == subject).map(|&(_, fate)| fate)
    }

    /// Gives it the next of its possible fates, and after the last, none.
    pub fn cycle(&mut self, problem: Problem, cell: Cell) {
        let predicting = &problem.description().predicting;
        let current = self.fate(problem, cell);
        let next = match predicting.fates.iter().position(|&fate| Some(fate) == current) {
            Some(index) => predicting.fates.get(index + 1),
            None => predicting.fates.first(),
        };
        let subject = subject(problem, cell);
        self.0.retain(|(other, _)| *other != subject);
        if let Some(&fate) = next {
            self.0.push((subject, fate));
        }
    }

    /// Where it differs from what the true rules did in `step`, in reading order.
    pub fn misses(&self, problem: Problem, step: &Step) -> impl Iterator<Item = Miss> {
        let predicting = &problem.description().predicting;
        let asked = step.turned.cells().filter(move |&cell| (predicting.is_asked)(step, cell));
        asked.filter_map(move |cell| {
            let truth = (predicting.fate)(step, cell);
            let is_missed = truth != self.fate(problem, cell);
            is_missed.then(|| Miss { cell, truth, ground: (predicting.ground)(step, cell) })
        })
    }
}
