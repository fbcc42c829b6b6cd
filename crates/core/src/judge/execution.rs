//! One run of a program, and whether it was right.

use std::rc::Rc;

use super::verdict::Verdict;
use crate::output::{self, Placement};
use crate::runner::{Ending, Halt, Runner, Trouble, output_limit};
use crate::{Input, Output};

/// One run of the untouched program.
#[derive(Clone, Debug)]
pub(super) struct Execution {
    pub input: Rc<Input>,
    pub ending: Ending,
    pub expected: String,
    /// Where its answer was looked for.
    pub placement: Placement,
}

impl Execution {
    pub fn new(input: Rc<Input>, ending: Ending, placement: Placement) -> Self {
        Self { expected: output::expected(&input), input, ending, placement }
    }

    /// A run that is soon given up, for an input that the program may well hang on.
    /// `None` if the runtime broke, since no verdict rests on such a run.
    pub async fn briefly(
        runner: &mut impl Runner,
        input: Input,
        placement: Placement,
    ) -> Result<Option<Self>, Trouble> {
        match runner.run_briefly(&input.to_string(), output_limit(&input)).await {
            Ok(ending) => Ok(Some(Self::new(Rc::new(input), ending, placement))),
            Err(Trouble::Failed(_)) => Ok(None),
            Err(trouble) => Err(trouble),
        }
    }

    /// What it printed, without stray prints.
    pub fn answer(&self) -> String {
        self.placement.answer(&self.ending.printed, &self.input)
    }

    /// The verdict on its answer, whatever else it printed.
    pub fn verdict(&self) -> Verdict {
        match self.ending.halt {
            Some(halt) => halt.into(),
            None if self.has_right_answer_at(self.placement) => Verdict::Passed,
            None => Verdict::WrongAnswer,
        }
    }

    pub fn has_passed(&self) -> bool {
        self.verdict() == Verdict::Passed
    }

    pub fn has_right_answer_at(&self, placement: Placement) -> bool {
        let printed = &self.ending.printed;
        output::has_same_words(printed, &self.expected)
            || output::has_same_words(&placement.answer(printed, &self.input), &self.expected)
    }

    /// Whether it ended by itself with the right answer, wherever that stands.
    pub fn has_right_answer_anywhere(&self) -> bool {
        self.ending.halt.is_none() && Placement::ALL.into_iter().any(|placement| self.has_right_answer_at(placement))
    }

    /// Whether it ended by itself, and printed other lines than its answer.
    pub fn has_stray_prints(&self) -> bool {
        self.ending.halt.is_none()
            && !output::has_same_words(&self.ending.printed, &self.expected)
            && !output::has_same_words(&self.ending.printed, &self.answer())
    }

    /// Whether it ended soon, so that hundreds more like it are bearable.
    pub fn is_quick(&self) -> bool {
        matches!(self.ending.halt, None | Some(Halt::Crash))
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        !self.has_passed() && self.ending.halt == other.ending.halt
    }

    /// As an output that a wrong rule could give, if it is one.
    pub fn output(&self) -> Option<Output> {
        match self.ending.halt {
            None => self.placement.output(&self.ending.printed, &self.input),
            Some(Halt::Crash) => Some(Output::Crash),
            Some(_) => None,
        }
    }
}

/// Whether brief runs give the right answer on every one of these.
pub(super) async fn passes_all(
    runner: &mut impl Runner,
    inputs: impl IntoIterator<Item = Input>,
) -> Result<bool, Trouble> {
    for input in inputs {
        let run = Execution::briefly(runner, input, Placement::Last).await?;
        if !run.is_some_and(|run| run.has_right_answer_anywhere()) {
            return Ok(false);
        }
    }
    Ok(true)
}
