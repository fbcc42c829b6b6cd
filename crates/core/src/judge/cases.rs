//! The inputs that a solution is tested on.

use std::ops::RangeInclusive;

use crate::diagnose::Probe;
use crate::dice::Dice;
use crate::generate::series;
use crate::{Case, Command, Direction, Grid, Input, Problem, Size, Suspect};

const TINY_INPUTS: u64 = 400;
const INPUTS_PER_SHAPE: usize = 16;
const PLAIN_INPUTS: usize = 3;

/// Every input that a right solution is tested on, small first.
pub fn all(problem: Problem) -> impl Iterator<Item = Input> {
    edge_cases(problem).into_iter().chain(generated(problem)).chain(extremes(problem))
}

/// A counterexample for every wrong rule, and the probes.
pub(super) fn edge_cases(problem: Problem) -> Vec<Input> {
    let counterexamples = Suspect::singles(problem).into_iter().filter_map(|suspect| suspect.counterexample(problem));
    let mut inputs = Vec::new();
    for input in counterexamples.chain(Probe::all(problem).into_iter().map(|probe| probe.input)) {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

/// Small first, ending with the judge's largest.
fn generated(problem: Problem) -> impl Iterator<Item = Input> {
    tiny(problem)
        .chain(series(problem, Size::Small, 450))
        .chain(series(problem, Size::Medium, 130))
        .chain(in_between(problem))
        .chain(series(problem, Size::Largest, 20))
}

/// The sizes that a case is drawn from.
struct SizeRanges {
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    commands: RangeInclusive<usize>,
}

fn sizes_in_between(problem: Problem) -> &'static [SizeRanges] {
    match problem {
        Problem::Gears => &[SizeRanges { rows: 4..=4, columns: 8..=8, commands: 31..=99 }],
        Problem::Magnets => &[],
        Problem::GearsMany => &[
            SizeRanges { rows: 31..=999, columns: 8..=8, commands: 1..=30 },
            SizeRanges { rows: 1..=30, columns: 8..=8, commands: 31..=999 },
            SizeRanges { rows: 31..=300, columns: 8..=8, commands: 31..=300 },
        ],
        Problem::Disks | Problem::Darts => &[
            SizeRanges { rows: 15..=50, columns: 2..=8, commands: 1..=10 },
            SizeRanges { rows: 2..=8, columns: 15..=50, commands: 1..=10 },
            SizeRanges { rows: 15..=49, columns: 15..=49, commands: 1..=6 },
            SizeRanges { rows: 2..=6, columns: 2..=6, commands: 21..=50 },
        ],
    }
}

/// Inputs between the medium ones and the largest.
fn in_between(problem: Problem) -> Vec<Input> {
    let mut dice = Dice::new(0);
    let mut inputs = Vec::new();
    for sizes in sizes_in_between(problem) {
        for _ in 0..INPUTS_PER_SHAPE {
            let rows = dice.between(*sizes.rows.start(), *sizes.rows.end());
            let columns = dice.between(*sizes.columns.start(), *sizes.columns.end());
            let commands = dice.between(*sizes.commands.start(), *sizes.commands.end());
            let case = problem.machine().random_case(rows, columns, commands, &mut dice);
            inputs.push(Input { problem, cases: vec![case] });
        }
    }
    inputs
}

/// Legal inputs that a judge's data may well lack.
pub(super) fn extremes(problem: Problem) -> Vec<Input> {
    let starts = (problem.description().extreme_starts)();
    starts.into_iter().map(|start| with_one_command(problem, start)).collect()
}

/// Inputs whose answers hardly depend on the rules, so that any program that reads them gets them right.
pub(super) fn plain(problem: Problem) -> impl Iterator<Item = Input> {
    (0..PLAIN_INPUTS).map(move |index| with_one_command(problem, (problem.description().plain_start)(index)))
}

/// A few of the cases that take longest.
pub(super) fn heavy(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Largest, 5).chain(extremes(problem))
}

/// Enough to tell that a program is meant for this problem.
pub(super) fn sample(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, 60).chain(series(problem, Size::Small, 60))
}

fn with_one_command(problem: Problem, start: Grid) -> Input {
    let commands = vec![Command { number: 2, direction: Direction::Clockwise, distance: 1 }];
    Input { problem, cases: vec![Case { start, commands }] }
}

/// Where a smaller failure of the same kind is looked for before shrinking.
pub(super) fn tiny(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, TINY_INPUTS)
}

/// What a program must agree with a wrong rule on, besides the edge cases, to be given its name.
pub(super) fn witnesses(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Small, 150).chain(series(problem, Size::Medium, 20))
}
