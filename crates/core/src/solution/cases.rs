//! The inputs that a solution is tested on.

use crate::diagnose::Probe;
use crate::generate::series;
use crate::{Input, Problem, Size, Suspect};

/// Small first, ending with the judge's largest.
const GENERATED: [(Size, u64); 4] = [(Size::Tiny, 400), (Size::Small, 450), (Size::Medium, 130), (Size::Largest, 20)];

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

pub(super) fn generated(problem: Problem) -> impl Iterator<Item = Input> {
    GENERATED.into_iter().flat_map(move |(size, count)| series(problem, size, count))
}

pub(super) fn generated_count() -> usize {
    GENERATED.iter().map(|&(_, count)| count as usize).sum()
}

/// Where a smaller failure of the same kind is looked for before shrinking.
pub(super) fn tiny(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, GENERATED[0].1)
}

/// What a program must agree with a wrong rule on, besides the edge cases, to be given its name.
pub(super) fn witnesses(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Small, 150).chain(series(problem, Size::Medium, 20))
}
