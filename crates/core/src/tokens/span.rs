//! A place in the pasted text.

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

impl Span {
    /// Where an error about the text as a whole points.
    pub(crate) const TEXT_START: Self = Self { start: 0, end: 0, line: 1 };
}
