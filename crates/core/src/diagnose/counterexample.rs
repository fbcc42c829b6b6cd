//! The smallest input on which a wrong rule shows.

use super::shrink::Shrinker;
use crate::generate::series;
use crate::{Input, Problem, Size, Suspect};

const TINY_INPUTS_TRIED: u64 = 3_000;

impl Suspect {
    /// A small input, valid for the judge, on which this gives the wrong output.
    ///
    /// Every single rule has one; `None` is for a pair whose mistakes cancel out.
    pub fn counterexample(self, problem: Problem) -> Option<Input> {
        let fails = |input: &Input| input.output(Some(self)) != input.output(None);
        let mut shrinker = Shrinker::new(series(problem, Size::Tiny, TINY_INPUTS_TRIED).find(fails)?);
        while let Some(candidate) = shrinker.candidate() {
            shrinker.report(fails(candidate));
        }
        Some(shrinker.smallest().clone())
    }
}
