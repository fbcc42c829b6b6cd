//! Tiny inputs in groups that each exercise one rule, simplest first.
//!
//! A program with several faults fails most inputs whichever one is mended. It passes a whole drill, though, as soon
//! as the few rules that the drill needs are right.

mod disks;
mod focus;
mod gears;
mod suite;

pub use focus::Focus;
pub(super) use suite::{Sample, Suite};
