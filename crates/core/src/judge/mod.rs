//! Judges a learner's program, through a [`Runner`](crate::runner::Runner). `docs/judging.md` has the method.

pub mod cases;
mod compiled;
mod compiling;
mod counterexample;
mod execution;
mod exhibit;
pub mod findings;
mod following;
mod model_solution;
mod problems;
mod progress;
mod report;
mod shrinking;
mod speed;
mod testbed;
mod testing;
mod trial;
mod verdict;

pub use compiling::MAX_CODE_BYTES;
pub(crate) use compiling::repaired;
pub use counterexample::Counterexample;
pub use exhibit::Exhibit;
pub use findings::{Finding, Role};
pub use model_solution::model_solution;
pub use progress::Progress;
pub use report::{Recheck, Report};
pub use speed::{Speed, compare_speed};
pub(crate) use testing::judge_as_asked;
pub use testing::{Submission, judge};
pub use trial::{Trial, try_once};
pub use verdict::Verdict;
