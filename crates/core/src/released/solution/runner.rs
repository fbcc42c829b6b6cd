//! What runs a program for the core.

use std::cell::Cell;

use super::ending::Ending;
use crate::judge;
use crate::runner::{self, Overrun, Recorded, Trouble, Watch};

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

impl From<judge::Progress> for Progress {
    fn from(progress: judge::Progress) -> Self {
        match progress {
            judge::Progress::Compiling => Self::Compiling,
            judge::Progress::Testing { passed, total } => Self::Testing { passed, total },
            judge::Progress::Shrinking => Self::Shrinking,
            judge::Progress::Explaining(_) => Self::Naming,
        }
    }
}

/// A released runner as today's. It never has trouble.
pub(super) struct Adapter<'a, R> {
    pub runner: &'a mut R,
    /// What the runner has yet to hear. It is lent to the judge, so it is told before its next request.
    pub news: &'a Cell<Option<Progress>>,
}

impl<R: Runner> Adapter<'_, R> {
    fn informed(&mut self) -> &mut R {
        if let Some(progress) = self.news.take() {
            self.runner.progress(progress);
        }
        self.runner
    }
}

impl<R: Runner> runner::Runner for Adapter<'_, R> {
    async fn compile(&mut self, code: &str) -> Result<runner::Ending, Trouble> {
        Ok(self.informed().compile(code).await.into_current(None))
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Result<runner::Ending, Trouble> {
        let ending = self.informed().run(input, output_limit).await;
        Ok(ending.into_current(self.runner.overrun()))
    }

    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Result<runner::Ending, Trouble> {
        Ok(self.informed().run_briefly(input, output_limit).await.into_current(None))
    }

    async fn record(
        &mut self,
        input: &str,
        output_limit: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Recorded>, Trouble> {
        let recorded = self.informed().record(input, output_limit, watch.breadth).await;
        Ok(recorded.map(|(ending, text)| Recorded { ending: ending.into_current(None), text }))
    }
}
