//! Places on a board of disks. An empty place holds 0.

use crate::dice::Dice;
use crate::{Cell, Grid};

/// N and M.
pub(super) type Dimensions = (usize, usize);
pub(super) type Pair = (Cell, Cell);

/// Tags lie this far apart, so that each still says where it came from after averaging.
pub(super) const TAG_SPACING: u16 = 10;

pub(super) fn size(board: &Grid) -> Dimensions {
    (board.row_count(), board.columns)
}

/// A board whose numbers are all different multiples of [`TAG_SPACING`].
pub(super) fn tagged((rows, columns): Dimensions, dice: &mut Dice) -> Grid {
    let mut values: Vec<u16> = (1..=rows * columns).map(|rank| rank as u16 * TAG_SPACING).collect();
    for last in (1..values.len()).rev() {
        values.swap(last, dice.between(0, last));
    }
    Grid { columns, values }
}

pub(in crate::examine) fn live_cells(board: &Grid) -> impl Iterator<Item = Cell> {
    board.cells().filter(|&cell| board[cell] != 0)
}

pub(super) fn sum(board: &Grid) -> i64 {
    board.values.iter().map(|&value| i64::from(value)).sum()
}

pub(in crate::examine) fn are_neighbours((one, other): Pair, columns: usize) -> bool {
    let gap = one.column.abs_diff(other.column);
    if one.row == other.row { gap == 1 || gap + 1 == columns } else { gap == 0 && one.row.abs_diff(other.row) == 1 }
}

/// Whether these are positions 1 and M of one disk, and are neighbours in no other way.
pub(super) fn crosses_seam((one, other): Pair, columns: usize) -> bool {
    columns > 2 && one.row == other.row && one.column.abs_diff(other.column) + 1 == columns
}

/// Every two cells, the earlier first.
pub(super) fn pairs(cells: &[Cell]) -> Vec<Pair> {
    let after = |index: usize| cells[index + 1..].iter().map(move |&other| (cells[index], other));
    (0..cells.len()).flat_map(after).collect()
}

pub(super) fn equal_pairs(board: &Grid) -> Vec<Pair> {
    let mut equal = pairs(&live_cells(board).collect::<Vec<_>>());
    equal.retain(|&(one, other)| board[one] == board[other]);
    equal
}

pub(in crate::examine) fn equal_neighbours(board: &Grid) -> Vec<Pair> {
    let mut neighbours = equal_pairs(board);
    neighbours.retain(|&pair| are_neighbours(pair, board.columns));
    neighbours
}

pub(super) fn holds((one, other): Pair, cell: Cell) -> bool {
    one == cell || other == cell
}

/// The board with these places emptied.
pub(super) fn without(board: &Grid, is_gone: impl Fn(Cell) -> bool) -> Grid {
    Grid::from_fn(board.row_count(), board.columns, |cell| if is_gone(cell) { 0 } else { board[cell] })
}
