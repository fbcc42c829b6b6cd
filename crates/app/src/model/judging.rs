//! Carries out the assignment in hand: a Run on every case, or a Try on one input.

use std::cell::Cell;
use std::rc::Rc;

use dolligi_core::judge::{self, Progress, Submission};
use yew::prelude::*;

use super::runner::{self, SandboxSlot};
use crate::browser::{self, Task};
use crate::library::Id;
use crate::state::judging::{Assignment, Finished, Purpose};
use crate::state::{Action, Program, State};

const PROGRESS_MILLISECONDS: f64 = 100.0;

/// How far an assignment has come.
#[derive(Clone, PartialEq)]
pub enum Activity {
    /// Other solutions come first.
    Waiting,
    Downloading {
        received: u32,
        total: u32,
    },
    Working(Progress),
}

/// Gives the activity on the open solution, if it has an assignment.
#[hook]
pub(super) fn use_judging(state: &State, slot: &SandboxSlot, dispatch: &Callback<Action>) -> Option<Activity> {
    let latest = use_state(|| None::<(Id, Activity)>);
    use_warm_start(state, slot);

    let in_hand = state.judging.in_hand().cloned();
    let ticket = in_hand.as_ref().map(|assignment| assignment.ticket.clone());
    let set_latest = latest.setter();
    let slot = slot.clone();
    let dispatch = dispatch.clone();
    use_effect_with(ticket.clone(), move |_| {
        let task = in_hand.map(|assignment| {
            Task::spawn(async move {
                let show = throttled(|activity| set_latest.set(Some((assignment.ticket.clone(), activity))));
                let finished = carry_out(&assignment, slot, &show).await;
                dispatch.emit(Action::Finish(assignment.ticket.clone(), finished));
            })
        });
        || drop(task)
    });

    let own = &state.judging.assignment_for(&state.desk.id)?.ticket;
    Some(match &*latest {
        _ if Some(own) != ticket.as_ref() => Activity::Waiting,
        Some((about, activity)) if about == own => activity.clone(),
        _ => Activity::Working(Progress::Compiling),
    })
}

async fn carry_out(assignment: &Assignment, slot: SandboxSlot, show: &impl Fn(Activity)) -> Finished {
    let Program { code, language, problem } = &assignment.program;
    let on_download = |received, total| show(Activity::Downloading { received, total });
    let on_progress = |progress| show(Activity::Working(progress));
    let mut runner = runner::sandbox_runner(*language, slot, &on_download);
    match &assignment.purpose {
        Purpose::Try(input) => {
            Finished::Try(judge::try_once(&mut runner, code, *language, input, &on_progress).await.map(Rc::new))
        }
        Purpose::Run(details) => {
            let submission = Submission {
                code,
                language: *language,
                problem: *problem,
                is_problem_chosen: details.is_problem_chosen,
                on_stage: details.on_stage.as_deref(),
                earlier: details.last_counterexample.as_deref(),
            };
            Finished::Run(judge::judge(&mut runner, submission, &on_progress).await.map(Rc::new))
        }
    }
}

/// Lets through only some of the activities that come many times a second.
fn throttled(show: impl Fn(Activity)) -> impl Fn(Activity) {
    let last_shown = Cell::new(0.0);
    move |activity| {
        let is_frequent =
            matches!(activity, Activity::Downloading { .. } | Activity::Working(Progress::Testing { .. }));
        if !is_frequent || browser::now() > last_shown.get() + PROGRESS_MILLISECONDS {
            last_shown.set(browser::now());
            show(activity);
        }
    }
}

/// A runtime that is already downloaded starts, and compiles once, while the user is still reading.
#[hook]
fn use_warm_start(state: &State, slot: &SandboxSlot) {
    let program = state.program();
    // Not even a compiler sees a stranger's code before the user asks.
    let is_wanted = program.can_run() && !state.desk.is_guest;
    let slot = slot.clone();
    let task = use_mut_ref(|| None);
    use_effect_with(is_wanted.then_some(program.language), move |language| {
        if let Some(language) = *language {
            task.replace(Some(Task::spawn(async move { runner::warm(language, slot, &program.code).await })));
        }
    });
}
