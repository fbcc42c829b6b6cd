//! The rules that a program breaks.

use std::rc::Rc;

use dolligi_core::Input;
use dolligi_core::follow::Following;
use dolligi_core::judge::findings::{Checklist, Logic};
use yew::prelude::*;

use super::ui::ReportUi;
use crate::i18n::{findings, following, label};
use crate::views::Ui;
use crate::views::controls::{fold, hint, paragraph};
use crate::views::debug::cards;

/// Where the program's board leaves the truth, and what following it could not do.
pub(super) fn followed(report_ui: &ReportUi, followed: Option<&Following>) -> Html {
    let ui = &report_ui.ui;
    let Some(followed) = followed else { return hint(ui.t(following::NOT_RECORDED)) };
    html! {
        <>
            if let Some(parting) = &followed.parting {
                <p class="sentence" data-testid={report_ui.test_id("finding")} data-step={parting.command.to_string()} data-stage={parting.stage.id()}>
                    { following::finding(ui.lang, ui.base, followed.input.problem(), parting) }
                </p>
            } else if followed.is_right_throughout() {
                <p class="followed">{ ui.t(following::RIGHT_THROUGHOUT) }</p>
            }
            { following::shortfall(followed).map(|shortfall| hint(ui.t(shortfall))) }
        </>
    }
}

/// The wrong rules of the catalogue that fit the program's outputs.
pub(super) fn mistakes(ui: &Ui, logic: &Logic, input: &Rc<Input>) -> Html {
    html! {
        if !logic.fits.is_empty() {
            { paragraph("sentence", findings::fits_on(ui.lang, logic.compared).into()) }
            for fit in &logic.fits {
                { cards::mistake(ui, fit.suspect, html! { <div class="row">{ cards::compare_button(ui, input, fit.suspect) }</div> }) }
            }
        }
    }
}

pub(super) fn checklist(ui: &Ui, checklist: &Checklist) -> Html {
    let passed = checklist.passed.iter().map(|probe| cards::probe(ui, probe, Some(true), Html::default())).collect();
    html! {
        <>
            { hint(ui.t(findings::NO_KNOWN_MISTAKE)) }
            if checklist.is_telling() {
                <h3>{ ui.t(label::FAILED_PROBES) }</h3>
                <div>
                    for probe in &checklist.failed {
                        { cards::probe(ui, probe, Some(false), Html::default()) }
                    }
                </div>
                { fold(findings::passed_probes(ui.lang, checklist.passed.len()), passed) }
            }
        </>
    }
}
