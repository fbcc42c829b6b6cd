//! One stage of one command, from the program's own board: what it should make of that, and what it does.

use dolligi_core::examine::Proof;
use dolligi_core::replay::UNREADABLE;
use dolligi_core::{Cell, Grid};
use yew::prelude::*;

use crate::i18n::{Text, report as words};
use crate::views::Ui;

pub(super) fn boards(ui: &Ui, proof: &Proof) -> Html {
    let board = |name: Text, grid: &Grid, class: &'static str| {
        let cell = |cell: Cell| {
            let value = grid.get(cell).filter(|&value| value != UNREADABLE);
            let differs = proof.own.get(cell) != proof.due.get(cell);
            html! { <td class={differs.then_some(class)}>{ value.map_or("?".to_owned(), |value| value.to_string()) }</td> }
        };
        let first = proof.naming.first;
        html! {
            <table>
                <caption>{ ui.t(name) }</caption>
                <tbody>
                    <tr><td class="absent" />for column in 0..grid.column_count() { <th scope="col">{ first.column + column }</th> }</tr>
                    for row in 0..grid.row_count() {
                        <tr>
                            <th scope="row">{ first.row + row }</th>
                            { for (0..grid.column_count()).map(|column| cell(Cell { row, column })) }
                        </tr>
                    }
                </tbody>
            </table>
        }
    };
    html! {
        <div class="tables proof">
            { board(words::BEFORE, &proof.before, "changed") }
            { board(words::SHOULD_BECOME, &proof.due, "due") }
            { board(words::BECOMES, &proof.own, "own") }
        </div>
    }
}
