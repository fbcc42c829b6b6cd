//! What a program calls the cells of its board.

use crate::Cell;

/// How a program indexes its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming {
    /// The variable, if `variable[row][column]` is how the program reaches a cell.
    pub variable: Option<String>,
    /// The indices that it gives to the first cell.
    pub first: Cell,
}

impl Naming {
    /// Indices from 0, and no variable.
    pub const PLAIN: Self = Self { variable: None, first: Cell { row: 0, column: 0 } };

    /// The program's own indices of a cell.
    pub fn indices(&self, cell: Cell) -> Cell {
        Cell { row: cell.row + self.first.row, column: cell.column + self.first.column }
    }
}
