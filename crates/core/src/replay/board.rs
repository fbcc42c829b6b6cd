//! The states that a variable of the program went through, read as a board.

use super::recording::latest;
use crate::{Cell, Grid};

/// Stands in a [`Grid`] for a cell that the program lacks, or that holds no value of the problem's.
pub const UNREADABLE: u16 = u16::MAX;

/// A variable that holds the gears or the disks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) name: String,
    /// Each differs from the one before, and has the step that made it.
    pub(crate) states: Vec<(usize, Grid)>,
}

impl Board {
    /// The variable's name, or the names of those that make it up.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it last held, once a step has run.
    pub fn at(&self, step: usize) -> Option<&Grid> {
        latest(&self.states, step).map(|(_, grid)| grid)
    }

    /// The steps that changed it, in order.
    pub fn changes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.states.iter().map(|(step, _)| *step)
    }

    /// The last step, up to this one, that changed a cell.
    pub fn last_write(&self, cell: Cell, step: usize) -> Option<usize> {
        let (first_step, first) = self.states.first()?;
        if *first_step > step || first.get(cell).is_none() {
            return None;
        }
        let last = self.changes_to(cell).rfind(|&change| change <= step);
        Some(last.unwrap_or(*first_step))
    }

    /// The steps after the first state that changed a cell.
    pub(crate) fn changes_to(&self, cell: Cell) -> impl DoubleEndedIterator<Item = usize> {
        self.states.windows(2).filter(move |pair| pair[0].1.get(cell) != pair[1].1.get(cell)).map(|pair| pair[1].0)
    }

    /// The index of the first state, from `first` on, that equals `grid`.
    pub(crate) fn find(&self, grid: &Grid, first: usize) -> Option<usize> {
        (first..self.states.len()).find(|&index| self.states[index].1 == *grid)
    }

    /// The states from the first that equals `grid`; none if none does.
    pub(crate) fn since(&self, grid: &Grid) -> &[(usize, Grid)] {
        self.find(grid, 0).map_or(&[], |index| &self.states[index..])
    }

    pub(crate) fn end(&self) -> Option<&Grid> {
        self.states.last().map(|(_, grid)| grid)
    }

    /// How many of the first states are also those of `other`.
    pub(crate) fn shared_with(&self, other: &Self) -> usize {
        self.states.iter().zip(&other.states).take_while(|(ours, theirs)| ours.1 == theirs.1).count()
    }
}

impl Grid {
    /// Whether no cell is [`UNREADABLE`].
    pub(crate) fn is_readable(&self) -> bool {
        !self.values.contains(&UNREADABLE)
    }
}
