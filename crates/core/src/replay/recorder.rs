//! Asks a runner for recorded runs.

use std::rc::Rc;
use std::time::Duration;

use super::layout::Layout;
use super::recording::Recording;
use super::run::RecordedRun;
use crate::output::Placement;
use crate::runner::{Ending, Recorded, Runner, Trouble, Watch, output_limit};
use crate::{Input, Output};

/// An input of no more work than this takes a program a few thousand steps.
pub(crate) const SHORT_RUN: usize = 400;
const PATIENCE_FOR_A_SHORT_RUN: Duration = Duration::from_secs(1);
const PATIENCE_FOR_A_LONG_RUN: Duration = Duration::from_secs(10);

/// A compiled program, and where its answer stands among what it prints.
pub(crate) struct Recorder<'a, R> {
    pub(crate) runner: &'a mut R,
    pub(crate) placement: Placement,
}

impl<R: Runner> Recorder<'_, R> {
    /// Records every variable. `None` if the program cannot be recorded.
    pub(crate) async fn record_all(
        &mut self,
        input: Rc<Input>,
        breadth: usize,
    ) -> Result<Option<RecordedRun>, Trouble> {
        self.record(input, breadth, &[]).await
    }

    /// Records every line but only the board's variables, which costs little more than a plain run.
    pub(crate) async fn record_board(
        &mut self,
        input: Rc<Input>,
        layout: &Layout,
    ) -> Result<Option<RecordedRun>, Trouble> {
        let breadth = layout.breadth(&input);
        self.record(input, breadth, &layout.names()).await
    }

    async fn record(
        &mut self,
        input: Rc<Input>,
        breadth: usize,
        only: &[String],
    ) -> Result<Option<RecordedRun>, Trouble> {
        let patience = if input.work() <= SHORT_RUN { PATIENCE_FOR_A_SHORT_RUN } else { PATIENCE_FOR_A_LONG_RUN };
        let watch = Watch { breadth, only, patience };
        let recorded = self.runner.record(&input.to_string(), output_limit(&input), watch).await?;
        let Some(Recorded { ending, text }) = recorded else { return Ok(None) };
        let recording = Recording::read(&text);
        if recording.line(0).is_none() {
            return Ok(None);
        }
        let answers = self.answers(&ending, &input);
        Ok(Some(RecordedRun { input, ending, recording, answers }))
    }

    /// Lets the page breathe between two pieces of reasoning.
    pub(crate) async fn pause(&mut self) {
        // Any request to the runtime is waited for, and this is the cheapest.
        _ = self.runner.outline("").await;
    }

    /// Runs the program untouched.
    pub(crate) async fn run(&mut self, input: &Input) -> Result<Ending, Trouble> {
        self.runner.run_briefly(&input.to_string(), output_limit(input)).await
    }

    /// The answers of a run that finished.
    pub(crate) fn answers(&self, ending: &Ending, input: &Input) -> Option<Vec<i64>> {
        match self.placement.output(&ending.printed, input) {
            Some(Output::Answers(answers)) if ending.halt.is_none() => Some(answers),
            _ => None,
        }
    }
}
