//! The result of testing a learner's solution.

use std::rc::Rc;

use dolligi_core::Input;
use dolligi_core::solution::{Failure, Fault, Report, Warning};
use yew::prelude::*;

use super::{findings, trace};
use crate::browser::page;
use crate::browser::runtime::LoadError;
use crate::components::Ui;
use crate::components::controls::{Button, code_block, row, text, wrap};
use crate::components::fields::field_id;
use crate::i18n::{Text, label, verdicts};
use crate::state::{Action, Field};

/// Of a flood of output, only the end is shown.
const LONGEST_SHOWN: usize = 2_000;

pub enum Outcome {
    Stopped,
    NoRuntime(LoadError),
    Tested(Box<Report>, Vec<Warning>),
}

impl Outcome {
    pub fn error_line(&self) -> Option<usize> {
        let Self::Tested(report, _) = self else { return None };
        report.failure.as_ref()?.ending.line
    }
}

fn verdict_id(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::Compile => "compile-error",
        Fault::Runtime | Fault::OutputFlood | Fault::OutOfMemory => "runtime-error",
        Fault::TimeLimit => "time-limit",
        Fault::StackDepth | Fault::Threads | Fault::Exceptions | Fault::NarrowLong => "browser-limit",
    }
}

pub fn verdict(ui: &Ui, outcome: &Outcome, retry: Callback<MouseEvent>) -> Html {
    let lang = ui.lang();
    let (id, heading, mut parts) = match outcome {
        Outcome::NoRuntime(error) => {
            let retry = (*error != LoadError::Absent).then(|| row(vec![Button::new(ui.t(label::RETRY), retry).view()]));
            return Html::from_iter([
                text("p", "error", ui.t(verdicts::load_error(*error))),
                retry.unwrap_or_default(),
            ]);
        }
        Outcome::Stopped => ("stopped", verdicts::STOPPED, Vec::new()),
        Outcome::Tested(report, _) => match &report.failure {
            None => ("passed", verdicts::PASSED, vec![text("p", "", verdicts::passed(lang, report.passed))]),
            Some(failure) => {
                let [heading, meaning] = verdicts::fault(failure.fault);
                (verdict_id(failure.fault), heading, vec![text("p", "", ui.t(meaning)), message(ui, failure)])
            }
        },
    };
    let mut details = Html::default();
    if let Outcome::Tested(report, warnings) = outcome {
        let extra = report.prints_extra.then(|| ui.t(verdicts::PRINTS_EXTRA).to_owned());
        parts.extend(
            warnings
                .iter()
                .map(|&warning| verdicts::warning(lang, warning))
                .chain(extra)
                .map(|warning| text("p", "notice", warning)),
        );
        details = report
            .failure
            .as_ref()
            .and_then(|failure| Some(explanation(ui, failure, failure.input.as_ref()?)))
            .unwrap_or_default();
    }
    html! {
        <>
            <div class="verdict stack" role="status" data-testid="verdict" data-verdict={id}>{ text("h3", "", ui.t(heading)) }{ Html::from_iter(parts) }</div>
            { details }
        </>
    }
}

fn ending_of(text: &str) -> String {
    let start = text.char_indices().rev().nth(LONGEST_SHOWN).map_or(0, |(index, _)| index);
    format!("{}{}", if start > 0 { "…" } else { "" }, text[start..].trim_end())
}

/// The compiler's or the runtime's words, after a button that selects the line they are about.
fn message(ui: &Ui, failure: &Failure) -> Html {
    let line = failure.ending.line.map(|line| {
        let code = ui.state.stored.work.code.clone();
        let select = Callback::from(move |_| {
            let start: usize = code.split_inclusive('\n').take(line - 1).map(str::len).sum();
            page::select(
                field_id(Field::Code),
                &code,
                start,
                start + code[start..].find('\n').unwrap_or(code.len() - start),
            );
        });
        Button::new(verdicts::line(ui.lang(), line), select).class("link").view()
    });
    let words = Some(&failure.ending.message).filter(|words| !words.is_empty());
    line.into_iter().chain(words.map(|words| code_block(words.chars().take(LONGEST_SHOWN).collect(), None))).collect()
}

fn explanation(ui: &Ui, failure: &Failure, input: &Rc<Input>) -> Html {
    let titled =
        |name: Text, content: String| wrap("div", "", vec![text("h3", "", ui.t(name)), code_block(content, None)]);
    let mut load = vec![Action::VisitCounterexample(input.clone(), None)];
    if let Some(divergence) = failure.trace.as_ref().and_then(|trace| trace.divergence.as_ref()) {
        load.extend(trace::go_to(divergence, 0));
    }
    let parts = [
        text("h3", "", ui.t(label::COUNTEREXAMPLE)),
        findings::input_block(ui, input, Some("counterexample")),
        wrap(
            "div",
            "pair",
            vec![
                titled(label::YOURS, ending_of(&failure.ending.printed)),
                titled(label::EXPECTED, input.problem().print_answers(&input.answers())),
            ],
        ),
        row(vec![findings::stage_button(ui, label::LOAD, load).class("primary").view()]),
        failure.trace.as_ref().map(|found| trace::finding(ui, found)).unwrap_or_default(),
        verdicts::naming(ui.lang(), failure).map(|naming| text("p", "finding", naming)).unwrap_or_default(),
    ];
    let mistakes = failure.fits.iter().map(|fit| findings::mistake(ui, fit, false));
    let probes =
        failure.probes.iter().map(|(probe, passed)| findings::probe(ui, probe, Some(*passed), Html::default()));
    parts.into_iter().chain(mistakes).chain([wrap("div", "", probes.collect())]).collect()
}
