//! The Debug view: a workspace for code, an output or prints, and what was found from it.

mod cards;
mod code;
mod conclusion;
mod output;
mod past;
mod prints;
mod report;
mod series;
mod stepper;
mod variables;

pub use code::marks;
use report::Sections;
use yew::prelude::*;

use super::Ui;
use crate::model::Model;
use crate::state::{Material, State};

/// The parts of the view, for the page to place.
#[derive(Default)]
pub struct Parts {
    pub above_stage: Html,
    pub below_stage: Html,
    pub workspace: Html,
}

pub fn view(ui: &Ui, material: Material, state: &State, model: &Model) -> Parts {
    let on_stage = state.on_stage().map(|(entry, _)| &entry.input);
    let (Sections { conclusion, details }, workspace) = match material {
        Material::Code => (code::sections(ui, state, model), Html::default()),
        Material::Output => (
            model.outputs.as_ref().map(|outputs| output::findings(ui, outputs, on_stage)).unwrap_or_default(),
            output::panel(ui, state.output_text(), state.problem(), model.outputs.as_ref()),
        ),
        Material::Prints => (prints::findings(ui, state, model), prints::panel(ui, state)),
    };
    let stepping = if model.results.is_replay_current() { model.stepping.clone() } else { None };
    let stepper = stepping.map(|stepping| {
        let average = model.run.as_ref().and_then(|run| run.frame.step()?.average);
        html! { <stepper::Stepper ui={ui.clone()} {stepping} code={state.program().code} pick={state.pick} {average} /> }
    });
    Parts {
        above_stage: html! { <conclusion::Conclusion subject={(state.desk.id.clone(), state.judging.last_begun.clone())}>{ conclusion }</conclusion::Conclusion> },
        below_stage: html! { <><div class="stepping">{ stepper }</div><div class="card stack details">{ details }</div></> },
        workspace,
    }
}
