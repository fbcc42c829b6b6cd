//! Whether the [extras](crate::browser::extras) can be used yet.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::browser::{Task, extras, window};

#[derive(Clone, PartialEq)]
pub enum Extras {
    Absent,
    /// The callback tries again.
    Failed(Callback<()>),
    Loaded,
}

/// Fetches them once the visitor has done something, so that they are at hand later, and offline.
#[hook]
pub(super) fn use_early_download(is_enabled: bool) {
    use_effect_with(is_enabled, |&is_enabled| {
        let has_begun = Rc::new(Cell::new(false));
        let download = move |_: &Event| {
            if window().navigator().on_line() && !has_begun.replace(true) {
                // A failure is reported when they are wanted.
                wasm_bindgen_futures::spawn_local(async { _ = extras::load().await });
            }
        };
        let listeners =
            is_enabled.then(|| ["click", "focusin"].map(|kind| EventListener::once(&window(), kind, download.clone())));
        || drop(listeners)
    });
}

#[hook]
pub(super) fn use_extras(are_wanted: bool) -> Extras {
    let (has_failed, update) = (use_state_eq(|| false), use_force_update());
    let set_failed = has_failed.setter();
    use_effect_with((are_wanted, *has_failed), move |&(are_wanted, has_failed)| {
        set_failed.set(has_failed && are_wanted);
        // Even if they are loaded by now: the early download may have ended since this was rendered.
        let task = (are_wanted && !has_failed).then(|| {
            Task::spawn(async move {
                set_failed.set(extras::load().await.is_err());
                update.force_update();
            })
        });
        || drop(task)
    });
    match (extras::is_loaded(), *has_failed) {
        (true, _) => Extras::Loaded,
        (false, true) => Extras::Failed(Callback::from(move |()| has_failed.set(false))),
        (false, false) => Extras::Absent,
    }
}
