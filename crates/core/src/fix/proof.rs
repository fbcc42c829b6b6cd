//! Only what a real Run confirms is offered: the changed code is judged just as the learner's own was.

use super::budget::Budget;
use super::drills::Suite;
use super::remedy::Remedy;
use super::revision::Revision;
use crate::code::{BlockerKind, Language};
use crate::examine::StageResult;
use crate::judge::{Finding, Report, Submission, Verdict, judge_as_asked};
use crate::machine::Stage;
use crate::output::has_same_words;
use crate::runner::{Runner, Trouble};

/// Each takes about as long as a Run.
const MOST_JUDGINGS_OF_A_PART: usize = 3;

/// How much a fix mends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Extent {
    /// The program passes every case.
    Full,
    /// Some stages that were wrong are right, and the program still fails.
    Partial {
        mended: Vec<Stage>,
        /// The stages that are still known to be wrong. There may be none.
        remaining: Vec<Stage>,
    },
}

pub(super) struct Prover<'p> {
    /// The report on the learner's own code.
    pub report: &'p Report,
    pub language: Language,
}

impl Prover<'_> {
    pub async fn judge(
        &self,
        runner: &mut impl Runner,
        budget: &mut Budget,
        revision: &Revision,
    ) -> Result<Report, Trouble> {
        budget.count_judging();
        let submission = Submission {
            code: &revision.code(),
            language: self.language,
            problem: self.report.problem,
            is_problem_chosen: true,
            on_stage: None,
            earlier: self.report.counterexample.as_ref().map(|counterexample| &*counterexample.input),
        };
        judge_as_asked(runner, submission, &|_| {}).await
    }

    pub fn is_full(&self, changed: &Report) -> bool {
        let has_stray_prints = changed.findings.iter().any(|finding| matches!(finding, Finding::StrayPrints(_)));
        changed.verdict == Verdict::Passed && !has_stray_prints && !self.has_new_warning(changed)
    }

    /// Whether the changed code is warned of something that the learner's was not.
    fn has_new_warning(&self, changed: &Report) -> bool {
        let kinds: Vec<BlockerKind> = self.report.blockers().map(|blocker| blocker.kind).collect();
        let is_new = |is_warning: fn(&Finding) -> bool| {
            changed.findings.iter().any(is_warning) && !self.report.findings.iter().any(is_warning)
        };
        changed.blockers().any(|blocker| !kinds.contains(&blocker.kind))
            || is_new(|finding| matches!(finding, Finding::OutsideArray(_)))
            || is_new(|finding| matches!(finding, Finding::Unsteady))
    }

    /// `revision` without each edit that it passes the suite without. Its last edit and its removals of prints
    /// were seen to be needed.
    pub async fn pruned(
        &self,
        runner: &mut impl Runner,
        suite: &Suite,
        mut revision: Revision,
    ) -> Result<Revision, Trouble> {
        let mut edits = logic_edits(&revision);
        edits.pop();
        for edit in edits {
            if let Some(smaller) = revision.without(edit)
                && passes_all(runner, suite, &smaller.code()).await?
            {
                revision = smaller;
            }
        }
        Ok(revision)
    }

    /// What the changed code mends, if it makes a wrong stage right and spoils no other.
    fn partial_extent(&self, changed: &Report) -> Option<Extent> {
        if self.is_full(changed) {
            return Some(Extent::Full);
        }
        let before = self.report.examination()?;
        if self.has_new_warning(changed) {
            return None;
        }
        let after = changed.examination()?;
        let stages = self.report.problem.machine().stages().iter().copied();
        let is_right = |stage| after.result(stage) == StageResult::Right;
        if stages.clone().any(|stage| before.result(stage) == StageResult::Right && !is_right(stage)) {
            return None;
        }
        let mended: Vec<Stage> =
            stages.clone().filter(|&it| before.result(it) == StageResult::Wrong && is_right(it)).collect();
        let remaining = stages.filter(|&stage| after.result(stage) == StageResult::Wrong).collect();
        (!mended.is_empty()).then_some(Extent::Partial { mended, remaining })
    }

    /// The least of `revision` that is proved to mend as many stages as any of it.
    pub async fn part(
        &self,
        runner: &mut impl Runner,
        budget: &mut Budget,
        mut revision: Revision,
    ) -> Result<Option<(Revision, Extent)>, Trouble> {
        let Some(examination) = self.report.examination() else { return Ok(None) };
        if revision.edits().is_empty() || examination.checks.iter().all(|check| check.result != StageResult::Wrong) {
            return Ok(None);
        }
        let mut extent = self.partial_extent(&self.judge(runner, budget, &revision).await?);
        // The later an edit was found, the more likely it only hides a fault.
        for edit in logic_edits(&revision).into_iter().rev().take(MOST_JUDGINGS_OF_A_PART - 1) {
            let Some(smaller) = revision.without(edit).filter(|smaller| !smaller.edits().is_empty()) else { continue };
            let smaller_extent = self.partial_extent(&self.judge(runner, budget, &smaller).await?);
            if worth(smaller_extent.as_ref()) >= worth(extent.as_ref()) {
                revision = smaller;
                extent = smaller_extent;
            }
        }
        Ok(extent.map(|extent| (revision, extent)))
    }
}

#[derive(PartialEq, PartialOrd)]
enum Worth {
    Stages(usize),
    Everything,
}

fn worth(extent: Option<&Extent>) -> Worth {
    match extent {
        None => Worth::Stages(0),
        Some(Extent::Partial { mended, .. }) => Worth::Stages(mended.len()),
        Some(Extent::Full) => Worth::Everything,
    }
}

fn logic_edits(revision: &Revision) -> Vec<usize> {
    revision.edits().into_iter().filter(|&edit| revision.rationale(edit).remedy != Remedy::StrayPrints).collect()
}

async fn passes_all(runner: &mut impl Runner, suite: &Suite, code: &str) -> Result<bool, Trouble> {
    if runner.compile(code).await?.halt.is_some() {
        return Ok(false);
    }
    for sample in suite.known.iter().map(|(sample, _)| sample).chain(&suite.reserve) {
        let ending = sample.run(runner, "").await?;
        if ending.halt.is_some() || !has_same_words(&ending.printed, &sample.expected) {
            return Ok(false);
        }
    }
    Ok(true)
}
