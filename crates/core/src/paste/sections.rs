//! Sorts a text into blocks of numbers, expected outputs and the words around them.

use std::ops::Range;

use super::labels::Label;
use super::reading::Notice;
use super::typos::is_numbers_with_a_typo;
use crate::job::Fuel;
use crate::tokens::Span;
use crate::tokens::lexer::{Lexer, ZeroWidth, is_zero_width};
use crate::tokens::token::{Token, TokenKind, first_line, span_of};

/// A job's work is counted in cells of a simulation, and sorting a token takes about this many.
const CELLS_PER_TOKEN: usize = 20;

pub(super) enum Section {
    Numbers(NumberBlock),
    /// An answer after a label, or a `#1 10` line.
    Answer {
        value: i64,
        /// It may be the label's own number, as in `Output 1`.
        tentative: bool,
    },
    /// Words that announce an answer.
    OutputLabel,
    /// A line of nothing but quotes, comment marks or a code fence.
    Fence,
    Text {
        span: Span,
        /// It announces an input.
        is_label: bool,
        /// Numbers after it are inside a bracket, as those of an array are.
        opens_bracket: bool,
    },
}

/// Lines of numbers with nothing but blank lines between them.
pub(super) struct NumberBlock {
    pub(super) tokens: Range<usize>,
    /// Where an input may start, likeliest first: its first number may belong to its label.
    pub(super) starts: &'static [usize],
    /// It starts in the middle of a sentence or a line of code.
    pub(super) embedded: bool,
}

/// The words that were passed over so far.
struct SkippedWords {
    first: Span,
    lines: usize,
    last_line: usize,
}

#[derive(Default)]
pub(super) struct TextSections {
    /// The numbers of all blocks.
    pub(super) tokens: Vec<Token>,
    pub(super) list: Vec<Section>,
    skipped: Option<SkippedWords>,
    has_marks: bool,
    has_commas: bool,
    has_lookalikes: bool,
    /// The last line of numbers had a `#` right before it.
    in_tight_comment: bool,
    /// The last line of numbers had a comment mark before it.
    in_margin: bool,
}

/// Too much to be part of a title or a sentence.
fn is_substantial(numbers: &[Token]) -> bool {
    numbers.len() >= 3 || numbers.iter().any(|number| number.kind == TokenKind::Bits && number.digits >= 6)
}

impl TextSections {
    pub(super) async fn of(text: &str, zero_width: ZeroWidth, fuel: &Fuel) -> Self {
        let mut sections = Self::default();
        let mut lexer = Lexer::new(text, zero_width);
        let mut line = Vec::new();
        while lexer.next_line(&mut line) {
            let numbers_before = sections.tokens.len();
            sections.add_line(&line, text);
            sections.has_commas |= lexer.saw_comma && sections.tokens.len() > numbers_before;
            fuel.spend(CELLS_PER_TOKEN * (line.len() + 1)).await;
        }
        sections
    }

    pub(super) fn first_skipped(&self) -> Option<Span> {
        self.skipped.as_ref().map(|skipped| skipped.first)
    }

    pub(super) fn notices(&self) -> Vec<Notice> {
        let notices = [
            self.skipped.as_ref().map(|skipped| Notice::Skipped { first: skipped.first, lines: skipped.lines }),
            self.has_marks.then_some(Notice::Marks),
            self.has_commas.then_some(Notice::Commas),
            self.has_lookalikes.then_some(Notice::Lookalikes),
        ];
        notices.into_iter().flatten().collect()
    }

    fn add_line(&mut self, line: &[Token], text: &str) {
        let margin = line.iter().take_while(|token| token.is_mark()).count();
        if margin == line.len() {
            self.has_marks |= margin > 0;
            if line.iter().any(|token| token.kind == TokenKind::Quote) {
                self.list.push(Section::Fence);
            }
        } else if line.iter().all(Token::is_number) {
            self.add_numbers(&[], line, text);
        } else if is_numbers_with_a_typo(&line[margin..], text) {
            self.add_numbers(&line[..margin], &line[margin..], text);
        } else {
            self.add_mixed_line(line, text);
        }
    }

