//! The lines in which a slow program spends its time.

use std::cmp::Reverse;

use crate::runner::Profile;

const MOST_LINES: usize = 3;

/// A line that ran often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HotLine {
    /// The line, from 1.
    pub line: usize,
    /// How often it ran while the lines were counted, which is for about a second.
    pub count: u64,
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
