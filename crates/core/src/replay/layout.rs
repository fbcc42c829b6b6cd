//! The ways in which programs keep a board, and how to read one.

use serde_json::Value;

use super::board::{Board, UNREADABLE};
use super::naming::Naming;
use super::recording::{Recording, VariableId};
use crate::{Cell, Grid, Input};

/// The judge gives no larger number, and averaging never raises the largest.
const LARGEST_NUMBER: i64 = 1_000;

/// At least this many entries of each list are recorded.
pub(crate) const LEAST_BREADTH: usize = 8;

/// How values stand for poles or numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coding {
    Poles,
    InvertedPoles,
    /// A whole number per gear, with 12 o'clock in its highest bit.
    HighBits,
    /// A whole number per gear, with 12 o'clock in its lowest bit.
    LowBits,
    /// Whatever the judge could not have given, such as 0, -1 or `None`, marks an erased place.
    Numbers,
}

/// How a cell is indexed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrangement {
    Rows,
    Columns,
    /// One list for all rows, with this many unused entries to each.
    Flat {
        spare: usize,
    },
}

/// Where a program that does not turn its rows keeps how far each has turned.
#[derive(Clone, Debug)]
pub(crate) struct Heads {
    pub(crate) variable: VariableId,
    pub(crate) field: Option<String>,
    pub(crate) padding: usize,
    /// What a head holds before any turn.
    pub(crate) rest: i64,
    pub(crate) sign: i64,
}

/// Where a program that leaves its numbers in place notes which are erased, in a grid of the same shape.
#[derive(Clone, Debug)]
pub(crate) struct Flags {
    pub(crate) variable: VariableId,
    pub(crate) field: Option<String>,
    pub(crate) erased: i64,
}

/// A way to read some variables as a board.
#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// One variable for all rows, or one for each.
    pub(crate) variables: Vec<VariableId>,
    /// The field that holds the rows, if the variable is an object.
    pub(crate) rows_field: Option<String>,
    /// The field that holds the cells, if a row is an object.
    pub(crate) cells_field: Option<String>,
    /// The field that holds the value, if a cell is an object.
    pub(crate) value_field: Option<String>,
    /// How many unused rows and columns come first.
    pub(crate) padding: Cell,
    pub(crate) arrangement: Arrangement,
    pub(crate) coding: Coding,
    pub(crate) heads: Option<Heads>,
    pub(crate) flags: Option<Flags>,
    /// Lines that take the board apart once the commands are over. What they change is left out.
    pub(crate) dismantling_lines: Vec<usize>,
}

/// An entry of a list, or of a map by number.
pub(crate) fn entry(value: &Value, index: usize) -> Option<&Value> {
    if value.is_object() { value.get(index.to_string()) } else { value.get(index) }
}

/// A field of an object or an entry of a pair, or with no name the value itself.
pub(super) fn field<'a>(value: &'a Value, name: Option<&String>) -> Option<&'a Value> {
    match name {
        None => Some(value),
        Some(name) if value.is_array() => value.get(name.parse::<usize>().ok()?),
        Some(name) => value.get(name),
    }
}

fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Bool(bit) => Some((*bit).into()),
        Value::String(text) => number_in(text),
        _ => value.as_i64(),
    }
}

fn number_in(text: &str) -> Option<i64> {
    match text {
        "N" => Some(0),
        "S" => Some(1),
        _ => text.trim().parse().ok(),
    }
}

/// Room for a board with padding on both sides, and for a list of directions.
pub(crate) fn usual_breadth(input: &Input) -> usize {
    let sides = input.cases.iter().map(|case| case.start.row_count().max(case.start.columns));
    sides.map(|side| side + 2).fold(LEAST_BREADTH, usize::max)
}

/// Room for a board that is kept in one list.
pub(super) fn flat_breadth(input: &Input) -> usize {
    let sizes = input.cases.iter().map(|case| (case.start.row_count() + 1) * (case.start.columns + 2));
    sizes.fold(usual_breadth(input), usize::max)
}

