//! The way to a runtime's worker: all that differs between a browser and Node.

use std::time::Duration;

use super::trouble::LoadError;

/// Carries the protocol's messages to one language's runtime and back.
#[expect(async_fn_in_trait, reason = "judging stays on one thread")]
pub trait Connection {
    /// Starts the runtime, unless it is running.
    async fn open(&mut self) -> Result<Opened, LoadError>;

    /// Sends a request to the open runtime, and waits for its reply. Time asleep does not count towards `patience`.
    async fn exchange(&mut self, request: &str, patience: Duration) -> Result<String, Silence>;

    /// Ends the runtime, whatever it is doing.
    fn close(&mut self);

    /// Hears that the runtime has compiled something, and so may have made what would speed up its next start.
    async fn after_compiling(&mut self) {}
}

/// What opening a connection found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opened {
    /// The runtime has just started, and has compiled nothing.
    Fresh,
    /// The runtime was running.
    Already,
}

/// Why no reply came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Silence {
    /// The runtime is still at work.
    Busy,
    /// Its process has died, as one does that runs out of memory.
    Dead,
}
