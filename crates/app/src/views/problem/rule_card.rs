//! One rule, with a tiny run of its own that the stage's code draws.

use std::iter::successors;
use std::rc::Rc;

use dolligi_core::{Frame, Moment, Order, Problem, Timeline, paste};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::i18n::rules::Rule;
use crate::i18n::{Base, statement};
use crate::scene::{Motion, Scene, Viewpoint, point};
use crate::views::controls::{Button, hint};
use crate::views::{Ui, icons};

const MOTION_MILLISECONDS: u32 = 900;
const PHASE_MILLISECONDS: u32 = 1_200;

#[derive(PartialEq, Properties)]
pub struct RuleCardProps {
    pub ui: Ui,
    pub problem: Problem,
    pub rule: Rule,
    pub viewpoint: Viewpoint,
}

/// From the start to the phase that shows the rule.
fn frames(problem: Problem, rule: &Rule) -> Option<Vec<Frame>> {
    let input = paste::read(rule.input, None).ok()?.inputs.pop()?.input;
    let timeline = Timeline::of_cases(Rc::new(input), problem).finish().pop()?;
    let moments = successors(Some(Moment::default()), |&moment| timeline.next(moment));
    Some(moments.take(rule.phases + 1).map(|moment| timeline.frame(moment, Order::Scan)).collect())
}

#[component]
pub fn RuleCard(RuleCardProps { ui, problem, rule, viewpoint }: &RuleCardProps) -> Html {
    // The phase that is playing. At rest, the card shows the last.
    let playing = use_state_eq(|| None::<usize>);
    let (set_playing, last) = (playing.setter(), rule.phases);
    use_effect_with(*playing, move |&playing| {
        let timer = playing.map(|phase| {
            let wait = if phase == 0 { PHASE_MILLISECONDS / 2 } else { PHASE_MILLISECONDS };
            Timeout::new(wait, move || set_playing.set((phase < last).then_some(phase + 1)))
        });
        || drop(timer)
    });
    let frames = use_memo((*problem, *rule), |(problem, rule)| frames(*problem, rule).unwrap_or_default());
    let Some(frame) = frames.get(playing.unwrap_or(last)) else { return Html::default() };
    let viewport = point(300.0, if problem.has_gears() { 184.0 } else { 240.0 });
    // As the words of the rules count.
    let base = if problem.has_gears() { Base::Zero } else { Base::One };
    let scene = Scene::new(*problem, frame, Viewpoint { viewport, base, ..*viewpoint });
    let picture = scene.draw(if playing.is_some() { Motion::Live } else { Motion::Still });
    let style = format!(
        "{}--duration:{MOTION_MILLISECONDS}ms;width:{}px;height:{}px",
        picture.variables(),
        viewport.x,
        viewport.y
    );
    html! {
        <li>
            <div class="sketch" aria-hidden="true" {style}><div>{ Html::from_html_unchecked(picture.layers(viewport).into()) }</div></div>
            <div class="row">
                <p class="grow"><strong>{ ui.t(rule.text) }</strong></p>
                <Button label={ui.t(statement::PLAY_RULE)} icon={icons::PLAY} class="primary" onclick={move |_| playing.set(Some(0))} />
            </div>
            { hint(ui.t(rule.pitfall)) }
        </li>
    }
}
