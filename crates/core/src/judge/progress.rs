//! How far judging has come.

use std::rc::Rc;

use super::counterexample::Counterexample;

/// How far judging has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The code is being compiled.
    Compiling,
    /// Cases are being run.
    Testing {
        /// How many have passed.
        passed: usize,
        /// How many there are.
        total: usize,
    },
    /// A failing input is being cut down.
    Shrinking,
    /// This is the report's counterexample, and the cause is being looked for.
    Explaining(Rc<Counterexample>),
}
