//! What runs a program for the core.

use super::{Ending, Fault};
use crate::Input;

/// How far a test run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The outputs are being compared with the wrong rules.
    Naming,
}

/// Something that can compile and run a program.
#[expect(async_fn_in_trait, reason = "test runs stay on one thread")]
pub trait Runner {
    /// Compiles the code that later runs use.
    async fn compile(&mut self, code: &str) -> Ending;
    /// Runs it afresh on an input. Printing more than `output_limit` bytes is a flood.
    async fn run(&mut self, input: &str, output_limit: usize) -> Ending;
    /// Hears how far the test run has come.
    fn progress(&mut self, progress: Progress);

    /// Runs it on a tiny input that it may well hang on, and gives up much sooner than [`run`](Self::run).
    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Ending {
        self.run(input, output_limit).await
    }

    /// Runs it while recording its lines, and the first `breadth` entries of each list in its variables.
    /// The text is what [`Recording::read`](crate::follow::Recording::read) reads. `None` if it cannot be recorded.
    async fn record(&mut self, _input: &str, _output_limit: usize, _breadth: usize) -> Option<(Ending, String)> {
        None
    }

    /// The first index past an array in the last run, if the language lets a program go on after one.
    fn overrun(&self) -> Option<Overrun> {
        None
    }
}

/// An index past a plain array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrun {
    /// The line, from 1.
    pub line: usize,
    /// The index.
    pub index: i64,
}

/// 256 KB, and room for the whole state several times per command.
pub(crate) fn output_limit(input: &Input) -> usize {
    input.work().saturating_mul(24).saturating_add(1 << 18)
}

/// The fault of a brief run, if it has one.
pub(crate) async fn brief_fault(runner: &mut impl Runner, input: &Input) -> Option<Fault> {
    runner.run_briefly(&input.to_string(), output_limit(input)).await.fault_on(input)
}

pub(crate) async fn passes_all(runner: &mut impl Runner, inputs: impl Iterator<Item = Input>) -> bool {
    for input in inputs {
        if brief_fault(runner, &input).await.is_some() {
            return false;
        }
    }
    true
}
