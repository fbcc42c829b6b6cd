//! From what a program printed to the rule that it gets wrong. `docs/diagnosis.md` has the method.

mod counterexample;
pub(crate) mod evidence;
pub(crate) mod guide;
mod prints;
mod probe;
mod shrink;
pub(crate) mod trace;
mod typed;

pub use crate::skill::Skill;
pub use evidence::{Diagnosis, Fit, Observation, diagnose};
pub use prints::Shape;
pub use probe::Probe;
pub use shrink::Shrinker;
pub use trace::{Cadence, Divergence, Snapshot, Trace, TraceError, trace};
pub use typed::{OutputError, read_output};
