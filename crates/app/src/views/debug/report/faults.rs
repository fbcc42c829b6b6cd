//! The rules that a program breaks, a card for each. One is open, and its input is the one on stage.

use std::rc::Rc;

use dolligi_core::examine::Fault;
use dolligi_core::judge::{Finding, Report};
use dolligi_core::runner::Halt;
use yew::prelude::*;

use super::findings::halt_message;
use super::lines::{Quoter, prose};
use super::rule::RuleOf;
use super::situation::Situation;
use super::ui::ReportUi;
use super::{marks, proof};
use crate::i18n::{chat, faults, findings, mistakes, report as words};
use crate::state::{Action, Degree};
use crate::views::controls::{CopyButton, hint, truth};

pub(super) struct FaultCards<'a> {
    pub ui: &'a ReportUi,
    pub report: &'a Rc<Report>,
    pub situation: &'a Situation<'a>,
}

impl FaultCards<'_> {
    /// Stray prints are a fault too, but stand with the blockers.
    pub fn all(&self, quoter: &mut Quoter<'_>) -> Html {
        let faults = self.report.faults().iter().enumerate();
        let cards: Vec<Html> = faults
            .filter(|(_, fault)| !fault.is_stray_prints())
            .map(|(index, fault)| self.card(index, fault, quoter))
            .collect();
        html! {
            if !cards.is_empty() {
                <ol class="faults" aria-label={self.ui.ui.t(words::FAULTS)}>{ for cards }</ol>
            }
        }
    }

    fn card(&self, index: usize, fault: &Fault, quoter: &mut Quoter<'_>) -> Html {
        let ui = &self.ui.ui;
        let is_open = index == self.situation.open_fault;
        let shows_lines = self.situation.degree >= Degree::Line;
        let sentence = faults::sentence(ui.lang, self.report.problem, fault);
        let lines = match &fault.lines[..] {
            _ if !shows_lines => Html::default(),
            [] => hint(ui.t(faults::NO_LINE)),
            _ => quoter.quote(&marks::of_fault(ui.lang, self.report.problem, fault)),
        };
        html! {
            <li class={classes!("fault", is_open.then_some("open"))} data-testid={self.ui.test_id("fault")}
                data-stage={fault.stage.id()} data-lines={shows_lines.then(|| line_numbers(fault))}>
                <button type="button" class="fault-head" aria-expanded={truth(is_open)} onclick={ui.on(Action::OpenFault(self.report.clone(), index))}>
                    <span class="fault-stage">{ ui.t(words::stage(fault.stage)) }</span>
                    <span class="claim">{ prose(&sentence) }</span>
                </button>
                <div class="fault-body" hidden={!is_open}>
                    { self.evidence(fault).map(|evidence| html! { <p class="evidence">{ prose(&evidence) }</p> }) }
                    { lines }
                    if is_open { { self.proof(index, fault) } }
                    { self.mistake(fault) }
                    if is_open {
                        <RuleOf key={index} ui={ui.clone()} problem={self.report.problem} stage={fault.stage} viewpoint={self.situation.viewpoint}>
                            if shows_lines { { copy_for_chat(self.ui, self.report, index) } }
                        </RuleOf>
                    }
                </div>
            </li>
        }
    }

    fn evidence(&self, fault: &Fault) -> Option<String> {
        let lang = self.ui.ui.lang;
        let slip = self.report.findings.iter().find_map(|finding| match finding {
            Finding::Slip(slip) if fault.is_wrong_form() => Some(lang.of(findings::slip(*slip)).to_owned()),
            _ => None,
        });
        slip.or_else(|| faults::evidence(lang, self.report.problem, fault))
    }

    /// The stage below shows the fault, unless the program has already gone wrong in another way by then.
    fn proof(&self, index: usize, fault: &Fault) -> Html {
        let Some(exhibit) = self.report.exhibit(index) else { return Html::default() };
        let message = &exhibit.counterexample.ending.message;
        html! {
            <>
                if fault.is_crash() && !message.is_empty() && self.situation.degree >= Degree::Line {
                    { halt_message(Halt::Crash, message) }
                }
                if let Some(found) = fault.proof.as_ref().filter(|found| found.own != found.due && !exhibit.shows(fault)) {
                    { proof::boards(&self.ui.ui, found) }
                }
            </>
        }
    }

    fn mistake(&self, fault: &Fault) -> Option<Html> {
        let lang = self.ui.ui.lang;
        let suspect = fault.common_mistake?;
        let fit_id = fault.fit.as_ref().map(|fit| fit.suspect.id());
        Some(html! {
            <details class="common-mistake" data-testid={fit_id.as_ref().and(self.ui.test_id("mistake"))} data-id={fit_id.clone()}>
                <summary>{ findings::common_mistake(lang, &mistakes::title(lang, suspect)) }</summary>
                <p>{ mistakes::explanation(lang, suspect) }{ " " }{ mistakes::look_for(lang, suspect) }</p>
            </details>
        })
    }
}

pub(super) fn line_numbers(fault: &Fault) -> String {
    fault.lines.iter().map(|blamed| blamed.line.to_string()).collect::<Vec<_>>().join(" ")
}

pub(super) fn copy_for_chat(report_ui: &ReportUi, report: &Rc<Report>, open_fault: usize) -> Html {
    let lang = report_ui.ui.lang;
    let report = report.clone();
    let text = Callback::from(move |()| chat::message(lang, &report, open_fault));
    html! { <CopyButton {lang} label={words::COPY_FOR_CHAT} {text} /> }
}
