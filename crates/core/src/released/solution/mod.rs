//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

pub(crate) mod ending;
pub(crate) mod runner;
pub(crate) mod source;

pub use crate::judge::*;
