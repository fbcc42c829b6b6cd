//! The strip that says which stages of a program are right.

use dolligi_core::examine::{StageCheck, StageResult};
use dolligi_core::judge::Report;
use yew::prelude::*;

use super::ui::ReportUi;
use crate::i18n::report as words;

pub(super) fn strip(report_ui: &ReportUi, report: &Report) -> Html {
    let ui = &report_ui.ui;
    let item = |StageCheck { stage, result }: StageCheck| {
        let sign = match result {
            StageResult::Right => "✓",
            StageResult::Wrong => "✗",
            StageResult::Unknown => "?",
        };
        let meaning = ui.t(words::stage_result(result));
        html! {
            <li data-testid={report_ui.test_id("stage-check")} data-stage={stage.id()} data-result={result.id()} title={meaning}>
                { ui.t(words::stage(stage)) }
                <span aria-hidden="true">{ sign }</span>
                <span class="unseen">{ meaning }</span>
            </li>
        }
    };
    let checks = report.checks();
    html! {
        if !checks.is_empty() {
            <ol class="stage-strip" aria-label={ui.t(words::STAGES)}>{ for checks.into_iter().map(item) }</ol>
        }
    }
}
