//! What compiles and runs a learner's program.
//!
//! The rest of the core asks a [`Runner`]. A [`Client`] is the one that speaks to the runtimes of `web/runner`,
//! over a [`Connection`] that the page's sandbox and a Node process both provide.

mod client;
mod clock;
mod connection;
mod ending;
mod interface;
mod protocol;
#[cfg(test)]
mod tests;
mod trouble;

pub use client::Client;
pub use clock::judges_limit;
pub use connection::{Connection, Opened, Silence};
pub use ending::{Ending, Halt, Lack, Overrun, Percent};
pub use interface::{Profile, Recorded, Runner, Watch, output_limit};
pub use trouble::{LoadError, Trouble};
