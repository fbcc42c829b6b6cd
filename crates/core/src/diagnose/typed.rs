//! Reads the output that someone typed or pasted.

use std::fmt;

use crate::{Input, Output};

const CRASH_WORDS: &[&str] = &["crash", "error", "exception", "traceback", "segmentation", "크래시", "에러", "오류"];

/// Why a text is not an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputError {
    /// This line (from 1) is not a whole number, or `#case number`.
    NotANumber(usize),
    /// There should be one answer for each case.
    Count {
        /// The number of cases.
        expected: usize,
        /// The number of answers.
        found: usize,
    },
    /// A test pack's block was made for other inputs than this release's.
    OtherPack,
}

impl fmt::Display for OutputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber(line) => write!(out, "line {line} is not a whole number"),
            Self::Count { expected, found } => write!(out, "expected {expected} answers, found {found}"),
            Self::OtherPack => write!(out, "the block is from an unknown test pack"),
        }
    }
}

impl std::error::Error for OutputError {}

/// Reads a program's output for `input`: its answers, or a word for a crash.
///
/// # Errors
/// If it is anything else.
pub fn read_output(text: &str, input: &Input) -> Result<Output, OutputError> {
    let tells_of_crash = || {
        let lower = text.to_ascii_lowercase();
        CRASH_WORDS.iter().any(|word| lower.contains(word))
    };
    let mut answers = Vec::new();
    for (index, line) in text.lines().enumerate() {
        for word in line.split_whitespace().filter(|word| !word.starts_with('#')) {
            // A program that sums in floating point prints `30.0`.
            let whole = word.strip_suffix(".0").unwrap_or(word);
            match whole.parse() {
                Ok(answer) => answers.push(answer),
                Err(_) if tells_of_crash() => return Ok(Output::Crash),
                Err(_) => return Err(OutputError::NotANumber(index + 1)),
            }
        }
    }
    if answers.len() != input.cases.len() {
        return Err(OutputError::Count { expected: input.cases.len(), found: answers.len() });
    }
    Ok(Output::Answers(answers))
}

/// How an output that [`read_output`] accepts is written otherwise than a judge wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FormatFault {
    /// `30.0` for `30`.
    Fraction,
    /// The `#1` before an answer is missing or wrong.
    CaseLabel,
    /// Something else stands beside the answer, such as a `#1` that the problem does not have.
    StrayLabel,
}

/// What a judge would reject in `text`, whatever its numbers are. `None` too if it holds no answers.
pub fn format_fault(text: &str, input: &Input) -> Option<FormatFault> {
    let Ok(Output::Answers(answers)) = read_output(text, input) else { return None };
    if text.split_whitespace().eq(input.problem.print_answers(&answers).split_whitespace()) {
        None
    } else if text.split_whitespace().any(|word| word.ends_with(".0")) {
        Some(FormatFault::Fraction)
    } else if input.problem.has_several_cases() {
        Some(FormatFault::CaseLabel)
    } else {
        Some(FormatFault::StrayLabel)
    }
}
