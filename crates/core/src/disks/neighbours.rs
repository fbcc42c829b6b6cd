//! Walking the board from cell to cell, for what is not on the hot path.

use crate::{Cell, Grid};

impl Grid {
    /// The places beside one on a board of disks, across the seam too. None for a cell outside it.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        if self.get(cell).is_none() {
            return Vec::new();
        }
        let index = cell.row * self.columns + cell.column;
        let mut cells: Vec<Cell> = around(self, index, Seam::BothWays).map(|other| self.cell_at(other)).collect();
        // On a disk of two positions, the next one is also the previous one.
        cells.dedup();
        cells
    }
}

/// Whether a walk may step from position 1 back to position M.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seam {
    BothWays,
    ForwardsOnly,
}

/// The flat indices of the cells beside the one at `index`.
pub(super) fn around(grid: &Grid, index: usize, seam: Seam) -> impl Iterator<Item = usize> + use<> {
    let columns = grid.columns;
    let column = index % columns;
    let next = Some(index - column + (column + 1) % columns);
    let previous = if column > 0 { Some(index - 1) } else { (seam == Seam::BothWays).then_some(index + columns - 1) };
    let outer = (index + columns < grid.values.len()).then_some(index + columns);
    let inner = index.checked_sub(columns);
    [next, previous, outer, inner].into_iter().flatten()
}

/// The cells of one value that can be reached from `start`, which all become visited.
pub(super) fn flood(grid: &Grid, start: usize, seam: Seam, visited: &mut [bool]) -> Vec<usize> {
    let mut group = vec![start];
    visited[start] = true;
    let mut done = 0;
    while let Some(&index) = group.get(done) {
        done += 1;
        for other in around(grid, index, seam) {
            if !visited[other] && grid.values[other] == grid.values[start] {
                visited[other] = true;
                group.push(other);
            }
        }
    }
    group
}

/// The marked cells, gathered into groups of equal neighbours.
pub(super) fn groups(grid: &Grid, marks: &[bool]) -> Vec<Vec<Cell>> {
    let mut visited: Vec<bool> = marks.iter().map(|marked| !marked).collect();
    let mut groups = Vec::new();
    for start in 0..marks.len() {
        if !visited[start] {
            let group = flood(grid, start, Seam::BothWays, &mut visited);
            groups.push(group.into_iter().map(|index| grid.cell_at(index)).collect());
        }
    }
    groups
}
