//! The ways to make an input smaller or simpler.

use std::ops::Range;

use crate::machine::Simulation;
use crate::{Case, Command, Input, Problem};

/// Past this many cells or commands, they are no longer simplified one by one.
const FEW: usize = 64;

pub(super) enum Cut {
    /// Removes these cases.
    Cases(Range<usize>),
    /// Changes the case at this index.
    InCase(usize, CaseCut),
}

#[derive(Clone)]
pub(super) enum CaseCut {
    /// Removes these commands.
    Commands(Range<usize>),
    /// Starts from the state after this many commands.
    FastForward(usize),
    /// Removes these rows.
    Rows(Range<usize>),
    /// Removes these columns.
    Columns(Range<usize>),
    /// Replaces each number by its rank, which keeps every match.
    Ranks,
    /// Lowers all numbers alike, which keeps their places around the average.
    Lower,
    /// Sets these cells to the least value.
    Clear(Range<usize>),
    /// Halves the number in this cell.
    Halve(usize),
    /// Replaces the command at this index.
    Command(usize, Command),
}

/// Every cut worth trying on an input, boldest first.
pub(super) fn cuts(input: &Input) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = chunks(input.cases.len()).map(Cut::Cases).collect();
    for (index, case) in input.cases.iter().enumerate() {
        cuts.extend(case_cuts(input.problem, case).into_iter().map(|cut| Cut::InCase(index, cut)));
    }
    cuts
}

fn case_cuts(problem: Problem, Case { start, commands }: &Case) -> Vec<CaseCut> {
    let description = problem.description();
    let cells = start.values.len();

    let mut cuts: Vec<CaseCut> = chunks(commands.len()).map(CaseCut::Commands).collect();
    let openings = chunks(commands.len()).filter(|chunk| chunk.start == 0);
    cuts.extend(openings.map(|opening| CaseCut::FastForward(opening.end)));

    let rows = problem.limit(description.row);
    if rows.min < rows.max {
        cuts.extend(chunks(start.row_count()).map(CaseCut::Rows));
    }
    if description.fixed_columns.is_none() {
        cuts.extend(chunks(start.columns).map(CaseCut::Columns));
    }

    if description.holds_bits {
        cuts.extend(chunks(cells).map(CaseCut::Clear));
    } else {
        cuts.extend([CaseCut::Ranks, CaseCut::Lower]);
    }
    for (index, &command) in commands.iter().enumerate().take(FEW) {
        let simpler = (description.editing.simpler_commands)(command);
        cuts.extend(simpler.into_iter().map(|command| CaseCut::Command(index, command)));
    }
    if !description.holds_bits && cells <= FEW {
        for index in 0..cells {
            cuts.extend([CaseCut::Clear(index..index + 1), CaseCut::Halve(index)]);
        }
    }
    cuts
}

/// Halves, quarters and so on of `0..length`, later ones first. Never the whole.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let half = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(half(&length), half).flat_map(move |size| {
        let starts = (0..length).step_by(size).rev().take(FEW);
        starts.map(move |start| start..length.min(start + size))
    })
}

impl Cut {
    /// The input after this cut, unless that is no input any more.
    pub(super) fn apply(&self, input: &Input) -> Option<Input> {
        let mut input = input.clone();
        match self {
            Self::Cases(cases) => {
                input.cases.drain(cases.clone());
            }
            Self::InCase(index, cut) => {
                let case = &mut input.cases[*index];
                cut.clone().apply(input.problem, case);
                if !is_valid(input.problem, case) {
                    return None;
                }
            }
        }
        Some(input)
    }
}

impl CaseCut {
    fn apply(self, problem: Problem, case: &mut Case) {
        let values = &mut case.start.values;
        match self {
            Self::Commands(commands) => {
                case.commands.drain(commands);
            }
            Self::FastForward(count) => {
                let mut simulation = Simulation::new(problem, &case.start, None);
                for command in case.commands.drain(..count) {
                    simulation.apply(command);
                }
                case.start = simulation.grid();
            }
            Self::Rows(rows) => (problem.description().editing.cut_rows)(case, rows),
            Self::Columns(columns) => {
                case.start.remove_columns(columns);
                let farthest = case.start.columns - 1;
                for command in &mut case.commands {
                    command.distance = command.distance.min(farthest);
                }
            }
            Self::Ranks => replace_by_ranks(values),
            Self::Lower => {
                let slack = values.iter().min().map_or(0, |least| least - 1);
                for value in values {
                    *value -= slack;
                }
            }
            Self::Clear(cells) => values[cells].fill(least_value(problem)),
            Self::Halve(index) => values[index] = values[index].div_ceil(2),
            Self::Command(index, command) => case.commands[index] = command,
        }
    }
}

fn replace_by_ranks(values: &mut [u16]) {
    let mut distinct = values.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    for value in values {
        *value = distinct.partition_point(|other| other <= value) as u16;
    }
}

fn least_value(problem: Problem) -> u16 {
    if problem.machine().holds_bits() { 0 } else { 1 }
}

/// A cut may leave one column only, or start from a state with erased numbers.
fn is_valid(problem: Problem, case: &Case) -> bool {
    let least = least_value(problem);
    case.start.columns >= 2 && case.start.values.iter().all(|&value| value >= least)
}
