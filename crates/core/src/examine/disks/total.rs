//! Learns what a program prints in place of the sum of its own board.

use super::geometry::{live_cells, size, sum, without};
use crate::Cell;
use crate::examine::claim::{Claim, Rule, Symptom, Total};
use crate::examine::notebook::{Diagnosed, Notebook, Passage, Sighting, learn};

impl Total {
    const ALL: [Self; 11] = [
        Self::BeforeLastAverage,
        Self::BeforeLastCommand,
        Self::StartingSum,
        Self::LessEmptyPlaces,
        Self::WithoutFirstDisk,
        Self::WithoutLastDisk,
        Self::WithoutFirstPosition,
        Self::WithoutLastPosition,
        Self::FirstNPositions,
        Self::FirstMDisks,
        Self::CountOfNumbers,
    ];

    /// `last` is the last command of a run.
    fn of(self, last: &Passage) -> i64 {
        let (n, m) = size(&last.own);
        let count = live_cells(&last.own).count();
        let leaving_out = |is_left_out: &dyn Fn(Cell) -> bool| sum(&without(&last.own, is_left_out));
        match self {
            Self::BeforeLastAverage if count < live_cells(&last.before).count() => sum(&last.own),
            Self::BeforeLastAverage | Self::BeforeLastCommand => sum(&last.before),
            Self::StartingSum => sum(last.experiment.run.start()),
            Self::LessEmptyPlaces => sum(&last.own) - (n * m - count) as i64,
            Self::WithoutFirstDisk => leaving_out(&|cell| cell.row == 0),
            Self::WithoutLastDisk => leaving_out(&|cell| cell.row + 1 == n),
            Self::WithoutFirstPosition => leaving_out(&|cell| cell.column == 0),
            Self::WithoutLastPosition => leaving_out(&|cell| cell.column + 1 == m),
            Self::FirstNPositions => leaving_out(&|cell| cell.column >= n),
            Self::FirstMDisks => leaving_out(&|cell| cell.row >= m),
            Self::CountOfNumbers => count as i64,
        }
    }
}

pub(super) fn diagnose(notebook: &mut Notebook) -> Option<Diagnosed> {
    let observations: Vec<&Sighting> = notebook.of(Symptom::WrongTotal).iter().collect();
    let total = learn(Total::ALL, &observations, |total, seen| {
        Some(total.of(&seen.passage)) == seen.experiment().run.answer()
    })?;
    let observations = notebook.take(Symptom::WrongTotal, |_| true);
    Some(Diagnosed { symptom: Symptom::WrongTotal, claim: Claim::Rule(Rule::Prints(total)), observations })
}
