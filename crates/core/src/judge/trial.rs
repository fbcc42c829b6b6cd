//! One run of a program, on an input of the user's choice.

use std::rc::Rc;

use super::runner::output_limit;
use super::{Ending, Fault, Overrun, Progress, Runner, Source, following};
use crate::Input;
use crate::follow::Following;

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// How the program ended, or why it did not compile.
    pub ending: Ending,
    /// `None` if it gave the right output.
    pub fault: Option<Fault>,
    /// An index past an array.
    pub overrun: Option<Overrun>,
    /// The run line by line. `None` if it could not be recorded, or a judge could not ask this input.
    pub following: Option<Rc<Following>>,
}

/// Compiles a solution, runs it once, and follows that run.
pub async fn try_once(runner: &mut impl Runner, source: &Source, input: &Rc<Input>) -> Trial {
    runner.progress(Progress::Compiling);
    let mut ending = runner.compile(&source.code).await;
    if ending.fault.is_none() {
        ending = runner.run(&input.to_string(), output_limit(input)).await;
    }
    let mut trial = Trial { fault: ending.fault_on(input), ending, overrun: runner.overrun(), following: None };
    if trial.fault.is_none_or(Fault::is_the_programs) && input.beyond_judge().is_empty() {
        let clues = following::Clues { fault: trial.fault, overrun: trial.overrun, has_slip: false };
        trial.following = following::follow(runner, source, input.clone(), &mut trial.ending, clues).await;
    }
    trial
}
