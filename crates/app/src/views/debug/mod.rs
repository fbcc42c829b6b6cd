//! The Debug view: a workspace for code, an output or prints, and what was found from it.

mod cards;
mod code;
mod editor;
mod output;
mod prints;
mod replay;
#[allow(dead_code, unused_imports)]
mod report;
mod series;
mod verdict;

use yew::prelude::*;

use super::Ui;
use crate::model::Model;
use crate::state::{Material, State};

/// What stands above the stage, and what follows it.
#[derive(Default)]
struct Findings {
    conclusion: Html,
    details: Html,
}

/// The parts of the view, for the page to place.
#[derive(Default)]
pub struct Parts {
    pub above_stage: Html,
    pub below_stage: Html,
    pub workspace: Html,
}

pub fn view(ui: &Ui, material: Material, state: &State, model: &Model) -> Parts {
    let Findings { conclusion, details } = findings(ui, material, state, model);
    let stepper = model
        .replay
        .clone()
        .map(|replay| html! { <replay::Stepper ui={ui.clone()} {replay} selected={state.selected} /> });
    Parts {
        above_stage: html! { <div class="card stack conclusion" role="status">{ conclusion }</div> },
        below_stage: html! { <div class="card stack details">{ details }</div> },
        workspace: html! { <>{ workspace(ui, material, state, model) }{ stepper }</> },
    }
}

fn workspace(ui: &Ui, material: Material, state: &State, model: &Model) -> Html {
    match material {
        Material::Code => html! {
            <code::CodePanel ui={ui.clone()} program={state.program()} judging={model.judging.clone()} replay={model.replay.clone()}
                has_input={state.on_stage().is_some()} has_earlier_code={state.has_earlier_code()} />
        },
        Material::Output => output::panel(ui, state.output_text(), state.problem(), model.outputs.as_ref()),
        Material::Prints => prints::panel(ui, state),
    }
}

fn findings(ui: &Ui, material: Material, state: &State, model: &Model) -> Findings {
    let on_stage = state.on_stage().map(|(entry, _)| &entry.input);
    match material {
        Material::Code => verdict::findings(ui, &state.program(), &model.judging, on_stage),
        Material::Output => {
            model.outputs.as_ref().map(|outputs| output::findings(ui, outputs, on_stage)).unwrap_or_default()
        }
        Material::Prints => prints::findings(ui, state, model),
    }
}
