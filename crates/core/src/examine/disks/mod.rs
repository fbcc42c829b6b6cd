//! Experiments on the disks. The program's own turn is measured first and undone in the input, so that
//! erasing and averaging meet the board that was meant for them even if the turn is wrong.

mod averaging;
mod erasing;
mod experiments;
mod facts;
mod geometry;
mod playing;
mod total;
mod turning;

pub use averaging::{Fraction, true_formula};
pub(super) use experiments::experiment;
