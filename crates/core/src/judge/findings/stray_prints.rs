//! Prints besides the answer, which a judge takes for a wrong answer.

use crate::judge::run::Run;
use crate::judge::session::Session;
use crate::output::Placement;
use crate::runner::{Runner, Trouble};

/// Prints besides the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrayPrints {
    /// Where they stand.
    pub position: Position,
    /// Lines that are known to print them, from the top down. There may be others.
    pub lines: Vec<usize>,
}

/// Where stray prints stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Only on lines before the answer, which are passed over here.
    BeforeAnswer,
    /// On the answer's own line.
    BesideAnswer,
    /// On lines after the answer, and perhaps before it too.
    AfterAnswer,
}

pub(super) async fn find(session: &mut Session<'_, impl Runner>) -> Result<Option<StrayPrints>, Trouble> {
    let position = if session.placement == Placement::Last { Position::BeforeAnswer } else { Position::AfterAnswer };
    Ok(session.seen.stray_prints.is_some().then_some(StrayPrints { position, lines: Vec::new() }))
}

pub(super) async fn beside_answer(_: &mut Session<'_, impl Runner>, _: &Run) -> Result<StrayPrints, Trouble> {
    Ok(StrayPrints { position: Position::BesideAnswer, lines: Vec::new() })
}
