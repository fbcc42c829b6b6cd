//! All that is derived from the state, or running. Every result is keyed by what it is about.

mod backups;
mod beside;
mod code_files;
mod fixing;
mod jobs;
mod judging;
mod librarian;
mod linking;
pub mod outputs;
mod prints;
mod question;
mod reading;
mod resting;
mod results;
mod run;
pub mod runner;
mod session;
pub mod sketch;
mod speed;
mod stepping;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use backups::{restore_backup, save_backup};
pub use beside::{Beside, Side, Title};
pub use code_files::{MOST_FILES, open_code_files};
use dolligi_core::diagnose::{Trace, TraceError};
pub use fixing::Fixing;
pub use jobs::use_job;
pub use judging::Activity;
pub use librarian::Librarian;
pub use linking::shared_link;
use outputs::Outputs;
pub use results::{Age, PastContent, PastResult, Results};
pub use run::{Run, Tally};
use runner::SandboxSlot;
pub use session::{Session, use_session};
pub use speed::Timing;
pub use stepping::Stepping;
use yew::prelude::*;

use crate::state::{Action, Material, State, View};
use beside::Wanted;

pub struct Model {
    /// `None` while there is no input, or it is still being run.
    pub run: Option<Rc<Run>>,
    /// Present while the open solution is being run, or waits to be.
    pub activity: Option<Activity>,
    pub results: Results,
    /// Present with a current report for which a fix is looked for.
    pub fixing: Option<Fixing>,
    /// Present in the view of code, while a recorded run is about the input on stage.
    pub stepping: Option<Stepping>,
    /// How a solution that has passed compares with the model solution.
    pub timing: Timing,
    /// Present in the view of outputs.
    pub outputs: Option<Outputs>,
    /// Present in the view of prints, once they are read.
    pub prints: Option<Rc<Result<Trace, TraceError>>>,
}

#[hook]
pub fn use_model(state: &State, dispatch: &Callback<Action>) -> Model {
    reading::use_reading(state, dispatch);
    let is_open = |material| state.view == View::Debug(material);
    resting::use_resting(state, dispatch);
    let slot = use_memo((), |()| SandboxSlot::default());
    let activity = judging::use_judging(state, &slot, dispatch);
    let mut results = Results::of(state);
    let fixing = fixing::use_fixing(state, &mut results, &slot);
    let stepping = stepping::use_stepping(state, &results, dispatch);
    let timing = speed::use_timing(state, &results, &slot);
    let outputs = outputs::use_outputs(state, is_open(Material::Output));
    let prints = prints::use_prints(state, is_open(Material::Prints), dispatch);
    let case = state.on_stage().map_or(0, |(_, case)| case);
    let asked_for = state.compared.map(Wanted::Rule).or(state.still.clone().map(Wanted::Still));
    let wanted = asked_for.or_else(|| match state.view {
        View::Debug(Material::Code) => Wanted::for_code(&results, stepping.as_ref(), state),
        View::Debug(Material::Output) => outputs.as_ref()?.best_fit_on_stage().map(Wanted::Rule),
        View::Debug(Material::Prints) => Wanted::for_prints(prints.as_deref()?.as_ref().ok()?, case),
        View::Problem | View::Watch => None,
    });
    Model {
        run: run::use_run(state, wanted, stepping.as_ref(), dispatch),
        activity,
        results,
        fixing,
        stepping,
        timing,
        outputs,
        prints,
    }
}
