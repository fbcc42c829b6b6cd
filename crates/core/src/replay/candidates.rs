//! Proposes the layouts in which a recording might hold the board.

use serde_json::Value;

use super::layout::{Arrangement, Coding, Flags, Heads, Layout, entry, field};
use super::recording::{Changes, VariableId};
use super::run::RecordedRun;
use crate::machine::Machine;
use crate::{Cell, Grid};

const ARRANGEMENTS: [Arrangement; 5] = [
    Arrangement::Rows,
    Arrangement::Columns,
    Arrangement::Flat { spare: 0 },
    Arrangement::Flat { spare: 1 },
    Arrangement::Flat { spare: 2 },
];
const PADDINGS: [Cell; 4] =
    [Cell { row: 0, column: 0 }, Cell { row: 1, column: 0 }, Cell { row: 0, column: 1 }, Cell { row: 1, column: 1 }];
/// A list as short as this may stand for an object, as a pair does.
const LONGEST_TUPLE: usize = 3;

fn codings(machine: Machine) -> &'static [Coding] {
    match machine {
        Machine::Gears => &[Coding::Poles, Coding::InvertedPoles, Coding::HighBits, Coding::LowBits],
        Machine::Disks => &[Coding::Numbers],
    }
}

/// No field at all, and then each field of the last object or tuple that `part` finds in a variable.
fn fields<'a>(changes: &'a Changes, part: impl Fn(&'a Value) -> Option<&'a Value>) -> Vec<Option<String>> {
    let names = |value: &Value| -> Option<Vec<String>> {
        match value {
            Value::Object(object) => Some(object.keys().filter(|key| key.parse::<i64>().is_err()).cloned().collect()),
            Value::Array(tuple) if tuple.len() <= LONGEST_TUPLE => {
                Some((0..tuple.len()).map(|index| index.to_string()).collect())
            }
            _ => None,
        }
    };
    let last = changes.iter().rev().find_map(|(_, value)| names(part(value.as_ref()?)?));
    std::iter::once(None).chain(last.into_iter().flatten().map(Some)).collect()
}

fn own_fields(changes: &Changes) -> Vec<Option<String>> {
    fields(changes, |value| value.is_object().then_some(value))
}

/// Entry 1 is in use whether or not the list is padded.
fn entry_fields(changes: &Changes) -> Vec<Option<String>> {
    fields(changes, |value| entry(value, 1))
}

fn compound_variables(run: &RecordedRun) -> impl Iterator<Item = (&VariableId, &Changes)> {
    let is_compound = |value: &Value| value.is_array() || value.is_object();
    let variables = run.recording.variables.iter();
    variables.filter(move |(_, changes)| changes.iter().any(|(_, value)| value.as_ref().is_some_and(is_compound)))
}

/// Every layout in which some variables hold the start of this run.
pub(super) fn holding_start(run: &RecordedRun) -> Vec<Layout> {
    let mut paths: Vec<Layout> = compound_variables(run).flat_map(|(name, changes)| paths(name, changes)).collect();
    match run.machine() {
        Machine::Gears => paths.extend(variable_per_gear(run)),
        Machine::Disks => {}
    }
    let mut layouts = Vec::new();
    for path in paths {
        for &coding in codings(run.machine()) {
            for arrangement in ARRANGEMENTS {
                for padding in PADDINGS {
                    let layout = Layout { padding, arrangement, coding, ..path.clone() };
                    if layout.first_holds(&run.recording, run.start()).is_some() {
                        layouts.push(layout);
                    }
                }
            }
        }
    }
    layouts
}

/// Each choice of fields that leads from a variable to its rows, their cells and their values.
fn paths(variable: &VariableId, changes: &Changes) -> Vec<Layout> {
    let mut paths = Vec::new();
    for rows_field in own_fields(changes) {
        let row = |all| entry(field(all, rows_field.as_ref())?, 1);
        for cells_field in fields(changes, row) {
            let cell = |all| entry(field(row(all)?, cells_field.as_ref())?, 1);
            for value_field in fields(changes, cell) {
                paths.push(Layout {
                    rows_field: rows_field.clone(),
                    cells_field: cells_field.clone(),
                    value_field,
                    ..Layout::plain(vec![variable.clone()], Coding::Numbers)
                });
            }
        }
    }
    paths
}

