//! A study group's table: the files that were opened together, and what came of each.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{Button, truth};
use super::{Ui, icons, shelf};
use crate::i18n::{library, report, terms, write_up};
use crate::library::Solution;
use crate::state::{Action, State};

pub fn table(ui: &Ui, state: &State) -> Html {
    let solutions = state.group_solutions();
    if solutions.is_empty() {
        return Html::default();
    }
    let standings: Vec<_> = solutions.iter().filter_map(|solution| solution.standing).collect();
    let passed = standings.iter().filter(|standing| standing.has_passed() && !standing.has_blocker).count();
    html! {
        <section class="card group" data-testid="group">
            <details open=true>
                <summary>{ write_up::group_progress(ui.lang, standings.len(), passed, solutions.len()) }</summary>
                <div class="rows">
                    <table>
                        <thead>
                            <tr>
                                for heading in [write_up::FILE, write_up::VERDICT, write_up::BROKEN_STAGES, write_up::TIME] {
                                    <th scope="col">{ ui.t(heading) }</th>
                                }
                            </tr>
                        </thead>
                        <tbody>{ for solutions.iter().map(|solution| row(ui, state, solution)) }</tbody>
                    </table>
                </div>
            </details>
            <Button label={ui.t(write_up::CLOSE_TABLE)} icon={icons::CLOSE} class="quiet" onclick={ui.on(Action::CloseGroup)} />
        </section>
    }
}

fn row(ui: &Ui, state: &State, solution: &Rc<Solution>) -> Html {
    let id = &solution.cover.id;
    let is_in_hand = state.judging.in_hand().is_some_and(|assignment| assignment.solution == *id);
    let verdict = match solution.standing {
        _ if is_in_hand => ui.t(library::BEING_JUDGED).into(),
        _ if state.judging.assignment_for(id).is_some() => ui.t(write_up::WAITING).into(),
        Some(standing) => shelf::standing(ui, standing),
        None => ui.t(library::NO_VERDICT).into(),
    };
    let versions = state.library.versions(id);
    let summary = versions.iter().find_map(|version| version.summary.as_ref());
    let stages: Vec<_> =
        summary.iter().flat_map(|summary| summary.broken_stages()).map(|stage| ui.t(report::stage(stage))).collect();
    let time = summary.and_then(|summary| summary.slowest_milliseconds).map(|time| format!("{time} ms"));
    html! {
        <tr key={id.to_string()} aria-current={truth(*id == state.desk.id)} onclick={ui.on(Action::OpenSolution(id.clone()))}>
            <th scope="row">
                <button type="button" class="link">{ library::solution_name(ui.lang, solution) }</button>
                if summary.is_some() { <span class="hint">{ terms::problem_name(ui.lang, solution.problem) }</span> }
            </th>
            <td>{ verdict }</td>
            <td>{ stages.join(", ") }</td>
            <td>{ time }</td>
        </tr>
    }
}
