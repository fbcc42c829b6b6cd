//! When a program prints its state, and what it would print then.

use crate::machine::Simulation;
use crate::{Case, Grid, Input, Problem, Step, Suspect};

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

impl Cadence {
    pub(super) const AFTER_EACH: Self = Self { prints_start: false, each_command: &[After] };
}

/// A print that a run would make.
pub(super) struct Print {
    pub(super) case: usize,
    /// 0 for the starting state.
    pub(super) command: usize,
    pub(super) snapshot: Snapshot,
    pub(super) grid: Grid,
}

/// What a program would print if it followed `suspect`, made as it is asked for.
pub(super) fn expected(
    input: &Input,
    first_case: usize,
    cadence: Cadence,
    suspect: Option<Suspect>,
) -> impl Iterator<Item = Print> {
    input.cases.iter().enumerate().skip(first_case).flat_map(move |(case, Case { start, commands })| {
        let mut simulation = Simulation::new(input.problem, start, suspect);
        let first = cadence.prints_start.then(|| Print { case, command: 0, snapshot: After, grid: start.clone() });
        let rest = commands.iter().enumerate().flat_map(move |(index, &command)| {
            let step = simulation.record(command);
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

pub(super) fn cadences(problem: Problem) -> impl Iterator<Item = Cadence> {
    let rhythms = if problem.has_gears() { &RHYTHMS[..3] } else { RHYTHMS };
    let both = |&each_command| [false, true].map(|prints_start| Cadence { prints_start, each_command });
    rhythms.iter().flat_map(both).filter(|cadence| !(cadence.prints_start && cadence.each_command[0] == Before))
}
