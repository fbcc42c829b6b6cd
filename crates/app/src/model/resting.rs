//! Notices when the user pauses while editing.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::state::{Action, State};

/// Short enough that code which stood for a second has been kept, even on a busy page.
const REST_MILLISECONDS: u32 = 800;

#[hook]
pub(super) fn use_resting(state: &State, dispatch: &Callback<Action>) {
    let dispatch = dispatch.clone();
    use_effect_with((state.desk.id.clone(), state.program().code), move |(_, code)| {
        let timer = (!code.is_empty()).then(|| Timeout::new(REST_MILLISECONDS, move || dispatch.emit(Action::Rest)));
        || drop(timer)
    });
}
