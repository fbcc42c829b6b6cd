//! What every problem's reader is made of: tokens, a cursor over them, and the errors.

pub(crate) mod cursor;
mod error;
pub(crate) mod lexer;

pub use error::{Cause, Part, ReadError};

/// A stretch of the pasted text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The byte offset of its first character.
    pub start: usize,
    /// The byte offset past its last.
    pub end: usize,
    /// The line that it starts on, from 1.
    pub line: usize,
}
