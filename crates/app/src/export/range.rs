//! The commands that a file or an embed holds.

use std::ops::RangeInclusive;

/// Counted from 1. For a run without commands, `first` is 1 and `last` is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CommandRange {
    pub first: usize,
    pub last: usize,
}

impl CommandRange {
    pub fn all(count: usize) -> Self {
        Self { first: 1, last: count }
    }

    pub fn only(command: usize) -> Self {
        Self { first: command, last: command }
    }

    pub fn count(self) -> usize {
        self.last + 1 - self.first
    }

    /// Its start, with no more than `most` commands.
    pub fn cut_to(self, most: usize) -> Self {
        Self { last: self.first - 1 + self.count().min(most), ..self }
    }

    /// For each of its states, how many commands are complete: the one before the first, and one after each.
    pub fn steps(self) -> RangeInclusive<usize> {
        self.first - 1..=self.last
    }
}
