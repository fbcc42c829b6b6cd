//! Lines debug prints up with the true run, and finds where they part.

use std::cmp::Reverse;
use std::fmt;
use std::rc::Rc;

use super::evidence::{Fit, fits};
use super::prints::{self, Shape};
use crate::job::Fuel;
use crate::machine::Machine;
use crate::paste::MAX_TEXT_BYTES;
use crate::{Case, Grid, Input, Job, Problem, Step, Suspect};

/// A point within a command at which a program may print its state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snapshot {
    /// Before the command.
    Before,
    /// Once the disks have turned.
    Turned,
    /// Once equal neighbours are erased, if there were any.
    Erased,
    /// After the average step, only when it runs.
    Adjusted,
    /// After the command.
    After,
}

use Snapshot::*;

/// Commonest first. The gears have no inner stages, so only the first three concern them.
const RHYTHMS: &[&[Snapshot]] = &[
    &[After],
    &[Before, After],
    &[Before],
    &[Turned, After],
    &[Turned, Erased, After],
    &[Turned, Erased, Adjusted],
    &[Erased, After],
    &[Erased, Adjusted],
    &[Before, Turned, After],
    &[Turned],
];

/// When a program prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cadence {
    /// Whether the starting state comes first.
    pub prints_start: bool,
    /// What is printed for each command.
    pub each_command: &'static [Snapshot],
}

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
    /// `None` if every one is right.
    pub divergence: Option<Divergence>,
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

/// A print that a run would make.
struct Print {
    case: usize,
    /// 0 for the starting state.
    command: usize,
    snapshot: Snapshot,
    grid: Grid,
}

/// What a program would print if it followed `suspect`, made as it is asked for.
fn expected(
    input: &Input,
    first_case: usize,
    cadence: Cadence,
    suspect: Option<Suspect>,
) -> impl Iterator<Item = Print> {
    input.cases.iter().enumerate().skip(first_case).flat_map(move |(case, Case { start, commands })| {
        let mut machine = Machine::new(input.problem, start, suspect);
        let first = cadence.prints_start.then(|| Print { case, command: 0, snapshot: After, grid: start.clone() });
        let rest = commands.iter().enumerate().flat_map(move |(index, &command)| {
            let step = machine.record(command);
            cadence.each_command.iter().filter_map(move |&snapshot| {
                // The state before a command is the work of the one before it.
                let (command, shown_as) = if snapshot == Before { (index, After) } else { (index + 1, snapshot) };
                Some(Print { case, command, snapshot: shown_as, grid: picture(&step, snapshot)? })
            })
        });
        first.into_iter().chain(rest)
    })
}

fn picture(step: &Step, snapshot: Snapshot) -> Option<Grid> {
    match snapshot {
        Before => Some(step.before.clone()),
        Turned => Some(step.turned.clone()),
        Erased => Some(step.erased()),
        Adjusted => step.average.map(|_| step.after.clone()),
        After => Some(step.after.clone()),
    }
}

fn cadences(problem: Problem) -> impl Iterator<Item = Cadence> {
    let rhythms = if problem.has_gears() { &RHYTHMS[..3] } else { RHYTHMS };
    let both = |&each_command| [false, true].map(|prints_start| Cadence { prints_start, each_command });
    rhythms.iter().flat_map(both).filter(|cadence| !(cadence.prints_start && cadence.each_command[0] == Before))
}

/// What one state that a run explains adds to a reading's plausibility.
const STATE: usize = 2;
/// What a fit of the whole adds: more than one state, which may agree by chance, and less than two.
const WHOLE: usize = 3;

/// One way to read the prints.
struct Alignment {
    trace: Trace,
    first_wrong: Option<(Print, Grid)>,
    /// The wrong rules that explain the first wrong print, those that go on agreeing first.
    suspects: Vec<Suspect>,
    /// Higher is likelier: plausibility, then agreement with the truth, then how near the first
    /// wrong print comes.
    score: (isize, usize, usize),
}

