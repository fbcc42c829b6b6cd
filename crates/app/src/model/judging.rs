//! Running the user's program: on every case, or once on the input on stage.

use std::cell::Cell;
use std::rc::Rc;

use dolligi_core::follow::Following;
use dolligi_core::solution::{self, Failure, MAX_CODE_BYTES, Progress, Report, Source, Trial, Warning};
use dolligi_core::{Input, Problem};
use yew::prelude::*;

use super::about::About;
use super::runner::{Activity, SandboxRunner, SandboxSlot, Trouble};
use crate::browser::{self, Task, runtime};
use crate::same::Same;
use crate::state::{Action, Material, Program, State, View};

const PROGRESS_MILLISECONDS: f64 = 100.0;

pub type Tried = Result<Trial, Trouble>;

pub enum Outcome {
    Stopped,
    Trouble(Trouble),
    Tested {
        report: Box<Report>,
        warnings: Vec<Warning>,
        /// The problem that was in force, which the code may have turned out not to solve.
        asked: Problem,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Run,
    /// Makes another problem the one in force, keeping the code, and runs.
    RunAs(Problem),
    Try,
    Stop,
}

/// The last results, whatever they are about.
#[derive(Default)]
pub(super) struct Results {
    pub(super) outcome: Option<About<Program, Outcome>>,
    pub(super) trial: Option<About<(Program, Rc<Input>), Tried>>,
}

impl Results {
    pub(super) fn outcome(&self, state: &State) -> Option<Rc<Outcome>> {
        self.outcome.as_ref()?.get(&state.program())
    }

    pub(super) fn trial(&self, state: &State) -> Option<Rc<Tried>> {
        self.trial.as_ref()?.get(&(state.program(), state.on_stage()?.0.input.clone()))
    }
}

/// What is running, and the results that are about the code, the problem and the input in force.
#[derive(Clone, PartialEq)]
pub struct Judging {
    pub activity: Option<Activity>,
    pub outcome: Option<Same<Outcome>>,
    pub trial: Option<Same<Tried>>,
    /// There is a verdict, but the code or the problem has changed since.
    pub is_outdated: bool,
    pub order: Callback<Order>,
}

impl Judging {
    pub fn failure(&self) -> Option<&Failure> {
        let Outcome::Tested { report, .. } = self.outcome.as_deref()? else { return None };
        report.failure.as_ref()
    }

