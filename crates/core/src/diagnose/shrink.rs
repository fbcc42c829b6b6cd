//! Cuts a failing input down, one candidate at a time.

use std::ops::Range;

use crate::machine::Simulation;
use crate::{Case, Command, Input, Problem};

/// Past this many cells or commands, they are no longer simplified one by one.
const FEW: usize = 64;

/// Offers ever smaller inputs and keeps those that still fail.
///
/// A candidate is valid for the judge if the first input was.
///
/// ```
/// # use dolligi_core::{Input, Problem, Size, diagnose::Shrinker};
/// let mut shrinker = Shrinker::new(Input::generate(Problem::Disks, Size::Largest, 1));
/// while let Some(candidate) = shrinker.candidate() {
///     let still_fails = candidate.cases()[0].start().row_count() >= 3;
///     shrinker.report(still_fails);
/// }
/// assert_eq!(shrinker.smallest().cases()[0].start().row_count(), 3);
/// ```
pub struct Shrinker {
    smallest: Input,
    cuts: Vec<Cut>,
    next_cut: usize,
    /// Cuts tried since the last one that worked.
    misses: usize,
    candidate: Option<Input>,
}

#[derive(Clone)]
enum Cut {
    Cases(Range<usize>),
    InCase(usize, CaseCut),
}

#[derive(Clone)]
enum CaseCut {
    Commands(Range<usize>),
    /// Starts from the state after this many commands.
    FastForward(usize),
    Rows(Range<usize>),
    Columns(Range<usize>),
    /// Replaces each number by its rank, which keeps every match.
    Ranks,
    /// Lowers all numbers alike, which keeps their places around the average.
    Lower,
    /// Sets these cells to the least value.
    Clear(Range<usize>),
    Halve(usize),
    Command(usize, Command),
}

impl Shrinker {
    /// Starts from an input that is known to fail.
    pub fn new(failing: Input) -> Self {
        let mut shrinker = Self { cuts: cuts(&failing), smallest: failing, next_cut: 0, misses: 0, candidate: None };
        shrinker.find_candidate();
        shrinker
    }

    /// The next input to try, or `None` when no cut is left.
    pub fn candidate(&self) -> Option<&Input> {
        self.candidate.as_ref()
    }

    /// Says whether the candidate fails in the same way.
    pub fn report(&mut self, still_fails: bool) {
        if let Some(candidate) = self.candidate.take().filter(|_| still_fails) {
            let shape_changed = candidate.work() != self.smallest.work();
            self.cuts = cuts(&candidate);
            self.next_cut = if shape_changed { 0 } else { self.next_cut - 1 };
            (self.smallest, self.misses) = (candidate, 0);
        }
        self.find_candidate();
    }

    /// The smallest input known to fail.
    pub fn smallest(&self) -> &Input {
        &self.smallest
    }

    fn find_candidate(&mut self) {
        let broken_limits = self.smallest.beyond_judge().len();
        while self.candidate.is_none() && self.misses < self.cuts.len() {
            let cut = &self.cuts[self.next_cut % self.cuts.len()];
            self.candidate = apply(&self.smallest, cut)
                .filter(|candidate| *candidate != self.smallest && candidate.beyond_judge().len() <= broken_limits);
            self.next_cut += 1;
            self.misses += 1;
        }
    }
}

/// Halves, quarters and so on of `0..length`, later ones first. Never the whole.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes =
        std::iter::successors((length > 1).then(|| length.div_ceil(2)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size).rev().take(FEW).map(move |start| start..length.min(start + size))
    })
}

fn cuts(input: &Input) -> Vec<Cut> {
    let in_cases =
        input.cases.iter().enumerate().flat_map(|(index, case)| {
            case_cuts(input.problem, case).into_iter().map(move |cut| Cut::InCase(index, cut))
        });
    chunks(input.cases.len()).map(Cut::Cases).chain(in_cases).collect()
}

fn case_cuts(problem: Problem, Case { start, commands }: &Case) -> Vec<CaseCut> {
    let mut cuts: Vec<CaseCut> = chunks(commands.len()).map(CaseCut::Commands).collect();
    cuts.extend(
        chunks(commands.len()).filter(|skipped| skipped.start == 0).map(|skipped| CaseCut::FastForward(skipped.end)),
    );
    if !matches!(problem, Problem::Gears | Problem::Magnets) {
        cuts.extend(chunks(start.row_count()).map(CaseCut::Rows));
    }
    if problem.has_gears() {
        cuts.extend(chunks(start.values.len()).map(CaseCut::Clear));
        return cuts;
    }
    cuts.extend(chunks(start.columns).map(CaseCut::Columns));
    cuts.extend([CaseCut::Ranks, CaseCut::Lower]);
    for (index, &command) in commands.iter().enumerate().take(FEW) {
        let simpler = [Command { distance: 1, ..command }, Command { number: command.number.min(2), ..command }];
        cuts.extend(simpler.map(|simpler| CaseCut::Command(index, simpler)));
    }
    if start.values.len() <= FEW {
        cuts.extend(
            (0..start.values.len()).flat_map(|index| [CaseCut::Clear(index..index + 1), CaseCut::Halve(index)]),
        );
    }
    cuts
}

fn apply(input: &Input, cut: &Cut) -> Option<Input> {
    let mut input = input.clone();
    match cut.clone() {
        Cut::Cases(cases) => drop(input.cases.drain(cases)),
        Cut::InCase(index, cut) => cut_case(input.problem, &mut input.cases[index], cut)?,
    }
    Some(input)
}

fn cut_case(problem: Problem, case: &mut Case, cut: CaseCut) -> Option<()> {
    let least = u16::from(!problem.has_gears());
    let values = &mut case.start.values;
    match cut {
        CaseCut::Commands(commands) => drop(case.commands.drain(commands)),
        CaseCut::FastForward(count) => {
            let mut simulation = Simulation::new(problem, &case.start, None);
            case.commands.drain(..count).for_each(|command| _ = simulation.apply(command));
            case.start = simulation.grid();
        }
        CaseCut::Rows(rows) if problem.has_gears() => case.remove_rows(problem, rows),
        CaseCut::Rows(rows) => {
            case.start.remove_rows(rows);
            let disks = case.start.row_count();
            case.commands.iter_mut().for_each(|command| command.number = command.number.min(disks));
        }
        CaseCut::Columns(columns) => {
            case.start.remove_columns(columns);
            let positions = case.start.columns;
            case.commands.iter_mut().for_each(|command| command.distance = command.distance.min(positions - 1));
        }
        CaseCut::Ranks => {
            let mut ranks = vec![0; usize::from(*values.iter().max()?) + 1];
            values.iter().for_each(|&value| ranks[usize::from(value)] = 1);
            (1..ranks.len()).for_each(|value| ranks[value] += ranks[value - 1]);
            values.iter_mut().for_each(|value| *value = ranks[usize::from(*value)]);
        }
        CaseCut::Lower => {
            let slack = values.iter().min()? - 1;
            values.iter_mut().for_each(|value| *value -= slack);
        }
        CaseCut::Clear(cells) => values[cells].fill(least),
        CaseCut::Halve(index) => values[index] = values[index].div_ceil(2),
        CaseCut::Command(index, command) => case.commands[index] = command,
    }
    (case.start.columns >= 2 && case.start.values.iter().all(|&value| value >= least)).then_some(())
}
