//! Runs a program with any of its edits, in as few builds as possible.

mod folding;
mod fuel;
mod hosts;
mod workshop;

pub(super) use workshop::{Interruption, Workshop};
