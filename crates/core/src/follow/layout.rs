//! The ways in which programs keep a board, and how to read one.

use serde_json::Value;

use super::board::{Board, UNREADABLE};
use super::recording::{Name, Recording};
use crate::{Cell, Grid};

/// No number that the judge gives can grow to this.
const BEYOND_ANY_NUMBER: i64 = 2_000;

/// How values stand for poles, or for an erased cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coding {
    Poles,
    InvertedPoles,
    /// A whole number per gear, with 12 o'clock in its highest bit or its lowest.
    HighBits,
    LowBits,
    ErasedAsZero,
    ErasedAsNegative,
    ErasedAsLarge,
    ErasedAsText,
}

/// Where a program that does not turn its rows keeps how far each has turned.
#[derive(Clone, Debug)]
pub(crate) struct Heads {
    pub(crate) variable: Name,
    pub(crate) field: Option<String>,
    pub(crate) padding: usize,
    /// What a head holds before any turn.
    pub(crate) rest: i64,
    pub(crate) sign: i64,
}

/// Where a program that leaves its numbers in place notes which are erased, in a grid of the same shape.
#[derive(Clone, Debug)]
pub(crate) struct Flags {
    pub(crate) variable: Name,
    pub(crate) field: Option<String>,
    pub(crate) erased: i64,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    /// One variable for all rows, or one for each.
    pub(crate) variables: Vec<Name>,
    /// The field that holds the rows, if the variable is an object.
    pub(crate) rows_field: Option<String>,
    /// The field that holds the cells, if a row is an object.
    pub(crate) cells_field: Option<String>,
    /// The field that holds the value, if a cell is an object.
    pub(crate) value_field: Option<String>,
    /// How many unused rows and columns come first.
    pub(crate) padding: Cell,
    pub(crate) is_transposed: bool,
    pub(crate) coding: Coding,
    pub(crate) heads: Option<Heads>,
    pub(crate) flags: Option<Flags>,
}

/// An entry of a list, or of a map by number.
pub(super) fn entry(value: &Value, index: usize) -> Option<&Value> {
    if value.is_object() { value.get(index.to_string()) } else { value.get(index) }
}

pub(super) fn field<'a>(value: &'a Value, name: Option<&String>) -> Option<&'a Value> {
    name.map_or(Some(value), |name| value.get(name))
}

fn number(value: &Value) -> Option<i64> {
    match value {
        Value::Bool(bit) => Some((*bit).into()),
        Value::String(text) => number_in(text),
        _ => value.as_i64(),
    }
}

fn number_in(text: &str) -> Option<i64> {
    ["N", "S"].iter().position(|pole| *pole == text).map(|pole| pole as i64).or_else(|| text.parse().ok())
}

impl Coding {
    pub(crate) const GEARS: [Self; 4] = [Self::Poles, Self::InvertedPoles, Self::HighBits, Self::LowBits];
    pub(crate) const DISKS: [Self; 4] =
        [Self::ErasedAsZero, Self::ErasedAsNegative, Self::ErasedAsLarge, Self::ErasedAsText];

    fn read(self, row: &Value, column: usize, value_field: Option<&String>) -> Option<u16> {
        let held = match (self, row) {
            (Self::HighBits, _) => Some(row.as_i64()? >> 7usize.checked_sub(column)? & 1),
            (Self::LowBits, _) => Some(row.as_i64()? >> column & 1),
            (_, Value::String(text)) => number_in(text.get(column..=column)?),
            _ => number(field(entry(row, column)?, value_field)?),
        };
        match (self, held) {
            // A digit's character code counts as the digit.
            (Self::Poles | Self::HighBits | Self::LowBits, Some(pole @ (0 | 1 | 48 | 49))) => Some(pole as u16 & 1),
            (Self::InvertedPoles, Some(pole @ (0 | 1))) => Some(1 - pole as u16),
            _ if Self::GEARS.contains(&self) => None,
            (_, Some(value @ 1..BEYOND_ANY_NUMBER)) => Some(value as u16),
            (Self::ErasedAsZero, Some(0))
            | (Self::ErasedAsNegative, Some(..=-1))
            | (Self::ErasedAsLarge, Some(BEYOND_ANY_NUMBER..))
            | (Self::ErasedAsText, None) => Some(0),
            _ => None,
        }
    }
}

impl Layout {
    /// Lists of numbers with no padding.
    pub(super) fn plain(variables: Vec<Name>, coding: Coding) -> Self {
        Self {
            variables,
            rows_field: None,
            cells_field: None,
            value_field: None,
            padding: Cell { row: 0, column: 0 },
            is_transposed: false,
            coding,
            heads: None,
            flags: None,
        }
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &Name> {
        self.variables
            .iter()
            .chain(self.heads.as_ref().map(|heads| &heads.variable))
            .chain(self.flags.as_ref().map(|flags| &flags.variable))
    }

    /// The states of a board of the same shape as `like`.
    pub(crate) fn board(&self, recording: &Recording, like: &Grid) -> Board {
        let changes = self.names().filter_map(|name| recording.variables.get(name)).flatten();
        let mut steps: Vec<usize> = changes.map(|(step, _)| *step).collect();
        steps.sort_unstable();
        let mut states: Vec<(usize, Grid)> = Vec::new();
        for step in steps {
            let grid = self.grid(recording, step, like);
            states.extend(
                grid.filter(|grid| states.last().is_none_or(|(_, last)| last != grid)).map(|grid| (step, grid)),
            );
        }
        let mut names: Vec<&str> = self.names().map(|name| name.variable.as_str()).collect();
        names.dedup();
        Board { name: names.join(", "), states }
    }

    fn grid(&self, recording: &Recording, step: usize, like: &Grid) -> Option<Grid> {
        // Without its offsets or flags, a board would seem to spring back when they go out of scope.
        if self.names().any(|name| recording.has_gone(name, step)) {
            return None;
        }
        let values: Vec<&Value> =
            self.variables.iter().map(|name| recording.value(name, step)).collect::<Option<_>>()?;
        let heads = self.heads.as_ref().and_then(|heads| Some((heads, recording.value(&heads.variable, step)?)));
        let read = |Cell { row, mut column }: Cell| {
            if let Some((heads, held)) = heads {
                let head = number(field(entry(held, row + heads.padding)?, heads.field.as_ref())?)?;
                let turned = head.checked_sub(heads.rest)?.checked_mul(heads.sign)?.rem_euclid(like.columns as i64);
                column = (column + turned as usize) % like.columns;
            }
            let (row, column) = (row + self.padding.row, column + self.padding.column);
            let (outer, inner) = if self.is_transposed { (column, row) } else { (row, column) };
            let flag = |flags: &Flags| {
                number(entry(
                    field(entry(recording.value(&flags.variable, step)?, outer)?, flags.field.as_ref())?,
                    inner,
                )?)
            };
            if self.flags.as_ref().is_some_and(|flags| flag(flags) == Some(flags.erased)) {
                return Some(0);
            }
            let line = match values[..] {
                [all] => entry(field(all, self.rows_field.as_ref())?, outer)?,
                _ => values.get(outer)?,
            };
            self.coding.read(field(line, self.cells_field.as_ref())?, inner, self.value_field.as_ref())
        };
        let grid = Grid::from_fn(like.row_count(), like.columns, |cell| read(cell).unwrap_or(UNREADABLE));
        grid.values.iter().any(|&value| value != UNREADABLE).then_some(grid)
    }
}