impl Coding {
    fn read(self, row: &Value, column: usize, value_field: Option<&String>) -> Option<u16> {
        let held = match (self, row) {
            (Self::HighBits, _) => Some(row.as_i64()? >> 7usize.checked_sub(column)? & 1),
            (Self::LowBits, _) => row.as_i64()?.checked_shr(column as u32).map(|bits| bits & 1),
            (_, Value::String(text)) => number_in(text.get(column..=column)?),
            _ => number(field(entry(row, column)?, value_field)?),
        };
        match (self, held) {
            (Self::Numbers, Some(value @ 1..=LARGEST_NUMBER)) => Some(value as u16),
            (Self::Numbers, _) => Some(0),
            (Self::InvertedPoles, Some(pole @ (0 | 1))) => Some(1 - pole as u16),
            (Self::InvertedPoles, _) => None,
            // A digit's character code counts as the digit.
            (_, Some(pole @ (0 | 1 | 48 | 49))) => Some(pole as u16 & 1),
            _ => None,
        }
    }
}

impl Heads {
    fn head(&self, held: &Value, row: usize) -> Option<i64> {
        number(field(entry(held, row + self.padding)?, self.field.as_ref())?)
    }

    /// Where in its row the value of a cell is kept.
    fn column(&self, held: &Value, cell: Cell, columns: usize) -> Option<usize> {
        let turned =
            self.head(held, cell.row)?.checked_sub(self.rest)?.checked_mul(self.sign)?.rem_euclid(columns as i64);
        Some((cell.column + turned as usize) % columns)
    }
}

impl Flags {
    fn marks(&self, held: &Value, outer: usize, inner: usize) -> bool {
        let row = entry(held, outer).and_then(|row| field(row, self.field.as_ref()));
        row.and_then(|row| number(entry(row, inner)?)) == Some(self.erased)
    }
}

/// What the variables of a layout hold at one step.
struct Held<'a> {
    rows: Vec<&'a Value>,
    heads: Option<&'a Value>,
    flags: Option<&'a Value>,
}

impl Layout {
    /// A list of rows with no padding.
    pub(super) fn plain(variables: Vec<VariableId>, coding: Coding) -> Self {
        Self {
            variables,
            rows_field: None,
            cells_field: None,
            value_field: None,
            padding: Cell { row: 0, column: 0 },
            arrangement: Arrangement::Rows,
            coding,
            heads: None,
            flags: None,
            dismantling_lines: Vec::new(),
        }
    }

    pub(crate) fn all_variables(&self) -> impl Iterator<Item = &VariableId> {
        let heads = self.heads.as_ref().map(|heads| &heads.variable);
        let flags = self.flags.as_ref().map(|flags| &flags.variable);
        self.variables.iter().chain(heads).chain(flags)
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.all_variables().map(|variable| variable.name.clone()).collect();
        names.dedup();
        names
    }

    pub(crate) fn naming(&self) -> Naming {
        let is_indexed_plainly = self.variables.len() == 1
            && self.arrangement == Arrangement::Rows
            && [&self.rows_field, &self.cells_field, &self.value_field].iter().all(|field| field.is_none())
            && self.heads.is_none()
            && !matches!(self.coding, Coding::HighBits | Coding::LowBits);
        Naming { variable: is_indexed_plainly.then(|| self.variables[0].name.clone()), first: self.padding }
    }

    /// Whether its poles are the numbers 48 and 49.
    pub(crate) fn holds_character_codes(&self, recording: &Recording) -> bool {
        let steps = self.changes(recording);
        let pole = steps.iter().rev().find_map(|&step| entry(self.cells(recording, step, 0)?, 1)?.as_i64());
        self.coding == Coding::Poles && matches!(pole, Some(48 | 49))
    }

    pub(crate) fn is_flat(&self) -> bool {
        matches!(self.arrangement, Arrangement::Flat { .. })
    }

    pub(crate) fn is_transposed(&self) -> bool {
        self.arrangement == Arrangement::Columns
    }