pub(crate) async fn align(input: &Input, case: usize, text: &str, fuel: &Fuel) -> Result<Trace, TraceError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TraceError::TooLong);
    }
    let case = case.min(input.cases.len() - 1);
    let Case { start, commands } = &input.cases[case];
    let pieces = prints::pieces(text, input.problem);
    let mut best: Option<Alignment> = None;
    let mut tried: Vec<Vec<Grid>> = Vec::new();
    for shape in Shape::all() {
        fuel.spend(text.len()).await;
        let states = prints::states(&pieces, shape, start, commands);
        if states.is_empty() || tried.contains(&states) {
            continue;
        }
        for first_case in [case].into_iter().chain((case > 0).then_some(0)) {
            for cadence in cadences(input.problem) {
                let alignment = Attempt { input, first_case, cadence, states: &states, fuel }.align(shape).await;
                if best.as_ref().is_none_or(|best| alignment.score > best.score) {
                    best = Some(alignment);
                }
            }
        }
        tried.push(states);
    }
    let Alignment { mut trace, first_wrong, suspects, .. } =
        best.ok_or(TraceError::NoStates { rows: start.row_count(), columns: start.columns })?;
    if let Some((Print { case, command, snapshot, grid: truth }, printed)) = first_wrong {
        if command == 0 {
            return Err(TraceError::OtherStart);
        }
        let fits = fits(input.problem, &suspects, fuel).await;
        trace.divergence = Some(Divergence { case, command, snapshot, printed, truth, fits });
    }
    Ok(trace)
}

struct Attempt<'a> {
    input: &'a Input,
    first_case: usize,
    cadence: Cadence,
    states: &'a [Grid],
    fuel: &'a Fuel,
}

impl Attempt<'_> {
    async fn align(&self, shape: Shape) -> Alignment {
        let Self { cadence, states, .. } = *self;
        let (agreeing, first_wrong) = self.agreement(None).await;
        let ranked = if first_wrong.is_some() { self.suspects_reaching_past(agreeing).await } else { Vec::new() };
        let explained = ranked.first().map_or(agreeing, |&(reach, _)| reach);
        let [own, all] = self.expected_counts(first_wrong.is_none());
        let ends_exactly = [own, all].contains(&states.len());
        // Prints of nothing but the start would agree with any program.
        let lags = cadence.each_command == [Before];
        let all_explained = explained == states.len()
            && explained > usize::from(cadence.prints_start || cadence.each_command[0] == Before);
        let starts_elsewhere = first_wrong.as_ref().is_some_and(|print| print.command == 0);
        let evidence = STATE * explained + WHOLE * (usize::from(ends_exactly) + usize::from(all_explained));
        let doubt = STATE * usize::from(starts_elsewhere) + WHOLE * usize::from(lags && !all_explained);
        let first_wrong = first_wrong.map(|print| (print, states[agreeing].clone()));
        let nearness =
            first_wrong.as_ref().map_or(0, |(print, state)| state.values.len() - print.grid.differences(state).count());
        let complete = !lags && (ends_exactly || states.len() >= all);
        Alignment {
            trace: Trace { states: states.len(), shape, cadence, complete, divergence: None },
            first_wrong,
            suspects: ranked.into_iter().map(|(_, suspect)| suspect).collect(),
            score: (evidence as isize - doubt as isize, agreeing, nearness),
        }
    }

    /// How many prints a whole run makes: of the first case, and of all from there on.
    fn expected_counts(&self, is_right: bool) -> [usize; 2] {
        let Self { input, first_case, cadence, .. } = *self;
        if cadence.each_command.contains(&Adjusted) {
            // The count depends on the run, which is known only if the program is right.
            let run = expected(input, first_case, cadence, None).take(self.states.len() + 1);
            return [if is_right { run.count() } else { usize::MAX }; 2];
        }
        let count = |case: &Case| usize::from(cadence.prints_start) + case.commands.len() * cadence.each_command.len();
        [count(&input.cases[first_case]), input.cases[first_case..].iter().map(count).sum()]
    }

    async fn suspects_reaching_past(&self, agreeing: usize) -> Vec<(usize, Suspect)> {
        let mut ranked: Vec<(usize, Suspect)> = Vec::new();
        for suspect in Suspect::singles(self.input.problem) {
            let (reach, _) = self.agreement(Some(suspect)).await;
            if reach > agreeing {
                ranked.push((reach, suspect));
            }
        }
        ranked.sort_by_key(|&(reach, _)| Reverse(reach));
        ranked
    }

    /// How many states in a row are as `suspect` would print them, and its print for the next.
    async fn agreement(&self, suspect: Option<Suspect>) -> (usize, Option<Print>) {
        let mut agreeing = 0;
        for (state, print) in self.states.iter().zip(expected(self.input, self.first_case, self.cadence, suspect)) {
            self.fuel.spend(8 * state.values.len()).await;
            if print.grid != *state {
                return (agreeing, Some(print));
            }
            agreeing += 1;
        }
        (agreeing, None)
    }
}
