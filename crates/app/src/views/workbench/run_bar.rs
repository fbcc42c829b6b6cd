//! Run, Try and Stop, and on a phone the switch between the editor and the report.

use yew::prelude::*;

use crate::browser::page;
use crate::i18n::{Text, label, library, verdicts};
use crate::state::judging::Purpose;
use crate::state::{Action, Page, Program, State};
use crate::views::controls::{Button, truth};
use crate::views::{Ui, icons};

const REPORT_PAGE: &str = "page-report";

pub fn run_bar(ui: &Ui, state: &State, program: &Program) -> Html {
    let assignment = state.judging.assignment_for(&state.desk.id);
    let is_being_run = assignment
        .is_some_and(|assignment| assignment.program == *program && matches!(assignment.purpose, Purpose::Run(_)));
    let can_run = program.can_run() && !is_being_run;
    let can_try = program.can_run() && assignment.is_none() && state.on_stage().is_some();
    let is_busy = state.judging.in_hand().is_some();
    let page = |page: Page, id: &'static str, name: Text| {
        html! { <Button label={ui.t(name)} {id} pressed={state.page == page} onclick={ui.on(Action::TurnTo(page))} /> }
    };
    html! {
        <div class={classes!("row", "run-bar", is_busy.then_some("busy"))}>
            <button type="button" id="run" data-testid="run" class="primary" aria-disabled={truth(!can_run)}
                onclick={order(ui, Action::Run, can_run)}>
                { icons::PLAY.view() }
                <span class="wide">{ verdicts::run(ui.lang, program.problem) }</span>
                <span class="narrow">{ ui.t(label::RUN) }</span>
            </button>
            <button type="button" id="try" data-testid="try" aria-disabled={truth(!can_try)} onclick={order(ui, Action::Try, can_try)}>
                <span class="wide">{ ui.t(label::TRY) }</span>
                <span class="narrow">{ ui.t(library::TRY_BRIEFLY) }</span>
            </button>
            <button type="button" id="stop" data-testid="stop" aria-disabled={truth(!is_busy)} onclick={order(ui, Action::Stop, is_busy)}>
                { ui.t(label::STOP) }
            </button>
            <span id="editor-keys" class="hint keys-hint">{ ui.t(label::EDITOR_KEYS) }</span>
            <div class="segments pages" role="group" aria-label={ui.t(library::PAGES)}>
                { page(Page::Editor, "page-editor", library::EDITOR_PAGE) }
                { page(Page::Report, REPORT_PAGE, library::REPORT_PAGE) }
            </div>
        </div>
    }
}

/// These buttons are never `disabled`, which would take the focus from whoever has just pressed one.
fn order(ui: &Ui, action: Action, is_possible: bool) -> Callback<MouseEvent> {
    let ui = ui.clone();
    Callback::from(move |_| {
        if is_possible {
            // On a phone this puts the keyboard away. Elsewhere that button is not shown, and takes no focus.
            page::focus(REPORT_PAGE);
            ui.send(action.clone());
        }
    })
}