    /// The last run that was recorded: Try's, or else the counterexample's.
    pub fn following(&self) -> Option<&Rc<Following>> {
        match self.trial.as_deref() {
            Some(trial) => trial.as_ref().ok()?.following.as_ref(),
            None => self.failure()?.following.as_ref(),
        }
    }
}

#[hook]
pub(super) fn use_judging(state: &State, dispatch: &Callback<Action>) -> Judging {
    let (results, activity) = (use_mut_ref(Results::default), use_state(|| None));
    let (task, slot) = (use_mut_ref(|| None), (*use_memo((), |()| SandboxSlot::default())).clone());
    let is_open = state.view == View::Debug(Material::Code);
    let program = state.program();
    use_warm_start(&program, &slot);

    let (outcome, trial) = (results.borrow().outcome(state).map(Same), results.borrow().trial(state).map(Same));
    let is_outdated = outcome.is_none() && results.borrow().outcome.is_some();
    let on_stage = state.on_stage().map(|(entry, _)| entry.input.clone());
    let (set_activity, switch) = (activity.setter(), dispatch.reform(Action::SwitchWithCode));
    let order = Callback::from(move |order| {
        task.take();
        let (mut program, on_stage, slot, switch) = (program.clone(), on_stage.clone(), slot.clone(), switch.clone());
        if let Order::RunAs(problem) = order {
            program.problem = problem;
            switch.emit(problem);
        }
        let (results, set_activity) = (results.clone(), set_activity.clone());
        results.borrow_mut().trial = None;
        if order == Order::Stop || program.code.len() > MAX_CODE_BYTES {
            results.borrow_mut().outcome = (order == Order::Stop).then(|| About::new(program, Outcome::Stopped));
            return set_activity.set(None);
        }
        if order != Order::Try {
            results.borrow_mut().outcome = None;
        }
        set_activity.set(Some(Activity::Working(Progress::Compiling)));
        task.replace(Some(Task::spawn(async move {
            let (tried, report) = (on_stage.clone().filter(|_| order == Order::Try), throttled(set_activity.clone()));
            let runner = SandboxRunner::new(program.language, slot, &report);
            let finished = work(&program, on_stage, tried, runner).await;
            match finished {
                Finished::Tried(input, tried) => results.borrow_mut().trial = Some(About::new((program, input), tried)),
                Finished::Ran(outcome) => {
                    if let Outcome::Tested { report, .. } = &outcome
                        && report.problem != program.problem
                    {
                        program.problem = report.problem;
                        switch.emit(report.problem);
                    }
                    results.borrow_mut().outcome = Some(About::new(program, outcome));
                }
            }
            set_activity.set(None);
        })));
    });

    let judging = Judging { activity: *activity, outcome, trial, is_outdated, order };
    use_staged_counterexample(&judging, is_open, dispatch);
    judging
}

enum Finished {
    Tried(Rc<Input>, Tried),
    Ran(Outcome),
}

async fn work(
    program: &Program,
    on_stage: Option<Rc<Input>>,
    tried: Option<Rc<Input>>,
    mut runner: SandboxRunner<'_>,
) -> Finished {
    let (source, asked) = (Source::new(&program.code, program.language), program.problem);
    if let Some(input) = tried {
        let trial = solution::try_once(&mut runner, &source, &input).await;
        return Finished::Tried(input, runner.trouble.map_or(Ok(trial), Err));
    }
    let report = Box::new(solution::judge(&mut runner, &source, asked, on_stage.as_deref()).await);
    Finished::Ran(runner.trouble.map_or(Outcome::Tested { report, warnings: source.warnings, asked }, Outcome::Trouble))
}

fn throttled(set_activity: UseStateSetter<Option<Activity>>) -> impl Fn(Activity) {
    let last_shown = Cell::new(0.0);
    move |activity| {
        let is_frequent =
            matches!(activity, Activity::Downloading { .. } | Activity::Working(Progress::Testing { .. }));
        if !is_frequent || browser::now() > last_shown.get() + PROGRESS_MILLISECONDS {
            last_shown.set(browser::now());
            set_activity.set(Some(activity));
        }
    }
}

/// A runtime that is already downloaded starts, and compiles once, while the user is still reading.
#[hook]
fn use_warm_start(program: &Program, slot: &SandboxSlot) {
    let (program, slot) =
        (Some(program).filter(|program| (1..=MAX_CODE_BYTES).contains(&program.code.len())).cloned(), slot.clone());
    let task = use_mut_ref(|| None);
    use_effect_with(program.as_ref().map(|program| program.language), move |_| {
        let Some(Program { code, language, .. }) = program else { return };
        task.replace(Some(Task::spawn(async move {
            if runtime::is_downloaded(language).await {
                SandboxRunner::warm(language, slot, &Source::new(&code, language).code).await;
            }
        })));
    });
}

/// A new counterexample goes on stage once, and only while the user is looking at the code.
#[hook]
fn use_staged_counterexample(judging: &Judging, is_open: bool, dispatch: &Callback<Action>) {
    let staged = use_mut_ref(|| None);
    let (input, dispatch) = (judging.failure().and_then(|failure| failure.input.clone()), dispatch.clone());
    use_effect_with(input.filter(|_| is_open).map(Same), move |input| {
        if let Some(input) = input.clone()
            && staged.replace(Some(input.clone())).as_ref() != Some(&input)
        {
            dispatch.emit(Action::Offer(input.0, None));
        }
    });
}
