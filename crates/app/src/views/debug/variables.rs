//! The program's variables at one step: single values first, then a table for each list.

use dolligi_core::Average;
use dolligi_core::replay::{Contents, TableEntry, ValueTable, Watched};
use yew::prelude::*;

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
    let cell = |row: &Option<String>, column: &String, entry: &Option<TableEntry>| {
        let Some(entry) = entry else { return html! { <td class="absent" /> } };
        let keys: Vec<String> = row.iter().chain([column]).cloned().collect();
        let stepping = stepping.clone();
        let name = name.to_owned();
        let onclick = move |_| {
            if let Some(step) = stepping.replay.recording.change_before(stepping.step(), &name, &keys) {
                stepping.go_to.emit(step);
            }
        };
        html! { <td class={classes!(entry.is_changed.then_some("changed"))} {onclick}>{ &entry.text }</td> }
    };
    html! {
        <table data-name={name.to_owned()}>
            <caption>{ name }</caption>
            <tbody>
                <tr>
                    if table.rows.iter().any(|row| row.key.is_some()) { <td class="absent" /> }
                    for column in &table.columns { <th scope="col">{ column }</th> }
                    if table.is_trimmed { <td class="absent">{ "…" }</td> }
                </tr>
                for row in &table.rows {
                    <tr>
                        if let Some(key) = &row.key { <th scope="row">{ key }</th> }
                        for (column, entry) in table.columns.iter().zip(&row.entries) { { cell(&row.key, column, entry) } }
                    </tr>
                }
            </tbody>
        </table>
    }
}
