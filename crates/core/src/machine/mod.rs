//! The machines that the problems are about.
//!
//! Code that depends on the machine asks it, or matches on it exhaustively. The compiler then lists
//! every place that a new machine must fill in.

mod kind;
mod output;
mod simulation;

pub use crate::stage::Stage;
pub use kind::Machine;
pub use output::Output;
pub(crate) use simulation::Simulation;