    /// The list that holds the cells of a row once a step has run, if there is one.
    pub(crate) fn cells<'a>(&self, recording: &'a Recording, step: usize, row: usize) -> Option<&'a Value> {
        if self.arrangement != Arrangement::Rows {
            return None;
        }
        let held = self.held(recording, step)?;
        self.line(&held, row + self.padding.row)
    }

    /// The cell whose value is kept at a place. It is another only where heads turn in place of the rows.
    pub(crate) fn cell_stored_at(&self, recording: &Recording, step: usize, stored: Cell, columns: usize) -> Cell {
        let Some(heads) = &self.heads else { return stored };
        let Some(held) = recording.value(&heads.variable, step) else { return stored };
        let mut cells = (0..columns).map(|column| Cell { column, ..stored });
        cells.find(|&cell| heads.column(held, cell, columns) == Some(stored.column)).unwrap_or(stored)
    }

    fn line<'a>(&self, held: &Held<'a>, outer: usize) -> Option<&'a Value> {
        let line = match held.rows[..] {
            [all] => entry(field(all, self.rows_field.as_ref())?, outer)?,
            _ => held.rows.get(outer)?,
        };
        field(line, self.cells_field.as_ref())
    }

    /// How many entries of each list must be recorded for this board to be read.
    pub(crate) fn breadth(&self, input: &Input) -> usize {
        match self.arrangement {
            Arrangement::Rows | Arrangement::Columns => usual_breadth(input),
            Arrangement::Flat { .. } => flat_breadth(input),
        }
    }

    /// The states of a board of the same shape as `like`.
    pub(crate) fn board(&self, recording: &Recording, like: &Grid) -> Board {
        let mut states: Vec<(usize, Grid)> = Vec::new();
        for step in self.changes(recording) {
            if recording.line(step).is_some_and(|line| self.dismantling_lines.contains(&line)) {
                continue;
            }
            let Some(held) = self.held(recording, step) else { continue };
            let read = |cell| self.read(&held, cell, like.columns).unwrap_or(UNREADABLE);
            let grid = Grid::from_fn(like.row_count(), like.columns, read);
            let is_there = grid.values.iter().any(|&value| value != UNREADABLE);
            if is_there && states.last().is_none_or(|(_, last)| *last != grid) {
                states.push((step, grid));
            }
        }
        Board { name: self.names().join(", "), states }
    }

    /// Whether its heads, if it has any, are ever all at rest. A list of other numbers may seem to be
    /// so, if only their remainders are looked at.
    pub(super) fn is_at_rest(&self, recording: &Recording, rows: usize) -> bool {
        let Some(heads) = &self.heads else { return true };
        let values = recording.variables.get(&heads.variable).into_iter().flatten();
        let mut values = values.filter_map(|(_, value)| value.as_ref());
        values.any(|held| (0..rows).all(|row| heads.head(held, row) == Some(heads.rest)))
    }

    /// The first step after which the variables hold this grid.
    pub(super) fn first_holds(&self, recording: &Recording, grid: &Grid) -> Option<usize> {
        self.changes(recording).into_iter().find(|&step| {
            let Some(held) = self.held(recording, step) else { return false };
            grid.cells().all(|cell| self.read(&held, cell, grid.columns) == Some(grid[cell]))
        })
    }

    fn changes(&self, recording: &Recording) -> Vec<usize> {
        let changes = self.all_variables().filter_map(|variable| recording.variables.get(variable)).flatten();
        let mut steps: Vec<usize> = changes.map(|(step, _)| *step).collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    fn held<'a>(&self, recording: &'a Recording, step: usize) -> Option<Held<'a>> {
        // Without its offsets or flags, a board would seem to spring back when they go out of scope.
        if self.all_variables().any(|variable| recording.has_gone(variable, step)) {
            return None;
        }
        Some(Held {
            rows: self.variables.iter().map(|variable| recording.value(variable, step)).collect::<Option<_>>()?,
            heads: self.heads.as_ref().and_then(|heads| recording.value(&heads.variable, step)),
            flags: self.flags.as_ref().and_then(|flags| recording.value(&flags.variable, step)),
        })
    }

    fn read(&self, held: &Held<'_>, cell: Cell, columns: usize) -> Option<u16> {
        let column = match (&self.heads, held.heads) {
            (Some(heads), Some(value)) => heads.column(value, cell, columns)?,
            _ => cell.column,
        };
        let row = cell.row + self.padding.row;
        let column = column + self.padding.column;
        let (outer, inner) = match self.arrangement {
            Arrangement::Rows => (row, column),
            Arrangement::Columns => (column, row),
            Arrangement::Flat { spare } => {
                let all = field(held.rows.first()?, self.rows_field.as_ref())?;
                return self.coding.read(all, row * (columns + spare) + column, self.value_field.as_ref());
            }
        };
        if self.flags.as_ref().zip(held.flags).is_some_and(|(flags, value)| flags.marks(value, outer, inner)) {
            return Some(0);
        }
        self.coding.read(self.line(held, outer)?, inner, self.value_field.as_ref())
    }
}
