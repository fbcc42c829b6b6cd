//! The rules that a program breaks: by experiment, and by the catalogue of wrong rules.

use std::rc::Rc;

use super::slip::Slip;
use crate::diagnose::{Fit, Observation, evidence};
use crate::examine::{self, Examination, Failing, Fault, Symptom};
use crate::job::Fuel;
use crate::judge::execution::Execution;
use crate::judge::testbed::Testbed;
use crate::judge::{cases, exhibit, following};
use crate::runner::{Runner, Trouble};
use crate::{Input, Output, Suspect};

/// The rules that a program breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logic {
    /// The verdict on each stage, the faults, and the run on the counterexample.
    pub examination: Rc<Examination>,
    /// The wrong rules of the catalogue that agree with the program on every input compared.
    pub fits: Vec<Fit>,
    /// How many inputs were compared.
    pub compared: usize,
}

impl Logic {
    pub(super) fn names_a_rule(&self) -> bool {
        !self.fits.is_empty()
    }

    /// Whether the program's own board shows a fault, which says more than its outputs or its prints can.
    pub(super) fn has_proof(&self) -> bool {
        self.examination.faults.iter().any(|fault| fault.proof.is_some())
    }

    /// A judge rejects stray prints, so with them the answer is never right.
    pub(super) fn blame_prints(&mut self, lines: &[usize]) {
        Rc::make_mut(&mut self.examination).add(Fault::in_printing(Symptom::PrintsMore, lines));
    }

    pub(super) fn suspects(&self) -> Vec<usize> {
        self.examination.faults.iter().flat_map(|fault| &fault.lines).map(|blamed| blamed.line).collect()
    }
}

pub(super) async fn find(
    testbed: &mut Testbed<'_, impl Runner>,
    run: &mut Execution,
    slip: Option<Slip>,
) -> Result<Logic, Trouble> {
    let outline = testbed.program.outline.as_ref();
    let mut examination = Examination::unknown(testbed.problem);
    let mut observations = Vec::new();
    let mut fits = Vec::new();
    if slip.is_none() && !run.has_passed() && run.is_quick() {
        observations = observe(testbed, &run.input).await?;
        fits = fits_of(&observations).await;
        let failing = Failing { input: &run.input, ending: &run.ending, placement: run.placement, outline };
        examination = examine::examine(testbed.runner, failing).await?;
        examination.take_in(&fits);
        following::add_stopping_line(run, examination.replay.as_deref());
    } else {
        examination.replay = following::follow(testbed, run).await?;
    }

    // Only a program that has passed every case gets here with a right answer.
    if run.has_passed() {
        for &stage in testbed.problem.machine().stages() {
            examination.clear(stage);
        }
    }
    if let Some(Slip::LineEnds | Slip::Fraction | Slip::CaseLabel) = slip {
        let line = outline
            .zip(examination.replay.as_deref())
            .and_then(|(outline, replay)| examine::last_print(outline, replay));
        examination.add(Fault::in_printing(Symptom::PrintsInWrongForm, line.as_slice()));
    }
    if slip.is_some()
        && let Some(fault) = examine::stop_in_reading(outline, &run.ending, examination.replay.as_deref())
    {
        examination.add(fault);
    }
    prefer_first_example(&mut examination, run);
    Ok(Logic { examination: Rc::new(examination), fits, compared: observations.len() })
}

/// The first fault's own input shows it and, where possible, no other, so it becomes the counterexample.
/// The input of a crash stays, since the verdict's message and line are about it.
fn prefer_first_example(examination: &mut Examination, run: &mut Execution) {
    let example = examination.faults.first().and_then(|fault| exhibit::example_of(fault, run));
    if let Some((example, Some(replay))) = example
        && run.ending.halt.is_none()
        && example.ending.halt.is_none()
    {
        *run = example;
        examination.replay = Some(replay);
    }
}

async fn fits_of(observations: &[Observation]) -> Vec<Fit> {
    let Some(first) = observations.first() else { return Vec::new() };
    let fuel = Fuel::default();
    let suspects = evidence::suspects(first.input.problem, observations, &fuel).await;
    evidence::fits(first.input.problem, &suspects, &fuel).await
}

/// The program's outputs on many inputs, or none if it does something that no wrong rule does.
async fn observe(testbed: &mut Testbed<'_, impl Runner>, failing: &Rc<Input>) -> Result<Vec<Observation>, Trouble> {
    let others = testbed.edge_cases.clone().into_iter().chain(cases::witnesses(testbed.problem)).map(Rc::new);
    let mut observations = Vec::new();
    for input in std::iter::once(failing.clone()).chain(others) {
        match testbed.run(input.clone()).await?.output() {
            // A crash may be slow, as a runaway recursion's is, and hardly any wrong rule has one.
            Some(output) if output != Output::Crash || crashes_a_wrong_rule(&input) => {
                observations.push(Observation { input, output });
            }
            _ => return Ok(Vec::new()),
        }
    }
    Ok(observations)
}

fn crashes_a_wrong_rule(input: &Input) -> bool {
    let mut suspects = Suspect::singles(input.problem).into_iter().chain(Suspect::pairs(input.problem));
    suspects.any(|suspect| input.output(Some(suspect)) == Output::Crash)
}
