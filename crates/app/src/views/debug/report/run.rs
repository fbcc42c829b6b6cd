//! The whole of what came of a Run.

use std::rc::Rc;

use dolligi_core::examine::Fault;
use dolligi_core::judge::{Exhibit, Finding, Report, Role, Verdict};
use yew::prelude::*;

use super::faults::{self, FaultCards};
use super::findings::Findings;
use super::lines::Quoter;
use super::situation::Situation;
use super::ui::{ReportUi, Sections};
use super::{banner, counterexample, following, hints, passed};
use crate::i18n::{findings, label, report as words, verdicts};
use crate::state::Degree;
use crate::views::controls::{fold, hint};
use crate::views::debug::cards;

pub fn run(report_ui: &ReportUi, report: &Rc<Report>, situation: &Situation<'_>) -> Sections {
    let ui = &report_ui.ui;
    let degree = situation.degree;
    let stands_alone =
        |finding: &&Finding| !matches!(finding, Finding::Logic(_)) && !report.is_told_by_a_fault(finding);
    let all = report.findings.iter().filter(stands_alone).collect();
    let findings = Findings { ui: report_ui, problem: report.problem, all, degree };
    let exhibit = report.exhibit(situation.open_fault);
    let view = RunView { ui: report_ui, report, situation, findings, exhibit };
    let suspects = if degree >= Degree::Line { report.suspects() } else { Vec::new() };
    let quoter = &mut Quoter::new(report_ui, &report.code, suspects);
    let shown = exhibit.map(|exhibit| &*exhibit.counterexample);
    let failing_input = shown.map(|shown| counterexample::view(ui, shown, Some("counterexample")));

    let body = html! {
        <>
            { view.findings.with_role(Role::Context, quoter) }
            if degree < Degree::Sentence {
                <p class="puzzle">{ ui.t(words::FIND_IT_YOURSELF) }</p>
                { failing_input.clone() }
            } else if !report.is_logic_right {
                { view.causes(quoter) }
            }
            { view.blockers(quoter) }
            if degree == Degree::Fix { { situation.fix.clone() } }
            if report.is_logic_right { { passed::view(report_ui, report, situation) } }
            <div class="row">
                { hints::next(ui, report, degree) }
                if let Some(shown) = shown.filter(|shown| Some(&shown.input) != situation.on_stage) {
                    { hint(ui.t(label::NOT_ON_STAGE)) }
                    { cards::show_button(ui, shown.input.clone()) }
                }
            </div>
        </>
    };
    let details = html! {
        <>
            if degree >= Degree::Sentence {
                { failing_input }
                if view.has_cards() { { view.followed() } }
            }
            if degree >= Degree::Line { { view.findings.with_role(Role::Remark, quoter) } }
            if report.verdict == Verdict::BrowserLimit { { cards::test_pack(ui, report.problem) } }
            <div class="row">
                if !view.has_cards() && !report.is_logic_right && degree >= Degree::Line {
                    { faults::copy_for_chat(report_ui, report, 0) }
                }
                { hints::switch(ui, situation.hints_by_degrees) }
            </div>
        </>
    };
    Sections { conclusion: banner::of_report(report_ui, report, shown, degree, body), details }
}

struct RunView<'a> {
    ui: &'a ReportUi,
    report: &'a Rc<Report>,
    situation: &'a Situation<'a>,
    findings: Findings<'a>,
    exhibit: Option<&'a Exhibit>,
}

impl RunView<'_> {
    fn has_cards(&self) -> bool {
        self.report.faults().iter().any(|fault| !fault.is_stray_prints())
    }

    fn causes(&self, quoter: &mut Quoter<'_>) -> Html {
        let ui = &self.ui.ui;
        let report = self.report;
        let cards = FaultCards { ui: self.ui, report, situation: self.situation }.all(quoter);
        let is_unexplained = report.verdict == Verdict::WrongAnswer && verdicts::reason(ui.lang, report).is_none();
        html! {
            <>
                { self.findings.with_role(Role::Cause, quoter) }
                { cards }
                if !self.has_cards() {
                    <div class={classes!("said", (!self.findings.has(Role::Cause)).then_some("cause"))}>
                        if is_unexplained { <p class="claim">{ ui.t(findings::WRONG_OUTPUT) }</p> }
                        { self.followed() }
                    </div>
                }
            </>
        }
    }

    fn followed(&self) -> Option<Html> {
        if self.situation.has_trial || self.report.examination().is_none() {
            return None;
        }
        Some(following::view(self.ui, self.exhibit?.replay.as_deref()))
    }

    fn blockers(&self, quoter: &mut Quoter<'_>) -> Html {
        if !self.findings.has(Role::Blocker) {
            return Html::default();
        }
        let title = self.ui.ui.t(verdicts::ALSO_BEFORE_SUBMITTING);
        let blockers = self.findings.with_role(Role::Blocker, quoter);
        let prints: Option<&Fault> = self.report.faults().iter().find(|fault| fault.is_stray_prints());
        html! {
            <div class="blockers" data-testid={prints.and(self.ui.test_id("fault"))}
                data-stage={prints.map(|fault| fault.stage.id())} data-lines={prints.map(faults::line_numbers)}>
                // Under the faults they are folded, so that the boards stay in view.
                if self.has_cards() {
                    { fold(title, blockers) }
                } else {
                    if self.findings.has(Role::Cause) { <h3>{ title }</h3> }
                    { blockers }
                }
            </div>
        }
    }
}
