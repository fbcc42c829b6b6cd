//! Faults that lie outside the simulation: in how a program reads and prints.

use crate::generate::series;
use crate::judge::execution::Execution;
use crate::output::has_same_words;
use crate::runner::{Halt, Runner, Trouble, output_limit};
use crate::{Input, Problem, Size};

/// A slip is named only if the program makes it, and is otherwise right, on this many more inputs.
const CONFIRMATIONS: u64 = 30;
/// A program that reads too far is given its input this many times over.
const REPEATS: usize = 12;

/// What is wrong with a program whose simulation seems right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// The answers run together, or a space is missing.
    LineEnds,
    /// It prints `30.0` for `30`.
    Fraction,
    /// The `#1` before an answer is missing or wrong.
    CaseLabel,
    /// Something else is printed on the answer's line.
    TextBesideAnswer,
    /// It reads on after the input has ended.
    ReadsPastInput,
}

pub(super) async fn find(runner: &mut impl Runner, failing: &Execution) -> Result<Option<Slip>, Trouble> {
    let slips: &[Slip] = match failing.ending.halt {
        None if failing.has_passed() => &[],
        None => &[Slip::LineEnds, Slip::Fraction, Slip::CaseLabel, Slip::TextBesideAnswer],
        Some(Halt::Crash) => &[Slip::ReadsPastInput],
        Some(_) => &[],
    };
    for &slip in slips {
        if slip.is_confirmed(runner, failing).await? {
            return Ok(Some(slip));
        }
    }
    Ok(None)
}

impl Slip {
    async fn is_confirmed(self, runner: &mut impl Runner, failing: &Execution) -> Result<bool, Trouble> {
        let others = series(failing.input.problem, Size::Small, CONFIRMATIONS);
        let repeats = if self == Self::ReadsPastInput { REPEATS } else { 1 };
        for input in std::iter::once(Input::clone(&failing.input)).chain(others) {
            let ending = runner.run_briefly(&input.to_string().repeat(repeats), output_limit(&input)).await?;
            let run = Execution::new(input.into(), ending, failing.placement);
            if run.ending.halt.is_some() || !self.accounts_for(&run) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the run's output is right but for this slip.
    fn accounts_for(self, run: &Execution) -> bool {
        let printed = run.ending.printed.trim();
        let expected = run.expected.as_str();
        let has_labels = run.input.problem == Problem::Magnets;
        match self {
            Self::LineEnds => has_labels && without_spaces(printed) == without_spaces(expected),
            Self::Fraction => {
                run.answer().split_whitespace().map(without_zero_fraction).eq(expected.split_whitespace())
            }
            Self::CaseLabel => has_labels && last_words(printed).eq(last_words(expected)),
            Self::TextBesideAnswer => {
                let starts_a_line = |answer: &str| printed.lines().any(|line| starts_with_words(line, answer));
                let ends_a_line = |answer: &str| printed.lines().any(|line| line.trim_end().ends_with(answer));
                let has_every_answer = expected.lines().all(|answer| starts_a_line(answer) || ends_a_line(answer));
                let is_at_an_end = printed.starts_with(expected) || printed.ends_with(expected);
                has_every_answer && is_at_an_end && !has_same_words(printed, expected)
            }
            Self::ReadsPastInput => starts_with_words(printed, expected),
        }
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn without_zero_fraction(word: &str) -> &str {
    match word.split_once('.') {
        Some((whole, fraction)) if fraction.chars().all(|digit| digit == '0') => whole,
        _ => word,
    }
}

fn last_words(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| line.split_whitespace().next_back())
}

fn starts_with_words(text: &str, start: &str) -> bool {
    text.split_whitespace().take(start.split_whitespace().count()).eq(start.split_whitespace())
}
