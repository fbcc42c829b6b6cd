//! What an examination comes to.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::claim::{Claim, Symptom, When};
use super::reason::{LineRole, Reason};
use crate::diagnose::Fit;
use crate::machine::Stage;
use crate::replay::{Naming, Replay};
use crate::runner::Ending;
use crate::{Cell, Grid, Input, Problem, Suspect};

/// How many lines a fault may have.
pub(super) const MOST_LINES: usize = 3;

/// The rules that a program keeps, and those that it breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Examination {
    /// One for each stage of the problem, in order.
    pub checks: Vec<StageCheck>,
    /// The most important first.
    pub faults: Vec<Fault>,
    /// The program's own run on the counterexample. `None` if it could not be recorded.
    pub replay: Option<Rc<Replay>>,
    /// The first stage in which each line was seen to run.
    pub line_stages: BTreeMap<usize, Stage>,
}

impl Examination {
    /// An examination that has found nothing out.
    pub fn unknown(problem: Problem) -> Self {
        let stages = problem.machine().stages().iter();
        let checks = stages.map(|&stage| StageCheck { stage, result: StageResult::Unknown }).collect();
        Self { checks, faults: Vec::new(), replay: None, line_stages: BTreeMap::new() }
    }

    pub(crate) fn add(&mut self, fault: Fault) {
        self.set(fault.stage, StageResult::Wrong);
        self.faults.push(fault);
    }

    pub(super) fn set(&mut self, stage: Stage, result: StageResult) {
        if let Some(check) = self.checks.iter_mut().find(|check| check.stage == stage) {
            check.result = result;
        }
    }

    /// Unknown also for a stage that the problem lacks.
    pub fn result(&self, stage: Stage) -> StageResult {
        self.checks.iter().find(|check| check.stage == stage).map_or(StageResult::Unknown, |check| check.result)
    }
}

/// The verdict on one stage, judged from what the program itself did before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StageCheck {
    pub stage: Stage,
    pub result: StageResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageResult {
    Right,
    Wrong,
    Unknown,
}

impl StageResult {
    /// Its name in the page's `data-result`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unknown => "unknown",
        }
    }
}

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub stage: Stage,
    /// What the program does instead.
    pub claim: Claim,
    /// The wrong rule of the catalogue that it is, if that gives every output of the program that was compared.
    pub fit: Option<Fit>,
    /// The part of that fit, or of another fault's, that is about this fault's stage.
    pub common_mistake: Option<Suspect>,
    /// Its own smallest input. `None` if none was found on which it spoils the output.
    pub example: Option<FailingInput>,
    /// A few small inputs on which it spoils the output, those that show no other fault first.
    pub further_inputs: Vec<Rc<Input>>,
    /// `None` if the program's board was not found.
    pub proof: Option<Proof>,
    /// At most three, best first. None if the evidence points nowhere.
    pub lines: Vec<BlamedLine>,
}

impl Fault {
    /// A fault of which nothing more is known.
    pub fn bare(stage: Stage, claim: Claim) -> Self {
        Self {
            stage,
            claim,
            fit: None,
            common_mistake: None,
            example: None,
            further_inputs: Vec::new(),
            proof: None,
            lines: Vec::new(),
        }
    }

    /// Whether it is that the program prints more than its answer.
    pub fn is_stray_prints(&self) -> bool {
        matches!(self.claim, Claim::Symptom(Symptom::PrintsMore, _))
    }

    /// Whether it is that a right answer is not printed as the judge wants it.
    pub fn is_wrong_form(&self) -> bool {
        matches!(self.claim, Claim::Symptom(Symptom::PrintsInWrongForm, _))
    }

    /// Whether it is that the program crashes.
    pub fn is_crash(&self) -> bool {
        matches!(self.claim, Claim::Symptom(Symptom::Crashes(..), _))
    }

    /// A fault in how the answer is printed, on these lines.
    pub(crate) fn in_printing(symptom: Symptom, lines: &[usize]) -> Self {
        let lines =
            lines.iter().take(MOST_LINES).map(|&line| BlamedLine { line, reason: Reason::of(LineRole::Prints) });
        Self { lines: lines.collect(), ..Self::bare(Stage::Answer, Claim::Symptom(symptom, When::Unknown)) }
    }
}

/// An input within the judge's limits, on which the untouched program fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailingInput {
    pub input: Rc<Input>,
    pub expected: String,
    /// What the program printed, and whether it crashed.
    pub ending: Ending,
}

/// The moment that shows a fault: one stage of one command. Its input is the example's, if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub input: Rc<Input>,
    /// The command of the last case, from 1; 0 while reading.
    pub command: usize,
    /// The program's own board as the stage began. Any of these boards may hold `UNREADABLE`.
    pub before: Grid,
    /// What the stage made of it.
    pub own: Grid,
    /// What it should have made of it.
    pub due: Grid,
    /// The cells that are meant. For a fault of a whole row, its first.
    pub cells: Vec<Cell>,
    /// What the program printed as its answer, if it got that far.
    pub answer: Option<i64>,
    /// How the program itself indexes its board.
    pub naming: Naming,
    /// The run on this input line by line, and the step at which to open it.
    pub replay: Option<(Rc<Replay>, usize)>,
}

/// A line to look at, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlamedLine {
    /// From 1.
    pub line: usize,
    pub reason: Reason,
}
