//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

mod cases;
mod ending;
mod following;
mod problems;
mod repairs;
mod runner;
mod slips;
mod source;
mod testing;
mod trial;

pub use crate::language::Language;
pub use ending::{Ending, Fault};
pub use problems::judge;
pub use runner::{Overrun, Progress, Runner};
pub use slips::Slip;
pub use source::{MAX_CODE_BYTES, Source, Warning};
pub use testing::{Failure, Report, test};
pub use trial::{Trial, try_once};
