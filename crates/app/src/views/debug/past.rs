//! The last result, once it is no longer the current one. It stays in view, dimmed, while the user mends.

use yew::prelude::*;

use super::cards;
use super::report::{self, ReportUi, Sections, Situation};
use crate::browser::editor;
use crate::i18n::{label, library, terms, verdicts};
use crate::library::Summary;
use crate::model::{Age, PastContent, PastResult};
use crate::state::counterexample_of;
use crate::views::Ui;
use crate::views::controls::{Button, copyable, hint};

pub fn sections(ui: &Ui, past: &PastResult, situation: &Situation<'_>) -> Sections {
    let lines = past.lines.clone();
    let earlier = ReportUi { ui: ui.clone(), moved: Some(Callback::from(move |line| lines.follow(line))) };
    let Sections { conclusion, details } = match &past.content {
        PastContent::Run(report) => report::run(&earlier, report, situation),
        PastContent::Trial(trial) => report::trial(&earlier, trial),
        PastContent::Summary(summary) if situation.hints_by_degrees => {
            of_summary(ui, &Summary { reason: None, ..summary.clone() }, &[])
        }
        PastContent::Summary(summary) => of_summary(ui, summary, &past.lines_now()),
    };
    let why = match past.age {
        Age::CodeChanged => library::CODE_CHANGED,
        Age::OtherProblem => library::OTHER_PROBLEM,
        Age::OtherLanguage => library::OTHER_LANGUAGE,
        Age::EarlierRun => library::EARLIER_RUN,
    };
    let lines: Vec<String> = past.lines_now().iter().map(usize::to_string).collect();
    Sections {
        conclusion: html! {
            <div class="past" data-testid="earlier-result" data-lines={lines.join(" ")}>
                <p class="past-note">{ ui.t(why) }</p>
                { conclusion }
            </div>
        },
        details: html! { <div class="past stack">{ details }</div> },
    }
}

fn of_summary(ui: &Ui, summary: &Summary, lines: &[usize]) -> Sections {
    let line_link = |&line: &usize| {
        html! { <Button label={verdicts::line(ui.lang, line)} class="link" onclick={move |_| editor::go_to_line(line)} /> }
    };
    let reason = summary.reason.as_ref().map(|reason| reason.in_lang(ui.lang).replace('`', ""));
    let conclusion = html! {
        <div class="summary stack">
            <div class="row">
                <h2>{ ui.t(library::standing(summary.standing)) }</h2>
                { hint(terms::problem(ui.lang, summary.problem)) }
            </div>
            if let Some(reason) = reason { <p>{ reason }</p> }
            <div class="row">{ for lines.iter().map(line_link) }</div>
        </div>
    };
    let details = counterexample_of(summary).map(|input| {
        html! {
            <>
                <h3>{ ui.t(label::COUNTEREXAMPLE) }</h3>
                { copyable(ui.lang, input.to_string(), None) }
                <div class="row">{ cards::show_button(ui, input) }</div>
            </>
        }
    });
    Sections { conclusion, details: details.unwrap_or_default() }
}
