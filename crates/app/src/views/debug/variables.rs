//! The program's variables at one step: single values first, then a table for each list.

use dolligi_core::replay::{Contents, TableEntry, ValueTable, Watched};
use dolligi_core::{Average, Cell};
use yew::prelude::*;

use crate::browser::page;
use crate::i18n::following;
use crate::model::Stepping;
use crate::views::Ui;

pub fn view(ui: &Ui, stepping: &Stepping, average: Option<Average>) -> Html {
    let replay = &stepping.replay;
    let start = replay.input.cases()[0].start();
    // One more of each, for a program that counts from 1.
    let room = (start.row_count() + 1, start.column_count() + 1);
    let mut singles = Vec::new();
    let mut tables = Vec::new();
    for Watched { name, contents, is_changed } in replay.recording.watched(stepping.step(), room) {
        match contents {
            Contents::Single(value) => singles.push(html! {
                <div class={classes!(is_changed.then_some("changed"))}>
                    <dt>{ &name }</dt>
                    <dd>{ value }</dd>
                    if let Some(truth) = average.and_then(|average| following::true_value(ui.lang, &name, average)) {
                        <dd class="true-value">{ truth }</dd>
                    }
                </div>
            }),
            Contents::Table(found) => tables.push(table(stepping, &name, &found)),
        }
    }
    html! {
        <div class="variables" role="group" tabindex="0" aria-label={ui.t(following::VARIABLES)} data-testid="variables">
            if !singles.is_empty() { <dl>{ for singles }</dl> }
            <div class="tables">{ for tables }</div>
        </div>
    }
}

fn table(stepping: &Stepping, name: &str, table: &ValueTable) -> Html {
    let first_place = table.rows.iter().enumerate().find_map(|(row, own)| {
        let column = own.entries.iter().position(Option::is_some)?;
        Some(Cell { row, column })
    });
    let cell = |place: Cell, entry: &Option<TableEntry>| {
        let Some(entry) = entry else { return html! { <td class="absent" /> } };
        let keys = table.rows[place.row].key.iter().chain(table.columns.get(place.column)).cloned().collect();
        let go_to_write = go_to_write(stepping, name, keys);
        html! {
            <td id={cell_id(name, place)} class={classes!(entry.is_changed.then_some("changed"))}
                tabindex={if Some(place) == first_place { "0" } else { "-1" }}
                onclick={go_to_write.reform(|_| ())} onkeydown={cell_keys(name, place, go_to_write)}>
                { &entry.text }
            </td>
        }
    };
    html! {
        <table key={name} role="grid" data-name={name.to_owned()}>
            <caption>{ name }</caption>
            <tbody>
                <tr>
                    if table.rows.iter().any(|row| row.key.is_some()) { <td class="absent" /> }
                    for column in &table.columns { <th scope="col">{ column }</th> }
                    if table.is_trimmed { <td class="absent">{ "…" }</td> }
                </tr>
                for (row, own) in table.rows.iter().enumerate() {
                    <tr>
                        if let Some(key) = &own.key { <th scope="row">{ key }</th> }
                        for (column, entry) in own.entries.iter().enumerate() { { cell(Cell { row, column }, entry) } }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// Goes back to the step that last changed what `keys` lead to.
fn go_to_write(stepping: &Stepping, name: &str, keys: Vec<String>) -> Callback<()> {
    let stepping = stepping.clone();
    let name = name.to_owned();
    Callback::from(move |()| {
        if let Some(step) = stepping.replay.recording.change_before(stepping.step(), &name, &keys) {
            stepping.go_to.emit(step);
        }
    })
}

fn cell_id(name: &str, place: Cell) -> String {
    format!("variable-{name}-{}-{}", place.row, place.column)
}

/// The arrows move through the table, and Enter or Space is a click.
fn cell_keys(name: &str, place: Cell, click: Callback<()>) -> Callback<KeyboardEvent> {
    let name = name.to_owned();
    Callback::from(move |event: KeyboardEvent| {
        let Cell { row, column } = place;
        let focus = |row: usize, column: usize| page::focus(&cell_id(&name, Cell { row, column }));
        match event.key().as_str() {
            "ArrowUp" => focus(row.saturating_sub(1), column),
            "ArrowDown" => focus(row + 1, column),
            "ArrowLeft" => focus(row, column.saturating_sub(1)),
            "ArrowRight" => focus(row, column + 1),
            "Enter" | " " => click.emit(()),
            _ => return,
        }
        event.prevent_default();
    })
}
