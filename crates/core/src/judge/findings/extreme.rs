//! A failure that only the most extreme inputs show.

use crate::Input;
use crate::judge::cases;
use crate::judge::shrinking::is_tiny;

/// The extremes are tested last, so a program that first fails on one has passed all the rest.
pub(super) fn shows(first_failing: &Input, shrunk: &Input) -> bool {
    !is_tiny(shrunk) && cases::extremes(first_failing.problem).contains(first_failing)
}