    /// Takes each run of numbers as input, as an output, or as part of the words around it.
    fn add_mixed_line(&mut self, line: &[Token], text: &str) {
        let mut words_start = 0;
        let mut at = 0;
        while let Some(offset) = line[at..].iter().position(Token::is_number) {
            let start = at + offset;
            at = start + line[start..].iter().take_while(|token| token.is_number()).count();
            let before = &line[words_start..start];
            let numbers = &line[start..at];
            let after = &line[at..];
            if self.add_answer(before, numbers, after, text) {
                words_start = at;
            } else if is_input(before, numbers, after, text) {
                self.add_numbers(before, numbers, text);
                words_start = at;
                if is_remark(after, text) {
                    self.note_skipped(after);
                    return;
                }
            }
        }
        self.add_words(&line[words_start..], text);
    }

    /// Takes the last of `numbers` as an expected answer, if the words around them say that it is one.
    fn add_answer(&mut self, before: &[Token], numbers: &[Token], after: &[Token], text: &str) -> bool {
        let Some(value) = numbers.last().and_then(Token::signed) else { return false };
        if self.is_case_answer(before, numbers, value, text) {
            let before_hash = &before[..before.len() - 1];
            self.add_words(before_hash, text);
            self.list.push(Section::Answer { value, tentative: false });
            return true;
        }
        let label = Label::of(before, text);
        let has_own_number = label.may_be_numbered && (label.names_sample || label_goes_on(after));
        let is_answer = label.announces_output && numbers.len() == 1 + usize::from(has_own_number);
        if is_answer {
            self.add_words(before, text);
            self.list.push(Section::Answer { value, tentative: label.may_be_numbered && numbers.len() == 1 });
        }
        is_answer
    }

    /// Whether this is `#1 10`, and not a line of an input that is commented out, such as `#3 -1`.
    fn is_case_answer(&self, before: &[Token], numbers: &[Token], value: i64, text: &str) -> bool {
        let continues_comment = self.in_tight_comment && before.len() == 1;
        let is_commented_input = value < 0 || (continues_comment && (value == 1 || self.is_in_disks()));
        numbers.len() == 2 && has_tight_hash(before, numbers, text) && !is_commented_input
    }

    /// Whether the open block began with three numbers, so that a line of two may be a disk.
    fn is_in_disks(&self) -> bool {
        let Some(Section::Numbers(block)) = self.list.last() else { return false };
        first_line(&self.tokens[block.tokens.clone()]).len() == 3
    }

    fn add_numbers(&mut self, before: &[Token], numbers: &[Token], text: &str) {
        self.add_words(before, text);
        let was_in_margin = self.in_margin;
        self.in_margin = before.last().is_some_and(|last| last.kind == TokenKind::Margin);
        if was_in_margin && before.is_empty() {
            self.drop_numbered_heading();
        }
        self.in_tight_comment = has_tight_hash(before, numbers, text);
        self.has_lookalikes |= numbers.iter().any(|number| has_lookalike(number, text));
        let start = self.tokens.len();
        self.tokens.extend_from_slice(numbers);
        if let Some(Section::Numbers(block)) = self.list.last_mut() {
            block.tokens.end = self.tokens.len();
            return;
        }
        let label = Label::of(before, text);
        let starts = likely_starts(label, numbers);
        let embedded = !label.announces_input && !before.iter().all(Token::is_mark);
        self.list.push(Section::Numbers(NumberBlock { tokens: start..self.tokens.len(), starts, embedded }));
    }

