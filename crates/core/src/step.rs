//! What one command did, as data. The drawing, the narration and the diagnosis all read this.

use crate::{Cell, Command, Direction, Grid};

/// Two teeth that were compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// The tooth of the gear that is already known to turn.
    pub from: Cell,
    /// The tooth that faces it.
    pub to: Cell,
    /// Whether the turn passes on.
    pub passes: bool,
}

/// The average of a board as an exact fraction. `count` is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    /// The sum of the numbers.
    pub sum: u64,
    /// What the sum is divided by.
    pub count: u64,
}

/// The events of one command.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The command that ran.
    pub command: Command,
    /// The state before it.
    pub before: Grid,
    /// Gears: the contacts that the true rule compares, in order.
    pub contacts: Vec<Contact>,
    /// Which way each row turned, if it did.
    pub turns: Vec<Option<Direction>>,
    /// How many places those rows turned, less than a full circle.
    pub distance: usize,
    /// The state once they have turned.
    pub turned: Grid,
    /// Disks: the groups of equal neighbours that were erased.
    pub groups: Vec<Vec<Cell>>,
    /// Disks: the average, if that stage ran.
    pub average: Option<Average>,
    /// The state after the command.
    pub after: Grid,
}

impl Step {
    /// The state between erasing and the average.
    pub(crate) fn erased(&self) -> Grid {
        let mut grid = self.turned.clone();
        for &cell in self.groups.iter().flatten() {
            grid.set(cell, 0);
        }
        grid
    }
}
