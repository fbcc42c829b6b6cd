//! Cuts a failing input down, one candidate at a time.

use super::cuts::{Cut, cuts};
use crate::Input;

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
        let tried = self.candidate.take();
        if still_fails && let Some(smaller) = tried {
            // While the shape stays, so does the list of cuts, and the one that worked may work again.
            let shape_changed = smaller.work() != self.smallest.work();
            self.next_cut = if shape_changed { 0 } else { self.next_cut - 1 };
            self.cuts = cuts(&smaller);
            self.smallest = smaller;
            self.misses = 0;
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
            self.candidate = cut
                .apply(&self.smallest)
                .filter(|candidate| *candidate != self.smallest && candidate.beyond_judge().len() <= broken_limits);
            self.next_cut += 1;
            self.misses += 1;
        }
    }
}
