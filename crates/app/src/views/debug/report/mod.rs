//! What judging has found, drawn from the core's report. Nothing is computed here.

mod banner;
mod counterexample;
mod findings;
mod lines;
mod logic;
mod marks;
mod results;
mod ui;
mod waiting;

pub use marks::{Mark, MarkKind, marks};
pub use results::{Situation, run, trial};
pub use ui::{ReportUi, Sections};
pub use waiting::{downloading, invitation, progress, stopped, trouble};
