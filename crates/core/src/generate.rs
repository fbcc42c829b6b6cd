//! Seeded random inputs that stay within the judge's limits and aim at the edges.

use crate::dice::{Ceilings, Dice};
use crate::{Input, Problem, Quantity, Size};

impl Input {
    /// A random input that the judge could ask. A seed gives the same input in every release, which
    /// test packs rely on.
    pub fn generate(problem: Problem, size: Size, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let count = if problem.has_several_cases() {
            dice.amount(problem, Quantity::Cases, size, Ceilings { tiny: 1, small: 2, medium: 5 })
        } else {
            1
        };
        let random_case = problem.description().random_case;
        Self { problem, cases: (0..count).map(|_| random_case(problem, size, &mut dice)).collect() }
    }
}

/// `count` inputs of one size, from consecutive seeds.
pub(crate) fn series(problem: Problem, size: Size, count: u64) -> impl Iterator<Item = Input> {
    (0..count).map(move |seed| Input::generate(problem, size, seed))
}
