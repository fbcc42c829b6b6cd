//! Sorts a text into blocks of numbers, expected outputs and the words around them.

use std::ops::Range;

use super::labels::Label;
use super::{Notice, Span};
use crate::gears::TEETH;
use crate::job::Fuel;
use crate::tokens::cursor::first_line;
use crate::tokens::lexer::{Kind, Lexer, Token, ZeroWidth, span_of};

/// A job's work is counted in cells of a simulation, and sorting a token takes about this many.
const CELLS_PER_TOKEN: usize = 20;

pub(super) enum Section {
    Block(Block),
    /// An answer after a label, or a `#1 10` line.
    Answer {
        value: i64,
        /// It may be the label's own number, as in `Output 1`.
        tentative: bool,
    },
    OutputLabel,
    /// A line of nothing but quotes, comment marks or a code fence.
    Fence,
    Text {
        span: Span,
        is_label: bool,
        opens_bracket: bool,
    },
}

/// Lines of numbers with nothing but blank lines between them.
pub(super) struct Block {
    pub(super) tokens: Range<usize>,
    /// Where an input may start, likeliest first: its first number may belong to its label.
    pub(super) starts: &'static [usize],
    /// It starts in the middle of a sentence or a line of code.
    pub(super) embedded: bool,
}

#[derive(Default)]
pub(super) struct Sections {
    pub(super) tokens: Vec<Token>,
    pub(super) list: Vec<Section>,
    skipped: Option<(Span, usize)>,
    last_skipped_line: usize,
    marks: bool,
    commas: bool,
    lookalikes: bool,
    /// The last line of numbers had a `#` right before it.
    in_tight_comment: bool,
    /// The last line of numbers had a comment mark before it.
    in_margin: bool,
}

fn is_mark(token: &Token) -> bool {
    matches!(token.kind, Kind::Quote | Kind::Margin)
}

/// Too much to be part of a title or a sentence.
fn is_substantial(numbers: &[Token]) -> bool {
    numbers.len() >= 3 || numbers.iter().any(|number| number.kind == Kind::Bits && number.digits >= 6)
}

/// A gear with a stray character in it, such as the letter O.
fn is_mistyped_gear(word: &str) -> bool {
    let is_in_letters = word.chars().all(|char| "NS".contains(char));
    word.len() <= 12
        && (7..=9).contains(&word.chars().count())
        && (is_in_letters || word.matches(['0', '1']).count() >= 5)
}

/// Whether a line is numbers but for one mark among them, which may stand where a digit or a minus did.
fn has_stray_mark(line: &[Token], text: &str) -> bool {
    let mut others = (0..line.len()).filter(|&index| !line[index].is_number());
    let (Some(at), None) = (others.next(), others.next()) else { return false };
    let (mark, rest) = (&line[at], &line[at + 1..]);
    let is_against_next = rest.first().is_some_and(|next| next.start == mark.end);
    let is_one_character = mark.text(text).chars().count() == 1 && mark.kind != Kind::Word;
    let is_short_gear = line.len() == 2 && line[1 - at].kind == Kind::Bits && line[1 - at].digits == 7;
    // Taken for a heading, `4.` would turn an input of four counted gears into one of another problem.
    let may_be_count = at == 1 && rest.is_empty() && line[0].text(text) == "4" && mark.kind == Kind::Punctuation;
    is_one_character && ((at > 0 && is_against_next) || is_short_gear || may_be_count)
}

/// Whether a line is numbers with a typo, which must be reported and not skipped as prose.
fn is_mistyped_numbers(line: &[Token], text: &str) -> bool {
    let is_pole = |token: &Token| line.len() == TEETH && matches!(token.text(text), "N" | "S");
    let is_value = |token: &&Token| token.is_number() || is_pole(token) || is_mistyped_gear(token.text(text));
    let is_typo = |token: &Token| match token.kind {
        Kind::Word => token.text(text).len() <= 2,
        Kind::Punctuation => line.len() > 2 && "-.?".contains(token.text(text)),
        _ => false,
    };
    let values = line.iter().filter(is_value).count();
    !line.iter().all(Token::is_number)
        && values * 2 >= line.len()
        && line.iter().all(|token| is_value(&token) || is_typo(token))
}

