//! What judging has found, drawn from the core's report. Nothing is computed here.

mod banner;
mod counterexample;
mod faults;
mod findings;
mod fix;
mod following;
mod hints;
mod lines;
mod marks;
mod passed;
mod proof;
mod rule;
mod run;
mod situation;
mod stages;
mod trial;
mod ui;
mod waiting;

pub use fix::FixCard;
pub use hints::switch as hints_switch;
pub use marks::{Mark, MarkKind, marks};
pub use run::run;
pub use situation::Situation;
pub use trial::trial;
pub use ui::{ReportUi, Sections};
pub use waiting::{downloading, invitation, progress, stopped, trouble};
