//! Searches small edits of a wrong program for one that is tested to mend it. `docs/fixing.md` has the method.
#![allow(missing_docs, reason = "the names of plain fields and values say enough")]

mod budget;
mod builds;
mod drills;
mod leads;
mod offer;
mod operators;
mod patch;
mod proof;
mod quieting;
mod remedy;
mod revision;
mod round;
mod search;
mod source;

pub use drills::Focus;
pub use offer::Fix;
pub use proof::Extent;
pub use remedy::Remedy;
pub use revision::Rationale;
pub use search::{is_wanted, search};
