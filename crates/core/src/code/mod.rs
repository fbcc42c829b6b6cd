//! A solution's source: its language, its outline, and what a judge would reject in it.

mod blocker;
mod cleaning;
mod detection;
mod language;
mod lexer;
mod likeness;
mod outline;
mod submission;

pub use blocker::{Blocker, BlockerKind};
pub use cleaning::{Cleaned, Mend, clean};
pub use detection::{Detection, detect, looks_like_code};
pub use language::{ForeignLanguage, Language};
pub(crate) use lexer::{LexemeKind, lex};
pub use likeness::is_another_program;
pub use outline::{Node, NodeShape, Outline};
pub use submission::blockers;
