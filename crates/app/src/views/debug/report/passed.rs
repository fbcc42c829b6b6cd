//! What follows Passed: what was mended, how fast the program is, and where to go from here.

use dolligi_core::judge::{Report, Verdict};
use yew::prelude::*;

use super::lines::prose;
use super::situation::Situation;
use super::ui::ReportUi;
use crate::i18n::{report as words, verdicts};
use crate::model::Timing;
use crate::state::{Action, mended};
use crate::views::controls::Button;

pub(super) fn view(report_ui: &ReportUi, report: &Report, situation: &Situation<'_>) -> Html {
    let ui = &report_ui.ui;
    let all_cases = verdicts::passed(ui.lang, report.passed);
    if report.verdict != Verdict::Passed || report_ui.moved.is_some() {
        return html! { <p>{ all_cases }</p> };
    }
    let mended = mended(&situation.versions, report);
    let speed = match situation.timing {
        Timing::Measuring => ui.t(words::TIMING).to_owned(),
        Timing::Measured(speed) => words::speed(ui.lang, speed),
        Timing::Failed => ui.t(words::NOT_TIMED).to_owned(),
    };
    let (submit, address) = words::judge_link(report.problem);
    html! {
        <>
            <ul class="after-passed">
                <li>{ all_cases }</li>
                if !report.is_blocked() { <li>{ ui.t(words::NOTHING_TO_REJECT) }</li> }
                <li data-testid="speed">{ speed }</li>
            </ul>
            if !mended.is_empty() {
                <h3>{ ui.t(words::MENDED) }</h3>
                <ol class="mended" data-testid="mended">
                    for sentence in mended { <li>{ prose(sentence.in_lang(ui.lang)) }</li> }
                </ol>
            }
            <div class="row">
                <a class={classes!("button", (!report.is_blocked()).then_some("primary"))} data-testid="judge-link" href={address} target="_blank" rel="noreferrer">{ ui.t(submit) }</a>
                <Button label={ui.t(words::STEP_THROUGH_MODEL)} id="model-solution" onclick={ui.on(Action::OpenModelSolution)} />
            </div>
        </>
    }
}
