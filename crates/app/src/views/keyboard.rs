//! The page's shortcuts. They leave a control the keys that it needs.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::Ui;
use super::drawing::nudge;
use super::player::Control;
use crate::browser::window;
use crate::scene::{Camera, point};
use crate::state::Action;

const PAN_PIXELS: f64 = 80.0;

#[hook]
pub fn use_keyboard(ui: &Ui) {
    let latest = use_mut_ref(|| ui.clone());
    latest.replace(ui.clone());
    use_effect_with((), move |()| {
        let listener = EventListener::new_with_options(
            &window(),
            "keydown",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let ui = latest.borrow().clone();
                if let Some(action) =
                    event.dyn_ref().filter(|_| !event.default_prevented()).and_then(|event| action(&ui, event))
                {
                    event.prevent_default();
                    ui.send(action);
                }
            },
        );
        || drop(listener)
    });
}

fn action(ui: &Ui, event: &KeyboardEvent) -> Option<Action> {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is = |selector: &str| target.as_ref().is_some_and(|target| target.matches(selector).unwrap_or(false));
    let (key, is_page) = (event.key(), ui.state.embed.is_none());
    let is_field = is("textarea, select, input:not([type=range])");
    if event.alt_key() || event.is_composing() || ui.state.helping {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        // The input's own undo knows nothing of edits made elsewhere, so ours stands in for it.
        let ours = is_page && (!is_field || is("#input"));
        return match (event.code().as_str(), event.shift_key()) {
            ("KeyZ", false) if ours => Some(Action::Undo),
            ("KeyZ", true) | ("KeyY", _) if ours => Some(Action::Redo),
            _ => None,
        };
    }
    let moves_within = key.starts_with("Arrow") || key == "Home" || key == "End";
    if is_field || (key == " " && is("button, summary")) || (moves_within && is("input, pre, .scroll")) {
        return None;
    }
    let pan = |x: f64, y: f64| nudge(ui, 1.0, point(x, y) * PAN_PIXELS);
    match (key.as_str(), event.shift_key()) {
        ("ArrowLeft", true) => pan(1.0, 0.0),
        ("ArrowRight", true) => pan(-1.0, 0.0),
        ("ArrowUp", true) => pan(0.0, 1.0),
        ("ArrowDown", true) => pan(0.0, -1.0),
        ("ArrowLeft", _) => Control::Previous.action(ui),
        ("ArrowRight", _) => Control::Next.action(ui),
        ("Home", _) => Control::Start.action(ui),
        ("End", _) => Control::End.action(ui),
        (" ", _) => Control::Play.action(ui),
        ("+" | "=", _) => nudge(ui, super::drawing::ZOOM_STEP, point(0.0, 0.0)),
        ("-", _) => nudge(ui, 1.0 / super::drawing::ZOOM_STEP, point(0.0, 0.0)),
        ("0", _) => Some(Action::Look(Camera::default())),
        ("?", _) if is_page => Some(Action::Help(true)),
        _ => None,
    }
}
