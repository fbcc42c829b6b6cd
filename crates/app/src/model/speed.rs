//! Times a program that has passed beside the model solution.

use dolligi_core::judge::{self, Speed, Verdict};
use yew::prelude::*;

use super::results::Results;
use super::runner::{self, SandboxSlot};
use crate::browser::{self, Task};
use crate::state::{Program, State};

/// Breaking the timing off restarts the runtime, so it waits to see whether another Run follows at once.
const PAUSE_MILLISECONDS: u32 = 1_500;

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    Measuring,
    Measured(Speed),
    Failed,
}

#[hook]
pub(super) fn use_timing(state: &State, results: &Results, slot: &SandboxSlot) -> Timing {
    let latest = use_state(|| None::<(Program, Timing)>);
    let program = state.program();
    let timing = match &*latest {
        Some((about, timing)) if *about == program => *timing,
        _ => Timing::Measuring,
    };
    let has_passed = matches!(&results.run, Some(Ok(report)) if report.verdict == Verdict::Passed);
    let is_due = has_passed && timing == Timing::Measuring && state.judging.in_hand().is_none();
    let slot = slot.clone();
    use_effect_with(is_due.then_some(program), move |program| {
        let task = program.clone().map(|program| {
            Task::spawn(async move {
                browser::pause(PAUSE_MILLISECONDS).await;
                let mut runner = runner::sandbox_runner(program.language, slot, &|_, _| ());
                let speed = judge::compare_speed(&mut runner, &program.code, program.language, program.problem).await;
                let timing = speed.ok().flatten().map_or(Timing::Failed, Timing::Measured);
                latest.set(Some((program, timing)));
            })
        });
        || drop(task)
    });
    timing
}
