//! The items that earlier releases offered, as thin views of today's code. Nothing else here uses them.

pub mod follow;
pub mod solution;
