//! How much a search may do. It is counted, not timed, so that a slow device finds as much as a fast one.

use std::time::Duration;

use crate::code::Language;
use crate::runner::{Ending, Halt};

/// The unit is one run on a tiny input. Passing a right solution takes about 2,000.
const BUDGET: usize = 13_000;
const JUDGING: usize = 2_000;
/// A run that the clock or the memory had to end, or that nearly came to that.
const RUNAWAY: usize = 200;
const NEARLY_A_RUNAWAY: Duration = Duration::from_millis(150);
/// A run that took its whole time limit, or after which the runtime has to start again.
const STANDSTILL: usize = 4_000;
const WORK_PER_UNIT: usize = 300;

#[derive(Default)]
pub(super) struct Budget {
    spent: usize,
}

impl Budget {
    pub fn is_spent(&self) -> bool {
        self.spent >= BUDGET
    }

    pub fn count_run(&mut self, work: usize, ending: &Ending) {
        let usual = 1 + work / WORK_PER_UNIT;
        self.spent += match (ending.halt, ending.duration) {
            (None | Some(Halt::Crash), Some(duration)) if duration > NEARLY_A_RUNAWAY => usual.max(RUNAWAY),
            (None | Some(Halt::Crash), _) => usual,
            (Some(_), Some(_)) => RUNAWAY,
            (Some(_), None) => STANDSTILL,
        };
    }

    /// A run that went on until it had no fuel left.
    pub fn count_burnt_fuel(&mut self, language: Language, fuel: usize) {
        self.spent += fuel / if language == Language::Java { 400 } else { 10_000 };
    }

    pub fn count_build(&mut self, language: Language, bytes: usize) {
        self.spent += match language {
            Language::Python | Language::JavaScript => 1 + bytes / 4_000,
            Language::Java => 150 + bytes / 200,
            Language::C | Language::Cpp => 550 + bytes / 50,
        };
    }

    pub fn count_judging(&mut self) {
        self.spent += JUDGING;
    }
}

#[test]
fn a_few_runs_that_bring_the_runtime_down_end_a_search() {
    let is_spent_after = |runs: usize, duration: Option<Duration>| {
        let mut budget = Budget::default();
        for _ in 0..runs {
            budget.count_run(10, &Ending { halt: Some(Halt::CutShort), duration, ..Ending::default() });
        }
        budget.is_spent()
    };
    assert!(is_spent_after(4, None));
    assert!(!is_spent_after(40, Some(Duration::from_millis(300))));
}
