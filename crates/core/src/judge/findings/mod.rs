//! All that judging can say besides its verdict, and the order in which it is said.
//!
//! Each kind has a file that finds it, and marked programs in `crates/programs/tests/findings` that test it.

pub(super) mod alternative;
mod blockers;
mod checklist;
mod endless_loop;
mod extreme;
mod halted;
mod hot_lines;
mod logic;
mod near_time_limit;
mod outside_array;
mod print_statements;
mod prints;
mod slip;
mod stray_prints;
pub(super) mod unsteady;

pub use alternative::Alternative;
pub use checklist::Checklist;
pub use halted::Halted;
pub use hot_lines::HotLine;
pub use logic::Logic;
pub use near_time_limit::NearTimeLimit;
pub use outside_array::OutsideArray;
pub use slip::Slip;
pub use stray_prints::{Position, StrayPrints};

use super::execution::Execution;
use super::testbed::Testbed;
use crate::code::{Blocker, BlockerKind, ForeignLanguage};
use crate::diagnose::Trace;
use crate::runner::{Halt, Runner, Trouble};
use crate::{Input, Problem};

const MOST_SUSPECTS: usize = 5;

/// Something that judging has found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The code cannot read the input of the problem that was asked for, and was judged as the one that it reads.
    OtherProblem {
        /// The problem that was asked for.
        asked: Problem,
    },
    /// Another problem's judge would say something else.
    Alternative(Alternative),
    /// The code is in a language that does not run here.
    ForeignLanguage(ForeignLanguage),
    /// The same input gave different outputs.
    Unsteady,
    /// The simulation is right, and the reading or the printing is not.
    Slip(Slip),
    /// The program does not get out of the loop that begins on this line.
    EndlessLoop {
        /// The line of the loop's head.
        line: usize,
    },
    /// The program did not compile, or did not come to its end.
    Halted(Halted),
    /// The program is too slow, and these lines ran most.
    HotLines(Vec<HotLine>),
    /// The rules that the program breaks.
    Logic(Logic),
    /// The program prints more than its answer.
    StrayPrints(StrayPrints),
    /// Something else for which a judge would reject the code.
    Blocker(Blocker),
    /// Only an input at the edge of the judge's limits fails, which its data may not hold.
    Extreme,
    /// The slowest case takes much of the judge's time.
    NearTimeLimit(NearTimeLimit),
    /// An index lies outside its array.
    OutsideArray(OutsideArray),
    /// What the program's own debug prints show on the counterexample.
    Prints(Trace),
    /// How the program does on the probes, when nothing better is known.
    Checklist(Checklist),
    /// Characters that no compiler takes were replaced for this run.
    Repaired,
}

/// What a finding is to the reader. Findings are said in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It says which judge the verdict is from.
    Context,
    /// It is why the program failed.
    Cause,
    /// A judge would reject the code for it, whatever its logic.
    Blocker,
    /// It is worth knowing.
    Remark,
}

impl Finding {
    /// The one place that decides what is said first.
    fn place(&self) -> (Role, u8) {
        match self {
            Self::OtherProblem { .. } => (Role::Context, 0),
            Self::Alternative(_) => (Role::Context, 1),

            Self::ForeignLanguage(_) | Self::Unsteady | Self::Slip(_) | Self::EndlessLoop { .. } => (Role::Cause, 0),
            Self::Halted(_) => (Role::Cause, 1),
            Self::HotLines(_) => (Role::Cause, 2),
            Self::Logic(_) => (Role::Cause, 3),

            Self::StrayPrints(_) => (Role::Blocker, 0),
            Self::Blocker(_) => (Role::Blocker, 1),

            Self::Extreme | Self::NearTimeLimit(_) => (Role::Remark, 0),
            Self::OutsideArray(_) => (Role::Remark, 1),
            Self::Prints(_) | Self::Checklist(_) => (Role::Remark, 2),
            Self::Repaired => (Role::Remark, 3),
        }
    }

    /// What it is to the reader.
    pub fn role(&self) -> Role {
        self.place().0
    }

    /// The lines that it gives as the cause of a failure, best first.
    pub fn suspects(&self) -> Vec<usize> {
        match self {
            Self::EndlessLoop { line } => vec![*line],
            Self::HotLines(hot) => hot.iter().map(|hot| hot.line).collect(),
            Self::Logic(logic) => logic.suspects(),
            _ => Vec::new(),
        }
    }

    pub(super) fn blockers(&self) -> Vec<Blocker> {
        match self {
            Self::Blocker(blocker) => vec![blocker.clone()],
            Self::StrayPrints(stray) => {
                stray.lines.iter().map(|&line| Blocker { kind: BlockerKind::StrayPrints, line, detail: None }).collect()
            }
            _ => Vec::new(),
        }
    }
}

pub(super) fn sort(findings: &mut [Finding]) {
    findings.sort_by_key(Finding::place);
}

