//! A compile error, a crash, or a limit that a run has met.

use crate::runner::{Ending, Halt};

/// A longer message is cut. The first error is the one to mend.
const MOST_CHARACTERS: usize = 2_000;

/// Why a program did not compile, or did not come to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halted {
    /// What stopped it.
    pub halt: Halt,
    /// The compiler's or the runtime's own words, if any.
    pub message: String,
    /// The line that is to blame.
    pub line: Option<usize>,
}

impl Halted {
    pub(in crate::judge) fn new(halt: Halt, ending: &Ending) -> Self {
        // Where a slow program happened to be when its time ran out says nothing.
        let line = if halt == Halt::TimeLimit { None } else { ending.line };
        Self { halt, message: ending.message.chars().take(MOST_CHARACTERS).collect(), line }
    }
}
