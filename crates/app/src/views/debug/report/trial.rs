//! What came of a Try.

use dolligi_core::judge::{Role, Trial, Verdict};
use yew::prelude::*;

use super::findings::Findings;
use super::lines::Quoter;
use super::ui::{ReportUi, Sections};
use super::{banner, counterexample, following};
use crate::i18n::verdicts;
use crate::state::Degree;
use crate::views::debug::cards;

pub fn trial(report_ui: &ReportUi, trial: &Trial) -> Sections {
    let ui = &report_ui.ui;
    let problem = trial.input.problem();
    let findings = Findings { ui: report_ui, problem, all: trial.findings.iter().collect(), degree: Degree::Fix };
    let quoter = &mut Quoter::new(report_ui, &trial.code, Vec::new());
    let is_right = trial.verdict == Verdict::Passed;
    let has_run = !matches!(trial.verdict, Verdict::CompileError | Verdict::BrowserLimit);
    let heading = if is_right { verdicts::TRIED_RIGHT } else { verdicts::name(trial.verdict) };
    let conclusion = html! {
        <div class={classes!("report", "tried", banner::tone(trial.verdict, is_right, findings.has(Role::Blocker)))}>
            <div class="banner">
                <h2>{ ui.t(heading) }</h2>
                <span class="hint">{ ui.t(verdicts::TRIED_ONCE) }</span>
            </div>
            { findings.with_role(Role::Cause, quoter) }
            <div class="said">
                { counterexample::outputs(ui, &trial.expected, &trial.ending.printed, Some("output")) }
                if has_run { { following::view(report_ui, trial.replay.as_deref()) } }
            </div>
            { findings.with_role(Role::Blocker, quoter) }
        </div>
    };
    let details = html! {
        <>
            { findings.with_role(Role::Remark, quoter) }
            if trial.verdict == Verdict::BrowserLimit { { cards::test_pack(ui, problem) } }
        </>
    };
    Sections { conclusion, details }
}
