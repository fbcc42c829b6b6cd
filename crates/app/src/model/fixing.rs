//! Searches a fix for the current report, whenever no Run or Try needs the sandbox.

use std::cell::Cell;
use std::rc::Rc;

use dolligi_core::fix::{self, Fix};
use dolligi_core::judge::Report;
use yew::prelude::*;

use super::results::Results;
use super::runner::{self, SandboxSlot};
use crate::browser::{self, Task};
use crate::same::Same;
use crate::state::State;

/// How long a Run waits for the search's last request, which would keep the runtime warm, before that is ended.
const GRACE_MILLISECONDS: u32 = 200;

/// How the search for the current report stands.
#[derive(Clone, PartialEq)]
pub enum Fixing {
    Searching,
    Found(Same<Fix>),
    NotFound,
}

/// A search that has come to its end.
struct Searched {
    report: Same<Report>,
    /// The fix, and the report with its lines first.
    found: Option<(Rc<Fix>, Rc<Report>)>,
}

/// Gives nothing if no fix is looked for. Once one is found, the report in `results` has its lines first.
#[hook]
pub(super) fn use_fixing(state: &State, results: &mut Results, slot: &SandboxSlot) -> Option<Fixing> {
    let searched = use_state(|| None::<Searched>);
    let task = use_mut_ref(|| None::<Task>);

    let report = match &results.run {
        Some(Ok(report)) if fix::is_wanted(report) => Some(Same(report.clone())),
        _ => None,
    };
    let own = searched.as_ref().filter(|searched| Some(&searched.report) == report.as_ref());
    let is_sandbox_needed = state.judging.in_hand().is_some();
    let due = if own.is_none() && !is_sandbox_needed { report.clone() } else { None };

    let language = state.program().language;
    let set_searched = searched.setter();
    let slot = slot.clone();
    let search_task = task.clone();
    use_effect_with(due, move |due| {
        let is_dismissed = Rc::new(Cell::new(false));
        if let Some(report) = due.clone() {
            let is_dismissed = is_dismissed.clone();
            search_task.replace(Some(Task::spawn(async move {
                let mut runner = runner::dismissible_runner(language, slot, is_dismissed.clone());
                // A runtime that fails has found no fix, which is all that the page then says.
                let fix = fix::search(&mut runner, &report, language).await.unwrap_or_default();
                if !is_dismissed.get() {
                    let led = fix.as_ref().map(|fix| Rc::new(fix.leading(&report)));
                    set_searched.set(Some(Searched { report, found: fix.map(Rc::new).zip(led) }));
                }
            })));
        }
        move || is_dismissed.set(true)
    });
    use_effect_with(is_sandbox_needed, move |&is_needed| {
        if is_needed && let Some(dismissed) = task.take() {
            wasm_bindgen_futures::spawn_local(async move {
                browser::pause(GRACE_MILLISECONDS).await;
                drop(dismissed);
            });
        }
    });

    report?;
    let Some(own) = own else { return Some(Fixing::Searching) };
    let Some((fix, led)) = &own.found else { return Some(Fixing::NotFound) };
    results.run = Some(Ok(led.clone()));
    Some(Fixing::Found(Same(fix.clone())))
}
