//! Building a case without typing bits. Everything that the stage offers the pointer is here too.

use dolligi_core::{Case, Cell, Command, Direction, Edit};
use yew::prelude::*;

use super::paging::{Page, table, use_page};
use super::{array, commands};
use crate::browser::page;
use crate::components::controls::{Button, row, text, value_of, wrap};
use crate::components::icons::{self, Icon};
use crate::components::{Ui, UiProps};
use crate::i18n::{label, terms};
use crate::state::{Action, State};

fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.row, cell.column)
}

#[component]
pub fn EditTab(UiProps { ui }: &UiProps) -> Html {
    let (case, selected) = (ui.state.case_on_stage(), ui.state.selected);
    let rows = use_page(case.map_or(0, |case| case.start().row_count()), array::ROWS, selected.map(|cell| cell.row));
    let columns =
        use_page(case.map_or(0, |case| case.start().column_count()), array::COLUMNS, selected.map(|cell| cell.column));
    let current = ui.run.as_ref().and_then(|run| run.frame.command_index());
    let listed = use_page(case.map_or(0, |case| case.commands().len()), commands::PAGE, current);
    use_effect_with(selected, |selected| selected.iter().for_each(|&cell| page::focus(&cell_id(cell))));
    let Some(case) = case else { return Html::default() };

    let gears = ui.state.problem().has_gears();
    let add = |name, edit| ui.button(name, Action::Edit(edit)).icon(icons::PLUS).labelled().view();
    let additions = match gears {
        true => vec![add(label::ADD_GEAR, Edit::AddRow)],
        false => vec![add(label::ADD_DISK, Edit::AddRow), add(label::ADD_POSITION, Edit::AddColumn)],
    };
    let command_rows = listed.range.clone().map(|index| command_row(ui, index, case.commands()[index]));
    Html::from_iter([
        text("p", "hint", ui.t(if gears { label::EDIT_GEARS_HINT } else { label::EDIT_DISKS_HINT })),
        start_table(ui, case, &rows, &columns),
        row(additions.into_iter().chain([rows.pager(ui, false), columns.pager(ui, true)]).collect()),
        text("h3", "", ui.t(label::TAB_COMMANDS)),
        if case.commands().is_empty() {
            text("p", "hint", ui.t(label::NO_COMMANDS))
        } else {
            wrap("div", "stack", command_rows.collect())
        },
        listed.pager(ui, false),
    ])
}

fn edit_button(ui: &Ui, name: String, icon: Icon, edit: Edit) -> Html {
    Button::new(name, ui.on(Action::Edit(edit))).icon(icon).class("quiet").view()
}

fn arrow(direction: Direction) -> Icon {
    if direction == Direction::Clockwise { icons::CLOCKWISE } else { icons::COUNTER_CLOCKWISE }
}

fn start_table(ui: &Ui, case: &Case, rows: &Page, columns: &Page) -> Html {
    let (lang, problem) = (ui.lang(), ui.state.problem());
    let in_cell = |content: Html| wrap("td", "", vec![content]);
    let value = |cell: Cell| {
        let (value, name) = (usize::from(case.start()[cell]), terms::cell(lang, problem, cell));
        if !problem.has_gears() {
            return number(ui, name, value, Target::Cell(cell));
        }
        let (class, pole) = if value == 1 { ("pole south", "S") } else { ("pole north", "N") };
        html! { <button type="button" {class} aria-label={format!("{name}: {pole}")} onclick={ui.on(Action::Edit(Edit::Set(cell, 1 - value)))}>{ pole }</button> }
    };
    let line = |row: usize| {
        let turns = [Direction::CounterClockwise, Direction::Clockwise].map(|direction| {
            let command = Command { number: row + 1, direction, distance: 1 };
            edit_button(ui, terms::command(lang, problem, command), arrow(direction), Edit::Append(command))
        });
        let remove =
            edit_button(ui, terms::remove(lang, &terms::row(lang, problem, row)), icons::CLOSE, Edit::RemoveRow(row));
        let cells = columns.range.clone().map(|column| value(Cell { row, column })).chain(turns).chain([remove]);
        wrap("tr", "", [text("th", "", (row + 1).to_string())].into_iter().chain(cells.map(in_cell)).collect())
    };
    let mut lines: Vec<Html> = rows.range.clone().map(line).collect();
    if !problem.has_gears() {
        let remove = |column| {
            edit_button(
                ui,
                terms::remove(lang, &terms::position(lang, column)),
                icons::CLOSE,
                Edit::RemoveColumn(column),
            )
        };
        lines.push(wrap(
            "tr",
            "",
            [Html::default()].into_iter().chain(columns.range.clone().map(remove)).map(in_cell).collect(),
        ));
    }
    table(ui.t(label::STARTING_STATE), "editor", lines)
}

fn command_row(ui: &Ui, index: usize, command: Command) -> Html {
    let (lang, gears) = (ui.lang(), ui.state.problem().has_gears());
    let name = terms::command_number(lang, index);
    let other =
        if command.direction == Direction::Clockwise { Direction::CounterClockwise } else { Direction::Clockwise };
    let reverse = ui.on(Action::Edit(Edit::Replace(index, Command { direction: other, ..command })));
    row(vec![
        text("span", "count ordinal", (index + 1).to_string()),
        number(
            ui,
            if gears { name.clone() } else { format!("{name}: x") },
            command.number,
            Target::Number(index, command),
        ),
        Button::new(terms::direction(lang, command.direction), reverse)
            .icon(arrow(command.direction))
            .labelled()
            .class("grow")
            .view(),
        if gears {
            Html::default()
        } else {
            number(ui, format!("{name}: k"), command.distance, Target::Distance(index, command))
        },
        edit_button(ui, terms::remove(lang, &name), icons::CLOSE, Edit::Delete(index)),
    ])
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Cell(Cell),
    Number(usize, Command),
    Distance(usize, Command),
}

#[derive(PartialEq, Properties)]
struct NumberProps {
    name: String,
    value: usize,
    target: Target,
    dispatcher: UseReducerDispatcher<State>,
}

fn number(ui: &Ui, name: String, value: usize, target: Target) -> Html {
    html! { <NumberField {name} {value} {target} dispatcher={ui.dispatcher.clone()} /> }
}

/// A component, so that a half-typed number survives the rest of the page rendering.
#[component]
fn NumberField(props: &NumberProps) -> Html {
    let (target, dispatcher) = (props.target, props.dispatcher.clone());
    let onchange = move |event: Event| {
        // What is not a number is past every limit, and gets that notice.
        let value = value_of(&event).parse().unwrap_or(usize::MAX);
        dispatcher.dispatch(Action::Edit(match target {
            Target::Cell(cell) => Edit::Set(cell, value),
            Target::Number(index, command) => Edit::Replace(index, Command { number: value, ..command }),
            Target::Distance(index, command) => Edit::Replace(index, Command { distance: value, ..command }),
        }));
    };
    let id = if let Target::Cell(cell) = target { Some(cell_id(cell)) } else { None };
    html! { <input {id} type="number" inputmode="numeric" aria-label={props.name.clone()} value={props.value.to_string()} {onchange} /> }
}
