//! Seeded random inputs that stay within the judge's limits and aim at the edges.

use crate::dice::Dice;
use crate::{Input, Problem, Quantity, Size, disks, gears};

impl Input {
    /// A random input that the judge could ask. A seed gives the same input in every release, which
    /// test packs rely on.
    pub fn generate(problem: Problem, size: Size, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let count =
            if problem == Problem::Magnets { dice.amount(problem, Quantity::Cases, size, [1, 2, 5]) } else { 1 };
        let case = if problem.has_gears() { gears::generate::case } else { disks::generate::case };
        Self { problem, cases: (0..count).map(|_| case(problem, size, &mut dice)).collect() }
    }
}

/// `count` inputs of one size, from consecutive seeds.
pub(crate) fn series(problem: Problem, size: Size, count: u64) -> impl Iterator<Item = Input> {
    (0..count).map(move |seed| Input::generate(problem, size, seed))
}
