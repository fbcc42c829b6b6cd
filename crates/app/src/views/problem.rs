//! The rules on one screen, and the algorithm's outline, which follows the player.

use std::rc::Rc;

use dolligi_core::{Frame, Moment, Order, Phase, Problem, Timeline, paste};
use yew::prelude::*;

use crate::components::Ui;
use crate::components::controls::{row, text, wrap};
use crate::i18n::rules::{self, Cue, Rule};
use crate::i18n::{Lang, label};
use crate::scene::{Motion, Scene, point};

pub fn rules(ui: &Ui) -> Html {
    let (problem, order) = (ui.state.problem(), ui.state.order());
    let frame = ui.run.as_ref().map(|run| &*run.frame);
    let cues = frame.map_or(Vec::new(), cues);
    let lines = rules::outline(problem, order).iter().map(|(cue, line)| {
        html! { <li aria-current={cues.contains(cue).then_some("step")}>{ ui.t(*line) }</li> }
    });
    let approach = |name, breadth_first: bool| {
        ui.button(name, ui.configure(|settings| settings.breadth_first = breadth_first))
            .pressed(breadth_first == (order == Order::BreadthFirst))
            .view()
    };
    let mut parts = vec![text("h3", "grow", ui.t(label::OUTLINE))];
    if problem.has_gears() {
        parts.extend([approach(label::SCAN, false), approach(label::BREADTH_FIRST, true)]);
    }
    let queue = frame.filter(|_| problem.has_gears() && order == Order::BreadthFirst).map(|frame| {
        let gears: Vec<String> = frame.waiting().iter().map(|gear| (gear + 1).to_string()).collect();
        text("p", "queue", format!("{}: [{}]", ui.t(label::QUEUE), gears.join(", ")))
    });
    Html::from_iter([
        row(parts),
        wrap("ol", "outline", lines.collect()),
        queue.unwrap_or_default(),
        html! { <RuleList {problem} lang={ui.lang()} /> },
    ])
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
struct RuleListProps {
    problem: Problem,
    lang: Lang,
}

#[component]
fn RuleList(&RuleListProps { problem, lang }: &RuleListProps) -> Html {
    let item = |rule: Rule| {
        let picture = html! { <div class="sketch" aria-hidden="true">{ sketch(problem, &rule).map(|svg| Html::from_html_unchecked(svg.into())) }</div> };
        wrap("li", "", vec![picture, text("p", "", lang.of(rule.text)), text("p", "hint", lang.of(rule.pitfall))])
    };
    wrap("ol", "rules", rules::rules(problem).into_iter().map(item).collect())
}

/// The rule's tiny run, drawn by the stage's own code.
fn sketch(problem: Problem, rule: &Rule) -> Option<String> {
    let input = paste::read(rule.input, None).ok()?.inputs.pop()?.input;
    let timeline = Timeline::of_cases(Rc::new(input), problem).finish().pop()?;
    let moment = (0..rule.phases).try_fold(Moment::default(), |moment, _| timeline.next(moment))?;
    let size = if problem.has_gears() { point(190.0, 132.0) } else { point(190.0, 190.0) };
    Some(Scene::new(problem, &timeline.frame(moment, Order::Scan), size).draw(Motion::Still).frozen(size, 1.0))
}
