//! Where the program's own board leaves the truth, and what following it could not do.

use dolligi_core::replay::Replay;
use yew::prelude::*;

use super::ui::ReportUi;
use crate::i18n::following;
use crate::views::controls::hint;

pub(super) fn view(report_ui: &ReportUi, replay: Option<&Replay>) -> Html {
    let ui = &report_ui.ui;
    let found = replay.map(|replay| match &replay.divergence {
        Some(divergence) => html! {
            <p class="claim" data-testid={report_ui.test_id("finding")} data-step={divergence.command.to_string()} data-stage={divergence.stage.id()}>
                { following::divergence(ui.lang, &replay.naming, replay.input.problem(), divergence) }
            </p>
        },
        None if replay.is_right_throughout() => html! { <p class="followed">{ ui.t(following::RIGHT_THROUGHOUT) }</p> },
        None => Html::default(),
    });
    html! { <>{ found }{ following::shortfall(replay).map(|shortfall| hint(ui.t(shortfall))) }</> }
}
