//! The rules on one screen, and the algorithm's outline, which follows the player.

use std::rc::Rc;

use dolligi_core::{Frame, Moment, Order, Phase, Problem, Timeline, paste};
use yew::prelude::*;

use super::Ui;
use super::controls::{Button, hint};
use crate::i18n::label;
use crate::i18n::rules::{self, Cue, Rule};
use crate::model::Run;
use crate::scene::{Motion, Scene, Viewpoint, point};
use crate::state::{Action, Setting};

pub fn outline(ui: &Ui, problem: Problem, order: Order, run: Option<&Run>) -> Html {
    let cues = run.map_or(Vec::new(), |run| cues(&run.frame));
    let is_breadth_first = order == Order::BreadthFirst;
    let approach = |name, breadth_first: bool| {
        html! { <Button label={ui.t(name)} pressed={breadth_first == is_breadth_first} onclick={ui.on(Action::Configure(Setting::BreadthFirst(breadth_first)))} /> }
    };
    html! {
        <section class="card stack">
            <div class="row">
                <h2 class="grow">{ ui.t(label::OUTLINE) }</h2>
                if problem.has_gears() {
                    <div class="segments">{ approach(label::SCAN, false) }{ approach(label::BREADTH_FIRST, true) }</div>
                }
            </div>
            <ol class="outline">
                for (cue, line) in rules::outline(problem, order) {
                    <li aria-current={cues.contains(cue).then_some("step")}>{ ui.t(*line) }</li>
                }
            </ol>
            if let Some(run) = run.filter(|_| problem.has_gears() && is_breadth_first) {
                <p class="queue">{ format!("{}: {:?}", ui.t(label::QUEUE), run.frame.waiting().iter().map(|gear| gear + 1).collect::<Vec<_>>()) }</p>
            }
        </section>
    }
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

#[derive(PartialEq, Properties)]
pub struct StatementProps {
    pub ui: Ui,
    pub problem: Problem,
}

#[component]
pub fn Statement(StatementProps { ui, problem }: &StatementProps) -> Html {
    html! {
        <section class="card stack">
            <h2>{ crate::i18n::terms::problem(ui.lang, *problem) }</h2>
            <ol class="rules">
                for rule in rules::rules(*problem) {
                    <li>
                        <div class="sketch" aria-hidden="true">{ sketch(*problem, &rule).map(|svg| Html::from_html_unchecked(svg.into())) }</div>
                        <p>{ ui.t(rule.text) }</p>
                        { hint(ui.t(rule.pitfall)) }
                    </li>
                }
            </ol>
        </section>
    }
}

/// The rule's tiny run, drawn by the stage's own code.
fn sketch(problem: Problem, rule: &Rule) -> Option<String> {
    let input = paste::read(rule.input, None).ok()?.inputs.pop()?.input;
    let timeline = Timeline::of_cases(Rc::new(input), problem).finish().pop()?;
    let moment = (0..rule.phases).try_fold(Moment::default(), |moment, _| timeline.next(moment))?;
    let size = if problem.has_gears() { point(190.0, 132.0) } else { point(190.0, 190.0) };
    Some(
        Scene::new(problem, &timeline.frame(moment, Order::Scan), Viewpoint { viewport: size, ..Viewpoint::default() })
            .draw(Motion::Still)
            .frozen(size, 1.0),
    )
}
