//! Why a line is blamed, as data. The app has the words.

/// What a line did in the run that proves a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The program stopped here.
    Stops,
}
