//! The algorithm's outline, which follows the player.

use dolligi_core::{Frame, Order, Phase, Problem};
use yew::prelude::*;

use crate::i18n::label;
use crate::i18n::machines::{Cue, words};
use crate::model::Run;
use crate::views::Ui;
use crate::views::controls::fold;

/// Folded, so that it spoils nothing for someone who wants to solve the problem.
pub fn hint(ui: &Ui, problem: Problem, order: Order, run: Option<&Run>) -> Html {
    let cues = run.map_or(Vec::new(), |run| cues(&run.frame));
    let lines = html! {
        <ol class="outline">
            for (cue, line) in (words(problem).outline)(order) {
                <li aria-current={cues.contains(cue).then_some("step")}>{ ui.t(*line) }</li>
            }
        </ol>
    };
    html! { <section class="card">{ fold(ui.t(label::OUTLINE), lines) }</section> }
}

fn cues(frame: &Frame) -> Vec<Cue> {
    let erases = frame.step().is_some_and(|step| !step.groups.is_empty());
    let adjusts = frame.step().is_some_and(|step| step.average.is_some());
    match frame.phase() {
        Phase::Start => vec![Cue::Start],
        Phase::Compare { first, .. } => frame
            .compared()
            .iter()
            .skip(first)
            .map(|contact| if contact.to.row > contact.from.row { Cue::Right } else { Cue::Left })
            .collect(),
        Phase::Turn => vec![Cue::Turn],
        Phase::Inspect if erases => vec![Cue::Match],
        Phase::Apply if erases => vec![Cue::Erase],
        Phase::Apply if adjusts => vec![Cue::Adjust],
        Phase::Inspect | Phase::Apply => vec![Cue::Average],
    }
}
