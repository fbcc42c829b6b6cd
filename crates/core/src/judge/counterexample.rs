//! An input on which a program fails, ready to be shown.

use std::rc::Rc;

use super::execution::Execution;
use crate::Input;
use crate::runner::Ending;

/// Of a longer output, only the start and the end are kept for showing.
const MOST_CHARACTERS: usize = 2_000;

/// An input on which a program fails, within the judge's limits and as small as it would go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The input.
    pub input: Rc<Input>,
    /// The right output.
    pub expected: String,
    /// What the program printed. The middle of a long output is left out.
    pub got: String,
    /// The program's answer, if the right one and it are each a single number.
    pub wrong_number: Option<i64>,
    /// How the program ended on it.
    pub ending: Ending,
}

impl From<&Execution> for Counterexample {
    fn from(run: &Execution) -> Self {
        let is_comparable = run.ending.halt.is_none() && !run.has_right_answer_anywhere();
        let wants_number = run.expected.parse::<i64>().is_ok();
        Self {
            input: run.input.clone(),
            expected: run.expected.clone(),
            got: abridged(run.ending.printed.trim_end()),
            wrong_number: if is_comparable && wants_number { run.answer().parse().ok() } else { None },
            ending: run.ending.clone(),
        }
    }
}

fn abridged(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    if characters.len() <= MOST_CHARACTERS {
        return text.to_owned();
    }
    let start = String::from_iter(&characters[..MOST_CHARACTERS / 2]);
    let end = String::from_iter(&characters[characters.len() - MOST_CHARACTERS / 2..]);
    format!("{start}\n…\n{end}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_output_keeps_both_ends() {
        let shown = super::abridged(&format!("답{}끝", "가".repeat(5_000)));
        assert!(shown.starts_with("답가") && shown.contains('…') && shown.ends_with("가끝"));
        assert_eq!(shown.chars().count(), super::MOST_CHARACTERS + 3);
    }
}
