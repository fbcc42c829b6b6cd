//! Records a run, for the learner to step through. No recorded run decides a verdict.

use std::rc::Rc;

use super::execution::Execution;
use super::testbed::Testbed;
use crate::replay::{self, Replay};
use crate::runner::{Halt, Runner, Trouble};

/// Follows a run, and adds the line of its crash if that is missing.
pub(super) async fn follow(
    testbed: &mut Testbed<'_, impl Runner>,
    run: &mut Execution,
) -> Result<Option<Rc<Replay>>, Trouble> {
    // Such a run is slow to record, and its start says nothing of where it goes wrong.
    let is_long = run.ending.halt == Some(Halt::TimeLimit) && run.input.work() > replay::SHORT_RUN;
    if is_long || run.ending.halt == Some(Halt::OutOfMemory) {
        return Ok(None);
    }
    let replay = replay::follow(testbed.runner, &run.input, &run.ending, run.placement).await?.map(Rc::new);
    add_stopping_line(run, replay.as_deref());
    Ok(replay)
}

pub(super) fn add_stopping_line(run: &mut Execution, replay: Option<&Replay>) {
    if let Some(replay) = replay
        && run.ending.halt == Some(Halt::Crash)
        && replay.recording.is_whole()
    {
        run.ending.line = run.ending.line.or(replay.stopped_line());
    }
}