    /// A lone `# 1` above lines that are not in a comment is their heading.
    fn drop_numbered_heading(&mut self) {
        let is_lone = matches!(self.list.last(), Some(Section::Numbers(block)) if block.tokens.len() == 1);
        if let Some(number) = self.tokens.pop_if(|number| is_lone && number.digits <= 5) {
            self.list.pop();
            self.list.push(Section::Text { span: number.span(), is_label: true, opens_bracket: false });
            self.note_skipped(&[number]);
        }
    }

    fn add_words(&mut self, words: &[Token], text: &str) {
        if words.iter().all(Token::is_mark) {
            self.has_marks |= !words.is_empty();
            return;
        }
        self.note_skipped(words);
        let label = Label::of(words, text);
        let opens_bracket = words.last().is_some_and(|last| last.kind == TokenKind::Opening);
        let is_only_punctuation = words.iter().all(|token| token.kind != TokenKind::Word && !token.is_number());
        let section = if label.announces_output {
            Section::OutputLabel
        } else if is_only_punctuation && !opens_bracket {
            Section::Fence
        } else {
            Section::Text { span: span_of(words), is_label: label.announces_input, opens_bracket }
        };
        self.list.push(section);
    }

    fn note_skipped(&mut self, words: &[Token]) {
        let span = span_of(words);
        let skipped = self.skipped.get_or_insert(SkippedWords { first: span, lines: 1, last_line: span.line });
        if span.line != skipped.last_line {
            skipped.lines += 1;
            skipped.last_line = span.line;
        }
    }
}

/// Whether punctuation follows a number, as the colon of `Output 1: 7` does.
fn label_goes_on(after: &[Token]) -> bool {
    after.first().is_some_and(|next| next.kind != TokenKind::Word && !next.is_mark())
}

/// Where an input may start among numbers that follow a label, likeliest first.
fn likely_starts(label: Label, numbers: &[Token]) -> &'static [usize] {
    let first_may_be_the_labels = label.may_be_numbered && numbers.len() > 1 && numbers[0].digits <= 2;
    if !first_may_be_the_labels {
        &[0]
    } else if label.names_sample {
        &[1, 0]
    } else {
        &[0, 1]
    }
}

/// Whether a number is written with full-width digits or a typographic dash.
fn has_lookalike(number: &Token, text: &str) -> bool {
    let is_more_than_ascii_digits = number.end - number.start > u32::from(number.digits);
    is_more_than_ascii_digits && number.text(text).contains(is_lookalike)
}

fn is_lookalike(char: char) -> bool {
    !char.is_ascii() && !is_zero_width(char)
}

/// Whether a `#` stands right against the first number.
fn has_tight_hash(before: &[Token], numbers: &[Token], text: &str) -> bool {
    before.last().zip(numbers.first()).is_some_and(|(mark, first)| mark.end == first.start && mark.text(text) == "#")
}

/// Whether a run of numbers among words is part of an input.
fn is_input(before: &[Token], numbers: &[Token], after: &[Token], text: &str) -> bool {
    let substantial = is_substantial(numbers);
    let starts_well = match before.last().map(|last| last.kind) {
        _ if before.iter().all(Token::is_mark) => true,
        Some(TokenKind::Quote) => substantial || after.is_empty(),
        Some(TokenKind::Colon) => substantial || Label::of(before, text).announces_input,
        Some(TokenKind::Opening) => false,
        _ => substantial,
    };
    let ends_well = after.first().is_none_or(|next| {
        let label = Label::of(&after[..1], text);
        next.is_mark() || label.announces_output || label.names_sample || next.text(text) == ";"
    });
    starts_well && (substantial || ends_well)
}

/// A comment after the numbers of a line, such as `// N M T`, that gives no answer.
fn is_remark(after: &[Token], text: &str) -> bool {
    let words = after.iter().position(Token::is_number).map_or(after, |index| &after[..index]);
    after.first().is_some_and(|first| first.kind == TokenKind::Margin)
        && words.iter().any(|token| token.kind == TokenKind::Word)
        && !Label::of(words, text).announces_output
}
