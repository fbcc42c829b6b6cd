//! A finding other than a broken rule: its sentence, its lines, and whatever else proves it.

use dolligi_core::Problem;
use dolligi_core::judge::findings::{Alternative, Checklist};
use dolligi_core::judge::{Finding, Role};
use dolligi_core::runner::Halt;
use yew::prelude::*;

use super::lines::{Quoter, prose};
use super::marks;
use super::ui::ReportUi;
use crate::i18n::{chat, findings, label, verdicts};
use crate::state::{Action, Degree};
use crate::views::Ui;
use crate::views::controls::{Button, code_block, fold, hint};
use crate::views::debug::{cards, prints};

/// Draws the findings of one report or trial.
pub(super) struct Findings<'a> {
    pub ui: &'a ReportUi,
    pub problem: Problem,
    pub all: Vec<&'a Finding>,
    pub degree: Degree,
}

impl Findings<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.all.iter().any(|finding| finding.role() == role)
    }

    pub fn with_role(&self, role: Role, quoter: &mut Quoter<'_>) -> Html {
        self.all.iter().filter(|finding| finding.role() == role).map(|finding| self.one(finding, quoter)).collect()
    }

    fn one(&self, finding: &Finding, quoter: &mut Quoter<'_>) -> Html {
        let ui = &self.ui.ui;
        let sentence = findings::sentence(ui.lang, self.problem, finding).map(|sentence| prose(&sentence));
        let shows_lines = self.degree >= Degree::Line || finding.role() == Role::Blocker;
        let lines = shows_lines.then(|| quoter.quote(&marks::of(ui.lang, finding)));
        let content = match finding {
            Finding::Alternative(alternative) => return self.alternative(*alternative, sentence),
            Finding::Checklist(found) => return checklist(ui, found),
            Finding::Prints(trace) => html! {
                <>
                    { prints::divergence(ui, trace, 1) }
                    if trace.divergence.is_some() { { prints::evidence(ui, trace) } }
                </>
            },
            // Its line carries its sentence.
            Finding::Blocker(_) => lines.unwrap_or_default(),
            Finding::StrayPrints(stray) if stray.lines.is_empty() => {
                html! { <p class="claim" data-testid={self.ui.test_id("blocker")}>{ sentence }</p> }
            }
            Finding::Halted(halted) if shows_lines => {
                html! { <><p class="claim">{ sentence }</p>{ lines }{ halt_message(halted.halt, &halted.message) }</> }
            }
            _ => html! { <><p class="claim">{ sentence }</p>{ lines }</> },
        };
        let class = match finding.role() {
            Role::Context => "context",
            Role::Cause => "cause",
            Role::Blocker => "blocker",
            Role::Remark => "remark",
        };
        html! { <div class={classes!("said", class)}>{ content }</div> }
    }

    fn alternative(&self, alternative: Alternative, sentence: Option<Html>) -> Html {
        let ui = &self.ui.ui;
        let (problem, verdict) = match alternative {
            Alternative::Variant(problem, verdict) => (problem, Some(verdict.id())),
            Alternative::Sibling(problem) => (problem, None),
        };
        html! {
            <div class="said context other-judge" data-testid={self.ui.test_id("other-verdict")} data-problem={problem.id()} data-verdict={verdict}>
                <p class="claim">{ sentence }</p>
                <Button label={verdicts::run(ui.lang, problem)} class="link" onclick={ui.on(Action::RunAs(problem))} />
            </div>
        }
    }
}

fn checklist(ui: &Ui, checklist: &Checklist) -> Html {
    let passed = checklist.passed.iter().map(|probe| cards::probe(ui, probe, None, Html::default())).collect();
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

/// A crash's trace is folded under the line that names the error.
pub(super) fn halt_message(halt: Halt, words: &str) -> Html {
    let gist = chat::gist(words);
    if halt != Halt::Crash || gist == words.trim() {
        return message(words);
    }
    html! { <details class="crash"><summary><code>{ gist }</code></summary>{ message(words) }</details> }
}

/// The compiler's or the runtime's own words.
pub(super) fn message(words: &str) -> Html {
    if words.is_empty() { Html::default() } else { code_block(words.to_owned(), None) }
}
