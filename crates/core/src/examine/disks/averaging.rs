//! Judges averaging from the board that the program's own erasing left, and learns its average.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::facts;
use super::geometry::{live_cells, size, sum};
use crate::examine::claim::{Band, Claim, Dividend, Divisor, Formula, Rounding, Rule, Symptom};
use crate::examine::fact::{Fact, Facts};
use crate::examine::notebook::{Diagnosed, Notebook, Passage, Sighting, is_testable, learn};
use crate::{Grid, Problem};

/// A fraction whose denominator is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub numerator: i64,
    pub denominator: i64,
}

impl Fraction {
    fn rounded(self, rounding: Rounding) -> Self {
        let Self { numerator, denominator } = self;
        let whole = match rounding {
            Rounding::Exact => return self,
            Rounding::Down => numerator.div_euclid(denominator),
            Rounding::Up => (numerator + denominator - 1).div_euclid(denominator),
            Rounding::Nearest => (2 * numerator + denominator).div_euclid(2 * denominator),
        };
        Self { numerator: whole, denominator: 1 }
    }

    fn band(self, value: u16) -> Band {
        match (i64::from(value) * self.denominator).cmp(&self.numerator) {
            Ordering::Less => Band::Below,
            Ordering::Equal => Band::Equal,
            Ordering::Greater => Band::Above,
        }
    }
}

impl Band {
    /// How the true rule changes a number here.
    pub fn true_step(self) -> i32 {
        match self {
            Self::Below => 1,
            Self::Equal => 0,
            Self::Above => -1,
        }
    }
}

pub fn true_formula(problem: Problem) -> Formula {
    let rounding = if problem == Problem::Darts { Rounding::Down } else { Rounding::Exact };
    Formula { dividend: Dividend::Sum, divisor: Divisor::Count, rounding }
}

impl Formula {
    fn all() -> Vec<Self> {
        use Divisor::*;
        let mut all = Vec::new();
        for dividend in [Dividend::Sum, Dividend::StartingSum, Dividend::SumLessEmptyPlaces] {
            for divisor in [
                Count,
                AllPlaces,
                NSquared,
                MSquared,
                N,
                M,
                AllButOnePosition,
                AllButOneDisk,
                CountPlusOne,
                CountMinusOne,
            ] {
                let roundings = [Rounding::Exact, Rounding::Down, Rounding::Up, Rounding::Nearest];
                all.extend(roundings.map(|rounding| Self { dividend, divisor, rounding }));
            }
        }
        all
    }

    /// Its value for a board, in a run that began with `start`.
    pub fn average(self, board: &Grid, start: &Grid) -> Fraction {
        let [n, m, count] = [board.row_count(), board.columns, live_cells(board).count()].map(|number| number as i64);
        let numerator = match self.dividend {
            Dividend::Sum => sum(board),
            Dividend::StartingSum => sum(start),
            Dividend::SumLessEmptyPlaces => sum(board) - (n * m - count),
        };
        let denominator = match self.divisor {
            Divisor::Count => count,
            Divisor::AllPlaces => n * m,
            Divisor::NSquared => n * n,
            Divisor::MSquared => m * m,
            Divisor::N => n,
            Divisor::M => m,
            Divisor::AllButOnePosition => n * (m - 1),
            Divisor::AllButOneDisk => (n - 1) * m,
            Divisor::CountPlusOne => count + 1,
            Divisor::CountMinusOne => count - 1,
        };
        Fraction { numerator, denominator: denominator.max(1) }.rounded(self.rounding)
    }

    fn differences(self, other: Self) -> usize {
        let differs = [self.dividend != other.dividend, self.divisor != other.divisor, self.rounding != other.rounding];
        differs.into_iter().filter(|&differs| differs).count()
    }
}

fn stepped(value: u16, step: i32) -> u16 {
    (i32::from(value) + step).max(0) as u16
}

/// The board once the true rule has moved its numbers towards their average.
pub(super) fn averaged(board: &Grid, problem: Problem) -> Grid {
    let average = true_formula(problem).average(board, board);
    let moved = |&value: &u16| if value == 0 { 0 } else { stepped(value, average.band(value).true_step()) };
    Grid { columns: board.columns, values: board.values.iter().map(moved).collect() }
}

/// Judges each number of a command that erased nothing and changed something.
pub(super) fn judge_numbers(notebook: &mut Notebook, passage: &Rc<Passage>, facts: Facts) {
    let board = &passage.before;
    for cell in live_cells(board) {
        let facts = facts::of_place(facts, size(board), cell).with([
            (Fact::EqualsAverage, passage.due[cell] == board[cell]),
            (Fact::AboveAverage, passage.due[cell] < board[cell]),
            (Fact::BelowAverage, passage.due[cell] > board[cell]),
        ]);
        notebook.note(Symptom::MovesWrongly, passage.own[cell] != passage.due[cell], passage, &[cell], facts);
    }
}

