//! Building a starting state without typing bits. All that the stage offers the pointer is here too.

use dolligi_core::{Cell, Command, Direction, Edit, Input};
use yew::prelude::*;

use crate::browser::page;
use crate::i18n::machines::words;
use crate::i18n::{Text, label, terms};
use crate::same::Same;
use crate::state::Action;
use crate::views::Ui;
use crate::views::controls::{Button, NumberField, hint};
use crate::views::icons::{self, Icon};
use crate::views::paging::{Axis, COLUMNS, ROWS, use_page};

fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.column)
}

pub fn arrow(direction: Direction) -> Icon {
    if direction == Direction::Clockwise { icons::CLOCKWISE } else { icons::COUNTER_CLOCKWISE }
}

pub fn remove_button(ui: &Ui, name: &str, edit: Edit) -> Html {
    html! { <Button label={terms::remove(ui.lang, name)} icon={icons::CLOSE} class="quiet" onclick={ui.on(Action::Edit(edit))} /> }
}

#[derive(PartialEq, Properties)]
pub struct StartProps {
    pub ui: Ui,
    pub input: Same<Input>,
    pub case: usize,
    pub selected: Option<Cell>,
}

#[component]
pub fn StartEditor(StartProps { ui, input, case, selected }: &StartProps) -> Html {
    let lang = ui.lang;
    let problem = input.problem();
    let start = input.cases()[*case].start();
    let machine = problem.machine();
    let has_free_columns = machine.fixed_columns().is_none();
    let rows = use_page(start.row_count(), ROWS, selected.map(|cell| cell.row));
    let columns = use_page(start.column_count(), COLUMNS, selected.map(|cell| cell.column));
    // An edit may bring a notice or take one away, and that must not move what is being edited.
    use_effect_with((), |()| {
        let held = page::HeldHeight::new(".input-card");
        || drop(held)
    });
    use_effect_with(*selected, |selected| {
        if let Some(cell) = selected {
            page::focus_and_select(&cell_id(*cell));
        }
    });

    let value = |cell: Cell| {
        let value = usize::from(start[cell]);
        let name = terms::cell(lang, ui.base, problem, cell);
        if !machine.holds_bits() {
            let onchange = ui.dispatch.reform(move |value| Action::Edit(Edit::Set(cell, value)));
            return html! { <NumberField id={cell_id(cell)} label={name} {value} {onchange} /> };
        }
        let class = if value == 1 { "pole south" } else { "pole north" };
        let pole = if value == 1 { "S" } else { "N" };
        html! { <button type="button" {class} aria-label={format!("{name}: {pole}")} onclick={ui.on(Action::Edit(Edit::Set(cell, 1 - value)))}>{ pole }</button> }
    };
    let turn = |row: usize, direction: Direction| {
        let command = Command { number: row + 1, direction, distance: 1 };
        html! { <Button label={terms::command(lang, problem, command)} icon={arrow(direction)} class="quiet" onclick={ui.on(Action::Edit(Edit::Append(command)))} /> }
    };
    let add = |name: Text, edit: Edit| html! { <Button label={ui.t(name)} icon={icons::PLUS} labelled=true onclick={ui.on(Action::Edit(edit))} /> };
    html! {
        <>
            { hint(ui.t(words(problem).how_to_edit)) }
            <ol class="start-editor">
                for row in rows.range.clone() {
                    <li>
                        <span class="count ordinal">{ row + 1 }</span>
                        <div class="cells">{ for columns.range.clone().map(|column| value(Cell { row, column })) }</div>
                        <div class="row-tools">
                            { turn(row, Direction::CounterClockwise) }
                            { turn(row, Direction::Clockwise) }
                            { remove_button(ui, &terms::row(lang, problem, row), Edit::RemoveRow(row)) }
                        </div>
                    </li>
                }
                if has_free_columns {
                    <li>
                        <span class="ordinal" />
                        <div class="cells">
                            { for columns.range.clone().map(|column| remove_button(ui, &terms::position(lang, ui.base, column), Edit::RemoveColumn(column))) }
                        </div>
                    </li>
                }
            </ol>
            <div class="row">
                { add(words(problem).add_row, Edit::AddRow) }
                if has_free_columns {
                    { add(label::ADD_POSITION, Edit::AddColumn) }
                }
                { rows.pager(ui, Axis::Down) }
                { columns.pager(ui, Axis::Across) }
            </div>
        </>
    }
}
