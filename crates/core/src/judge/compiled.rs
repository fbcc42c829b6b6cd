//! A program that has been compiled, and what is known of it before it runs.

use crate::code::{Blocker, Outline};

/// What is known of a compiled program before it runs.
pub(super) struct Compiled {
    pub code: String,
    /// `None` if the runner gives none.
    pub outline: Option<Outline>,
    /// What the compiler saw that a judge would reject.
    pub blockers: Vec<Blocker>,
    /// Whether characters that no compiler takes were replaced.
    pub is_repaired: bool,
}
