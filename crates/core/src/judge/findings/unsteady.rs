//! A program that gives different outputs for one input.

use crate::judge::run::Run;
use crate::judge::session::Session;
use crate::runner::{Runner, Trouble};

pub(in crate::judge) async fn shows(session: &mut Session<'_, impl Runner>, first: &Run) -> Result<bool, Trouble> {
    if first.ending.halt.is_some() {
        return Ok(false);
    }
    let second = session.run(first.input.clone()).await?;
    Ok(second.ending.halt.is_none() && second.answer() != first.answer())
}
