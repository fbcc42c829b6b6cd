//! The editor for a learner's solution, and the test run that it starts.

use std::cell::Cell;
use std::rc::Rc;

use dolligi_core::solution::{self, Language, Progress, Source};
use yew::prelude::*;

use super::findings;
use super::verdict::{Outcome, verdict};
use crate::browser::runtime::language_id;
use crate::browser::sandbox::{Activity, Berth, SandboxRunner};
use crate::browser::{self, Task};
use crate::components::controls::{Button, Select, progress_bar, row, text, wrap};
use crate::components::fields::{field_label, text_area};
use crate::components::{Ui, UiProps, icons};
use crate::hooks::Same;
use crate::i18n::{label, verdicts};
use crate::state::{Field, Tab};

const LANGUAGES: [(Language, &str); 3] =
    [(Language::Python, "Python"), (Language::JavaScript, "JavaScript"), (Language::Cpp, "C++")];
const FEWEST_LINES: usize = 10;
const PROGRESS_MILLISECONDS: f64 = 100.0;

#[derive(Clone)]
enum Status {
    Idle,
    Busy(Activity),
    /// How the run of this code ended.
    Done(Rc<Outcome>, Same<str>),
}

#[component]
pub fn CodeTab(UiProps { ui }: &UiProps) -> Html {
    let (status, task, berth) = (use_state(|| Status::Idle), use_mut_ref(|| None), use_mut_ref(|| None));
    let code = Same(ui.state.stored.work.code.clone());
    let detected = *use_memo(code.clone(), |code| Language::detect(code));
    // A choice of language lasts until the code is plainly in another.
    let choice = use_state(|| None::<(Language, Option<Language>)>);
    if ui.state.tab != Tab::Code {
        return Html::default();
    }
    let chosen = choice.filter(|&(_, then)| then == detected || detected.is_none()).map(|(language, _)| language);
    let language = chosen.or(detected).unwrap_or(Language::Python);

    let run = {
        let (ui, status, task) = (ui.clone(), status.setter(), task.clone());
        Callback::from(move |_| {
            status.set(Status::Busy(Activity::Working(Progress::Compiling)));
            task.replace(Some(Task::spawn(test(ui.clone(), language, berth.clone(), status.clone()))));
        })
    };
    let stop = {
        let (status, code) = (status.setter(), code.clone());
        Callback::from(move |_| {
            task.take();
            status.set(Status::Done(Rc::new(Outcome::Stopped), code.clone()));
        })
    };
    let onchange = Callback::from(move |id: String| {
        choice.set(
            LANGUAGES
                .iter()
                .find(|(language, _)| language_id(*language) == id)
                .map(|&(language, _)| (language, detected)),
        );
    });
    let options = LANGUAGES.map(|(language, name)| (language_id(language).to_owned(), name.to_owned())).to_vec();
    let (is_busy, can_run) = (matches!(*status, Status::Busy(_)), language != Language::Java);
    let value = language_id(if can_run { language } else { Language::Python }).to_owned();
    let controls = row(vec![
        html! { <Select label={ui.t(label::LANGUAGE)} test_id={Some("language")} {options} {value} {onchange} /> },
        Button::new(ui.t(label::RUN), run.clone())
            .icon(icons::PLAY)
            .labelled()
            .class("primary")
            .test_id("run")
            .enabled(can_run && !is_busy && !code.trim().is_empty())
            .view(),
        Button::new(ui.t(label::STOP), stop).test_id("stop").enabled(is_busy).view(),
    ]);
    let (report, error_line) = match &*status {
        _ if !can_run => (text("p", "finding", ui.t(label::USE_PACK)), None),
        Status::Idle => (text("p", "hint", ui.t(label::CONTAINED)), None),
        Status::Busy(activity) => (progress(ui, *activity), None),
        Status::Done(outcome, tested) => (verdict(ui, outcome, run), outcome.error_line().filter(|_| *tested == code)),
    };
    Html::from_iter([
        field_label(ui, Field::Code, label::CODE),
        editor(ui, error_line),
        controls,
        report,
        findings::test_pack(ui),
    ])
}

async fn test(ui: Ui, language: Language, berth: Berth, status: UseStateSetter<Status>) {
    let (state, last_shown) = (&ui.state, Cell::new(0.0));
    let report = |activity: Activity| {
        let is_frequent =
            matches!(activity, Activity::Downloading { .. } | Activity::Working(Progress::Testing { .. }));
        if !is_frequent || browser::now() > last_shown.get() + PROGRESS_MILLISECONDS {
            last_shown.set(browser::now());
            status.set(Status::Busy(activity));
        }
    };
    let source = Source::new(&state.stored.work.code, language);
    let mut runner = SandboxRunner { language, berth, report: &report, code: String::new(), failure: Cell::new(None) };
    let result =
        solution::test(&mut runner, &source, state.problem(), state.on_stage().map(|(entry, _)| &*entry.input)).await;
    let outcome = runner.failure.get().map_or(Outcome::Tested(Box::new(result), source.warnings), Outcome::NoRuntime);
    status.set(Status::Done(Rc::new(outcome), Same(state.stored.work.code.clone())));
}

fn progress(ui: &Ui, activity: Activity) -> Html {
    match activity {
        Activity::Downloading { received, total } => {
            progress_bar(ui.t(verdicts::DOWNLOADING).into(), Some((received as usize, total as usize)))
        }
        Activity::Working(progress) => {
            let done = if let Progress::Testing { passed, total } = progress { Some((passed, total)) } else { None };
            progress_bar(verdicts::progress(ui.lang(), progress), done)
        }
    }
}

/// The text area is as tall as its text and scrolls together with the numbers, so they stay in step.
fn editor(ui: &Ui, error_line: Option<usize>) -> Html {
    let count = ui.state.stored.work.code.split('\n').count();
    let numbers =
        |lines: std::ops::Range<usize>| Html::from(lines.map(|line| line.to_string() + "\n").collect::<String>());
    let gutter = match error_line.filter(|&line| line <= count) {
        Some(line) => vec![numbers(1..line), text("mark", "", format!("{line}\n")), numbers(line + 1..count + 1)],
        None => vec![numbers(1..count + 1)],
    };
    let gutter = html! { <pre aria-hidden="true">{ Html::from_iter(gutter) }</pre> };
    wrap("div", "source", vec![gutter, text_area(ui, Field::Code, ui.t(label::CODE_HINT), count.max(FEWEST_LINES) + 1)])
}
