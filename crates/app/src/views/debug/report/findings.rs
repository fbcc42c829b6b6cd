//! One finding: its sentence, its lines, and whatever else proves it.

use dolligi_core::Problem;
use dolligi_core::judge::findings::Alternative;
use dolligi_core::judge::{Finding, Role};
use yew::prelude::*;

use super::lines::{Listing, prose};
use super::ui::ReportUi;
use super::{logic, marks};
use crate::i18n::{findings, verdicts};
use crate::views::controls::{Button, code_block};
use crate::views::debug::prints;

/// Draws the findings of one report or trial.
pub(super) struct Findings<'a> {
    pub ui: &'a ReportUi,
    pub problem: Problem,
    pub all: &'a [Finding],
    pub listing: Listing<'a>,
    pub run_as: Callback<Problem>,
    /// Whether the run that the findings followed is the one that is replayed. After Try it is not.
    pub is_replayed: bool,
}

impl Findings<'_> {
    pub fn has(&self, role: Role) -> bool {
        self.all.iter().any(|finding| finding.role() == role)
    }

    pub fn with_role(&mut self, role: Role) -> Html {
        self.all.iter().filter(|finding| finding.role() == role).map(|finding| self.one(finding)).collect()
    }

    fn one(&mut self, finding: &Finding) -> Html {
        let ui = &self.ui.ui;
        let sentence = findings::sentence(ui.lang, ui.base, self.problem, finding).map(|sentence| prose(&sentence));
        let lines = self.listing.quote(&marks::of(ui.lang, finding), &finding.suspects());
        let content = match finding {
            Finding::Alternative(alternative) => return self.alternative(*alternative, sentence),
            Finding::Checklist(checklist) => return logic::checklist(ui, checklist),
            Finding::Prints(trace) => html! {
                <>
                    { prints::divergence(ui, trace, 1) }
                    if trace.divergence.is_some() { { prints::evidence(ui, trace) } }
                </>
            },
            Finding::Logic(found) => {
                let followed = found.following.as_deref();
                let has_parting = followed.is_some_and(|followed| followed.parting.is_some());
                html! {
                    <>
                        if sentence.is_some() && !(has_parting && self.is_replayed) { <p class="sentence">{ sentence }</p> }
                        if self.is_replayed { { logic::followed(self.ui, followed) } }
                        { lines }
                    </>
                }
            }
            // Its line carries its sentence.
            Finding::Blocker(_) => lines,
            Finding::StrayPrints(stray) if stray.lines.is_empty() => {
                html! { <p class="sentence" data-testid={self.ui.test_id("blocker")}>{ sentence }</p> }
            }
            Finding::Halted(halted) => {
                html! { <><p class="sentence">{ sentence }</p>{ lines }{ message(&halted.message) }</> }
            }
            _ => html! { <><p class="sentence">{ sentence }</p>{ lines }</> },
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
        let (problem, verdict) = match alternative {
            Alternative::Variant(problem, verdict) => (problem, Some(verdict.id())),
            Alternative::Sibling(problem) => (problem, None),
        };
        html! {
            <div class="said context other-judge" data-testid={self.ui.test_id("other-verdict")} data-problem={problem.id()} data-verdict={verdict}>
                <p class="sentence">{ sentence }</p>
                <Button label={verdicts::run(self.ui.ui.lang, problem)} onclick={self.run_as.reform(move |_| problem)} />
            </div>
        }
    }
}

/// The compiler's or the runtime's own words.
pub(super) fn message(words: &str) -> Html {
    if words.is_empty() { Html::default() } else { code_block(words.to_owned(), None) }
}
