//! Walking the board from cell to cell, for what is not on the hot path.

use crate::{Cell, Grid};

/// Whether a walk may step from position 1 back to position M.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seam {
    BothWays,
    ForwardsOnly,
}

/// The flat indices of the cells beside the one at `index`.
pub(super) fn around(grid: &Grid, index: usize, seam: Seam) -> impl Iterator<Item = usize> + use<> {
    let (columns, column) = (grid.columns, index % grid.columns);
    let next = Some(index - column + (column + 1) % columns);
    let previous = if column > 0 { Some(index - 1) } else { (seam == Seam::BothWays).then_some(index + columns - 1) };
    let outer = Some(index + columns).filter(|&outer| outer < grid.values.len());
    [next, previous, outer, index.checked_sub(columns)].into_iter().flatten()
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
