//! The state as the learner's program holds it.

use std::ops::Range;

use dolligi_core::{Cell, Grid};
use yew::prelude::*;

use crate::i18n::machines::words;
use crate::i18n::{Text, label};
use crate::model::Run;
use crate::same::Same;
use crate::scene::{Silhouette, portrayal};
use crate::state::Action;
use crate::views::Ui;
use crate::views::controls::{CopyButton, hint};
use crate::views::paging::{Axis, COLUMNS, ROWS, go_to, table, use_page};

#[derive(PartialEq, Properties)]
pub struct ArrayProps {
    pub ui: Ui,
    pub run: Same<Run>,
    pub moving: bool,
    pub pointed: Option<Cell>,
    pub selected: Option<Cell>,
    pub onpoint: Callback<Option<Cell>>,
}

#[component]
pub fn Array(ArrayProps { ui, run, moving, pointed, selected, onpoint }: &ArrayProps) -> Html {
    let frame = &run.frame;
    let problem = run.input.problem();
    let driver = match portrayal(problem).silhouette {
        Silhouette::Strip => run.command_in_focus().map(|index| run.case().commands()[index].number - 1),
        Silhouette::Square => None,
    };
    // The page follows what is selected or played, and never the pointer, which may be over the table itself.
    let focus = selected.map(|cell| cell.row).or(driver);
    let row_count = frame.shown().row_count();
    let rows = use_page(row_count, ROWS, focus);
    let columns = use_page(frame.shown().column_count(), COLUMNS, selected.map(|cell| cell.column));
    let copy = |label: Text, print: fn(&Grid, &str) -> String| {
        let frame = frame.clone();
        html! { <CopyButton lang={ui.lang} {label} text={Callback::from(move |()| print(frame.shown(), problem.separator()))} /> }
    };
    let grids = if *moving { [frame.shown_before(); 2] } else { [frame.shown(), frame.shown_before()] };
    let row_name = words(problem).go_to_row;
    html! {
        <section class="card stack array-card">
            <div class="row">
                <h2 class="grow" data-testid="tab-array">{ ui.t(label::ARRAY) }</h2>
                { copy(label::COPY_ROWS, Grid::print) }
                { copy(label::COPY_PYTHON, |grid, _| nested(grid, '[', ']')) }
                { copy(label::COPY_CPP, |grid, _| nested(grid, '{', '}')) }
            </div>
            { grid_table(ui, label::ARRAY, grids, [rows.range.clone(), columns.range.clone()], pointed.or(*selected), onpoint) }
            <div class="row">
                { rows.pager(ui, Axis::Down) }
                { columns.pager(ui, Axis::Across) }
                if row_count > ROWS {
                    { go_to(ui.t(row_name), focus.unwrap_or(0), row_count, ui.dispatch.reform(|row| Action::Select(Some(Cell { row, column: 0 })))) }
                }
            </div>
            { hint(ui.t(label::ARRAY_HINT)) }
        </section>
    }
}

fn nested(grid: &Grid, open: char, close: char) -> String {
    format!("{open}{open}{}{close}{close}", grid.print(", ").replace('\n', &format!("{close},\n {open}")))
}

/// Part of a grid with its indices. Cells that differ from `other`'s are marked.
pub fn grid_table(
    ui: &Ui,
    name: Text,
    [grid, other]: [&Grid; 2],
    [rows, columns]: [Range<usize>; 2],
    pointed: Option<Cell>,
    onpoint: &Callback<Option<Cell>>,
) -> Html {
    let value = |cell: Cell| {
        let class = classes!(
            (other.get(cell) != Some(grid[cell])).then_some("changed"),
            (pointed == Some(cell)).then_some("pointed-at")
        );
        html! { <td {class} onmouseenter={onpoint.reform(move |_| Some(cell))} onmouseleave={onpoint.reform(|_| None)}>{ grid[cell] }</td> }
    };
    let body = html! {
        <>
            <tr><td />for column in columns.clone() { <th scope="col">{ ui.base.index(column) }</th> }</tr>
            for row in rows {
                <tr><th scope="row">{ ui.base.index(row) }</th>{ for columns.clone().map(|column| value(Cell { row, column })) }</tr>
            }
        </>
    };
    table(ui.t(name), "array", body)
}
