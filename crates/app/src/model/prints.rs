//! The reading of the user's debug prints.

use std::rc::Rc;

use dolligi_core::diagnose::{Trace, TraceError, trace};
use yew::prelude::*;

use super::use_job;
use crate::same::Same;
use crate::state::{Action, State};

#[hook]
pub(super) fn use_prints(
    state: &State,
    is_open: bool,
    dispatch: &Callback<Action>,
) -> Option<Rc<Result<Trace, TraceError>>> {
    let on_stage = if is_open { state.on_stage() } else { None };
    let subject = on_stage.map(|(entry, case)| (Same(entry.input.clone()), case, Same(state.prints_text())));
    let subject = subject.filter(|(_, _, prints)| !prints.trim().is_empty());
    let found = use_job(subject.clone(), |subject| {
        subject.as_ref().map(|(input, case, prints)| trace(input.0.clone(), *case, prints.0.clone()))
    });

    // New prints take the stage to their case once; after that the choice of case is the user's.
    let followed = use_mut_ref(|| None);
    let wrong_case = found.as_deref().and_then(|found| Some(found.as_ref().ok()?.divergence.as_ref()?.case));
    let case_in_text = state.case();
    let dispatch = dispatch.clone();
    use_effect_with(found.clone().map(Same), move |found| {
        if found.is_some()
            && let Some((_, case, prints)) = subject
            && followed.replace(Some(prints.clone())) != Some(prints)
            && let Some(wrong_case) = wrong_case.filter(|&wrong_case| wrong_case != case)
        {
            dispatch.emit(Action::PickCase(case_in_text - case + wrong_case));
        }
    });
    found
}
