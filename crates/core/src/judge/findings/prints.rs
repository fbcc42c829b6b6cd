//! What a program's own debug prints show on the counterexample.

use super::logic::Logic;
use crate::diagnose::{Alignment, Snapshot, Trace, trace};
use crate::job::Fuel;
use crate::judge::execution::Execution;
use crate::machine::Stage;
use crate::replay::ReplayDivergence;

/// Reading prints takes guesses, so they are left out where they disagree with the program's own board.
pub(super) async fn find(run: &Execution, logic: &Logic) -> Option<Trace> {
    let trace = trace::align(&run.input, 0, &run.ending.printed, &Fuel::default()).await.ok()?;
    // Prints that stop at a crash are right as far as they go, which is no news.
    let is_telling = trace.divergence.is_some() || run.ending.halt.is_none();
    let divergence = logic.examination.replay.as_ref().and_then(|replay| replay.divergence.as_ref());
    let is_trusted =
        trace.alignment == Alignment::InStep && divergence.is_none_or(|divergence| agrees(&trace, divergence));
    (is_telling && is_trusted).then_some(trace)
}

fn agrees(trace: &Trace, divergence: &ReplayDivergence) -> bool {
    let is_board_wrong = divergence.cell.is_some();
    let Some(wrong) = &trace.divergence else { return !is_board_wrong };
    let is_same_stage = wrong.snapshot != Snapshot::Turned || divergence.stage == Stage::Turn;
    is_board_wrong && wrong.command == divergence.command && is_same_stage
}