/// Sets such as `t1` to `t4`: in one function, the variables that have held each gear of the start.
fn variable_per_gear(run: &RecordedRun) -> Vec<Layout> {
    let gears: Vec<&[u16]> = run.start().rows().collect();
    let mut sets = Vec::new();
    for (first, changes) in &run.recording.variables {
        for cells_field in own_fields(changes) {
            let tooth = |gear| entry(field(gear, cells_field.as_ref())?, 1);
            for value_field in fields(changes, tooth) {
                let path = Layout {
                    cells_field: cells_field.clone(),
                    value_field,
                    ..Layout::plain(Vec::new(), Coding::Poles)
                };
                sets.extend(holders(run, &path, first, &gears).map(|variables| Layout { variables, ..path }));
            }
        }
    }
    sets
}

/// A variable for each gear, if `first` is that of the first gear.
fn holders(run: &RecordedRun, path: &Layout, first: &VariableId, gears: &[&[u16]]) -> Option<Vec<VariableId>> {
    let first_held = |variable: &VariableId, gear: &[u16]| {
        // A layout of one variable would take it for a list of rows.
        let variables = vec![variable.clone(); 2];
        let twice = Grid::from_fn(2, gear.len(), |cell| gear[cell.column]);
        (0..2).find_map(|column| {
            let layout = Layout { variables: variables.clone(), padding: Cell { row: 0, column }, ..path.clone() };
            layout.first_holds(&run.recording, &twice)
        })
    };
    let is_text = |variable: &VariableId| {
        let mut values = run.recording.variables.get(variable).into_iter().flatten();
        values.any(|(_, value)| value.as_ref().is_some_and(Value::is_string))
    };
    first_held(first, gears[0])?;
    let mut variables = vec![first.clone()];
    for gear in &gears[1..] {
        // A variable that has held several gears only passes them on.
        let is_own = |other: &&VariableId| other.function == first.function && first_held(other, gears[0]).is_none();
        let own = run.recording.variables.keys().filter(is_own);
        // The gears may have been read into texts first, and then made into lists.
        let rank = |other: &VariableId| Some((is_text(other) != is_text(first), first_held(other, gear)?));
        let (_, earliest) = own.filter_map(|other| Some((rank(other)?, other))).min()?;
        variables.push(earliest.clone());
    }
    Some(variables)
}

/// `layout` with each list that might say how far the rows have turned.
pub(super) fn with_heads(layout: &Layout, run: &RecordedRun) -> Vec<Layout> {
    let rests: &[i64] = match run.machine() {
        // A gear's head may also point at one of the teeth that touch, counted from 0 or from 1.
        Machine::Gears => &[0, 2, 6, 1, 3, 7],
        Machine::Disks => &[0, 1],
    };
    let mut layouts = Vec::new();
    for (variable, changes) in compound_variables(run) {
        for field in entry_fields(changes) {
            for &rest in rests {
                for (padding, sign) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
                    let heads = Heads { variable: variable.clone(), field: field.clone(), padding, rest, sign };
                    layouts.push(Layout { heads: Some(heads), ..layout.clone() });
                }
            }
        }
    }
    layouts.retain(|layout| layout.is_at_rest(&run.recording, run.start().row_count()));
    layouts
}

/// `layout` with each grid that might say which numbers are erased.
pub(super) fn with_flags(layout: &Layout, run: &RecordedRun) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for (variable, changes) in compound_variables(run) {
        for field in entry_fields(changes) {
            for erased in [1, 0] {
                let flags = Flags { variable: variable.clone(), field: field.clone(), erased };
                layouts.push(Layout { flags: Some(flags), ..layout.clone() });
            }
        }
    }
    layouts
}
