//! Why a link cannot be opened.

use std::fmt;

/// Why a fragment cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It was cut short or changed.
    Damaged,
    /// A later release made it.
    Newer,
    /// Its text would be longer than [`MAX_TEXT_BYTES`](crate::paste::MAX_TEXT_BYTES).
    TooLarge,
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Damaged => "the link is cut short or damaged",
            Self::Newer => "a later release made the link",
            Self::TooLarge => "the link's text is too long",
        })
    }
}

impl std::error::Error for LinkError {}
