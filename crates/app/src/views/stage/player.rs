//! The controls that move through a run, and the clock that plays it.

use dolligi_core::Moment;
use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::i18n::{Text, label};
use crate::model::Run;
use crate::same::Same;
use crate::state::{Action, Control, Playback, Setting, Settings};
use crate::views::controls::{Button, Select, value_of};
use crate::views::{Ui, icons};

const SPEEDS: [(u32, &str); 6] = [(25, "0.25×"), (50, "0.5×"), (100, "1×"), (200, "2×"), (400, "4×"), (800, "8×")];
const MOST_TICKS: usize = 30;
const MOTION_MILLISECONDS: u32 = 700;
/// The time to read a phase's sentence before the next one plays.
const HOLD_MILLISECONDS: u32 = 500;

pub fn motion_milliseconds(speed: u32) -> u32 {
    MOTION_MILLISECONDS * 100 / speed
}

/// One pending timer while something moves or plays, and none otherwise.
#[hook]
pub fn use_clock(ui: &Ui, run: Option<Same<Run>>, playback: Playback, speed: u32, may_repeat: bool) {
    let ui = ui.clone();
    use_effect_with((playback, speed, may_repeat, run.is_some()), move |_| {
        let run = if playback.moving || playback.playing { run } else { None };
        let timer = run.map(|run| {
            let (wait, to) = match run.next() {
                _ if playback.moving => (MOTION_MILLISECONDS, Playback { moving: false, ..playback }),
                Some(moment) => (HOLD_MILLISECONDS, Playback { moment, moving: true, playing: true }),
                None if may_repeat && !run.is_at_start() => {
                    (HOLD_MILLISECONDS, Playback { moment: run.bounds.0, moving: false, playing: true })
                }
                None => (0, Playback::paused(playback.moment)),
            };
            Timeout::new(wait * 100 / speed, move || ui.send(Action::Tick { from: playback, to }))
        });
        || drop(timer)
    });
}

#[derive(PartialEq, Properties)]
pub struct PlayerProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub playing: bool,
    pub settings: Settings,
    pub is_embed: bool,
}

#[component]
pub fn Player(PlayerProps { ui, run, playing, settings, is_embed }: &PlayerProps) -> Html {
    let first = run.as_ref().map_or(0, |run| run.bounds.0.step);
    let last = run.as_ref().map_or(0, |run| if *is_embed { run.bounds.1.step } else { run.case().commands().len() });
    let step = run.as_ref().map_or(0, |run| run.frame.moment().step);
    let within = run.as_ref().map_or(0.0, |run| run.share_of_command());
    let steps = (last - first).max(1);
    let done = (step.saturating_sub(first) as f64 + within) / steps as f64;
    let rail = format!("--done:{done:.4};--ticks:{}", if steps <= MOST_TICKS { steps } else { 1 });
    let slider = use_node_ref();
    let node = slider.clone();
    // A range clamps its value, so that is set after the new bounds are.
    use_effect(move || {
        if let Some(slider) = node.cast::<HtmlInputElement>() {
            slider.set_value(&step.to_string());
        }
    });
    let button = |control: Control, name: Text, icon: icons::Icon, class: &'static str, id: Option<&'static str>| {
        let run = run.clone();

        let disabled = run.is_none();
        let dispatch = ui.dispatch.clone();
        let onclick = Callback::from(move |_| {
            if let Some(run) = &run {
                dispatch.emit(Action::Press(control, run.track()));
            }
        });
        html! { <Button label={ui.t(name)} {icon} {class} {id} {disabled} {onclick} /> }
    };
    let play_name = if *playing { label::PAUSE } else { label::PLAY };
    let play_icon = if *playing { icons::PAUSE } else { icons::PLAY };
    let update = use_force_update();
    let seek = ui.dispatch.reform(move |event: Event| {
        // A seek that is refused changes nothing else, and the slider must still spring back.
        update.force_update();
        Action::seek(Moment::after(value_of(&event).parse().unwrap_or(0)))
    });
    html! {
        <div class="player">
            <div class="transport">
                { button(Control::Start, label::TO_START, icons::START, "quiet extra", None) }
                { button(Control::Previous, label::PREVIOUS, icons::PREVIOUS, "quiet", Some("previous")) }
                { button(Control::Play, play_name, play_icon, "primary round", Some("play")) }
                { button(Control::Next, label::NEXT, icons::NEXT, "quiet", Some("next")) }
                { button(Control::End, label::TO_END, icons::END, "quiet extra", None) }
            </div>
            <div class="track">
                <div class="rail" style={rail}>
                    <input ref={slider} type="range" data-testid="position" aria-label={ui.t(label::POSITION)} min={first.to_string()}
                        max={last.to_string()} oninput={seek.reform(InputEvent::into)} onchange={&seek} />
                </div>
                <span class="count">{ format!("{step} / {last}") }</span>
            </div>
            <div class="options">
                <Select label={ui.t(label::SPEED)} value={settings.speed.to_string()}
                    options={SPEEDS.map(|(speed, name)| (speed.to_string(), name.to_owned())).to_vec()}
                    onchange={ui.dispatch.reform(|speed: String| Action::Configure(Setting::Speed(speed.parse().unwrap_or(100))))} />
                <Button label={ui.t(label::LOOP)} icon={icons::REPEAT} class="quiet extra" pressed={settings.repeat}
                    onclick={ui.on(Action::Configure(Setting::Repeat(!settings.repeat)))} />
            </div>
        </div>
    }
}
