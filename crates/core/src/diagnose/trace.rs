//! Lines debug prints up with the true run, and finds where they part.

use std::fmt;
use std::rc::Rc;

use super::cadence::{Cadence, Print, Snapshot, cadences, expected};
use super::evidence::{Fit, fits};
use super::pieces::pieces;
use super::states::{Shape, States, is_mask, states};
use super::weighing::{COST_PER_CELL, Interpretation, Weighed};
use crate::job::Fuel;
use crate::machine::Simulation;
use crate::paste::MAX_TEXT_BYTES;
use crate::{Case, Grid, Input, Job, Problem};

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
    let (ShapedStates { shape, states }, best) = likeliest_reading(input, case, text, fuel).await?;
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
        trace.alignment = loose_alignment(input, &states.grids, fuel).await;
        trace.complete = trace.alignment != Alignment::Doubtful;
    } else if let Some(Print { case, commands, snapshot, grid: truth }) = best.first_wrong {
        if commands == 0 {
            return Err(TraceError::OtherStart);
        }
        let printed = states.grids[best.agreeing].clone();
        let fits = fits(input.problem, &best.suspects, fuel).await;
        trace.divergence = Some(Divergence { case, command: commands, snapshot, printed, truth, fits });
    }
    Ok(trace)
}

/// The states that prints hold if they have a certain shape.
struct ShapedStates {
    shape: Shape,
    states: States,
}

/// The likeliest of all shapes and cadences.
async fn likeliest_reading(
    input: &Input,
    case: usize,
    text: &str,
    fuel: &Fuel,
) -> Result<(ShapedStates, Weighed), TraceError> {
    let mut candidates = states_in_each_shape(input.problem, &input.cases[case], text, fuel).await;
    // The prints may be of this case alone, or of the whole input.
    let first_cases = if case > 0 { vec![case, 0] } else { vec![0] };
    let mut best: Option<(usize, Weighed)> = None;
    for (index, ShapedStates { states, .. }) in candidates.iter().enumerate() {
        for &first_case in &first_cases {
            for cadence in cadences(input.problem) {
                let weighed = Interpretation { input, first_case, cadence, states, fuel }.weigh().await;
                if best.as_ref().is_none_or(|(_, best)| weighed.likelihood > best.likelihood) {
                    best = Some((index, weighed));
                }
            }
        }
    }
    let start = &input.cases[case].start;
    let (index, best) = best.ok_or(TraceError::NoStates { rows: start.row_count(), columns: start.columns })?;
    Ok((candidates.swap_remove(index), best))
}

/// Each different list of states that the prints can hold, with the plainest shape that gives it.
async fn states_in_each_shape(problem: Problem, case: &Case, text: &str, fuel: &Fuel) -> Vec<ShapedStates> {
    let pieces = pieces(text, problem, fuel).await;
    // A board that dwindles to ones and erased places looks like a mask itself, as any state of bits does.
    let can_tell_masks = !is_mask(&final_state(problem, case, fuel).await);
    let mut found: Vec<ShapedStates> = Vec::new();
    for shape in Shape::all(&pieces, &case.start) {
        fuel.spend(text.len()).await;
        let states = states(&pieces, shape, case);
        if states.grids.is_empty() || found.iter().any(|earlier| earlier.states == states) {
            continue;
        }
        let unmasked = if can_tell_masks { states.without_masks() } else { None };
        found.push(ShapedStates { shape, states });
        if let Some(states) = unmasked {
            found.push(ShapedStates { shape: shape.skipping_masks(), states });
        }
    }
    found
}

async fn final_state(problem: Problem, case: &Case, fuel: &Fuel) -> Grid {
    let mut simulation = Simulation::new(problem, &case.start, None);
    for &command in &case.commands {
        fuel.spend(simulation.apply(command)).await;
    }
    simulation.grid()
}

/// What can still be said of states that follow no cadence.
async fn loose_alignment(input: &Input, states: &[Grid], fuel: &Fuel) -> Alignment {
    let mut remaining = states;
    let mut has_every_true_state = true;
    let mut true_end = None;
    for Print { grid, .. } in expected(input, 0, Cadence::AFTER_EACH, None) {
        fuel.spend(COST_PER_CELL * grid.values.len() + states.len()).await;
        match remaining.iter().position(|state| *state == grid) {
            Some(index) => remaining = &remaining[index..],
            None => has_every_true_state = false,
        }
        true_end = Some(grid);
    }
    let is_board = |state: &&Grid| input.problem.machine().holds_bits() || !is_mask(state);
    let printed_end = states.iter().rfind(is_board).or(states.last());
    if printed_end != true_end.as_ref() {
        Alignment::Doubtful
    } else if has_every_true_state {
        Alignment::AmongOthers
    } else {
        Alignment::EndOnly
    }
}
