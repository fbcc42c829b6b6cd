//! What is put before the learner to show one fault.

use std::rc::Rc;

use super::counterexample::Counterexample;
use super::execution::Execution;
use crate::examine::{Examination, Fault};
use crate::replay::Replay;

/// An input that shows a fault, with the program's run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhibit {
    /// The input and both outputs.
    pub counterexample: Rc<Counterexample>,
    /// `None` if the run could not be recorded.
    pub replay: Option<Rc<Replay>>,
}

impl Exhibit {
    /// Whether this fault is the first thing that goes wrong in the run, so that the true run beside it proves it.
    pub fn shows(&self, fault: &Fault) -> bool {
        let divergence = self.replay.as_ref().and_then(|replay| replay.divergence.as_ref());
        divergence.zip(fault.proof.as_ref()).is_some_and(|(divergence, proof)| {
            proof.input == self.counterexample.input
                && divergence.stage == fault.stage
                && divergence.command == proof.command
        })
    }
}

/// The run of a fault's own input, with its recording.
pub(super) fn example_of(fault: &Fault, like: &Execution) -> Option<(Execution, Option<Rc<Replay>>)> {
    let example = fault.example.as_ref()?;
    let replay = fault.proof.as_ref().and_then(|proof| proof.replay.as_ref()).map(|(replay, _)| replay.clone());
    let run = Execution::new(example.input.clone(), example.ending.clone(), like.placement);
    Some((run, replay.filter(|replay| replay.input == example.input)))
}

/// One for each fault, and at least one. The first is the report's own, as is that of a fault with no input.
pub(super) fn all(shown: &Execution, examination: Option<&Examination>) -> Vec<Exhibit> {
    let exhibit = |run: &Execution, replay| Exhibit { counterexample: Rc::new(run.into()), replay };
    let first = exhibit(shown, examination.and_then(|examination| examination.replay.clone()));
    let mut exhibits = vec![first.clone()];
    for fault in examination.iter().flat_map(|examination| &examination.faults).skip(1) {
        exhibits.push(match example_of(fault, shown) {
            Some((run, replay)) => exhibit(&run, replay),
            None => first.clone(),
        });
    }
    exhibits
}
