//! All that judging has found out.

use std::rc::Rc;
use std::time::Duration;

use super::counterexample::Counterexample;
use super::exhibit::Exhibit;
use super::findings::{self, Finding, Role};
use super::verdict::Verdict;
use crate::Problem;
use crate::code::Blocker;
use crate::examine::{Examination, Fault, StageCheck};
use crate::replay::Replay;

/// All that judging has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The problem that was tested. It differs from the one asked for only with [`Finding::OtherProblem`].
    pub problem: Problem,
    /// The code that was judged, whose lines the findings name.
    pub code: Rc<str>,
    /// The verdict on that problem.
    pub verdict: Verdict,
    /// How many cases had the right answer, before the first that did not.
    pub passed: usize,
    /// Whether every case had the right answer. Prints after it still make the verdict a wrong answer.
    pub is_logic_right: bool,
    /// `None` if every case passed, or the code did not compile.
    pub counterexample: Option<Rc<Counterexample>>,
    /// What shows each fault. The first has the counterexample, even if no fault was found.
    pub exhibits: Vec<Exhibit>,
    /// The longest that a case with the right answer took on this device, in its one run.
    pub slowest: Option<Duration>,
    /// What became of the earlier counterexample, if one was given and could be run.
    pub earlier: Option<Recheck>,
    /// All that there is to say, in the order in which to say it.
    pub findings: Vec<Finding>,
}

/// What became of an earlier counterexample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recheck {
    /// The program is right on it.
    NowPasses,
    /// The program is wrong on it, in the same way or another.
    StillFails,
}

impl Report {
    /// The line of a compile error, a crash or an endless loop.
    pub fn line(&self) -> Option<usize> {
        findings::stopping_line(&self.findings)
    }

    /// At most five lines to look at, best first.
    pub fn suspects(&self) -> Vec<usize> {
        findings::suspects(&self.findings)
    }

    /// Each line for which a judge would reject the code, whatever its logic.
    pub fn blockers(&self) -> impl Iterator<Item = Blocker> {
        self.findings.iter().flat_map(Finding::blockers)
    }

    /// Whether a judge would reject the code, whatever its logic.
    pub fn is_blocked(&self) -> bool {
        self.findings.iter().any(|finding| finding.role() == Role::Blocker)
    }

    /// The program's own run on the counterexample.
    pub fn replay(&self) -> Option<&Rc<Replay>> {
        self.exhibits.first()?.replay.as_ref()
    }

    /// What shows the fault at this index.
    pub fn exhibit(&self, fault: usize) -> Option<&Exhibit> {
        self.exhibits.get(fault)
    }

    /// `None` unless the program ran and failed.
    pub fn examination(&self) -> Option<&Rc<Examination>> {
        findings::logic(&self.findings).map(|logic| &logic.examination)
    }

    /// The rules that the program breaks, the most important first.
    pub fn faults(&self) -> &[Fault] {
        self.examination().map_or(&[], |examination| &examination.faults)
    }

    /// The verdict on each stage, of a program that ran and failed.
    pub fn checks(&self) -> Vec<StageCheck> {
        match self.examination() {
            Some(examination) => examination.checks.clone(),
            None if self.verdict.is_failed_run() => Examination::unknown(self.problem).checks,
            None => Vec::new(),
        }
    }

    /// Whether one of the faults says all that a finding does.
    pub fn is_told_by_a_fault(&self, finding: &Finding) -> bool {
        let tells = |fault: &Fault| match finding {
            Finding::Slip(_) => fault.is_wrong_form(),
            Finding::Halted(halted) => {
                let has_its_line = fault.lines.iter().any(|blamed| Some(blamed.line) == halted.line);
                fault.is_crash() && has_its_line
            }
            _ => false,
        };
        self.faults().iter().any(tells)
    }
}
