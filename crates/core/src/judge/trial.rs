//! One run of a program, on an input of the user's choice.

use std::rc::Rc;

use super::compiling::{Compilation, compile, repaired};
use super::findings::{self, Finding};
use super::following;
use super::progress::Progress;
use super::testbed::Testbed;
use super::verdict::Verdict;
use crate::code::Language;
use crate::replay::Replay;
use crate::runner::{Ending, Runner, Trouble};
use crate::{Input, output};

/// What came of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The code that was run, whose lines the findings name.
    pub code: Rc<str>,
    /// The input.
    pub input: Rc<Input>,
    /// The verdict on this input alone.
    pub verdict: Verdict,
    /// The right output.
    pub expected: String,
    /// How the program ended, or why it did not compile.
    pub ending: Ending,
    /// What this run shows, in the order in which to say it.
    pub findings: Vec<Finding>,
    /// The run line by line. `None` if it could not be recorded, or a judge could not ask this input.
    pub replay: Option<Rc<Replay>>,
}

impl Trial {
    /// The line of a compile error, a crash or an endless loop.
    pub fn line(&self) -> Option<usize> {
        findings::stopping_line(&self.findings)
    }
}

/// Compiles a program, runs it once, and follows that run.
pub async fn try_once(
    runner: &mut impl Runner,
    code: &str,
    language: Language,
    input: &Rc<Input>,
    on_progress: &dyn Fn(Progress),
) -> Result<Trial, Trouble> {
    on_progress(Progress::Compiling);
    let input = input.clone();
    let compilation = compile(runner, code, language).await?;
    let code = repaired(code).into();
    let program = match compilation {
        Compilation::Done(program) => program,
        Compilation::Refused { verdict, findings, ending } => {
            let expected = output::expected(&input);
            return Ok(Trial { code, input, verdict, expected, ending, findings, replay: None });
        }
    };
    let mut testbed = Testbed::new(runner, &program, input.problem);
    let mut run = testbed.run(input.clone()).await?;
    let verdict = run.verdict();
    let mut replay = None;
    if verdict != Verdict::BrowserLimit && input.beyond_judge().is_empty() {
        replay = following::follow(&mut testbed, &mut run).await?;
    }
    let findings = findings::of_trial(&mut testbed, &run).await?;
    Ok(Trial { code, input, verdict, expected: run.expected, ending: run.ending, findings, replay })
}
