//! Walks a text's sections and gathers its inputs with their expected outputs.

use super::attempt::{Found, Misread, attempt};
use super::reading::{Notice, Pasted, Reading};
use super::sections::{NumberBlock, Section, TextSections};
use crate::gears::format::is_gear;
use crate::tokens::cursor::error;
use crate::tokens::token::{Token, first_line, lines, span_of};
use crate::tokens::{Cause, ReadError, Span};
use crate::{Problem, Quantity};

const MOST_INPUTS: usize = 500;

pub(super) fn read_all(text: &str, sections: &TextSections, chosen: Option<Problem>) -> Result<Reading, ReadError> {
    let is_code = sections.first_skipped().is_some() && crate::language::looks_like_code(text);
    let walk = |choice| {
        Walk { text, is_code, sections, choice, reading: Reading::default(), awaiting: Awaiting::Nothing }.run()
    };
    let Some(chosen) = chosen else { return walk(Choice::Detect) };
    // The choice is for the inputs that it fits; only if it fits none is that an error.
    match walk(Choice::Prefer(chosen)) {
        Ok(reading) if reading.inputs.iter().any(|pasted| pasted.input.problem == chosen) => Ok(reading),
        _ => walk(Choice::Only(chosen)),
    }
}

/// Which problem an input is read as.
#[derive(Clone, Copy)]
enum Choice {
    Detect,
    /// This one where it fits, and otherwise whichever does.
    Prefer(Problem),
    Only(Problem),
}

impl Choice {
    fn read(self, tokens: &[Token], interruption: Option<Span>) -> Result<Found, Misread> {
        match self {
            Self::Detect => {
                // `darts` reads exactly as `disks` does, so it is never detected.
                let detected: Vec<Problem> = Problem::ALL.into_iter().filter(|&one| one != Problem::Darts).collect();
                attempt(tokens, &detected, interruption)
            }
            Self::Prefer(problem) => {
                attempt(tokens, &[problem], interruption).or_else(|_| Self::Detect.read(tokens, interruption))
            }
            Self::Only(problem) => attempt(tokens, &[problem], interruption),
        }
    }
}

/// Whether a number here would be the last input's expected output.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaiting {
    Nothing,
    /// Right after an input.
    PerhapsOutput,
    /// After an output label.
    Output,
    /// After `Output 1`, where 1 is the answer unless another number follows alone.
    Correction,
}

/// One pass over the sections of a text.
struct Walk<'a> {
    text: &'a str,
    is_code: bool,
    sections: &'a TextSections,
    choice: Choice,
    reading: Reading,
    awaiting: Awaiting,
}