pub(super) fn stopping_line(findings: &[Finding]) -> Option<usize> {
    findings.iter().find_map(|finding| match finding {
        Finding::EndlessLoop { line } => Some(*line),
        Finding::Halted(halted) => halted.line,
        _ => None,
    })
}

pub(super) fn suspects(findings: &[Finding]) -> Vec<usize> {
    let mut lines = Vec::new();
    for line in findings.iter().flat_map(Finding::suspects) {
        if lines.len() < MOST_SUSPECTS && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

pub(super) fn logic(findings: &[Finding]) -> Option<&Logic> {
    findings.iter().find_map(|finding| match finding {
        Finding::Logic(logic) => Some(logic),
        _ => None,
    })
}

/// The findings on a program that passed every case.
pub(super) async fn of_success(testbed: &mut Testbed<'_, impl Runner>) -> Result<Vec<Finding>, Trouble> {
    let mut findings = Vec::new();
    findings.extend(near_time_limit::find(testbed).await?.map(Finding::NearTimeLimit));
    findings.extend(stray_prints::find(testbed).await?.map(Finding::StrayPrints));
    Ok(completed(findings, testbed, None))
}

/// The findings on a program whose first failure was on `first_failing`, and was then shrunk to `run`.
/// That may give way to a run that shows the first fault better.
pub(super) async fn of_failure(
    testbed: &mut Testbed<'_, impl Runner>,
    first_failing: &Input,
    run: &mut Execution,
) -> Result<Vec<Finding>, Trouble> {
    let mut findings = Vec::new();
    if run.verdict().is_failed_run() || run.has_passed() {
        findings = causes(testbed, run).await?;
        findings.extend(extreme::shows(first_failing, &run.input).then_some(Finding::Extreme));
    }
    findings.extend(of_halt(testbed, run).await?);
    Ok(completed(findings, testbed, Some(run)))
}

/// The findings on a program that gave different outputs for one input.
pub(super) fn of_unsteady(testbed: &Testbed<'_, impl Runner>) -> Vec<Finding> {
    completed(vec![Finding::Unsteady], testbed, None)
}

/// The findings on a single run.
pub(super) async fn of_trial(testbed: &mut Testbed<'_, impl Runner>, run: &Execution) -> Result<Vec<Finding>, Trouble> {
    let mut findings = of_halt(testbed, run).await?;
    if run.has_passed() {
        findings.extend(stray_prints::find(testbed).await?.map(Finding::StrayPrints));
    }
    Ok(completed(findings, testbed, Some(run)))
}

/// Adds what the compiler and the runs have shown in passing, and puts it all in order.
fn completed(
    mut findings: Vec<Finding>,
    testbed: &Testbed<'_, impl Runner>,
    shown: Option<&Execution>,
) -> Vec<Finding> {
    findings.extend(blockers::find(testbed).into_iter().map(Finding::Blocker));
    findings.extend(outside_array::find(&testbed.seen, shown).map(Finding::OutsideArray));
    findings.extend(testbed.program.is_repaired.then_some(Finding::Repaired));
    sort(&mut findings);
    findings
}

/// Why the output is wrong. The run gets the line of its crash, if the runtime gave none.
async fn causes(testbed: &mut Testbed<'_, impl Runner>, run: &mut Execution) -> Result<Vec<Finding>, Trouble> {
    let mut findings = Vec::new();
    let slip = slip::find(testbed.runner, run).await?;
    let is_simulation_in_doubt = slip.is_none() && !run.has_passed();
    let mut logic = logic::find(testbed, run, slip).await?;
    if is_simulation_in_doubt && run.is_quick() && !logic.has_proof() {
        findings.extend(prints::find(run, &logic).await.map(Finding::Prints));
        if !logic.names_a_rule() {
            findings.push(Finding::Checklist(checklist::run(testbed).await?));
        }
    }

    let stray_prints = if slip == Some(Slip::TextBesideAnswer) {
        Some(stray_prints::beside_answer(testbed).await?)
    } else {
        findings.extend(slip.map(Finding::Slip));
        stray_prints::find(testbed).await?
    };
    if let Some(stray) = stray_prints {
        logic.blame_prints(&stray.lines);
        findings.push(Finding::StrayPrints(stray));
    }
    findings.push(Finding::Logic(logic));
    Ok(findings)
}

/// Why the run did not come to its end, if it did not.
async fn of_halt(testbed: &mut Testbed<'_, impl Runner>, run: &Execution) -> Result<Vec<Finding>, Trouble> {
    let Some(halt) = run.ending.halt else { return Ok(Vec::new()) };
    let mut findings = vec![Finding::Halted(Halted::new(halt, &run.ending))];
    if halt == Halt::TimeLimit
        && let Some(profile) = hot_lines::count(testbed, run).await?
    {
        let outline = testbed.program.outline.as_ref();
        let head = outline.and_then(|outline| endless_loop::find(outline, &profile, &run.input));
        findings.extend(head.map(|line| Finding::EndlessLoop { line }));
        findings.push(Finding::HotLines(hot_lines::of(&profile)));
    }
    Ok(findings)
}
