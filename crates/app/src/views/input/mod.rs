//! Where an input is pasted, opened or picked.

use dolligi_core::{Input, Problem, Size};
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use super::controls::{Button, Select, row, text, wrap};
use super::fields::{field_label, text_area};
use super::messages::Messages;
use super::{Ui, icons};
use crate::browser::{self, files};
use crate::examples::EXAMPLES;
use crate::i18n::{label, terms};
use crate::state::{Action, Document, Field, State};

pub fn open_file(dispatcher: &UseReducerDispatcher<State>, files: Option<FileList>) {
    let (Some(file), dispatcher) = (files.and_then(|files| files.get(0)), dispatcher.clone()) else { return };
    wasm_bindgen_futures::spawn_local(async move {
        dispatcher.dispatch(
            files::read_text(file).await.map_or_else(Action::Remark, |text| Action::Type(Field::Input, text.into())),
        );
    });
}

/// `troubles` are notices about the browser rather than the input.
pub fn input_card(ui: &Ui, troubles: Html) -> Html {
    let state = &ui.state;
    let heading = row(vec![
        wrap("h2", "grow", vec![field_label(ui, Field::Input, label::INPUT)]),
        examples(ui),
        random(ui),
        file_picker(ui),
    ]);
    let choices = row(vec![
        problem(ui),
        ui.button(label::UNDO, Action::Undo).icon(icons::UNDO).class("quiet").enabled(state.history.can_undo()).view(),
        ui.button(label::REDO, Action::Redo).icon(icons::REDO).class("quiet").enabled(state.history.can_redo()).view(),
    ]);
    let restore = match state.hides_draft() {
        true => Some(label::BACK_TO_DRAFT),
        false => state.stored.drafts.earlier.as_ref().map(|_| label::RESTORE_EARLIER),
    };
    let parts = vec![
        heading,
        text_area(ui, Field::Input, ui.t(label::INPUT_HINT), 8),
        choices,
        cases(ui),
        html! { <Messages ui={ui.clone()} /> },
        troubles,
        restore.map(|text| ui.button(text, Action::RestoreDraft).class("link").view()).unwrap_or_default(),
    ];
    wrap("section", "card stack", parts)
}

fn select(
    ui: &Ui,
    label: &'static str,
    test_id: Option<&'static str>,
    options: Vec<(String, String)>,
    value: String,
    action: fn(&str) -> Option<Action>,
) -> Html {
    let dispatcher = ui.dispatcher.clone();
    let onchange =
        Callback::from(move |value: String| action(&value).into_iter().for_each(|action| dispatcher.dispatch(action)));
    html! { <Select {label} {test_id} {options} {value} {onchange} /> }
}

fn problem(ui: &Ui) -> Html {
    let options = Problem::ALL.map(|problem| (problem.id().to_owned(), terms::problem(ui.lang(), problem).to_owned()));
    let value = ui.state.problem().id().to_owned();
    let menu = select(ui, ui.t(label::PROBLEM), Some("problem"), options.to_vec(), value, |id| {
        Some(Action::Choose(Problem::from_id(id)))
    });
    let origin = if ui.state.document.chosen.is_some() { label::CHOSEN } else { label::DETECTED };
    wrap(
        "div",
        "problem",
        vec![text("span", "hint", ui.t(if ui.state.on_stage().is_some() { origin } else { label::PROBLEM })), menu],
    )
}

fn cases(ui: &Ui) -> Html {
    let count = ui.state.content.cases().count();
    if count < 2 {
        return Html::default();
    }
    let options = (0..count).map(|index| ((index + 1).to_string(), terms::case_number(ui.lang(), index))).collect();
    select(ui, ui.t(label::CASE), Some("case"), options, (ui.state.case + 1).to_string(), |number| {
        Some(Action::PickCase(number.parse::<usize>().ok()?.checked_sub(1)?))
    })
}

fn examples(ui: &Ui) -> Html {
    let titles =
        EXAMPLES.iter().enumerate().map(|(index, example)| (index.to_string(), ui.t(example.title).to_owned()));
    let options = [(String::new(), ui.t(label::EXAMPLES).to_owned())].into_iter().chain(titles).collect();
    let menu = select(ui, ui.t(label::EXAMPLES), None, options, String::new(), |index| {
        Some(Action::Visit(EXAMPLES.get(index.parse::<usize>().ok()?)?.document()))
    });
    wrap("span", "menu", vec![menu])
}

fn random(ui: &Ui) -> Html {
    let (dispatcher, problem) = (ui.dispatcher.clone(), ui.state.problem());
    let onclick = Callback::from(move |_| {
        let input = Input::generate(problem, Size::Small, browser::random_seed());
        dispatcher.dispatch(Action::Visit(Document::of(problem, &input.to_string())));
    });
    Button::new(ui.t(label::RANDOM), onclick).icon(icons::DICE).view()
}

fn file_picker(ui: &Ui) -> Html {
    let dispatcher = ui.dispatcher.clone();
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        open_file(&dispatcher, picker.files());
        // So that picking the same file again is a change.
        picker.set_value("");
    };
    let name = ui.t(label::OPEN_FILE);
    html! { <label class="button file" title={name}>{ icons::FILE.view() }<input type="file" aria-label={name} {onchange} /></label> }
}
