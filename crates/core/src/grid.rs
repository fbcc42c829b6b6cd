//! The state of a machine, as a learner's program holds it.

use std::fmt::Write;
use std::ops::{Index, Range};

/// A tooth or a position on a disk. Both indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The gear from the left, or the disk from the inside.
    pub row: usize,
    /// The place clockwise from 12 o'clock.
    pub column: usize,
}

/// A row per gear (0 is N, 1 is S) or per disk (0 is erased). Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) columns: usize,
    pub(crate) values: Vec<u16>,
}

impl Grid {
    pub(crate) fn from_fn(rows: usize, columns: usize, mut value: impl FnMut(Cell) -> u16) -> Self {
        let values = (0..rows * columns).map(|index| value(Cell { row: index / columns, column: index % columns }));
        Self { columns, values: values.collect() }
    }

    /// The number of gears or disks.
    pub fn row_count(&self) -> usize {
        self.values.len() / self.columns
    }

    /// The number of teeth on a gear or positions on a disk.
    pub fn column_count(&self) -> usize {
        self.columns
    }

    /// Each gear or disk in turn.
    pub fn rows(&self) -> impl Iterator<Item = &[u16]> {
        self.values.chunks_exact(self.columns)
    }

    /// The value in a cell, or `None` outside the grid.
    pub fn get(&self, cell: Cell) -> Option<u16> {
        (cell.row < self.row_count() && cell.column < self.columns).then(|| self[cell])
    }

    /// The cells whose values differ from those of a grid of the same shape.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        let pairs = self.values.iter().zip(&other.values).enumerate();
        pairs.filter(|(_, (ours, theirs))| ours != theirs).map(|(index, _)| self.cell_at(index))
    }

    /// A line per row, with `separator` between the values and no final line end.
    pub fn print(&self, separator: &str) -> String {
        let mut text = String::with_capacity(self.values.len() * 2);
        for (index, value) in self.values.iter().enumerate() {
            if index > 0 {
                text.push_str(if index.is_multiple_of(self.columns) { "\n" } else { separator });
            }
            // Writing to a string cannot fail.
            let _ = write!(text, "{value}");
        }
        text
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<> {
        let columns = self.columns;
        (0..self.values.len()).map(move |index| Cell { row: index / columns, column: index % columns })
    }

    pub(crate) fn cell_at(&self, index: usize) -> Cell {
        Cell { row: index / self.columns, column: index % self.columns }
    }

    pub(crate) fn set(&mut self, cell: Cell, value: u16) {
        self.values[cell.row * self.columns + cell.column] = value;
    }

    pub(crate) fn remove_rows(&mut self, rows: Range<usize>) {
        self.values.drain(rows.start * self.columns..rows.end * self.columns);
    }

    pub(crate) fn remove_columns(&mut self, columns: Range<usize>) {
        let source = |column| if column < columns.start { column } else { column + columns.len() };
        *self = Self::from_fn(self.row_count(), self.columns - columns.len(), |cell| {
            self[Cell { column: source(cell.column), ..cell }]
        });
    }
}

impl Index<Cell> for Grid {
    type Output = u16;

    fn index(&self, cell: Cell) -> &u16 {
        &self.values[cell.row * self.columns + cell.column]
    }
}
