//! Each machine's own words.

mod disks;
mod gears;
mod words;

use dolligi_core::Problem;
use dolligi_core::machine::Machine;
pub use words::{Cue, ExplainedRule, Words};

pub fn words(problem: Problem) -> &'static Words {
    match problem.machine() {
        Machine::Gears => &gears::WORDS,
        Machine::Disks => &disks::WORDS,
    }
}
