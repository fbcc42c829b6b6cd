//! The warning for a right program that is near the time limit. The times are made up, so no device can upset it.

use std::time::Duration;

use dolligi_core::Problem;
use dolligi_core::code::Language;
use dolligi_core::judge::findings::NearTimeLimit;
use dolligi_core::judge::{Finding, Verdict, judge};
use dolligi_core::runner::{Ending, Percent, Profile, Runner, Trouble};
use dolligi_programs::{runner, submission};
use futures::executor::block_on;

const SOLUTION: &str = include_str!("../../../../web/tests/solutions/gears.cjs");

/// Says that the first runs of an input with 100 commands use these shares of the limit, and all others none.
struct Timed<R> {
    runner: R,
    shares: Vec<u32>,
    slow_input: Option<String>,
}

impl<R: Runner> Runner for Timed<R> {
    async fn compile(&mut self, code: &str) -> Result<Ending, Trouble> {
        self.runner.compile(code).await
    }

    async fn run(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        let is_slow = input.lines().count() > 100 && self.slow_input.get_or_insert(input.to_owned()) == input;
        let share = if is_slow && !self.shares.is_empty() { self.shares.remove(0) } else { 0 };
        Ok(Ending { time_used: Some(Percent(share)), ..self.runner.run(input, output_limit).await? })
    }

    async fn profile(&mut self, input: &str, limit: usize, patience: Duration) -> Result<Option<Profile>, Trouble> {
        self.runner.profile(input, limit, patience).await
    }
}

fn warning(shares: &[u32]) -> Option<NearTimeLimit> {
    let mut timed = Timed { runner: runner(Language::JavaScript), shares: shares.to_vec(), slow_input: None };
    let submission = submission(SOLUTION, Language::JavaScript, Problem::Gears);
    let report = block_on(judge(&mut timed, submission, &|_| {})).unwrap();
    assert_eq!(report.verdict, Verdict::Passed);
    report.findings.into_iter().find_map(|finding| match finding {
        Finding::NearTimeLimit(near) => Some(near),
        _ => None,
    })
}

#[test]
fn a_case_that_is_slow_twice_is_shown_its_lesser_time_and_its_busiest_lines() {
    let near = warning(&[90, 70]).unwrap();
    assert_eq!(near.time_used, Percent(70));
    assert_eq!(near.hot_lines.len(), 3);
    assert!(near.hot_lines.iter().all(|hot| (10..=15).contains(&hot.line) && hot.count >= 96), "{near:?}");
}

#[test]
fn one_slow_run_is_put_down_to_the_device() {
    assert_eq!(warning(&[90, 10]), None);
}
