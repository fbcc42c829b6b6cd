//! Makes a failing run's input as small as it will go, while the program still fails in the same way.

use super::cases;
use super::execution::Execution;
use super::testbed::Testbed;
use crate::Input;
use crate::diagnose::Shrinker;
use crate::machine::Machine;
use crate::replay::legible;
use crate::runner::{Halt, Runner, Trouble};

// These bound the time that cutting takes where only large inputs fail.
const MOST_CUTS: usize = 1_500;
const WORK_FOR_CUTS: usize = 400_000;
const WORK_FOR_CUTS_PER_FAILING_RUN: usize = 20;

/// Whether a person can follow the input by hand.
pub(super) fn is_tiny(input: &Input) -> bool {
    let most_cells = match input.problem.machine() {
        Machine::Gears => 40,
        Machine::Disks => 16,
    };
    matches!(&input.cases[..], [case] if case.commands.len() <= 2 && case.start.values.len() <= most_cells)
}

/// A flood or runaway memory is left as it was found, since each such run takes seconds.
pub(super) async fn shrink(testbed: &mut Testbed<'_, impl Runner>, failing: Execution) -> Result<Execution, Trouble> {
    if failing.ending.halt == Some(Halt::TimeLimit) {
        return tiny_hang(testbed, failing).await;
    }
    if !failing.is_quick() {
        return Ok(failing);
    }
    // An input in which every turn can be seen is the best. If the learner already has one, it is kept.
    if is_tiny(&failing.input) && legible::is_legible(&failing.input.cases[0].start) {
        return Ok(failing);
    }
    if let Some(legible) = first_failing(testbed, &failing, legible::inputs(testbed.problem)).await? {
        return Ok(legible);
    }
    if is_tiny(&failing.input) {
        return cut_down(testbed, failing).await;
    }
    // Cutting can get stuck short of the smallest, so a tiny failure is the better start.
    let tiny = testbed.edge_cases.clone().into_iter().chain(cases::tiny(testbed.problem)).filter(is_tiny);
    let start = first_failing(testbed, &failing, tiny).await?;
    cut_down(testbed, start.unwrap_or(failing)).await
}

async fn first_failing(
    testbed: &mut Testbed<'_, impl Runner>,
    like: &Execution,
    candidates: impl Iterator<Item = Input>,
) -> Result<Option<Execution>, Trouble> {
    for candidate in candidates {
        let run = testbed.run(candidate).await?;
        if run.fails_like(like) {
            return Ok(Some(run));
        }
        if !run.is_quick() {
            break;
        }
    }
    Ok(None)
}

async fn cut_down(testbed: &mut Testbed<'_, impl Runner>, mut smallest: Execution) -> Result<Execution, Trouble> {
    let mut work_left =
        smallest.input.work().saturating_mul(WORK_FOR_CUTS_PER_FAILING_RUN).saturating_add(WORK_FOR_CUTS);
    let mut shrinker = Shrinker::new(Input::clone(&smallest.input));
    for _ in 0..MOST_CUTS {
        let Some(candidate) = shrinker.candidate() else { break };
        if candidate.work() > work_left {
            break;
        }
        work_left -= candidate.work();
        let run = testbed.run(candidate.clone()).await?;
        if !run.is_quick() {
            break;
        }
        let still_fails = run.fails_like(&smallest);
        shrinker.report(still_fails);
        if still_fails {
            smallest = run;
        }
    }
    Ok(smallest)
}

/// A program that is out of time on a large input may be hanging, and then a tiny input shows it better.
async fn tiny_hang(testbed: &mut Testbed<'_, impl Runner>, slow: Execution) -> Result<Execution, Trouble> {
    if is_tiny(&slow.input) {
        return Ok(slow);
    }
    for candidate in testbed.edge_cases.clone().into_iter().filter(is_tiny) {
        let Some(brief) = Execution::briefly(testbed.runner, candidate, testbed.placement).await? else { break };
        if brief.ending.halt == Some(Halt::CutShort) {
            let full = testbed.run(brief.input).await?;
            return Ok(if full.fails_like(&slow) { full } else { slow });
        }
    }
    Ok(slow)
}
