//! The state as the learner's program holds it.

use std::ops::Range;
use std::rc::Rc;

use dolligi_core::{Cell, Grid};
use yew::prelude::*;

use super::paging::{table, use_page};
use crate::components::controls::{copy_button, row, text, wrap};
use crate::components::{Ui, UiProps};
use crate::i18n::{Text, label};
use crate::state::Action;

pub const ROWS: usize = 12;
pub const COLUMNS: usize = 10;

#[component]
pub fn ArrayTab(UiProps { ui }: &UiProps) -> Html {
    let frame = ui.run.as_ref().map(|run| run.frame.clone());
    let (row_count, column_count) =
        frame.as_ref().map_or((0, 0), |frame| (frame.shown().row_count(), frame.shown().column_count()));
    let driver = frame
        .as_ref()
        .and_then(|frame| frame.step())
        .filter(|_| ui.state.problem().has_gears())
        .map(|step| step.command.number - 1);
    let pointed = ui.state.pointed;
    let rows = use_page(row_count, ROWS, pointed.map(|cell| cell.row).or(driver));
    let columns = use_page(column_count, COLUMNS, pointed.map(|cell| cell.column));
    let Some(frame) = frame else { return Html::default() };

    let separator = ui.separator();
    let copy = |name: Text, print: fn(&Grid, &str) -> String| {
        let frame = frame.clone();
        copy_button(ui.lang(), name, Rc::new(move || print(frame.shown(), separator)))
    };
    Html::from_iter([
        grid_table(
            ui,
            label::TAB_ARRAY,
            [frame.shown(), frame.shown_before()],
            rows.range.clone(),
            columns.range.clone(),
        ),
        row(vec![rows.pager(ui, false), columns.pager(ui, true)]),
        text("p", "hint", ui.t(label::ARRAY_HINT)),
        row(vec![
            copy(label::COPY_ROWS, Grid::print),
            copy(label::COPY_PYTHON, |grid, _| nested(grid, '[', ']')),
            copy(label::COPY_CPP, |grid, _| nested(grid, '{', '}')),
        ]),
    ])
}

fn nested(grid: &Grid, open: char, close: char) -> String {
    format!("{open}{open}{}{close}{close}", grid.print(", ").replace('\n', &format!("{close},\n {open}")))
}

/// Part of a grid with its indices. Cells that differ from `other`'s are marked.
pub fn grid_table(ui: &Ui, name: Text, [grid, other]: [&Grid; 2], rows: Range<usize>, columns: Range<usize>) -> Html {
    let index = |index: usize, scope: &'static str| html! { <th {scope}>{ index }</th> };
    let cell = |cell: Cell| {
        let class = classes!(
            (other.get(cell) != Some(grid[cell])).then_some("changed"),
            (ui.state.pointed == Some(cell)).then_some("pointed-at")
        );
        html! { <td {class} onmouseenter={ui.on(Action::Point(Some(cell)))} onmouseleave={ui.on(Action::Point(None))}>{ grid[cell] }</td> }
    };
    let head = [wrap("td", "", Vec::new())].into_iter().chain(columns.clone().map(|column| index(column, "col")));
    let body = rows.map(|row| {
        wrap(
            "tr",
            "",
            [index(row, "row")].into_iter().chain(columns.clone().map(|column| cell(Cell { row, column }))).collect(),
        )
    });
    table(ui.t(name), "array", [wrap("tr", "", head.collect())].into_iter().chain(body).collect())
}
