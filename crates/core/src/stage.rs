//! The parts of a solution's work.

/// A part of a solution's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Stage {
    /// Reading the board.
    Read,
    /// Turning gears or disks.
    Turn,
    /// Erasing equal neighbours.
    Erase,
    /// Moving the numbers towards their average.
    Average,
    /// Scoring, summing and printing.
    Answer,
}

impl Stage {
    /// Its name in the page's `data-stage`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Turn => "turn",
            Self::Erase => "erase",
            Self::Average => "average",
            Self::Answer => "answer",
        }
    }
}
