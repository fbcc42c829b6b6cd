//! Judges one program, and times it.

use std::cell::OnceCell;
use std::error::Error;
use std::time::{Duration, Instant};

use dolligi_core::judge::{self, Progress, Report};
use dolligi_core::runner::Runner;
use dolligi_core::{Input, Size};
use dolligi_programs::facts::{self, ReportFact};
use dolligi_programs::labels::LabelledProgram;
use dolligi_programs::{runner, submission, try_once};
use futures::executor::block_on;

/// What came of judging a program.
pub struct Outcome {
    pub report: Report,
    /// Whether its board was found: on the counterexample, or else on a small input.
    pub is_followed: bool,
    /// From Run to the counterexample, with the runtime started.
    pub time_to_counterexample: Option<Duration>,
    /// From Run to the whole report.
    pub time_to_report: Duration,
}

impl Outcome {
    pub fn of(program: &LabelledProgram) -> Result<Self, Box<dyn Error>> {
        let code = program.code()?;
        let mut runner = runner(program.language);
        // Any request starts the runtime, which is not to be timed.
        block_on(runner.outline(""))?;

        let start = Instant::now();
        let time_to_counterexample = OnceCell::new();
        let on_progress = |progress| {
            if matches!(progress, Progress::Explaining(_)) {
                time_to_counterexample.get_or_init(|| start.elapsed());
            }
        };
        let submission = submission(&code, program.language, program.problem);
        let report = block_on(judge::judge(&mut runner, submission, &on_progress))?;
        let time_to_report = start.elapsed();
        drop(runner);

        let replay = match report.counterexample {
            Some(_) => report.replay().cloned(),
            None => try_once(&code, program.language, Input::generate(report.problem, Size::Small, 1))?.replay,
        };
        Ok(Self {
            report,
            is_followed: replay.is_some_and(|replay| !replay.boards.is_empty()),
            time_to_counterexample: time_to_counterexample.into_inner(),
            time_to_report,
        })
    }

    pub fn facts(&self) -> String {
        facts::of_report(&self.report).iter().map(ReportFact::to_string).collect::<Vec<_>>().join("; ")
    }
}
