//! Experiments on the gears. Each gear is judged by what its inner neighbour did in the program, not by
//! what that should have done.

mod chain;
mod contacts;
mod experiments;
mod score;
mod shift;

pub(super) use chain::TOUCHING;
pub(super) use experiments::experiment;
