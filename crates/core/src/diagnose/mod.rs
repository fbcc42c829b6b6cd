//! From what a program printed to the rule that it gets wrong. `docs/diagnosis.md` has the method.

mod cadence;
mod counterexample;
mod cuts;
pub(crate) mod evidence;
pub(crate) mod guide;
mod pieces;
mod probe;
mod shrink;
mod states;
pub(crate) mod trace;
mod typed;
mod weighing;

pub use crate::skill::Skill;
pub use cadence::{Cadence, Snapshot};
pub use evidence::{Diagnosis, Fit, Observation, diagnose};
pub use probe::Probe;
pub use shrink::Shrinker;
pub use states::Shape;
pub use trace::{Alignment, Divergence, Trace, TraceError, trace};
pub use typed::{FormatFault, OutputError, format_fault, read_output};
