//! One run of a program, on an input of the user's choice.

use super::testing::output_limit;
use super::{Ending, Fault, Progress, Runner, Source};
use crate::Input;

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How the program ended, or why it did not compile.
    pub ending: Ending,
    /// `None` if it gave the right output.
    pub fault: Option<Fault>,
}

/// Compiles a solution and runs it once.
pub async fn try_once(runner: &mut impl Runner, source: &Source, input: &Input) -> Trial {
    runner.progress(Progress::Compiling);
    let mut ending = runner.compile(&source.code).await;
    if ending.fault.is_none() {
        ending = runner.run(&input.to_string(), output_limit(input)).await;
    }
    Trial { fault: ending.fault_on(input), ending }
}
