//! The Debug view: a workspace for code, an output or prints, and what was found from it.

mod cards;
mod code;
mod editor;
mod output;
mod prints;
mod replay;
mod series;
mod verdict;

use yew::prelude::*;

use super::Ui;
use crate::model::Model;
use crate::state::{Material, State};

/// What stands above the stage, and what follows it.
#[derive(Default)]
pub struct Findings {
    pub conclusion: Html,
    pub details: Html,
}

pub fn workspace(ui: &Ui, material: Material, state: &State, model: &Model) -> Html {
    match material {
        Material::Code => html! {
            <code::CodePanel ui={ui.clone()} program={state.program()} judging={model.judging.clone()} replay={model.replay.clone()}
                has_input={state.on_stage().is_some()} has_earlier_code={state.has_earlier_code()} />
        },
        Material::Output => output::panel(ui, state.output_text(), state.problem(), model.outputs.as_ref()),
        Material::Prints => prints::panel(ui, state),
    }
}

/// The controls for stepping through the learner's program, which stand under the editor.
pub fn stepper(ui: &Ui, state: &State, model: &Model) -> Option<Html> {
    model.replay.clone().map(|replay| html! { <replay::Stepper ui={ui.clone()} {replay} selected={state.selected} /> })
}

pub fn findings(ui: &Ui, material: Material, state: &State, model: &Model) -> Findings {
    let on_stage = state.on_stage().map(|(entry, _)| &entry.input);
    let Findings { conclusion, details } = match material {
        Material::Code => verdict::findings(ui, &state.program(), &model.judging, on_stage),
        Material::Output => {
            model.outputs.as_ref().map(|outputs| output::findings(ui, outputs, on_stage)).unwrap_or_default()
        }
        Material::Prints => prints::findings(ui, state, model),
    };
    Findings {
        conclusion: html! { <div class="card stack conclusion" role="status">{ conclusion }</div> },
        details: html! { <div class="card stack details">{ details }</div> },
    }
}
