//! Finds a program's answer among all that it prints, and compares it as a judge does.

use crate::diagnose::read_output;
use crate::{Input, Output, Problem};

/// No answer has this many digits, and a printed gear does.
const DIGITS_OF_A_GEAR: usize = 8;

/// What a judge expects for an input.
pub(crate) fn expected(input: &Input) -> String {
    input.problem.print_answers(&input.answers())
}

/// Compares word by word, so spacing and line ends do not count.
pub(crate) fn has_same_words(one: &str, other: &str) -> bool {
    one.split_whitespace().eq(other.split_whitespace())
}

/// Where a program's answer stands, if it prints other things too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    /// Nothing follows it.
    #[default]
    Last,
    /// It is the last line that holds nothing but a number.
    LastNumber,
    /// It is the first such line.
    FirstNumber,
}

impl Placement {
    pub(crate) const ALL: [Self; 3] = [Self::Last, Self::LastNumber, Self::FirstNumber];

    /// The answer, with a line for each case. Where no line can be one, all that was printed.
    pub(crate) fn answer(self, printed: &str, input: &Input) -> String {
        let lines: Vec<&str> = printed.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let candidates: Vec<&str> = lines.iter().copied().filter(|line| self.may_answer(line, input.problem)).collect();
        let count = input.cases.len().min(candidates.len());
        if count == 0 {
            return lines.join("\n");
        }
        match self {
            Self::Last | Self::LastNumber => candidates[candidates.len() - count..].join("\n"),
            Self::FirstNumber => candidates[..count].join("\n"),
        }
    }

    /// The answer as an output that a wrong rule could give, if it is one.
    pub(crate) fn output(self, printed: &str, input: &Input) -> Option<Output> {
        let output = read_output(&self.answer(printed, input), input).ok()?;
        (output != Output::Crash).then_some(output)
    }

    fn may_answer(self, line: &str, problem: Problem) -> bool {
        if problem == Problem::Magnets {
            return line.strip_prefix('#').is_some_and(|rest| rest.starts_with(|char: char| char.is_ascii_digit()));
        }
        self == Self::Last || (line.len() < DIGITS_OF_A_GEAR && line.parse::<i64>().is_ok())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn the_answer_is_found_before_between_and_after_other_prints() {
        let gears = Input::generate(Problem::Gears, Size::Tiny, 0);
        let printed = "start\n3\n1 2\n 7 \r\n\n10101111\n";
        assert_eq!(Placement::ALL.map(|placement| placement.answer(printed, &gears)), ["10101111", "7", "3"]);
        assert_eq!(Placement::LastNumber.answer("no\nnumber", &gears), "no\nnumber");
    }
}
