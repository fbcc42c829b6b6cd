//! A board of disks, as rings or unrolled.

mod cells;
mod rings;
mod table;

pub use rings::Rings;
pub use table::Table;
