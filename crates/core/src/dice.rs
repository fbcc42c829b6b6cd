//! Seeded chance, and the sizes that generated inputs come in.

use crate::{Direction, Problem, Quantity};

/// How large a generated input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// At most 2 commands, and at most 16 numbers on the disks.
    Tiny,
    /// Small enough to follow by eye.
    Small,
    /// Past the sizes of the judges' samples.
    Medium,
    /// The judge's largest in every dimension.
    Largest,
}

/// The most that a quantity may be at each size but the largest.
#[derive(Clone, Copy)]
pub(crate) struct Ceilings {
    pub(crate) tiny: usize,
    pub(crate) small: usize,
    pub(crate) medium: usize,
}

/// Draws only 32-bit numbers, so that a seed means the same natively and in WebAssembly.
pub(crate) struct Dice(fastrand::Rng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub(crate) fn between(&mut self, min: usize, max: usize) -> usize {
        self.0.u32(min as u32..=max as u32) as usize
    }

    pub(crate) fn one_in(&mut self, chances: usize) -> bool {
        self.between(1, chances) == 1
    }

    pub(crate) fn direction(&mut self) -> Direction {
        if self.one_in(2) { Direction::Clockwise } else { Direction::CounterClockwise }
    }

    /// A value within the judge's limit, and no larger than the ceiling for `size`.
    pub(crate) fn amount(&mut self, problem: Problem, quantity: Quantity, size: Size, ceilings: Ceilings) -> usize {
        let limit = problem.judge_limit(quantity);
        let ceiling = match size {
            Size::Tiny => ceilings.tiny,
            Size::Small => ceilings.small,
            Size::Medium => ceilings.medium,
            Size::Largest => return limit.max,
        };
        self.between(limit.min, ceiling.clamp(limit.min, limit.max))
    }
}
