//! Faults that lie outside the simulation: in how a program reads and prints.

use super::runner::output_limit;
use super::{Ending, Fault, Runner};
use crate::generate::series;
use crate::{Input, Problem, Size};

/// A slip is named only if the program makes it, and is otherwise right, on this many more inputs.
const CONFIRMATIONS: u64 = 30;
const REPEATS: usize = 12;

/// What is wrong with a program whose simulation may well be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// The answers run together, or a space is missing.
    LineEnds,
    /// It prints `30.0` for `30`.
    Fraction,
    /// The `#1` before an answer is missing or wrong.
    CaseLabel,
    /// Something else is printed around the answer.
    StrayPrint,
    /// It reads on after the input has ended.
    ReadsPastInput,
    /// The same input gave different outputs.
    Unsteady,
}

impl Slip {
    /// Whether `printed` is the right output but for this slip.
    fn accounts_for(self, printed: &str, input: &Input) -> bool {
        let answers = input.answers();
        let expected = input.problem.print_answers(&answers);
        let squeezed = |text: &str| text.split_whitespace().collect::<String>();
        match self {
            Self::LineEnds => input.problem == Problem::Magnets && squeezed(printed) == squeezed(&expected),
            Self::Fraction => {
                let words = printed.split_whitespace().map(|word| {
                    word.split_once('.')
                        .filter(|(_, zeros)| zeros.trim_matches('0').is_empty())
                        .map_or(word, |(whole, _)| whole)
                });
                words.eq(expected.split_whitespace())
            }
            Self::CaseLabel => {
                let last_words = printed.lines().filter_map(|line| line.split_whitespace().next_back());
                input.problem == Problem::Magnets
                    && last_words.map(|word| word.parse().ok()).eq(answers.into_iter().map(Some))
            }
            Self::StrayPrint => {
                let is_around = |answer: &str| {
                    printed
                        .lines()
                        .any(|line| line.trim_end().ends_with(answer) || line.split_whitespace().next() == Some(answer))
                };
                printed.trim() != expected
                    && expected.lines().all(is_around)
                    && (printed.trim().starts_with(&expected) || printed.trim().ends_with(&expected))
            }
            Self::ReadsPastInput => {
                printed.split_whitespace().take(expected.split_whitespace().count()).eq(expected.split_whitespace())
            }
            Self::Unsteady => false,
        }
    }

    /// A program that reads too far is given more to read.
    async fn shows_on(self, runner: &mut impl Runner, input: &Input) -> bool {
        let text = input.to_string().repeat(if self == Self::ReadsPastInput { REPEATS } else { 1 });
        let ending = runner.run_briefly(&text, output_limit(input)).await;
        ending.fault.is_none() && self.accounts_for(&ending.printed, input)
    }
}

pub(super) async fn find(runner: &mut impl Runner, failing: &Input, ending: &Ending) -> Option<Slip> {
    let slips: &[Slip] = match ending.fault {
        None => &[Slip::LineEnds, Slip::Fraction, Slip::CaseLabel, Slip::StrayPrint],
        Some(Fault::Runtime) => &[Slip::ReadsPastInput],
        Some(_) => &[],
    };
    'slips: for &slip in slips {
        for input in std::iter::once(failing.clone()).chain(series(failing.problem, Size::Small, CONFIRMATIONS)) {
            if !slip.shows_on(runner, &input).await {
                continue 'slips;
            }
        }
        return Some(slip);
    }
    None
}