impl Walk<'_> {
    fn run(mut self) -> Result<Reading, ReadError> {
        let mut first_error = None;
        for (index, section) in self.sections.list.iter().enumerate() {
            match section {
                Section::Numbers(block) => {
                    let skipped_error = self.read_block(block, index)?;
                    first_error = first_error.or(skipped_error);
                }
                Section::Answer { value, tentative } if self.awaiting != Awaiting::Nothing => {
                    self.expect(*value);
                    if *tentative {
                        self.awaiting = Awaiting::Correction;
                    }
                }
                Section::OutputLabel if self.awaiting == Awaiting::PerhapsOutput => self.awaiting = Awaiting::Output,
                Section::Text { .. } if self.awaiting != Awaiting::Output => self.awaiting = Awaiting::Nothing,
                Section::Text { is_label: true, .. } => self.awaiting = Awaiting::Nothing,
                _ => {}
            }
        }
        if self.reading.inputs.is_empty() {
            return self.nothing_found(first_error);
        }
        self.reading.notices.splice(0..0, self.sections.notices());
        Ok(self.reading)
    }

    fn nothing_found(&self, first_error: Option<ReadError>) -> Result<Reading, ReadError> {
        let first_words = self.sections.first_skipped();
        match (first_error, first_words) {
            (_, Some(span)) if self.is_code => error(span, Cause::SourceCode),
            (Some(error), _) => Err(error),
            (None, Some(span)) => error(span, Cause::NoInput),
            (None, None) if self.sections.notices().is_empty() && self.sections.list.is_empty() => {
                Ok(Reading::default())
            }
            (None, None) => error(Span::TEXT_START, Cause::NoInput),
        }
    }

    /// Reads the inputs of a block. Stray numbers are skipped, and their error is handed back in
    /// case nothing better turns up.
    fn read_block(&mut self, block: &NumberBlock, index: usize) -> Result<Option<ReadError>, ReadError> {
        let mut tokens = &self.sections.tokens[block.tokens.clone()];
        let interruption = self.interruption(index);
        let mut likely_starts = block.starts;
        let mut follows_input = false;
        while !tokens.is_empty() {
            if self.reading.inputs.len() == MOST_INPUTS {
                self.note(Notice::Unread(tokens[0].span()));
                break;
            }
            // Only the block's first number can belong to its label.
            let starts = std::mem::replace(&mut likely_starts, &[0]);
            let lone_number = lone_number(tokens);
            let is_announced =
                self.awaiting == Awaiting::Output || (self.awaiting == Awaiting::Correction && tokens.len() == 1);
            if is_announced && let Some(answer) = lone_number {
                self.expect(answer);
                tokens = &tokens[1..];
                continue;
            }
            match self.find_input(tokens, starts, interruption) {
                Ok((start, found)) => {
                    let (own, rest) = tokens[start..].split_at(found.length);
                    self.accept(found, span_of(own));
                    tokens = rest;
                    follows_input = true;
                }
                Err(misread) => match lone_number {
                    Some(answer) if self.awaiting == Awaiting::PerhapsOutput => {
                        self.expect(answer);
                        tokens = &tokens[1..];
                    }
                    _ if follows_input => return Err(self.trailing(tokens, misread)),
                    _ => return self.give_up(block, index, tokens, misread),
                },
            }
        }
        Ok(None)
    }

    /// The input at the first of `starts` that has one, with that start.
    fn find_input(
        &self,
        tokens: &[Token],
        starts: &[usize],
        interruption: Option<Span>,
    ) -> Result<(usize, Found), Misread> {
        let read_at = |start: usize| self.choice.read(&tokens[start..], interruption).map(|found| (start, found));
        let mut furthest = match read_at(starts[0]) {
            Ok(found) => return Ok(found),
            Err(misread) => misread,
        };
        for &start in &starts[1..] {
            match read_at(start) {
                Ok(found) => return Ok(found),
                Err(misread) if misread.reach > furthest.reach => furthest = misread,
                Err(_) => {}
            }
        }
        Err(furthest)
    }

    fn accept(&mut self, found: Found, span: Span) {
        if let Some(other) = found.also_fits {
            self.note(Notice::AlsoFits(other));
        }
        self.reading.inputs.push(Pasted { input: found.input, span, expected: Vec::new() });
        self.awaiting = Awaiting::PerhapsOutput;
    }

    fn expect(&mut self, value: i64) {
        let Some(last) = self.reading.inputs.last_mut() else { return };
        if self.awaiting == Awaiting::Correction {
            last.expected.pop();
        }
        last.expected.push(value);
        let is_complete = last.expected.len() >= last.input.cases.len();
        self.awaiting = if is_complete { Awaiting::Nothing } else { Awaiting::PerhapsOutput };
    }

    /// Keeps the first notice of each kind.
    fn note(&mut self, notice: Notice) {
        let kind = std::mem::discriminant(&notice);
        if self.reading.notices.iter().all(|seen| std::mem::discriminant(seen) != kind) {
            self.reading.notices.push(notice);
        }
    }

    /// Words after the block at `index` that stand in the middle of an input.
    fn interruption(&self, index: usize) -> Option<Span> {
        let Some(Section::Text { span, is_label: false, .. }) = self.sections.list.get(index + 1) else {
            return None;
        };
        let numbers_follow = matches!(self.sections.list.get(index + 2), Some(Section::Numbers(_)));
        (numbers_follow || self.text[span.start..].starts_with(|char: char| char.is_ascii_digit())).then_some(*span)
    }

    /// The error for numbers that run on from a complete input.
    fn trailing(&self, tokens: &[Token], misread: Misread) -> ReadError {
        let Some(last) = self.reading.inputs.last() else { return misread.error };
        let width = last.input.problem.description().format.command_width;
        let has_escaped_line_ends = self.text[last.span.start..last.span.end].contains('\\');
        let is_flat = tokens[0].span().line == last.span.line && !has_escaped_line_ends;
        let extra = if is_flat {
            first_line(tokens).len() / width
        } else {
            lines(tokens).take_while(|line| line.len() == width).count()
        };
        let announced = last.input.cases.last().map_or(0, |case| case.commands.len());
        let reads_further_as_an_input = !is_flat && misread.reach.tokens > extra * width;
        if extra > 0 && !reads_further_as_an_input && !tokens[0].is_gear() {
            let cause = Cause::Miscounted { quantity: Quantity::Commands, announced, found: announced + extra };
            ReadError { span: span_of(&tokens[..width]), cause }
        } else if resembles_input(tokens, false) {
            misread.error
        } else {
            ReadError { span: span_of(first_line(tokens)), cause: Cause::Trailing }
        }
    }

    /// Decides between a broken input, which skipping must not hide, and stray numbers.
    fn give_up(
        &mut self,
        block: &NumberBlock,
        index: usize,
        tokens: &[Token],
        misread: Misread,
    ) -> Result<Option<ReadError>, ReadError> {
        let previous = index.checked_sub(1).map(|previous| &self.sections.list[previous]);
        let is_array = matches!(previous, Some(Section::Text { opens_bracket: true, .. }));
        // A program is full of numbers, such as its table of directions, that get no further than a header.
        let is_programs_own = self.is_code && misread.reach.tokens <= 3 && !lines(tokens).take(3).any(is_gear);
        let is_broken_input = !is_array && !is_programs_own && resembles_input(tokens, block.embedded);
        self.awaiting = Awaiting::Nothing;
        if is_broken_input && self.reading.inputs.is_empty() {
            return Err(misread.error);
        }
        let first = span_of(first_line(tokens));
        if is_broken_input {
            self.note(Notice::Unread(first));
        } else if self.sections.first_skipped().is_none() {
            self.note(Notice::Skipped { first, lines: lines(tokens).count() });
        }
        Ok((!block.embedded && !is_array).then_some(misread.error))
    }
}

/// The number that stands alone on the first line, as an answer does.
fn lone_number(tokens: &[Token]) -> Option<i64> {
    match first_line(tokens) {
        [number] if !number.is_gear() => number.signed(),
        _ => None,
    }
}

/// Whether numbers are more than a title, a date or a list of line numbers.
fn resembles_input(tokens: &[Token], embedded: bool) -> bool {
    let first = first_line(tokens);
    let has_more_lines = first.len() < tokens.len();
    let has_gear = lines(tokens).take(3).any(|line| is_gear(line) || line.iter().any(|token| token.digits >= 7));
    first.len() > 8
        || (has_gear && (has_more_lines || !embedded))
        || (has_more_lines && lines(tokens).any(|line| line.len() > 1))
}
