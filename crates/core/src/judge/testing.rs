//! Judging from start to end: compile, test, shrink the first failure, and gather the findings.

use std::rc::Rc;

use super::compiled::Compiled;
use super::compiling::{Compilation, compile, repaired};
use super::counterexample::Counterexample;
use super::execution::Execution;
use super::exhibit::{self, Exhibit};
use super::findings::{self, Finding, alternative, unsteady};
use super::progress::Progress;
use super::report::{Recheck, Report};
use super::testbed::Testbed;
use super::verdict::Verdict;
use super::{cases, problems, shrinking};
use crate::code::Language;
use crate::output::Placement;
use crate::runner::{Runner, Trouble};
use crate::{Input, Problem};

/// What is to be judged.
#[derive(Clone, Copy, Debug)]
pub struct Submission<'a> {
    /// The program.
    pub code: &'a str,
    /// Its language.
    pub language: Language,
    /// The problem in force.
    pub problem: Problem,
    /// Whether the user chose that problem. If not, it may be a variant that they are solving.
    pub is_problem_chosen: bool,
    /// The input that the user is looking at. It is run early, if a judge could ask it.
    pub on_stage: Option<&'a Input>,
    /// The counterexample of the last attempt. It is run first.
    pub earlier: Option<&'a Input>,
}

/// Judges a program on the problem in force, or on another if it reads that one's input and not this one's.
pub async fn judge(
    runner: &mut impl Runner,
    submission: Submission<'_>,
    on_progress: &dyn Fn(Progress),
) -> Result<Report, Trouble> {
    on_progress(Progress::Compiling);
    let program = match compile(runner, submission.code, submission.language).await? {
        Compilation::Done(program) => program,
        Compilation::Refused { verdict, findings, .. } => return Ok(refusal(submission, verdict, findings)),
    };
    let problem = problems::problem_read(runner, submission.problem).await?;
    let mut report = test(runner, &program, Submission { problem, ..submission }, on_progress).await?;

    let is_as_asked = problem == submission.problem;
    if !is_as_asked {
        report.findings.push(Finding::OtherProblem { asked: submission.problem });
    }
    let is_chosen = is_as_asked && submission.is_problem_chosen;
    let failing = report.counterexample.as_deref();
    let alternative = alternative::find(runner, problem, is_chosen, report.verdict, failing).await?;
    report.findings.extend(alternative.map(Finding::Alternative));
    findings::sort(&mut report.findings);
    Ok(report)
}

/// Like [`judge`], but no other problem is ever tried.
pub(crate) async fn judge_as_asked(
    runner: &mut impl Runner,
    submission: Submission<'_>,
    on_progress: &dyn Fn(Progress),
) -> Result<Report, Trouble> {
    on_progress(Progress::Compiling);
    match compile(runner, submission.code, submission.language).await? {
        Compilation::Done(program) => test(runner, &program, submission, on_progress).await,
        Compilation::Refused { verdict, findings, .. } => Ok(refusal(submission, verdict, findings)),
    }
}

fn refusal(submission: Submission<'_>, verdict: Verdict, findings: Vec<Finding>) -> Report {
    let problem = submission.problem;
    let code = repaired(submission.code).into();
    Report {
        problem,
        code,
        verdict,
        passed: 0,
        is_logic_right: false,
        counterexample: None,
        exhibits: Vec::new(),
        slowest: None,
        earlier: None,
        findings,
    }
}

async fn test(
    runner: &mut impl Runner,
    program: &Compiled,
    submission: Submission<'_>,
    on_progress: &dyn Fn(Progress),
) -> Result<Report, Trouble> {
    let problem = submission.problem;
    let mut testbed = Testbed::new(runner, program, problem);
    let earlier = submission.earlier.and_then(|input| askable_as(problem, input));
    let on_stage = submission.on_stage.and_then(|input| askable_as(problem, input));
    let has_earlier = earlier.is_some();
    let inputs: Vec<Input> = earlier.into_iter().chain(on_stage).chain(cases::all(problem)).collect();

    let total = inputs.len();
    let mut report = Report { is_logic_right: true, ..refusal(submission, Verdict::Passed, Vec::new()) };
    let mut failing = None;
    for input in inputs {
        on_progress(Progress::Testing { passed: report.passed, total });
        let run = testbed.run_looking_past_prints(input).await?;
        if has_earlier && report.passed == 0 {
            report.earlier = fate_of_earlier(&run);
        }
        if !run.has_passed() {
            report.is_logic_right = false;
            failing = Some(run);
            break;
        }
        report.passed += 1;
        report.slowest = report.slowest.max(run.ending.duration);
        if failing.is_none() && !run.has_right_answer_at(Placement::Last) {
            // Prints after the answer fail the case, but the logic is still tested on the rest.
            failing = Some(run);
        }
    }

    let Some(failing) = failing else {
        return Ok(Report { findings: findings::of_success(&mut testbed).await?, ..report });
    };
    let verdict = if report.is_logic_right { Verdict::WrongAnswer } else { failing.verdict() };
    let (exhibits, findings) = investigate(&mut testbed, failing, on_progress).await?;
    let counterexample = exhibits.first().map(|first| first.counterexample.clone());
    Ok(Report { verdict, counterexample, exhibits, findings, ..report })
}

async fn investigate(
    testbed: &mut Testbed<'_, impl Runner>,
    failing: Execution,
    on_progress: &dyn Fn(Progress),
) -> Result<(Vec<Exhibit>, Vec<Finding>), Trouble> {
    if unsteady::shows(testbed, &failing).await? {
        // No experiment on such a program would mean anything.
        return Ok((exhibit::all(&failing, None), findings::of_unsteady(testbed)));
    }
    on_progress(Progress::Shrinking);
    let first_failing = failing.input.clone();
    let mut smallest = smallest_failure(testbed, failing).await?;
    on_progress(Progress::Explaining(Rc::new(Counterexample::from(&smallest))));
    let findings = findings::of_failure(testbed, &first_failing, &mut smallest).await?;
    let examination = findings::logic(&findings).map(|logic| &*logic.examination);
    Ok((exhibit::all(&smallest, examination), findings))
}

/// The same text as an input of this problem, if its judge could ask that.
fn askable_as(problem: Problem, input: &Input) -> Option<Input> {
    let is_askable = problems::have_same_input(problem, input.problem) && input.beyond_judge().is_empty();
    is_askable.then(|| Input { problem, ..input.clone() })
}

fn fate_of_earlier(run: &Execution) -> Option<Recheck> {
    if run.has_passed() && run.has_right_answer_at(Placement::Last) {
        Some(Recheck::NowPasses)
    } else if run.verdict() == Verdict::BrowserLimit {
        None
    } else {
        Some(Recheck::StillFails)
    }
}

async fn smallest_failure(testbed: &mut Testbed<'_, impl Runner>, failing: Execution) -> Result<Execution, Trouble> {
    if !failing.has_passed() {
        return shrinking::shrink(testbed, failing).await;
    }
    // Only what follows the answer is wrong, so while shrinking that must count as a failure.
    let placement = std::mem::take(&mut testbed.placement);
    let smallest = shrinking::shrink(testbed, Execution { placement: testbed.placement, ..failing }).await?;
    testbed.placement = placement;
    Ok(Execution { placement, ..smallest })
}
