//! Proposes the layouts in which a recording might hold the board.

use serde_json::Value;

use super::layout::{Coding, Flags, Heads, Layout, entry, field};
use super::recording::{Changes, Name};
use super::witness::Witness;
use crate::{Cell, Grid};

/// The names of an object's fields, or of those of the objects in a list; and no field at all.
fn fields(changes: &Changes, of_entries: bool) -> Vec<Option<String>> {
    let values = changes.iter().filter_map(|(_, value)| value.as_ref());
    let mut objects = values.filter_map(|value| match value {
        Value::Array(entries) if of_entries => entries.iter().find_map(Value::as_object),
        Value::Object(entries) if of_entries => entries.values().find_map(Value::as_object),
        _ => value.as_object().filter(|_| !of_entries),
    });
    let names = objects.next_back().into_iter().flat_map(|object| object.keys());
    [None].into_iter().chain(names.filter(|name| name.parse::<i64>().is_err()).cloned().map(Some)).collect()
}

/// The names of the fields of a cell, if that is an object; and no field at all.
fn value_fields(changes: &Changes, shape: &Layout) -> Vec<Option<String>> {
    let cell = |all| {
        let row = entry(field(all, shape.rows_field.as_ref())?, 1)?;
        entry(field(row, shape.cells_field.as_ref())?, 1)?.as_object()
    };
    let last = changes.iter().rev().find_map(|(_, value)| cell(value.as_ref()?));
    [None].into_iter().chain(last.into_iter().flat_map(|object| object.keys().cloned().map(Some))).collect()
}

fn is_compound(changes: &Changes) -> bool {
    changes.iter().any(|(_, value)| value.as_ref().is_some_and(|value| value.is_array() || value.is_object()))
}

/// Every layout in which some variables hold the start of this witness.
pub(super) fn holding_start(witness: &Witness) -> Vec<Layout> {
    let has_gears = witness.input.problem.has_gears();
    let codings = if has_gears { &Coding::GEARS[..] } else { &Coding::DISKS[..1] };
    let variables = &witness.recording.variables;
    let mut layouts = Vec::new();
    let mut consider = |fields: Layout| {
        for (&coding, shape) in codings.iter().flat_map(|coding| (0..8).map(move |shape| (coding, shape))) {
            let padding = Cell { row: shape & 1, column: shape >> 1 & 1 };
            let layout = Layout { padding, is_transposed: shape >= 4, coding, ..fields.clone() };
            layouts.extend(witness.board(&layout).find(witness.start(), 0).map(|_| layout));
        }
    };
    for (name, changes) in variables.iter().filter(|(_, changes)| is_compound(changes)) {
        for rows_field in fields(changes, false) {
            for cells_field in fields(changes, true) {
                let plain = Layout::plain(vec![name.clone()], codings[0]);
                let shape = Layout { rows_field: rows_field.clone(), cells_field, ..plain };
                for value_field in value_fields(changes, &shape) {
                    consider(Layout { value_field, ..shape.clone() });
                }
            }
        }
    }
    if has_gears {
        for (names, cells_field) in variables_per_gear(witness) {
            consider(Layout { cells_field, ..Layout::plain(names, Coding::Poles) });
        }
    }
    let codings = if has_gears { &[][..] } else { &Coding::DISKS[1..] };
    let recoded =
        codings.iter().flat_map(|&coding| layouts.iter().map(move |layout| Layout { coding, ..layout.clone() }));
    layouts.iter().cloned().chain(recoded).collect()
}

/// Sets such as `t1` to `t4`: in one function, the variables that have held each gear of the start.
fn variables_per_gear(witness: &Witness) -> Vec<(Vec<Name>, Option<String>)> {
    let (variables, mut sets) = (&witness.recording.variables, Vec::new());
    let first_held = |name: &Name, cells_field: &Option<String>, gear: &[u16]| {
        let twice = Grid::from_fn(2, gear.len(), |cell| gear[cell.column]);
        (0..2).find_map(|column| {
            let plain = Layout::plain(vec![name.clone(); 2], Coding::Poles);
            let layout = Layout { cells_field: cells_field.clone(), padding: Cell { row: 0, column }, ..plain };
            let board = layout.board(&witness.recording, &twice);
            board.find(&twice, 0).map(|index| board.states[index].0)
        })
    };
    let gears: Vec<&[u16]> = witness.start().rows().collect();
    for (first, changes) in variables {
        for field in fields(changes, false).into_iter().filter(|field| first_held(first, field, gears[0]).is_some()) {
            let mut names = vec![first.clone()];
            for gear in &gears[1..] {
                // A variable that has held several gears only passes them on.
                let is_own =
                    |name: &&Name| name.function == first.function && first_held(name, &field, gears[0]).is_none();
                let holders =
                    variables.keys().filter(is_own).filter_map(|name| Some((first_held(name, &field, gear)?, name)));
                names.extend(holders.min().map(|(_, name)| name.clone()));
            }
            sets.extend((names.len() == gears.len()).then_some((names, field)));
        }
    }
    sets
}

/// `layout` with each list that might say how far the rows have turned.
pub(super) fn with_heads(layout: &Layout, witness: &Witness) -> Vec<Layout> {
    // A gear's head may also point at one of the teeth that touch.
    let rests: &[i64] = if witness.input.problem.has_gears() { &[0, 2, 6] } else { &[0] };
    let mut layouts = Vec::new();
    for (variable, changes) in witness.recording.variables.iter().filter(|(_, changes)| is_compound(changes)) {
        for field in fields(changes, true) {
            for (&rest, (padding, sign)) in
                rests.iter().flat_map(|rest| [(0, 1), (1, 1), (0, -1), (1, -1)].map(|way| (rest, way)))
            {
                let heads = Heads { variable: variable.clone(), field: field.clone(), padding, rest, sign };
                layouts.push(Layout { heads: Some(heads), ..layout.clone() });
            }
        }
    }
    layouts
}

/// `layout` with each grid that might say which numbers are erased.
pub(super) fn with_flags(layout: &Layout, witness: &Witness) -> Vec<Layout> {
    let grids = witness.recording.variables.iter().filter(|(_, changes)| is_compound(changes));
    let places =
        grids.flat_map(|(variable, changes)| fields(changes, true).into_iter().map(move |field| (variable, field)));
    let flags = places.flat_map(|(variable, field)| {
        [1, 0].map(|erased| Flags { variable: variable.clone(), field: field.clone(), erased })
    });
    flags.map(|flags| Layout { flags: Some(flags), ..layout.clone() }).collect()
}
