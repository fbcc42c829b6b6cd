//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

mod cases;
mod judge;
mod source;
mod testing;

pub use judge::{Ending, Fault};
pub(crate) use source::looks_like_code;
pub use source::{Language, Source, Warning};
pub use testing::{Failure, Progress, Report, Runner, test};
