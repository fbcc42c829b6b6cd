//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

mod cases;
mod judge;
mod source;
mod testing;
mod trial;

pub use crate::language::Language;
pub use judge::{Ending, Fault};
pub use source::{MAX_CODE_BYTES, Source, Warning};
pub use testing::{Failure, Progress, Report, Runner, test};
pub use trial::{Trial, try_once};
