//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

pub use crate::judge::*;
