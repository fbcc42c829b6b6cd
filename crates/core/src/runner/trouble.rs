//! Why a program could not be run. None of it is the learner's fault.

use std::error::Error;
use std::fmt;

/// Why a runner could not do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The runtime could not be had.
    Load(LoadError),
    /// The runtime itself failed, with this message.
    Failed(String),
}

/// Why a runtime could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The site was built without it.
    Absent,
    /// The site did not give it.
    Unreachable,
    /// The site has a newer release than this page, and no longer its files.
    Replaced,
    /// Its download stopped arriving.
    Stalled,
    /// What arrived is not the file: cut short, or a network's sign-in page.
    Damaged,
    /// It could not be started.
    Start,
}

impl From<LoadError> for Trouble {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => write!(formatter, "the runtime did not load: {error:?}"),
            Self::Failed(message) => write!(formatter, "the runtime failed: {message}"),
        }
    }
}

impl Error for Trouble {}
