//! What a command does to one gear or number, and why.

use crate::{Average, Cell, Contact, Direction};

/// What becomes of a gear, or of a number once the disks have turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The gear turns.
    Turns(Direction),
    /// The number is erased.
    Erased,
    /// It goes down by 1.
    Falls,
    /// It goes up by 1.
    Rises,
}

/// What decides a fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// The command names this gear.
    Named,
    /// The gear's contact with the one before it.
    Contact(Contact),
    /// The chain ended at this contact, before it came to the gear.
    ChainEnded(Contact),
    /// The number equals this neighbour.
    EqualTo(Cell),
    /// It has no equal neighbour, and others were erased, so no average is taken.
    OthersErased,
    /// Nothing was erased, and this is the average.
    Average(Average),
}
