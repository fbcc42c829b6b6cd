//! Whether the [extras](crate::browser::extras) can be used yet.

use yew::prelude::*;

use crate::browser::{Task, extras};

#[derive(Clone, PartialEq)]
pub enum Extras {
    Absent,
    /// The callback tries again.
    Failed(Callback<()>),
    Loaded,
}

#[hook]
pub(super) fn use_extras(are_wanted: bool) -> Extras {
    let (has_failed, update) = (use_state_eq(|| false), use_force_update());
    let set_failed = has_failed.setter();
    use_effect_with((are_wanted, *has_failed), move |&(are_wanted, has_failed)| {
        set_failed.set(has_failed && are_wanted);
        let task = (are_wanted && !has_failed && !extras::is_loaded()).then(|| {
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
