//! Lines debug prints up with the true run, and finds where they part.

use std::fmt;
use std::rc::Rc;

use super::cadence::{Cadence, Print, Snapshot, cadences, expected};
use super::evidence::{Fit, fits};
use super::states::{self, Shape, States, is_mask};
use super::weighing::{Attempt, Weighed};
use crate::job::Fuel;
use crate::paste::MAX_TEXT_BYTES;
use crate::{Case, Grid, Input, Job, Moment, Order, Timeline};

const CRASH_SIGNS: [&str; 5] = ["Traceback", "Exception", "Error:", "Segmentation fault", "terminate called"];

/// The first print that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// The index of its case, from 0.
    pub case: usize,
    /// The command after which it is wrong, from 1.
    pub command: usize,
    /// The point within that command.
    pub snapshot: Snapshot,
    /// What was printed.
    pub printed: Grid,
    /// What should have been.
    pub truth: Grid,
    /// The wrong rules that print exactly the same up to here; those that go on agreeing first.
    pub fits: Vec<Fit>,
}

/// How the prints were read, and what they show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The number of states found.
    pub states: usize,
    /// How their rows were laid out.
    pub shape: Shape,
    /// When they were printed.
    pub cadence: Cadence,
    /// Whether they reach the last command.
    pub complete: bool,
    /// `None` if none is known to be wrong.
    pub divergence: Option<Divergence>,
    /// How they line up with the commands.
    pub alignment: Alignment,
    /// Whether they hold the message of a crash.
    pub has_crash: bool,
}

/// How the states printed line up with the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Alignment {
    /// Each has its place in the cadence.
    InStep,
    /// The true state after every command is there, in order, among others.
    AmongOthers,
    /// They end in the true final state, but leave out some before it.
    EndOnly,
    /// It cannot be told which belongs to which command, so nothing is known of them.
    Doubtful,
}

/// Why prints cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceError {
    /// They are longer than [`MAX_TEXT_BYTES`].
    TooLong,
    /// They hold no state of this size.
    NoStates {
        /// The rows that a state needs.
        rows: usize,
        /// The values that a row needs.
        columns: usize,
    },
    /// They begin with a starting state that is not this input's.
    OtherStart,
}

impl fmt::Display for TraceError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(out, "the prints are too long"),
            Self::NoStates { rows, columns } => write!(out, "the prints hold no state of {rows} by {columns}"),
            Self::OtherStart => write!(out, "the prints start from another state"),
        }
    }
}

impl std::error::Error for TraceError {}

/// Compares prints with the run of the case at index `case`, or of all cases if they cover those.
///
/// The job fails with a [`TraceError`] if they cannot be read.
pub fn trace(input: Rc<Input>, case: usize, prints: Rc<str>) -> Job<Result<Trace, TraceError>> {
    Job::new(|fuel| async move { align(&input, case, &prints, &fuel).await })
}

pub(crate) async fn align(input: &Input, case: usize, text: &str, fuel: &Fuel) -> Result<Trace, TraceError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TraceError::TooLong);
    }
    let case = case.min(input.cases.len() - 1);
    let (shape, states, best) = best_reading(input, case, text, fuel).await?;
    let mut trace = Trace {
        states: states.grids.len(),
        shape,
        cadence: best.cadence,
        complete: best.is_complete,
        divergence: None,
        alignment: Alignment::InStep,
        has_crash: CRASH_SIGNS.iter().any(|sign| text.contains(sign)),
    };
    if !best.is_believable {
        trace.alignment = loosely(input, &states.grids, fuel).await;
        trace.complete = trace.alignment != Alignment::Doubtful;
    } else if let Some(Print { case, command, snapshot, grid: truth }) = best.first_wrong {
        if command == 0 {
            return Err(TraceError::OtherStart);
        }
        let (printed, fits) = (states.grids[best.agreeing].clone(), fits(input.problem, &best.suspects, fuel).await);
        trace.divergence = Some(Divergence { case, command, snapshot, printed, truth, fits });
    }
    Ok(trace)
}

/// The likeliest of all shapes and cadences.
async fn best_reading(
    input: &Input,
    case: usize,
    text: &str,
    fuel: &Fuel,
) -> Result<(Shape, States, Weighed), TraceError> {
    let Case { start, commands } = &input.cases[case];
    let pieces = states::pieces(text, input.problem, fuel).await;
    // A board that dwindles to ones and erased places looks like a mask itself.
    let end = Timeline::run(input.problem, &input.cases[case], None, fuel, |_, _| ()).await;
    let can_tell_masks =
        !input.problem.has_gears() && !is_mask(end.frame(Moment::after(commands.len()), Order::Scan).shown());
    let mut readings: Vec<(Shape, States)> = Vec::new();
    for shape in Shape::all() {
        fuel.spend(text.len()).await;
        let states = states::states(&pieces, shape, start, commands);
        if !states.grids.is_empty() && readings.iter().all(|(_, earlier)| *earlier != states) {
            let unmasked = states.without_masks().filter(|_| can_tell_masks);
            readings.push((shape, states));
            readings.extend(unmasked.map(|states| (shape.skipping_masks(), states)));
        }
    }
    let mut best: Option<(usize, Weighed)> = None;
    for (index, (_, states)) in readings.iter().enumerate() {
        for first_case in [case].into_iter().chain((case > 0).then_some(0)) {
            for cadence in cadences(input.problem) {
                let weighed = Attempt { input, first_case, cadence, states, fuel }.weigh().await;
                if best.as_ref().is_none_or(|(_, best)| weighed.score > best.score) {
                    best = Some((index, weighed));
                }
            }
        }
    }
    let (index, best) = best.ok_or(TraceError::NoStates { rows: start.row_count(), columns: start.columns })?;
    let (shape, states) = readings.swap_remove(index);
    Ok((shape, states, best))
}

/// What can still be said of states that follow no cadence.
async fn loosely(input: &Input, states: &[Grid], fuel: &Fuel) -> Alignment {
    let (mut next, mut has_all, mut end) = (0, true, None);
    for Print { grid, .. } in expected(input, 0, Cadence::AFTER_EACH, None) {
        fuel.spend(8 * grid.values.len() + states.len()).await;
        match states[next..].iter().position(|state| *state == grid) {
            Some(skipped) => next += skipped,
            None => has_all = false,
        }
        end = Some(grid);
    }
    let is_board = |state: &&Grid| input.problem.has_gears() || !is_mask(state);
    match states.iter().rfind(is_board).or(states.last()) == end.as_ref() {
        true if has_all => Alignment::AmongOthers,
        true => Alignment::EndOnly,
        false => Alignment::Doubtful,
    }
}
