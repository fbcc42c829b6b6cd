//! Runs the page's runtimes under Node, so that programs are judged without a browser.

mod node;
pub mod paths;

pub use node::runner;
