//! One rule, with a tiny run of its own that the stage's code draws.

use dolligi_core::Problem;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::i18n::machines::{ExplainedRule, words};
use crate::i18n::statement;
use crate::model::sketch;
use crate::scene::{Motion, Scene, Silhouette, Viewpoint, point, portrayal};
use crate::views::controls::{Button, hint};
use crate::views::{Ui, icons};

const MOTION_MILLISECONDS: u32 = 900;
const PHASE_MILLISECONDS: u32 = 1_200;

#[derive(PartialEq, Properties)]
pub struct RuleCardProps {
    pub ui: Ui,
    pub problem: Problem,
    pub rule: ExplainedRule,
    pub viewpoint: Viewpoint,
}

#[component]
pub fn RuleCard(RuleCardProps { ui, problem, rule, viewpoint }: &RuleCardProps) -> Html {
    // The phase that is playing. At rest, the card shows the last.
    let playing = use_state_eq(|| None::<usize>);
    let set_playing = playing.setter();
    let last = rule.phases;
    use_effect_with(*playing, move |&playing| {
        let timer = playing.map(|phase| {
            let wait = if phase == 0 { PHASE_MILLISECONDS / 2 } else { PHASE_MILLISECONDS };
            Timeout::new(wait, move || set_playing.set((phase < last).then_some(phase + 1)))
        });
        || drop(timer)
    });
    let frames = use_memo((*problem, *rule), |(problem, rule)| sketch::frames(*problem, rule).unwrap_or_default());
    let Some(frame) = frames.get(playing.unwrap_or(last)) else { return Html::default() };
    let viewport = match portrayal(*problem).silhouette {
        Silhouette::Strip => point(300.0, 184.0),
        Silhouette::Square => point(300.0, 240.0),
    };
    let base = words(*problem).base_of_rules;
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
