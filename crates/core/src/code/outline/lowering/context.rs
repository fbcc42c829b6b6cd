//! What every rule of lowering knows.

use crate::code::language::Language;

/// The rules are its methods, since each may need any other for the nodes inside its own.
#[derive(Clone, Copy)]
pub(super) struct Lowering {
    pub language: Language,
}
