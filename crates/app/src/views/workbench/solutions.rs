//! The list of the user's solutions.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{editor, files};
use crate::i18n::{library, terms, write_up};
use crate::library::{Address, Solution};
use crate::model::{self, Librarian};
use crate::same::Same;
use crate::state::{Action, State};
use crate::views::controls::{Button, hint, truth};
use crate::views::panel::{Panel, use_panel};
use crate::views::shelf::{self, ShelfRow};
use crate::views::{Ui, icons};

const BUTTON: &str = "solutions";

#[derive(PartialEq, Properties)]
pub struct SolutionsProps {
    pub ui: Ui,
    pub state: Same<State>,
    pub librarian: Same<Librarian>,
}

#[component]
pub fn Solutions(SolutionsProps { ui, state, librarian }: &SolutionsProps) -> Html {
    let panel = use_panel(BUTTON);
    let name = match state.open_solution() {
        Some(solution) => library::solution_name(ui.lang, &solution),
        None if state.desk.is_guest => ui.t(write_up::LINKED_CODE).to_owned(),
        None => ui.t(library::MY_SOLUTIONS).to_owned(),
    };
    html! {
        <div ref={&panel.node} class="solution-choice" onkeydown={&panel.onkeydown}>
            <button type="button" id={BUTTON} data-testid={BUTTON} title={ui.t(library::MY_SOLUTIONS)}
                aria-expanded={truth(panel.is_open)} onclick={&panel.toggle}>
                <span>{ name }</span>{ icons::DOWN.view() }
            </button>
            if panel.is_open {
                { list(ui, state, librarian, &panel) }
            }
        </div>
    }
}

fn list(ui: &Ui, state: &Same<State>, librarian: &Same<Librarian>, panel: &Panel) -> Html {
    let (deleted, kept): (Vec<_>, Vec<_>) =
        state.library.all_solutions().into_iter().partition(|solution| solution.cover.is_deleted);
    let named = |solution: &Rc<Solution>| {
        (Address::Solution(solution.cover.id.clone()), library::solution_name(ui.lang, solution))
    };
    let start = panel.choosing(ui, Action::NewSolution);
    let onnew = move |event| {
        start.emit(event);
        editor::go_to_line(1);
    };
    html! {
        <div class="drop-down stack">
            <div class="row">
                <Button label={ui.t(library::NEW_SOLUTION)} id="new-solution" icon={icons::PLUS} labelled=true onclick={onnew} />
                if !kept.is_empty() { { save_all_button(ui, state, librarian) } }
                { backup_picker(ui) }
            </div>
            <ol class="shelf">{ for kept.iter().map(|solution| row(ui, state, solution, panel)) }</ol>
            { shelf::bin(ui, deleted.iter().map(named).collect(), BUTTON) }
            { hint(ui.t(if kept.is_empty() { library::NO_SOLUTIONS } else { library::KEPT_HERE })) }
        </div>
    }
}

fn row(ui: &Ui, state: &State, solution: &Solution, panel: &Panel) -> Html {
    let id = &solution.cover.id;
    let name = library::solution_name(ui.lang, solution);
    let is_being_judged = state.judging.assignment_for(id).is_some();
    let standing = match solution.standing {
        _ if is_being_judged => html! { <span>{ ui.t(library::BEING_JUDGED) }</span> },
        Some(standing) => shelf::standing(ui, standing),
        None => html! { <span>{ ui.t(library::NOT_RUN) }</span> },
    };
    let facts = html! {
        <>
            { standing }
            if solution.cover.name.is_some() { <span>{ terms::problem_name(ui.lang, solution.problem) }</span> }
            <span>{ solution.language_in_force().name() }</span>
        </>
    };
    html! {
        <ShelfRow key={id.to_string()} ui={ui.clone()} address={Address::Solution(id.clone())} name={name.clone()}
            time={solution.cover.changed} {facts} is_current={*id == state.desk.id} home={BUTTON}>
            <button type="button" data-testid="solution" data-verdict={solution.standing.map(|standing| standing.verdict.id())}
                aria-current={truth(*id == state.desk.id)} onclick={panel.choosing(ui, Action::OpenSolution(id.clone()))}>
                { name }
            </button>
        </ShelfRow>
    }
}

pub fn save_all_button(ui: &Ui, state: &Same<State>, librarian: &Same<Librarian>) -> Html {
    let state = state.clone();
    let librarian = librarian.clone();
    let dispatch = ui.dispatch.clone();
    let onclick =
        move |_| spawn_local(model::save_backup(librarian.0.clone(), state.library.clone(), dispatch.clone()));
    html! { <Button label={ui.t(library::SAVE_ALL)} {onclick} /> }
}

fn backup_picker(ui: &Ui) -> Html {
    let dispatch = ui.dispatch.clone();
    let onchange = move |event: Event| {
        if let Some(file) = picked(&event).pop() {
            spawn_local(model::restore_backup(file, dispatch.clone()));
        }
    };
    html! {
        <label class="button file labelled">
            { ui.t(library::BRING_BACK) }
            <input type="file" accept=".json,application/json" data-testid="restore-solutions" {onchange} />
        </label>
    }
}

pub fn file_picker(ui: &Ui) -> Html {
    let name = ui.t(library::OPEN_FILES);
    let dispatch = ui.dispatch.clone();
    let onchange = move |event: Event| spawn_local(model::open_code_files(picked(&event), dispatch.clone()));
    html! {
        <label class="button file" title={name}>
            { icons::FILE.view() }
            <input type="file" multiple=true data-testid="open-solutions" aria-label={name} {onchange} />
        </label>
    }
}

fn picked(event: &Event) -> Vec<web_sys::File> {
    files::take_picked(&event.target_unchecked_into::<HtmlInputElement>())
}
