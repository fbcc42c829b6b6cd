//! An index outside a plain array, after which C and C++ go on.

use crate::judge::execution::Execution;
use crate::judge::testbed::Seen;
use crate::runner::Overrun;

/// An index outside a plain array. It is no blocker, since accepted solutions often have one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutsideArray {
    /// The line and the index.
    pub overrun: Overrun,
    /// Whether it happens on the input that is shown, rather than on another case.
    pub is_on_shown_input: bool,
}

pub(super) fn find(seen: &Seen, shown: Option<&Execution>) -> Option<OutsideArray> {
    match shown.and_then(|run| run.ending.overrun) {
        Some(overrun) => Some(OutsideArray { overrun, is_on_shown_input: true }),
        None => Some(OutsideArray { overrun: seen.first_overrun?, is_on_shown_input: false }),
    }
}
