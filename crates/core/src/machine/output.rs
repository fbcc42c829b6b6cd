//! What a program prints for a whole input.

use super::simulation::Simulation;
use crate::job::Fuel;
use crate::{Input, Suspect};

/// How a program ends: with an answer for each case, or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// The answers, in the order of the cases.
    Answers(Vec<i64>),
    /// A crash.
    Crash,
}

impl Input {
    /// The right answer to each case, computed in one go. [`Timeline`](crate::Timeline) can pause.
    pub fn answers(&self) -> Vec<i64> {
        match self.output(None) {
            Output::Answers(answers) => answers,
            Output::Crash => Vec::new(),
        }
    }

    /// What a program prints if it follows the true rules, or those of `suspect`, in one go.
    pub fn output(&self, suspect: Option<Suspect>) -> Output {
        let mut answers = Vec::new();
        for case in &self.cases {
            let mut simulation = Simulation::new(self.problem, &case.start, suspect);
            for &command in &case.commands {
                simulation.apply(command);
            }
            let Some(answer) = simulation.answer() else { return Output::Crash };
            answers.push(answer);
        }
        Output::Answers(answers)
    }

    /// [`output`](Self::output) for inputs that may be large.
    pub(crate) async fn paced_output(&self, suspect: Option<Suspect>, fuel: &Fuel) -> Output {
        let mut answers = Vec::new();
        for case in &self.cases {
            let mut simulation = Simulation::new(self.problem, &case.start, suspect);
            for &command in &case.commands {
                fuel.spend(simulation.apply(command)).await;
            }
            let Some(answer) = simulation.answer() else { return Output::Crash };
            answers.push(answer);
        }
        Output::Answers(answers)
    }
}
