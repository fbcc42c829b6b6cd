//! The result of a test run, with each kind of finding in a field of its own.

use std::rc::Rc;

use super::ending::{Ending, Fault};
use crate::diagnose::{Fit, Probe, Trace, trace};
use crate::follow::Following;
use crate::job::at_once;
use crate::judge::findings::{self, Alternative, Position};
use crate::judge::{self, Finding, Verdict};
use crate::runner::Overrun;
use crate::{Input, Problem};

/// What is wrong with a program whose simulation may well be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// The answers run together, or a space is missing.
    LineEnds,
    /// It prints `30.0` for `30`.
    Fraction,
    /// The `#1` before an answer is missing or wrong.
    CaseLabel,
    /// Something else is printed around the answer.
    StrayPrint,
    /// It reads on after the input has ended.
    ReadsPastInput,
    /// The same input gave different outputs.
    Unsteady,
}

/// The first failure, made as small as it would go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// What went wrong.
    pub fault: Fault,
    /// The input; `None` if the code did not compile.
    pub input: Option<Rc<Input>>,
    /// How the program ended on it.
    pub ending: Ending,
    /// The wrong rules that agree with the program on every input compared.
    pub fits: Vec<Fit>,
    /// How many inputs were compared.
    pub compared: usize,
    /// If no rule fits, each probe and whether the program passes it.
    pub probes: Vec<(Probe, bool)>,
    /// What its debug prints show on the input, if it has any.
    pub trace: Option<Trace>,
    /// What is wrong, if it lies outside the simulation.
    pub slip: Option<Slip>,
    /// Whether only an input at the edge of the judge's limits fails, which its data may not hold.
    pub is_extreme: bool,
    /// The program's own run on the input. `None` if it could not be recorded.
    pub following: Option<Rc<Following>>,
}

/// The result of a test run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many cases passed.
    pub passed: usize,
    /// Whether the program prints anything besides its answer.
    pub prints_extra: bool,
    /// `None` if every case passed.
    pub failure: Option<Failure>,
    /// The problem that was tested.
    pub problem: Problem,
    /// Another problem, a sample of whose cases the program passes although it fails this one.
    pub sibling: Option<Problem>,
    /// An index past an array: on the counterexample if there is one, or else the first in any case.
    pub overrun: Option<Overrun>,
}

impl From<judge::Report> for Report {
    fn from(report: judge::Report) -> Self {
        let is_failed = report.verdict != Verdict::Passed;
        let mut view = Self {
            // Prints after the answer used to end the testing.
            passed: if is_failed && report.is_logic_right { 0 } else { report.passed },
            prints_extra: false,
            failure: is_failed.then(|| Failure::of(&report)),
            problem: report.problem,
            sibling: None,
            overrun: None,
        };
        for finding in &report.findings {
            match finding {
                Finding::StrayPrints(_) => view.prints_extra = true,
                Finding::OutsideArray(outside) => view.overrun = Some(outside.overrun),
                Finding::Alternative(Alternative::Sibling(other) | Alternative::Variant(other, Verdict::Passed)) => {
                    view.sibling = Some(*other);
                }
                _ => {}
            }
        }
        view
    }
}

impl Failure {
    fn of(report: &judge::Report) -> Self {
        let mut failure = Self {
            fault: Fault::Compile,
            input: None,
            ending: Ending { fault: Some(Fault::Compile), ..Ending::default() },
            fits: Vec::new(),
            compared: 0,
            probes: Vec::new(),
            trace: None,
            slip: None,
            is_extreme: false,
            following: report.replay().map(|replay| Rc::new(Following::new(replay, report.faults()))),
        };
        if let Some(counterexample) = &report.counterexample {
            let judge::Counterexample { input, ending, .. } = &**counterexample;
            failure.fault = ending.halt.map_or(Fault::WrongAnswer, Fault::from);
            failure.input = Some(input.clone());
            failure.ending = Ending::of(ending.clone(), report.line());
            failure.trace = at_once(async |fuel| trace::align(input, 0, &ending.printed, fuel).await).ok();
        }
        for finding in &report.findings {
            failure.take_in(finding, report);
        }
        failure
    }

    fn take_in(&mut self, finding: &Finding, report: &judge::Report) {
        match finding {
            Finding::Halted(halted) => {
                self.fault = halted.halt.into();
                self.ending.fault = Some(self.fault);
                self.ending.message.clone_from(&halted.message);
                self.ending.line = self.ending.line.or(halted.line);
            }
            Finding::Logic(logic) => {
                self.fits.clone_from(&logic.fits);
                self.compared = logic.compared;
            }
            Finding::Checklist(checklist) => {
                for probe in Probe::all(report.problem) {
                    let has_passed = checklist.passed.contains(&probe);
                    if has_passed || checklist.failed.contains(&probe) {
                        self.probes.push((probe, has_passed));
                    }
                }
            }
            Finding::StrayPrints(stray) if report.is_logic_right || stray.position == Position::BesideAnswer => {
                self.slip = Some(Slip::StrayPrint);
            }
            Finding::Slip(slip) => self.slip = Some(Slip::from(*slip)),
            Finding::Unsteady => self.slip = Some(Slip::Unsteady),
            Finding::Extreme => self.is_extreme = true,
            _ => {}
        }
    }
}

impl From<findings::Slip> for Slip {
    fn from(slip: findings::Slip) -> Self {
        match slip {
            findings::Slip::LineEnds => Self::LineEnds,
            findings::Slip::Fraction => Self::Fraction,
            findings::Slip::CaseLabel => Self::CaseLabel,
            findings::Slip::TextBesideAnswer => Self::StrayPrint,
            findings::Slip::ReadsPastInput => Self::ReadsPastInput,
        }
    }
}

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How the program ended, or why it did not compile.
    pub ending: Ending,
    /// `None` if it gave the right output.
    pub fault: Option<Fault>,
    /// An index past an array.
    pub overrun: Option<Overrun>,
    /// The run line by line. `None` if it could not be recorded, or a judge could not ask this input.
    pub following: Option<Rc<Following>>,
}

impl From<judge::Trial> for Trial {
    fn from(trial: judge::Trial) -> Self {
        let line = trial.line();
        Self {
            fault: Fault::of(trial.verdict, trial.ending.halt),
            overrun: trial.ending.overrun,
            ending: Ending::of(trial.ending, line),
            following: trial.replay.map(|replay| Rc::new(Following::new(&replay, &[]))),
        }
    }
}
