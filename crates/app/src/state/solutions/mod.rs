//! The solution in the editor, and what the user does with their solutions.

mod current;
mod desk;
mod opening;
mod versions;
mod writing;

pub use desk::{Desk, Program};
pub use writing::Entering;
