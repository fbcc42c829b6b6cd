//! How a gears command is shown: its contacts one by one, and then the turn.

use crate::{Phase, Step};

/// A chain with more contacts than this is not shown one contact at a time.
const SHORT_CHAIN: usize = 7;
/// How many contacts of a long chain are still shown singly.
const LEAD_IN: usize = 2;

pub(super) fn of_step(step: &Step) -> Vec<Phase> {
    let contacts = step.contacts.len();
    let singly = if contacts > SHORT_CHAIN { LEAD_IN } else { contacts };
    let mut phases: Vec<Phase> = (0..singly).map(|first| Phase::Compare { first, end: first + 1 }).collect();
    if singly < contacts {
        phases.push(Phase::Compare { first: singly, end: contacts });
    }
    phases.push(Phase::Turn);
    phases
}
