//! Finds the lines of a fault in the run that proves it.
//!
//! A recording has only lines and variables. What each line read, wrote and decided is worked out from them and
//! the outline: `values` evaluates expressions, `control` finds what lets a line run, `sources` what a value came
//! from, and `cells` which cells an expression means. The kind of fault then says where to look.

mod answer;
mod averaging;
mod blame;
mod cells;
mod choosing;
mod control;
mod disk_turns;
mod erasing;
mod gear_turns;
mod inquiry;
mod leftovers;
mod loops;
mod order;
mod reading;
mod sources;
mod statements;
mod stops;
mod values;
mod writes;

pub(crate) use answer::last_print;
pub(super) use choosing::{lines, lines_of_divergence};
pub(super) use inquiry::Charge;
pub(crate) use reading::stop_in_reading;
