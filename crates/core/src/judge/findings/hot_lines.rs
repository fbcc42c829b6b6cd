//! The lines in which a slow program spends its time.

use std::cmp::Reverse;
use std::time::Duration;

use crate::Input;
use crate::code::Outline;
use crate::judge::execution::Execution;
use crate::judge::testbed::Testbed;
use crate::runner::{Profile, Runner, Trouble, output_limit};

const MOST_LINES: usize = 3;
const LONG_COUNT: Duration = Duration::from_secs(5);
/// Twice the lines that a plain solution runs for one cell and one command.
const STEPS_PER_WORK: u64 = 100;

/// A line that ran often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HotLine {
    /// The line, from 1.
    pub line: usize,
    /// How often it ran while the lines were counted, which is only at the start of a slow run.
    pub count: u64,
}

/// Counts the lines of a slow run. `None` if the counting, which is slower still, never gets to the slow part.
pub(super) async fn count(testbed: &mut Testbed<'_, impl Runner>, run: &Execution) -> Result<Option<Profile>, Trouble> {
    let outline = testbed.program.outline.as_ref();
    let has_reached_the_stop =
        |profile: &Profile| run.ending.line.is_none_or(|line| has_reached(profile, line, outline));

    let Some(short) = testbed.profile(&run.input).await? else { return Ok(None) };
    if short.has_ended || (has_reached_the_stop(&short) && is_past_plain_work(&short, &run.input)) {
        return Ok(Some(short));
    }
    let long = testbed.runner.profile(&run.input.to_string(), output_limit(&run.input), LONG_COUNT).await?;
    Ok(long.filter(|long| long.has_ended || has_reached_the_stop(long)))
}

/// A run may be stopped on a line that is never counted, such as a closing brace, so its loop or function will do.
fn has_reached(profile: &Profile, line: usize, outline: Option<&Outline>) -> bool {
    let around = outline.and_then(|outline| outline.loops_around(line).next().or(outline.function_around(line)));
    profile.counts.keys().any(|&counted| counted == line || around.is_some_and(|node| node.has_line(counted)))
}

/// Whether a plain solution would have ended within the first half of these steps.
pub(super) fn is_past_plain_work(profile: &Profile, input: &Input) -> bool {
    profile.steps() / STEPS_PER_WORK >= input.work() as u64
}

/// The lines that ran most, and the earlier of two that ran equally often.
pub(super) fn of(profile: &Profile) -> Vec<HotLine> {
    let mut lines: Vec<HotLine> = profile.counts.iter().map(|(&line, &count)| HotLine { line, count }).collect();
    lines.sort_by_key(|hot| Reverse(hot.count));
    lines.truncate(MOST_LINES);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_lines_that_ran_most_come_first() {
        let profile = Profile { counts: [(1, 1), (4, 70), (5, 900), (6, 900), (9, 60)].into(), ..Profile::default() };
        let lines: Vec<_> = of(&profile).iter().map(|hot| (hot.line, hot.count)).collect();
        assert_eq!(lines, [(5, 900), (6, 900), (4, 70)]);
    }
}
