//! How a disks command is shown: the turn, what is found, and what comes of it.

use crate::{Phase, Step};

pub(super) fn of_step(step: &Step) -> Vec<Phase> {
    let is_board_empty = step.groups.is_empty() && step.average.is_none();
    if is_board_empty { vec![Phase::Turn, Phase::Apply] } else { vec![Phase::Turn, Phase::Inspect, Phase::Apply] }
}
