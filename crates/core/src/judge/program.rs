//! A program that has been compiled, and what is known of it before it runs.

use crate::code::{Blocker, Language};

/// What is known of a compiled program before it runs.
#[allow(dead_code, reason = "the findings that read the code are on their way")]
pub(super) struct Program {
    pub code: String,
    pub language: Language,
    /// What the compiler saw that a judge would reject.
    pub blockers: Vec<Blocker>,
    /// Whether characters that no compiler takes were replaced.
    pub is_repaired: bool,
}
