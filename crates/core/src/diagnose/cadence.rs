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

use Snapshot::{Adjusted, After, Before, Erased, Turned};

/// What programs print for each command, commonest first.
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

    /// Whether the first print is the starting state, one way or the other.
    pub(super) fn begins_with_start(self) -> bool {
        self.prints_start || self.each_command[0] == Before
    }
}

/// A print that a run would make.
pub(super) struct Print {
    pub(super) case: usize,
    /// How many commands have had a part in it; none in the starting state.
    pub(super) commands: usize,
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
        let first = cadence.prints_start.then(|| Print { case, commands: 0, snapshot: After, grid: start.clone() });
        let rest = commands.iter().enumerate().flat_map(move |(index, &command)| {
            let step = simulation.record(command);
            cadence.each_command.iter().filter_map(move |&snapshot| {
                let grid = picture(&step, snapshot)?;
                Some(match snapshot {
                    // The state before a command is the work of the one before it.
                    Before => Print { case, commands: index, snapshot: After, grid },
                    _ => Print { case, commands: index + 1, snapshot, grid },
                })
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

/// Every way in which a program for this problem may print, commonest first.
pub(super) fn cadences(problem: Problem) -> Vec<Cadence> {
    let has_inner_stages = problem.machine().command_stages().len() > 1;
    let mut cadences = Vec::new();
    for &each_command in RHYTHMS {
        let prints_within_command = each_command.iter().any(|snapshot| !matches!(snapshot, Before | After));
        if prints_within_command && !has_inner_stages {
            continue;
        }
        cadences.push(Cadence { prints_start: false, each_command });
        if each_command[0] != Before {
            cadences.push(Cadence { prints_start: true, each_command });
        }
    }
    cadences
}
