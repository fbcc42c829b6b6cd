//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

mod cases;
mod following;
mod problems;
mod repairs;
mod slips;
mod testing;
mod trial;

use crate::released::solution::{ending, runner, source};

pub use crate::language::Language;
pub use ending::{Ending, Fault};
pub use problems::judge;
pub use runner::{Overrun, Progress, Runner};
pub use slips::Slip;
pub use source::{MAX_CODE_BYTES, Source, Warning};
pub use testing::{Failure, Report, test};
pub use trial::{Trial, try_once};
