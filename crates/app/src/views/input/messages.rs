//! The error and the notices under the input.

use dolligi_core::{Problem, Timeline};
use yew::prelude::*;

use super::controls::wrap;
use super::fields::field_id;
use super::{Ui, UiProps};
use crate::browser::page;
use crate::hooks::{Same, use_job};
use crate::i18n::{label, reading};
use crate::state::{Action, Field};

pub fn notice(text: String) -> Html {
    html! { <p class="notice" data-testid="notice">{ text }</p> }
}

/// Why the link or the text cannot be read, if so. Pressing it selects the spot.
pub fn error(ui: &Ui) -> Html {
    let (state, text) = (&ui.state, ui.state.document.text.clone());
    if let Some(error) = state.link_error {
        return html! { <p class="error" data-testid="error">{ reading::link_error(ui.lang(), error) }</p> };
    }
    let Some(error) = state.content.error else { return Html::default() };
    let message = reading::error(ui.lang(), error, &text);
    let onclick = move |_| page::select(field_id(Field::Input), &text, error.span.start, error.span.end);
    html! { <button type="button" class="error" data-testid="error" data-line={error.span.line.to_string()} {onclick}>{ message }</button> }
}

#[component]
pub fn Messages(UiProps { ui }: &UiProps) -> Html {
    let (state, lang) = (&ui.state, ui.lang());
    let may_be_darts =
        ui.run.as_ref().filter(|run| run.input.problem() == Problem::Disks && state.document.chosen.is_none());
    let as_darts = use_job(may_be_darts.map(|run| Same(run.input.clone())), |input| {
        input.as_ref().map(|input| Timeline::of_cases(input.0.clone(), Problem::Darts))
    });

    let mut notices: Vec<String> = state.remarks.iter().map(|&remark| reading::remark(lang, remark)).collect();
    notices.extend(state.content.notices.iter().map(|&notice| reading::notice(lang, notice, &state.document.text)));
    notices.extend(
        Some(state.content.entries.len()).filter(|&count| count > 1).map(|count| reading::several_inputs(lang, count)),
    );
    if let Some(((entry, _), run)) = state.on_stage().zip(ui.run.as_ref()) {
        let (answers, written) = (run.answers(), &entry.pasted.expected);
        notices.extend(entry.beyond_judge.iter().map(|&(limit, value)| reading::beyond_judge(lang, limit, value)));
        notices.extend((!written.is_empty()).then(|| reading::expected(lang, written, &answers)));
        let darts = as_darts.and_then(|timelines| timelines.first()?.answer()).filter(|darts| !answers.contains(darts));
        notices.extend(darts.map(|answer| reading::darts_differs(lang, answer)));
    }
    let is_stuck = state.content.error.is_some() && state.document.chosen.is_some();
    html! {
        <div class="messages" role="status">
            { error(ui) }
            { is_stuck.then(|| ui.button(label::DETECT_AGAIN, Action::Choose(None)).view()) }
            { wrap("div", "notices", notices.into_iter().map(notice).collect()) }
        </div>
    }
}
