//! The words that people put before an input or its output.

use crate::tokens::token::{Token, TokenKind};

const OUTPUT: &[&str] = &[
    "출력",
    "예제출력",
    "출력값",
    "답",
    "답은",
    "정답",
    "정답은",
    "결과",
    "기댓값",
    "기대값",
    "output",
    "out",
    "ans",
    "answer",
    "expected",
    "result",
    "correct",
];
const INPUT: &[&str] =
    &["입력", "예제입력", "입력값", "반례", "테스트", "케이스", "테케", "input", "in", "test", "case", "tc"];
const SAMPLE: &[&str] = &["예제", "예시", "예제입력", "예제출력", "sample", "example"];
/// Words that stand in a label and say nothing, such as the text of a copy button.
const FILLER: &[&str] = &["복사", "기대", "예상", "올바른", "copy"];
/// Labels are short; looking no further back keeps a long line linear.
const LONGEST_LABEL: usize = 12;

/// What the tokens before some numbers say about them.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    pub(super) announces_input: bool,
    pub(super) announces_output: bool,
    /// It names one of a judge's samples, which are numbered.
    pub(super) names_sample: bool,
    /// It ends in a word, so a number after it may be its own: `입력 2`.
    pub(super) may_be_numbered: bool,
}

impl Label {
    pub(super) fn of(tokens: &[Token], text: &str) -> Self {
        let mut label = Self::default();
        let mut only_label_words = true;
        for token in &tokens[tokens.len().saturating_sub(LONGEST_LABEL)..] {
            if token.kind == TokenKind::Arrow {
                label.announces_input = false;
                label.announces_output = true;
            } else if token.kind == TokenKind::Word {
                let word = token.text(text).trim_end_matches(|char: char| char.is_ascii_digit());
                let among = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
                if among(INPUT) || among(OUTPUT) {
                    // The last such word decides.
                    label.announces_input = among(INPUT);
                    label.announces_output = among(OUTPUT);
                }
                label.names_sample |= among(SAMPLE);
                only_label_words &= [INPUT, OUTPUT, SAMPLE, FILLER].into_iter().any(among);
            }
        }
        // A sentence that merely mentions an answer is not its label.
        label.announces_output &= only_label_words;
        label.announces_input |= label.names_sample && !label.announces_output;
        let ends_in_open_word = tokens.last().is_some_and(|last| {
            let word = last.text(text);
            last.kind == TokenKind::Word
                && !FILLER.contains(&word)
                && !word.ends_with(|char: char| char.is_ascii_digit())
        });
        label.may_be_numbered = ends_in_open_word && (label.announces_input || label.announces_output);
        label
    }
}
