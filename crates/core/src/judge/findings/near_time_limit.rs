//! A right program that takes much of the judge's time.

use super::hot_lines::{self, HotLine};
use crate::judge::testbed::Testbed;
use crate::runner::{Percent, Runner, Trouble};

/// A judge's machine may well be twice as slow as is thought.
const NEAR: Percent = Percent(50);

/// A right program that takes much of the judge's time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearTimeLimit {
    /// An estimate of how much of the limit its slowest case uses.
    pub time_used: Percent,
    /// The lines that ran most in that case.
    pub hot_lines: Vec<HotLine>,
}

pub(super) async fn find(testbed: &mut Testbed<'_, impl Runner>) -> Result<Option<NearTimeLimit>, Trouble> {
    let Some(slowest) = testbed.seen.slowest.clone() else { return Ok(None) };
    if slowest.ending.time_used < Some(NEAR) {
        return Ok(None);
    }
    // One slow run among a thousand may be the device's doing.
    let again = testbed.run(slowest.input.clone()).await?;
    match slowest.ending.time_used.min(again.ending.time_used) {
        Some(time_used) if time_used >= NEAR => {
            let hot_lines = hot_lines::count(testbed, &slowest).await?.as_ref().map(hot_lines::of).unwrap_or_default();
            Ok(Some(NearTimeLimit { time_used, hot_lines }))
        }
        _ => Ok(None),
    }
}
