//! The rules that a program breaks: by the catalogue of wrong rules, and by following it.

use std::rc::Rc;

use crate::diagnose::{Fit, Observation, evidence};
use crate::examine::{Examination, StageCheck, StageResult};
use crate::follow::Following;
use crate::job::Fuel;
use crate::judge::run::Run;
use crate::judge::session::Session;
use crate::judge::{cases, following};
use crate::runner::{Runner, Trouble};
use crate::{Input, Output, Suspect};

/// The rules that a program breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logic {
    /// The verdict on each stage, the faults, and the run on the counterexample.
    pub examination: Rc<Examination>,
    /// That run, for views that have yet to read `examination`.
    pub following: Option<Rc<Following>>,
    /// The wrong rules of the catalogue that agree with the program on every input compared.
    pub fits: Vec<Fit>,
    /// How many inputs were compared.
    pub compared: usize,
}

impl Logic {
    pub(super) fn names_a_rule(&self) -> bool {
        !self.fits.is_empty()
    }

    pub(super) fn suspects(&self) -> Vec<usize> {
        self.examination.faults.iter().flat_map(|fault| &fault.lines).map(|blamed| blamed.line).collect()
    }
}

pub(super) async fn find(
    session: &mut Session<'_, impl Runner>,
    run: &mut Run,
    is_simulation_in_doubt: bool,
) -> Result<Logic, Trouble> {
    let mut observations = Vec::new();
    if is_simulation_in_doubt && run.is_quick() {
        observations = observe(session, &run.input).await?;
    }
    let mut fits = Vec::new();
    if !observations.is_empty() {
        let fuel = Fuel::default();
        let suspects = evidence::suspects(session.problem, &observations, &fuel).await;
        fits = evidence::fits(session.problem, &suspects, &fuel).await;
    }
    let replay = following::follow(session, run).await?;
    let stages = session.problem.machine().stages().iter();
    let checks = stages.map(|&stage| StageCheck { stage, result: StageResult::Unknown }).collect();
    let following = replay.as_ref().map(|replay| Rc::new(Following::new(replay, &[])));
    let examination = Rc::new(Examination { checks, faults: Vec::new(), replay });
    Ok(Logic { examination, following, fits, compared: observations.len() })
}

/// The program's outputs on many inputs, or none if it does something that no wrong rule does.
async fn observe(session: &mut Session<'_, impl Runner>, failing: &Rc<Input>) -> Result<Vec<Observation>, Trouble> {
    let others = session.edge_cases.clone().into_iter().chain(cases::witnesses(session.problem)).map(Rc::new);
    let mut observations = Vec::new();
    for input in std::iter::once(failing.clone()).chain(others) {
        match session.run(input.clone()).await?.output() {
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
