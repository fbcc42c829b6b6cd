//! What a program's own debug prints show on the counterexample.

use super::logic::Logic;
use crate::diagnose::{Alignment, Snapshot, Trace, trace};
use crate::follow::{Parting, Stage};
use crate::job::Fuel;
use crate::judge::run::Run;

/// Reading prints takes guesses, so they are left out where they disagree with the program's own board.
pub(super) async fn find(run: &Run, logic: &Logic) -> Option<Trace> {
    let trace = trace::align(&run.input, 0, &run.ending.printed, &Fuel::default()).await.ok()?;
    // Prints that stop at a crash are right as far as they go, which is no news.
    let is_telling = trace.divergence.is_some() || run.ending.halt.is_none();
    let parting = logic.following.as_ref().and_then(|following| following.parting.as_ref());
    let is_trusted = trace.alignment == Alignment::InStep && parting.is_none_or(|parting| agrees(&trace, parting));
    (is_telling && is_trusted).then_some(trace)
}

fn agrees(trace: &Trace, parting: &Parting) -> bool {
    let is_board_wrong = parting.cell.is_some();
    let Some(wrong) = &trace.divergence else { return !is_board_wrong };
    let is_same_stage = wrong.snapshot != Snapshot::Turned || parting.stage == Stage::Turn;
    is_board_wrong && wrong.command == parting.command && is_same_stage
}
