//! Reads a long paste between frames.

use dolligi_core::paste;
use yew::prelude::*;

use super::use_job;
use crate::same::Same;
use crate::state::{Action, State};

#[hook]
pub(super) fn use_reading(state: &State, dispatch: &Callback<Action>) {
    let text = state.document.text.clone();
    let chosen = state.document.named_problem();
    let dispatch = dispatch.clone();
    let unread = state.content.is_unread.then(|| Same(state.content.clone()));
    let reading = use_job(unread, |unread| unread.as_ref().map(|_| paste::read_in_slices(text.clone(), chosen)));
    use_effect_with(reading.map(Same), move |reading| {
        if let Some(Same(reading)) = reading {
            dispatch.emit(Action::FinishReading(text, reading.clone()));
        }
    });
}
