//! The controls that move through a run, and the clock that plays it.

use dolligi_core::Moment;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::controls::{Button, Select, text, value_of, wrap};
use super::icons::{self, Icon};
use super::{Run, Ui};
use crate::i18n::{Text, label};
use crate::state::{Action, State};

const SPEEDS: [(u32, &str); 6] = [(25, "0.25×"), (50, "0.5×"), (100, "1×"), (200, "2×"), (400, "4×"), (800, "8×")];
const MOTION_MILLISECONDS: u32 = 700;
/// The time to read a phase's sentence before the next one plays.
const HOLD_MILLISECONDS: u32 = 500;

fn scaled(state: &State, milliseconds: u32) -> u32 {
    milliseconds * 100 / state.stored.settings.speed.clamp(25, 800)
}

pub fn motion_milliseconds(state: &State) -> u32 {
    scaled(state, MOTION_MILLISECONDS)
}

#[derive(Clone, Copy)]
pub enum Control {
    Start,
    Previous,
    Play,
    Next,
    End,
}

impl Control {
    pub fn action(self, ui: &Ui) -> Option<Action> {
        let run = ui.run.as_ref()?;
        Some(match self {
            Self::Start => Action::Seek(run.bounds.0),
            Self::Previous => Action::Seek(run.previous().unwrap_or(run.bounds.0)),
            Self::Play if ui.state.playing => Action::Pause,
            Self::Play => run.next().map_or(Action::Show { moment: run.bounds.0, moving: false, playing: true }, play),
            Self::Next => {
                run.next().map_or(Action::Pause, |moment| Action::Show { moment, moving: true, playing: false })
            }
            Self::End => Action::Seek(run.bounds.1),
        })
    }

    fn button(self, ui: &Ui, text: Text, icon: Icon) -> Button {
        let for_click = ui.clone();
        let onclick =
            Callback::from(move |_| self.action(&for_click).into_iter().for_each(|action| for_click.send(action)));
        Button::new(ui.t(text), onclick).icon(icon).class("quiet").enabled(ui.run.is_some())
    }
}

fn play(moment: Moment) -> Action {
    Action::Show { moment, moving: true, playing: true }
}

/// One pending timer while something moves or plays, and none otherwise.
#[hook]
pub fn use_clock(ui: &Ui) {
    let state = &ui.state;
    let parting = ui
        .run
        .as_ref()
        .and_then(|run| run.wrong.as_ref())
        .filter(|_| state.seeks_parting)
        .map(|wrong| wrong.comparison.parts_at);
    let dispatcher = ui.dispatcher.clone();
    use_effect_with(parting, move |parting| {
        parting.iter().for_each(|&command| dispatcher.dispatch(Action::FoundParting(command)))
    });

    let ui = ui.clone();
    let key = (state.moment, state.moving, state.playing, state.stored.settings.clone(), ui.run.is_some());
    use_effect_with(key, move |&(_, moving, playing, ..)| {
        let wait = if moving { MOTION_MILLISECONDS } else { 0 } + if playing { HOLD_MILLISECONDS } else { 0 };
        let timer = ui
            .run
            .clone()
            .filter(|_| wait > 0)
            .map(|run| Timeout::new(scaled(&ui.state, wait), move || ui.send(tick(&ui.state, &run))));
        || drop(timer)
    });
}

fn tick(state: &State, run: &Run) -> Action {
    match run.next() {
        _ if !state.playing => Action::Settle,
        Some(moment) => play(moment),
        None if state.stored.settings.repeat && !run.is_at_start() => {
            Action::Show { moment: run.bounds.0, moving: false, playing: true }
        }
        None => Action::Seek(run.bounds.1),
    }
}

pub fn player(ui: &Ui) -> Html {
    let (first, last) = ui.run.as_ref().map_or((0, 0), |run| (run.bounds.0.step, run.bounds.1.step));
    let step = ui.run.as_ref().map_or(0, |run| run.frame.moment().step);
    let (play_text, play_icon) =
        if ui.state.playing { (label::PAUSE, icons::PAUSE) } else { (label::PLAY, icons::PLAY) };
    let (for_seek, for_speed, settings) = (ui.clone(), ui.clone(), &ui.state.stored.settings);
    let seek = Callback::from(move |event: Event| {
        for_seek.send(Action::Seek(Moment::after(value_of(&event).parse().unwrap_or(0))))
    });
    let set_speed = Callback::from(move |speed: String| {
        for_speed.send(for_speed.configure(|settings| settings.speed = speed.parse().unwrap_or(100)))
    });
    let buttons = vec![
        Control::Start.button(ui, label::TO_START, icons::START).class("quiet extra").view(),
        Control::Previous.button(ui, label::PREVIOUS, icons::PREVIOUS).test_id("previous").view(),
        Control::Play.button(ui, play_text, play_icon).class("primary round").test_id("play").view(),
        Control::Next.button(ui, label::NEXT, icons::NEXT).test_id("next").view(),
        Control::End.button(ui, label::TO_END, icons::END).class("quiet extra").view(),
    ];
    let slider = html! { <Slider {first} {last} {step} label={ui.t(label::POSITION)} {seek} /> };
    let options = vec![
        html! {
            <Select label={ui.t(label::SPEED)} value={settings.speed.to_string()} onchange={set_speed}
                options={SPEEDS.map(|(speed, name)| (speed.to_string(), name.to_owned())).to_vec()} />
        },
        ui.button(label::LOOP, ui.configure(|settings| settings.repeat ^= true))
            .icon(icons::REPEAT)
            .class("quiet")
            .pressed(settings.repeat)
            .view(),
    ];
    let track = wrap("div", "track", vec![slider, text("span", "count", format!("{step} / {last}"))]);
    wrap("div", "player", vec![wrap("div", "transport", buttons), track, wrap("div", "options extra", options)])
}

#[derive(PartialEq, Properties)]
struct SliderProps {
    first: usize,
    last: usize,
    step: usize,
    label: &'static str,
    seek: Callback<Event>,
}

#[component]
fn Slider(props: &SliderProps) -> Html {
    let node = use_node_ref();
    let (slider, step) = (node.clone(), props.step);
    // A range clamps its value, so that is set after the new bounds are.
    use_effect(move || {
        slider.cast::<web_sys::HtmlInputElement>().iter().for_each(|slider| slider.set_value(&step.to_string()))
    });
    html! {
        <input ref={node} type="range" data-testid="position" aria-label={props.label} min={props.first.to_string()}
            max={props.last.to_string()} oninput={props.seek.reform(InputEvent::into)} onchange={&props.seek} />
    }
}
