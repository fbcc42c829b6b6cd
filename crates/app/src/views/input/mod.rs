//! Where an input is pasted, opened or picked.

mod drafts;
mod messages;

use dolligi_core::{Input, Size};
pub use messages::error;
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::controls::{Button, Select};
use super::fields::Area;
use super::{Ui, icons, keyboard};
use crate::browser::{self, files, window};
use crate::examples::EXAMPLES;
use crate::i18n::{label, terms};
use crate::model::Run;
use crate::same::Same;
use crate::state::{Action, Document, Origin, State};

pub fn card(ui: &Ui, state: &State, run: Option<&Same<Run>>, address_follows: bool) -> Html {
    let problem = state.problem();
    let random = ui
        .dispatch
        .reform(move |_| Action::Offer(Input::generate(problem, Size::Small, browser::random_seed()).into(), None));
    html! {
        <section class="card stack input-card">
            <div class="row">
                <h2 class="grow"><label for="input">{ ui.t(label::INPUT) }</label></h2>
                { examples(ui) }
                <Button label={ui.t(label::RANDOM)} icon={icons::DICE} onclick={random} />
                { file_picker(ui) }
                <Button label={ui.t(label::UNDO)} icon={icons::UNDO} class="quiet" disabled={!state.history.can_undo()} onclick={ui.on(Action::Undo)} />
                <Button label={ui.t(label::REDO)} icon={icons::REDO} class="quiet" disabled={!state.history.can_redo()} onclick={ui.on(Action::Redo)} />
            </div>
            <Area id="input" text={Same(state.document.text.clone())} onchange={ui.dispatch.reform(Action::TypeInput)} lang={ui.lang}
                rows=8 hint={ui.t(label::INPUT_HINT)} is_replaceable={state.document.origin == Origin::Page} />
            <drafts::Drafts ui={ui.clone()} drafts={state.drafts().collect::<Vec<_>>()} on_stage={Same(state.document.text.clone())}>
                { cases(ui, state.case(), state.content.cases().count()) }
            </drafts::Drafts>
            { messages::messages(ui, state, run, address_follows) }
        </section>
    }
}

fn cases(ui: &Ui, case: usize, count: usize) -> Html {
    let options: Vec<_> =
        (0..count).map(|index| ((index + 1).to_string(), terms::case_number(ui.lang, index))).collect();
    let onchange =
        ui.dispatch.reform(|number: String| Action::PickCase(number.parse::<usize>().unwrap_or(1).saturating_sub(1)));
    html! {
        if count > 1 {
            <Select label={ui.t(label::CASE)} test_id="case" {options} value={(case + 1).to_string()} {onchange} />
        }
    }
}

fn examples(ui: &Ui) -> Html {
    let titles =
        EXAMPLES.iter().enumerate().map(|(index, example)| (index.to_string(), ui.t(example.title).to_owned()));
    let options: Vec<_> = [(String::new(), ui.t(label::EXAMPLES).to_owned())].into_iter().chain(titles).collect();
    let onchange = ui.dispatch.filter_reform(|index: String| {
        Some(Action::Visit(Document::example(EXAMPLES.get(index.parse::<usize>().ok()?)?)))
    });
    html! { <span class="menu"><Select label={ui.t(label::EXAMPLES)} {options} value={String::new()} onchange={Callback::from(move |index| _ = onchange.emit(index))} /></span> }
}

fn open_file(ui: &Ui, files: Option<FileList>) {
    let (Some(file), ui) = (files.and_then(|files| files.get(0)), ui.clone()) else { return };
    wasm_bindgen_futures::spawn_local(async move {
        ui.send(files::read_text(file).await.map_or_else(Action::Remark, |text| Action::TypeInput(text.into())));
    });
}

fn file_picker(ui: &Ui) -> Html {
    let (name, ui) = (ui.t(label::OPEN_FILE), ui.clone());
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        open_file(&ui, picker.files());
        // So that picking the same file again is a change.
        picker.set_value("");
    };
    html! { <label class="button file" title={name}>{ icons::FILE.view() }<input type="file" aria-label={name} {onchange} /></label> }
}

/// A file dropped anywhere on the page is opened as the input, unless the editor has taken it.
#[hook]
pub fn use_dropped_files(ui: &Ui) {
    use_effect_with(ui.clone(), |ui| {
        let ui = ui.clone();
        let on_drag = Callback::from(move |event: Event| {
            let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
            if !event.default_prevented() && transfer.types().includes(&"Files".into(), 0) {
                event.prevent_default();
                open_file(&ui, transfer.files().filter(|_| event.type_() == "drop"));
            }
        });
        let listeners = ["dragover", "drop"].map(|kind| keyboard::listen(&window(), kind, on_drag.clone()));
        || drop(listeners)
    });
}
