//! How long a program may take here, given what a judge allows. `docs/running-code.md` has the reasoning.

use std::time::Duration;

use super::ending::Percent;
use crate::code::Language;

/// The limit of BOJ 14891, taken for every problem.
const PROBLEM_SECONDS: u64 = 2;
/// A judge's limit is meant for its largest input. A small one gets less, so that an endless loop is soon reported.
const TIME_PER_BYTE: Duration = Duration::from_millis(25);
const LEAST_TIME: Duration = Duration::from_secs(5);

/// How many times as long as on the reference machine a fixed workload takes on this device just now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pace(f64);

impl Pace {
    pub const REFERENCE: Self = Self(1.0);

    /// The bounds keep a forged measurement from stopping the clock.
    pub fn new(measured: f64) -> Self {
        Self(measured.clamp(0.5, 100.0))
    }

    /// What `time` on the reference machine comes to on this device.
    pub fn stretch(self, time: Duration) -> Duration {
        time.mul_f64(self.0)
    }

    /// By more than two measurements of one steady device differ.
    pub fn is_clearly_slower_than(self, earlier: Self) -> bool {
        self.0 > earlier.0 * 1.3
    }
}

/// What BOJ allows each language.
pub fn judges_limit(language: Language) -> Duration {
    Duration::from_secs(match language {
        Language::C | Language::Cpp => PROBLEM_SECONDS,
        Language::Java => 2 * PROBLEM_SECONDS + 1,
        Language::Python | Language::JavaScript => 3 * PROBLEM_SECONDS + 2,
    })
}

/// How many times as long a program takes in its runtime as natively: `scripts/bench slowdown`, rounded up.
fn slowdown(language: Language) -> f64 {
    match language {
        Language::Python => 3.0,
        Language::Java => 4.0,
        Language::C => 5.0,
        Language::Cpp => 50.0,
        Language::JavaScript => 1.5,
    }
}

/// The judge's limit, as time in the language's runtime on the reference machine.
fn whole_limit(language: Language) -> Duration {
    judges_limit(language).mul_f64(slowdown(language))
}

/// How long a run on this input may take on the reference machine. It is never less than a judge's own seconds.
pub(super) fn time_limit(language: Language, input: &str) -> Duration {
    let bytes = u32::try_from(input.len()).unwrap_or(u32::MAX);
    let least = LEAST_TIME.max(judges_limit(language));
    (TIME_PER_BYTE * bytes).max(least).min(whole_limit(language))
}

/// How much of the judge's limit a run would use that took this long here.
pub(super) fn time_used(language: Language, pace: Pace, milliseconds: f64) -> Percent {
    let allowed = pace.stretch(whole_limit(language)).as_secs_f64() * 1000.0;
    Percent((100.0 * milliseconds / allowed) as u32)
}