/// An average, and the step for each band that is not as in the true rule.
#[derive(Clone)]
struct AverageModel {
    formula: Formula,
    wrong_steps: BTreeMap<Band, i32>,
}

/// The band of the observed number by a formula, and how the program changed it.
fn band_and_step(formula: Formula, seen: &Sighting) -> (Band, i32) {
    let Passage { before, own, .. } = &*seen.passage;
    let cell = seen.cells[0];
    let band = formula.average(before, seen.experiment().run.start()).band(before[cell]);
    (band, i32::from(own[cell]) - i32::from(before[cell]))
}

impl AverageModel {
    /// Reads the steps off the earlier observations. `None` if one band has two.
    fn fitted(formula: Formula, observations: &[&Sighting]) -> Option<Self> {
        let mut steps = BTreeMap::new();
        for seen in observations.iter().filter(|seen| !seen.is_fresh()) {
            let (band, step) = band_and_step(formula, seen);
            if *steps.entry(band).or_insert(step) != step {
                return None;
            }
        }
        steps.retain(|band, step| band.true_step() != *step);
        Some(Self { formula, wrong_steps: steps })
    }

    fn predicts(&self, seen: &Sighting) -> bool {
        let (band, step) = band_and_step(self.formula, seen);
        step == self.wrong_steps.get(&band).copied().unwrap_or(band.true_step())
    }

    /// Each way in which it departs from the true rule, with the model that is left once that is mended.
    fn faults(&self, truth: Formula) -> Vec<(Rule, Self)> {
        let mut faults = Vec::new();
        if self.formula != truth {
            faults.push((Rule::Averages(self.formula), Self { formula: truth, ..self.clone() }));
        }
        for (&band, &by) in &self.wrong_steps {
            let mut mended = self.clone();
            mended.wrong_steps.remove(&band);
            faults.push((Rule::Moves { band, by }, mended));
        }
        faults
    }
}

fn learn_model(observations: &[&Sighting], truth: Formula) -> Option<AverageModel> {
    let mut models: Vec<AverageModel> =
        Formula::all().into_iter().filter_map(|formula| AverageModel::fitted(formula, observations)).collect();
    models.sort_by_key(|model| model.formula.differences(truth) + model.wrong_steps.len());
    learn(models, observations, AverageModel::predicts)
}

/// Whether the observed number is as taking the average anew before each place leaves it.
fn is_recomputed(formula: Formula, seen: &Sighting) -> bool {
    let mut board = seen.passage.before.clone();
    for cell in live_cells(&seen.passage.before) {
        let step = formula.average(&board, &board).band(board[cell]).true_step();
        board.set(cell, stepped(board[cell], step));
    }
    board[seen.cells[0]] == seen.passage.own[seen.cells[0]]
}

pub(super) fn diagnose(notebook: &mut Notebook, problem: Problem) -> Vec<Diagnosed> {
    let symptom = Symptom::MovesWrongly;
    let truth = true_formula(problem);
    let all: Vec<&Sighting> = notebook.of(symptom).iter().collect();
    if !is_testable(all.iter().copied()) {
        return Vec::new();
    }
    // State that is carried from command to command would hide a wrong formula.
    let first_commands: Vec<&Sighting> =
        all.iter().copied().filter(|seen| seen.facts.has(Fact::FirstCommand)).collect();
    let Some(model) = learn_model(&all, truth).or_else(|| learn_model(&first_commands, truth)) else {
        if learn([truth], &all, |&formula, seen| is_recomputed(formula, seen)).is_none() {
            return Vec::new();
        }
        let observations = notebook.take(symptom, |_| true);
        return vec![Diagnosed { symptom, claim: Claim::Rule(Rule::RecomputesAverage), observations }];
    };

    let observations = notebook.take(symptom, |_| true);
    for seen in &observations {
        notebook.add(symptom, Sighting { has_failed: seen.has_failed && !model.predicts(seen), ..seen.clone() });
    }
    let diagnosed = |(rule, mended): (Rule, AverageModel)| {
        let explained = observations.iter().filter(|seen| model.predicts(seen));
        let relabelled =
            |seen: &Sighting| Sighting { has_failed: seen.has_failed && !mended.predicts(seen), ..seen.clone() };
        Diagnosed { symptom, claim: Claim::Rule(rule), observations: explained.map(relabelled).collect() }
    };
    model.faults(truth).into_iter().map(diagnosed).collect()
}
