//! The whole of what came of a Run or a Try.

use std::rc::Rc;

use dolligi_core::judge::{Finding, Report, Role, Trial, Verdict};
use dolligi_core::{Input, Problem};
use yew::prelude::*;

use super::findings::Findings;
use super::lines::Listing;
use super::ui::{ReportUi, Sections};
use super::{banner, counterexample, logic};
use crate::i18n::{findings, label, verdicts};
use crate::views::controls::hint;
use crate::views::debug::cards;

/// What the page is showing besides a report.
pub struct Situation<'a> {
    pub on_stage: Option<&'a Rc<Input>>,
    /// Whether a later Try is shown too.
    pub has_trial: bool,
    /// Judges the same code as another problem.
    pub run_as: Callback<Problem>,
}

pub fn run(report_ui: &ReportUi, report: &Report, situation: &Situation<'_>) -> Sections {
    let ui = &report_ui.ui;
    let mut findings = Findings {
        ui: report_ui,
        problem: report.problem,
        all: &report.findings,
        listing: Listing::new(report_ui, &report.code, report.suspects()),
        run_as: situation.run_as.clone(),
        is_replayed: !situation.has_trial,
    };
    let failing = report.counterexample.as_deref();
    let is_unexplained = report.verdict == Verdict::WrongAnswer && verdicts::reason(ui.lang, report).is_none();
    let body = html! {
        <>
            { findings.with_role(Role::Context) }
            if is_unexplained { <p class="said sentence">{ ui.t(findings::WRONG_OUTPUT) }</p> }
            if !report.is_logic_right { { findings.with_role(Role::Cause) } }
            if findings.has(Role::Blocker) && !report.is_logic_right {
                <h3 class="said">{ ui.t(verdicts::ALSO_BEFORE_SUBMITTING) }</h3>
            }
            { findings.with_role(Role::Blocker) }
            if report.is_logic_right { <p class="said">{ verdicts::passed(ui.lang, report.passed) }</p> }
            if let Some(failing) = failing.filter(|failing| Some(&failing.input) != situation.on_stage) {
                <div class="said row">{ hint(ui.t(label::NOT_ON_STAGE)) }{ cards::show_button(ui, failing.input.clone()) }</div>
            }
        </>
    };
    let mistakes = report.findings.iter().filter_map(|finding| match finding {
        Finding::Logic(found) => Some(logic::mistakes(ui, found, &failing?.input)),
        _ => None,
    });
    let details = html! {
        <>
            { failing.map(|failing| counterexample::view(ui, failing, Some("counterexample"))) }
            { for mistakes }
            { findings.with_role(Role::Remark) }
            if report.verdict == Verdict::BrowserLimit { { cards::test_pack(ui, report.problem) } }
        </>
    };
    Sections { conclusion: banner::of_report(report_ui, report, body), details }
}

pub fn trial(report_ui: &ReportUi, trial: &Trial) -> Sections {
    let ui = &report_ui.ui;
    let problem = trial.input.problem();
    let mut findings = Findings {
        ui: report_ui,
        problem,
        all: &trial.findings,
        listing: Listing::new(report_ui, &trial.code, Vec::new()),
        run_as: Callback::noop(),
        is_replayed: true,
    };
    let is_right = trial.verdict == Verdict::Passed;
    let has_run = !matches!(trial.verdict, Verdict::CompileError | Verdict::BrowserLimit);
    let heading = if is_right { verdicts::TRIED_RIGHT } else { verdicts::name(trial.verdict) };
    let conclusion = html! {
        <div class={classes!("report", "tried", banner::tone(trial.verdict, is_right, findings.has(Role::Blocker)))}>
            <div class="banner">
                <h2>{ ui.t(heading) }</h2>
                <span class="hint">{ ui.t(verdicts::TRIED_ONCE) }</span>
            </div>
            { findings.with_role(Role::Cause) }
            <div class="said">
                { counterexample::outputs(ui, &trial.expected, &trial.ending.printed, Some("output")) }
                if has_run { { logic::followed(report_ui, trial.following.as_deref()) } }
            </div>
            { findings.with_role(Role::Blocker) }
        </div>
    };
    let details = html! {
        <>
            { findings.with_role(Role::Remark) }
            if trial.verdict == Verdict::BrowserLimit { { cards::test_pack(ui, problem) } }
        </>
    };
    Sections { conclusion, details }
}
