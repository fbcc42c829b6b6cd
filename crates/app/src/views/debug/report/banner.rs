//! The verdict's own line, at the top of a report.

use dolligi_core::Problem;
use dolligi_core::judge::{Counterexample, Recheck, Report, Verdict};
use yew::prelude::*;

use super::stages;
use super::ui::ReportUi;
use crate::i18n::{terms, verdicts};
use crate::state::Degree;

/// The class that colours a verdict. Only code that a judge would accept is green.
pub(super) fn tone(verdict: Verdict, is_logic_right: bool, is_blocked: bool) -> &'static str {
    match verdict {
        _ if is_logic_right && is_blocked => "tone-caution",
        Verdict::Passed => "tone-right",
        Verdict::BrowserLimit => "tone-caution",
        _ => "tone-wrong",
    }
}

/// The verdict, with `body` under it.
pub(super) fn of_report(
    report_ui: &ReportUi,
    report: &Report,
    shown: Option<&Counterexample>,
    degree: Degree,
    body: Html,
) -> Html {
    let lang = report_ui.ui.lang;
    let tone = tone(report.verdict, report.is_logic_right, report.is_blocked());
    html! {
        <div class={classes!("report", tone)} data-testid={report_ui.test_id("verdict")} data-verdict={report.verdict.id()}
            data-problem={report.problem.id()} data-line={report.line().map(|line| line.to_string())}>
            <div class="banner">
                <h2>{ verdicts::heading(lang, report, shown) }</h2>
                <span class="hint">{ terms::problem(lang, report.problem) }</span>
                if degree >= Degree::Stage { { stages::strip(report_ui, report) } }
                { report.earlier.map(|earlier| last_counterexample(report_ui, earlier)) }
            </div>
            { body }
        </div>
    }
}

pub(super) fn of_stop(report_ui: &ReportUi, problem: Problem) -> Html {
    let ui = &report_ui.ui;
    html! {
        <div class="report tone-caution" data-testid={report_ui.test_id("verdict")} data-verdict="stopped" data-problem={problem.id()}>
            <div class="banner">
                <h2>{ ui.t(verdicts::STOPPED) }</h2>
                <span class="hint">{ terms::problem(ui.lang, problem) }</span>
            </div>
        </div>
    }
}

fn last_counterexample(report_ui: &ReportUi, earlier: Recheck) -> Html {
    let result = match earlier {
        Recheck::NowPasses => "now-passes",
        Recheck::StillFails => "still-fails",
    };
    html! {
        <p class="last-counterexample" data-testid={report_ui.test_id("last-counterexample")} data-result={result}>
            { report_ui.ui.t(verdicts::earlier(earlier)) }
        </p>
    }
}
