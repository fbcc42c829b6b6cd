//! The error and the notices under the input.

use dolligi_core::code;
use dolligi_core::judge::MAX_CODE_BYTES;
use dolligi_core::paste::{Cause, ReadError};
use dolligi_core::{Problem, Timeline};
use yew::prelude::*;

use crate::browser::page;
use crate::examples::Example;
use crate::i18n::{Lang, label, reading};
use crate::model::{Run, use_job};
use crate::same::Same;
use crate::state::{Action, Document, State};
use crate::views::controls::{Button, InView};
use crate::views::{Ui, news};

fn notice(text: String) -> Html {
    html! { <p class="notice" data-testid="notice">{ text }</p> }
}

/// Why the link or the text cannot be read, if so.
fn complaint(lang: Lang, state: &State) -> Option<String> {
    match state.link_error {
        Some(error) => Some(reading::link_error(lang, error).to_owned()),
        None => Some(reading::error(lang, state.content.error?, &state.document.text)),
    }
}

/// The complaint. Pressing one about the text selects the spot.
pub fn error(ui: &Ui, state: &State) -> Html {
    let Some(message) = complaint(ui.lang, state) else { return Html::default() };
    let Some(ReadError { span, .. }) = state.content.error else {
        return html! { <p class="error" data-testid="error">{ message }</p> };
    };
    let text = state.document.text.clone();
    let onclick = move |_| page::select("input", &text, span.start, span.end);
    html! { <button type="button" class="error" data-testid="error" data-line={span.line.to_string()} {onclick}>{ message }</button> }
}

pub fn messages(ui: &Ui, state: &State, run: Option<&Same<Run>>, address_follows: bool) -> Html {
    let lang = ui.lang;
    let content = &state.content;
    let text = &state.document.text;
    let mut notices: Vec<String> = state.remarks.iter().map(|&remark| reading::remark(lang, remark)).collect();
    notices.extend(content.notices.iter().map(|&notice| reading::notice(lang, notice, text)));
    notices.extend((content.entries.len() > 1).then(|| reading::several_inputs(lang, content.entries.len())));
    if let Some(((entry, _), run)) = state.on_stage().zip(run) {
        let written = &entry.pasted.expected;
        notices.extend(entry.beyond_judge.iter().map(|&(limit, value)| reading::beyond_judge(lang, limit, value)));
        notices.extend(
            (!written.is_empty() && state.quiz.is_none()).then(|| reading::expected(lang, written, &run.answers())),
        );
    }
    notices.extend((!address_follows).then(|| ui.t(reading::ADDRESS_TOO_LONG).to_owned()));

    let has_words = content.error.is_some() || !content.notices.is_empty();
    let is_code = content.error.is_some_and(|error| error.cause == Cause::SourceCode)
        || (has_words && text.len() <= MAX_CODE_BYTES && code::detect(text).language().is_some());
    let unfit_choice = if content.error.is_some() && !is_code { state.document.named_problem() } else { None };
    let may_be_darts = run.filter(|run| {
        run.input.problem() == Problem::Disks && state.document.named_problem().is_none() && state.quiz.is_none()
    });
    html! {
        <div class="messages" role="status">
            if is_code {
                <Button label={ui.t(label::TO_EDITOR)} id="to-editor" class="primary" onclick={ui.on(Action::MoveInputToEditor)} />
            }
            if let Some(about) = complaint(ui.lang, state) {
                <InView {about}>{ error(ui, state) }</InView>
            }
            if let Some(problem) = unfit_choice {
                <div class="row">
                    <Button label={ui.t(label::DETECT_AGAIN)} onclick={ui.on(Action::Choose(None))} />
                    <Button label={ui.t(label::SHOW_EXAMPLE)} onclick={ui.on(Action::Visit(Document::offered(problem, Example::of(problem).text)))} />
                </div>
            }
            { news::of_inputs(ui, state) }
            { for notices.into_iter().map(notice) }
            if let Some(run) = may_be_darts {
                <DartsNotice {lang} run={run.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DartsProps {
    lang: Lang,
    run: Same<Run>,
}

#[component]
fn DartsNotice(DartsProps { lang, run }: &DartsProps) -> Html {
    let as_darts = use_job(Same(run.input.clone()), |input| Some(Timeline::of_cases(input.0.clone(), Problem::Darts)));
    let answer =
        as_darts.and_then(|timelines| timelines.first()?.answer()).filter(|darts| !run.answers().contains(darts));
    answer.map(|answer| notice(reading::darts_differs(*lang, answer))).unwrap_or_default()
}
