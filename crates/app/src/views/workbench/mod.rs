//! The editor, with the user's solutions above it and the buttons that run it below.

mod attempts;
mod divider;
mod editor;
mod frame;
mod run_bar;
mod solutions;

pub use frame::Workbench;
pub use solutions::save_all_button;
