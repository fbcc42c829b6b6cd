//! A program that gives different outputs for one input.

use crate::judge::execution::Execution;
use crate::judge::testbed::Testbed;
use crate::runner::{Runner, Trouble};

pub(in crate::judge) async fn shows(
    testbed: &mut Testbed<'_, impl Runner>,
    first: &Execution,
) -> Result<bool, Trouble> {
    if first.ending.halt.is_some() {
        return Ok(false);
    }
    let second = testbed.run(first.input.clone()).await?;
    Ok(second.ending.halt.is_none() && second.answer() != first.answer())
}
