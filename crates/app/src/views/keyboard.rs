//! Shortcuts. They leave a control the keys that it needs.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use super::Ui;
use crate::browser::window;
use crate::state::Action;

const FIELDS: &str = "textarea, select, input:not([type=range]), [contenteditable]";

/// A listener that may prevent the default.
pub fn listen(target: &EventTarget, kind: &'static str, handler: Callback<Event>) -> EventListener {
    EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), move |event| {
        handler.emit(event.clone())
    })
}

/// Hears every key that nothing else has used. The handler says whether it has.
#[hook]
pub fn use_keys(handler: Callback<KeyboardEvent, bool>) {
    let latest = use_mut_ref(|| handler.clone());
    latest.replace(handler);
    use_effect_with((), move |()| {
        let on_key = Callback::from(move |event: Event| {
            let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
            let is_free =
                !(event.default_prevented() || event.alt_key() || event.is_composing() || is_in(&event, "dialog"));
            let handler = latest.borrow().clone();
            if is_free && handler.emit(event.clone()) {
                event.prevent_default();
            }
        });
        let listener = listen(&window(), "keydown", on_key);
        || drop(listener)
    });
}

fn is_in(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// The key, if it was pressed without Ctrl and is not the focused control's own.
pub fn plain_key(event: &KeyboardEvent) -> Option<String> {
    let key = event.key();
    let moves_within = key.starts_with("Arrow") || key == "Home" || key == "End";
    let is_taken = is_in(event, FIELDS)
        || (key == " " && is_in(event, "button, summary"))
        || (moves_within && is_in(event, "input, pre, .scroll"));
    (!is_taken && !event.ctrl_key() && !event.meta_key()).then_some(key)
}

/// Undo, redo and the list of keys.
#[hook]
pub fn use_page_keys(ui: &Ui, is_enabled: bool, help: &Callback<bool>) {
    let ui = ui.clone();
    let help = help.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        // The input's own undo knows nothing of edits made elsewhere, so ours stands in for it.
        let is_chord = (event.ctrl_key() || event.meta_key()) && (!is_in(&event, FIELDS) || is_in(&event, "#input"));
        match (event.code().as_str(), event.shift_key()) {
            _ if !is_enabled => return false,
            ("KeyZ", false) if is_chord => ui.send(Action::Undo),
            ("KeyZ", true) | ("KeyY", _) if is_chord => ui.send(Action::Redo),
            _ if plain_key(&event).as_deref() == Some("?") => help.emit(true),
            _ => return false,
        }
        true
    }));
}
