//! Recordings of a learner's program: finding its board in them, and lining that up with the truth.
//!
//! A runtime only records; all reasoning is here and in [`examine`](crate::examine).
//! `docs/examining.md` has the method.

mod board;
mod candidates;
mod divergence;
mod following;
mod layout;
pub(crate) mod legible;
mod lined_up;
mod naming;
mod recorder;
mod recording;
pub(crate) mod rotation;
mod run;
mod search;
mod variables;

pub use board::{Board, UNREADABLE};
pub use divergence::{ReplayDivergence, Treatment};
pub use following::follow;
pub(crate) use following::{find_board, line_up, takes_in_board};
pub(crate) use layout::{LEAST_BREADTH, Layout, entry};
pub use lined_up::Replay;
pub use naming::Naming;
pub(crate) use recorder::{Recorder, SHORT_RUN};
pub(crate) use recording::{Changes, VariableId, latest};
pub use recording::{Recording, Shown};
pub(crate) use run::RecordedRun;
pub use variables::{Contents, TableEntry, TableRow, ValueTable, Watched};
