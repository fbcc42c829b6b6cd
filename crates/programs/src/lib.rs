//! Runs the page's runtimes under Node, so that programs are judged without a browser.

pub mod account;
pub mod facts;
mod haste;
mod judging;
pub mod labels;
pub mod marks;
mod node;
pub mod paths;

pub use judging::{judge, submission, try_once};
pub use node::{hasty_runner, runner};
