//! Where an input is pasted, opened or picked.

mod drafts;
mod messages;

use dolligi_core::{Input, Size};
pub use messages::error;
use web_sys::File;
use yew::prelude::*;

use super::controls::{Button, Select};
use super::fields::Area;
use super::{Ui, icons};
use crate::browser::{self, files};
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
                onreplace={ui.dispatch.reform(Action::ReplaceInput)} rows=8 hint={ui.t(label::INPUT_HINT)} is_replaceable={state.document.origin == Origin::Page} />
            <drafts::Drafts ui={ui.clone()} drafts={state.library.all_drafts()} on_stage={state.document.draft.clone()}>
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

pub fn open_file(ui: &Ui, file: File) {
    let ui = ui.clone();
    wasm_bindgen_futures::spawn_local(async move {
        ui.send(files::read_text(file).await.map_or_else(Action::Remark, |text| Action::ReplaceInput(text.into())));
    });
}

fn file_picker(ui: &Ui) -> Html {
    let name = ui.t(label::OPEN_FILE);
    let ui = ui.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::take_picked(&event.target_unchecked_into()).pop() {
            open_file(&ui, file);
        }
    };
    html! { <label class="button file" title={name}>{ icons::FILE.view() }<input type="file" aria-label={name} {onchange} /></label> }
}
