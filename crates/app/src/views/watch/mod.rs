//! What only the Watch view has: the way to Debug, and the panel that lists and edits the case.

mod commands;
pub mod quiz;
mod start;

use yew::prelude::*;

use super::Ui;
use super::controls::{Button, hint};
use crate::browser::editor;
use crate::i18n::label;
use crate::model::Run;
use crate::same::Same;
use crate::state::{Action, Material, State, View};

pub fn invitation(ui: &Ui) -> Html {
    let open_editor = ui.dispatch.reform(|_| {
        editor::focus();
        Action::Open(View::Debug(Material::Code))
    });
    html! {
        <div class="invitation">
            <p><strong>{ ui.t(label::REJECTED) }</strong>{ " " }{ ui.t(label::REJECTED_OFFER) }</p>
            <Button label={ui.t(label::PASTE_SOLUTION)} class="primary" onclick={open_editor} />
        </div>
    }
}

pub fn panel(ui: &Ui, state: &State, run: Option<&Run>) -> Html {
    let editing = state.editing;
    let current = run.and_then(Run::command_in_focus);
    html! {
        <section class="card stack case-panel">
            <div class="row">
                <h2 class="grow">{ ui.t(if editing { label::STARTING_STATE } else { label::COMMANDS }) }</h2>
                <div class="segments">
                    <Button label={ui.t(label::LIST)} id="tab-commands" pressed={!editing} onclick={ui.on(Action::SetEditing(false))} />
                    <Button label={ui.t(label::EDIT)} id="tab-edit" pressed={editing} onclick={ui.on(Action::SetEditing(true))} />
                </div>
            </div>
            if let Some((entry, case)) = state.on_stage() {
                if editing {
                    <start::StartEditor ui={ui.clone()} input={Same(entry.input.clone())} {case} selected={state.selected} />
                    <h3>{ ui.t(label::COMMANDS) }</h3>
                }
                <commands::Commands ui={ui.clone()} input={Same(entry.input.clone())} {case} {current} {editing} />
            } else {
                { hint(ui.t(label::NEEDS_INPUT)) }
            }
        </section>
    }
}
