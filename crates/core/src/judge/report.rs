//! All that judging has found out.

use std::rc::Rc;

use super::counterexample::Counterexample;
use super::findings::{self, Finding, Role};
use super::verdict::Verdict;
use crate::Problem;
use crate::code::Blocker;
use crate::follow::Following;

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
    /// What became of the earlier counterexample, if one was given and could be run.
    pub earlier: Option<Earlier>,
    /// All that there is to say, in the order in which to say it.
    pub findings: Vec<Finding>,
}

/// What became of an earlier counterexample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earlier {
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
    pub fn following(&self) -> Option<&Rc<Following>> {
        findings::logic(&self.findings)?.following.as_ref()
    }
}