impl Sections {
    pub(super) async fn of(text: &str, zero_width: ZeroWidth, fuel: &Fuel) -> Self {
        let mut sections = Self::default();
        let mut lexer = Lexer::new(text, zero_width);
        let mut line = Vec::new();
        while lexer.next_line(&mut line) {
            let numbers_before = sections.tokens.len();
            sections.add_line(&line, text);
            sections.commas |= lexer.saw_comma && sections.tokens.len() > numbers_before;
            fuel.spend(CELLS_PER_TOKEN * (line.len() + 1)).await;
        }
        sections
    }

    pub(super) fn first_skipped(&self) -> Option<Span> {
        self.skipped.map(|(first, _)| first)
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = Notice> {
        let skipped = self.skipped.map(|(first, lines)| Notice::Skipped { first, lines });
        let flags = [(self.marks, Notice::Marks), (self.commas, Notice::Commas), (self.lookalikes, Notice::Lookalikes)];
        skipped.into_iter().chain(flags.into_iter().filter_map(|(seen, notice)| seen.then_some(notice)))
    }

    fn add_line(&mut self, line: &[Token], text: &str) {
        let margin = line.iter().take_while(|token| is_mark(token)).count();
        if margin == line.len() {
            self.marks |= margin > 0;
            if line.iter().any(|token| token.kind == Kind::Quote) {
                self.list.push(Section::Fence);
            }
        } else if line.iter().all(Token::is_number) {
            self.add_numbers(&[], line, text);
        } else if is_mistyped_numbers(&line[margin..], text) || has_stray_mark(&line[margin..], text) {
            self.add_numbers(&line[..margin], &line[margin..], text);
        } else {
            self.add_mixed_line(line, text);
        }
    }

    /// Takes each run of numbers as input, as an output, or as part of the words around it.
    fn add_mixed_line(&mut self, line: &[Token], text: &str) {
        let (mut words_start, mut at) = (0, 0);
        while let Some(offset) = line[at..].iter().position(Token::is_number) {
            let start = at + offset;
            at = start + line[start..].iter().take_while(|token| token.is_number()).count();
            let (before, numbers, after) = (&line[words_start..start], &line[start..at], &line[at..]);
            if self.add_answer(before, numbers, after, text) {
                words_start = at;
            } else if is_input(before, numbers, after, text) {
                self.add_numbers(before, numbers, text);
                words_start = at;
                if is_remark(after, text) {
                    return self.note_skipped(after);
                }
            }
        }
        self.add_words(&line[words_start..], text);
    }

    fn add_answer(&mut self, before: &[Token], numbers: &[Token], after: &[Token], text: &str) -> bool {
        let Some(value) = numbers.last().and_then(Token::signed) else { return false };
        let label = Label::of(before, text);
        let is_commented_input =
            value < 0 || (self.in_tight_comment && before.len() == 1 && (value == 1 || self.is_in_disks()));
        let is_case_line = numbers.len() == 2 && has_tight_hash(before, numbers, text) && !is_commented_input;
        let label_goes_on = after.first().is_some_and(|next| match next.kind {
            Kind::Word => !Label::of(&after[..1], text).announces_input && label.names_sample,
            _ => !is_mark(next),
        });
        let is_labels_number = label.may_be_numbered && (label_goes_on || label.names_sample);
        let is_labelled = label.announces_output && numbers.len() == 1 + usize::from(is_labels_number);
        if is_case_line || is_labelled {
            self.add_words(&before[..before.len() - usize::from(is_case_line)], text);
            let tentative = !is_case_line && label.may_be_numbered && numbers.len() == 1;
            self.list.push(Section::Answer { value, tentative });
        }
        is_case_line || is_labelled
    }

    /// Whether the open block began with three numbers, so that a line of two may be a disk.
    fn is_in_disks(&self) -> bool {
        matches!(self.list.last(), Some(Section::Block(block)) if first_line(&self.tokens[block.tokens.clone()]).len() == 3)
    }

    fn add_numbers(&mut self, before: &[Token], numbers: &[Token], text: &str) {
        self.add_words(before, text);
        let was_in_margin =
            std::mem::replace(&mut self.in_margin, before.last().is_some_and(|last| last.kind == Kind::Margin));
        if was_in_margin && before.is_empty() {
            self.drop_numbered_heading();
        }
        self.in_tight_comment = has_tight_hash(before, numbers, text);
        let is_more_than_digits = |number: &Token| number.end - number.start > u32::from(number.digits);
        self.lookalikes |=
            numbers.iter().any(|number| is_more_than_digits(number) && number.text(text).contains(is_lookalike));
        let start = self.tokens.len();
        self.tokens.extend_from_slice(numbers);
        if let Some(Section::Block(block)) = self.list.last_mut() {
            block.tokens.end = self.tokens.len();
            return;
        }
        let label = Label::of(before, text);
        let starts: &[usize] =
            match (label.may_be_numbered && numbers.len() > 1 && numbers[0].digits <= 2, label.names_sample) {
                (false, _) => &[0],
                (true, true) => &[1, 0],
                (true, false) => &[0, 1],
            };
        let embedded = !label.announces_input && !before.iter().all(is_mark);
        self.list.push(Section::Block(Block { tokens: start..self.tokens.len(), starts, embedded }));
    }

    /// A lone `# 1` above lines that are not in a comment is their heading.
    fn drop_numbered_heading(&mut self) {
        let is_lone = matches!(self.list.last(), Some(Section::Block(block)) if block.tokens.len() == 1);
        if let Some(number) = self.tokens.pop_if(|number| is_lone && number.digits <= 5) {
            self.list.pop();
            self.list.push(Section::Text { span: number.span(), is_label: true, opens_bracket: false });
            self.note_skipped(&[number]);
        }
    }

    fn add_words(&mut self, words: &[Token], text: &str) {
        if words.iter().all(is_mark) {
            self.marks |= !words.is_empty();
            return;
        }
        self.note_skipped(words);
        let label = Label::of(words, text);
        self.list.push(if label.announces_output {
            Section::OutputLabel
        } else if words.iter().all(|token| token.kind != Kind::Word && !token.is_number()) && !opens_bracket(words) {
            Section::Fence
        } else {
            Section::Text { span: span_of(words), is_label: label.announces_input, opens_bracket: opens_bracket(words) }
        });
    }

    fn note_skipped(&mut self, words: &[Token]) {
        let span = span_of(words);
        let (_, lines) = self.skipped.get_or_insert((span, 0));
        *lines += usize::from(span.line != self.last_skipped_line);
        self.last_skipped_line = span.line;
    }
}

fn is_lookalike(char: char) -> bool {
    !char.is_ascii() && !crate::tokens::lexer::is_zero_width(char)
}

fn opens_bracket(words: &[Token]) -> bool {
    words.last().is_some_and(|last| last.kind == Kind::Opening)
}

fn has_tight_hash(before: &[Token], numbers: &[Token], text: &str) -> bool {
    before.last().zip(numbers.first()).is_some_and(|(mark, first)| mark.end == first.start && mark.text(text) == "#")
}

fn is_input(before: &[Token], numbers: &[Token], after: &[Token], text: &str) -> bool {
    let substantial = is_substantial(numbers);
    let starts_well = match before.last().map(|last| last.kind) {
        _ if before.iter().rev().all(is_mark) => true,
        Some(Kind::Quote) => substantial || after.is_empty(),
        Some(Kind::Colon) => substantial || Label::of(before, text).announces_input,
        Some(Kind::Opening) => false,
        _ => substantial,
    };
    let ends_well = after.first().is_none_or(|next| {
        let label = Label::of(&after[..1], text);
        is_mark(next) || label.announces_output || label.names_sample || next.text(text) == ";"
    });
    starts_well && (substantial || ends_well)
}

/// A comment after the numbers of a line, such as `// N M T`, that gives no answer.
fn is_remark(after: &[Token], text: &str) -> bool {
    let words = after.iter().position(Token::is_number).map_or(after, |index| &after[..index]);
    after.first().is_some_and(|first| first.kind == Kind::Margin)
        && words.iter().any(|token| token.kind == Kind::Word)
        && !Label::of(words, text).announces_output
}
