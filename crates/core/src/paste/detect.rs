//! Walks a text's sections and gathers its inputs with their expected outputs.

use super::attempt::{Found, Miss, attempt};
use super::sections::{Block, Section, Sections};
use super::{Cause, Notice, Pasted, ReadError, Reading, Span};
use crate::gears::format::is_gear;
use crate::tokens::cursor::{error, first_line, lines};
use crate::tokens::lexer::{Token, span_of};
use crate::{Problem, Quantity, disks, gears};

/// `darts` reads exactly as `disks` does, so it is never detected.
const DETECTED: &[Problem] = &[Problem::Gears, Problem::GearsMany, Problem::Magnets, Problem::Disks];
const MOST_INPUTS: usize = 500;

pub(super) fn read_all(text: &str, sections: &Sections, chosen: Option<Problem>) -> Result<Reading, ReadError> {
    let is_code = sections.first_skipped().is_some() && crate::language::looks_like_code(text);
    let walk = |strict| {
        Walk { text, is_code, sections, chosen, strict, reading: Reading::default(), awaiting: Awaiting::Nothing }.run()
    };
    // The choice is for the inputs that it fits; only if it fits none is that an error.
    let lenient = walk(false);
    let fits = |reading: &Reading| reading.inputs.iter().any(|pasted| Some(pasted.input.problem) == chosen);
    if chosen.is_none() || lenient.as_ref().is_ok_and(fits) { lenient } else { walk(true) }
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

struct Walk<'a> {
    text: &'a str,
    is_code: bool,
    sections: &'a Sections,
    chosen: Option<Problem>,
    strict: bool,
    reading: Reading,
    awaiting: Awaiting,
}

impl Walk<'_> {
    fn run(mut self) -> Result<Reading, ReadError> {
        let mut first_error = None;
        for (index, section) in self.sections.list.iter().enumerate() {
            match section {
                Section::Block(block) => match self.block(block, index) {
                    Ok(skipped) => first_error = first_error.or(skipped),
                    Err(error) => return Err(error),
                },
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
            (None, None) if self.sections.notices().next().is_none() && self.sections.list.is_empty() => {
                Ok(Reading::default())
            }
            (None, None) => error(span_of(&[]), Cause::NoInput),
        }
    }

    /// Reads the inputs of a block. Stray numbers are skipped, and their error is handed back in
    /// case nothing better turns up.
    fn block(&mut self, block: &Block, index: usize) -> Result<Option<ReadError>, ReadError> {
        let mut tokens = &self.sections.tokens[block.tokens.clone()];
        let interruption = self.interruption(index);
        let mut starts = block.starts;
        let mut follows_input = false;
        while !tokens.is_empty() {
            if self.reading.inputs.len() == MOST_INPUTS {
                self.note(Notice::Unread(tokens[0].span()));
                return Ok(None);
            }
            let lone = Some(first_line(tokens))
                .filter(|line| line.len() == 1 && !is_gear(line))
                .and_then(|line| line[0].signed());
            let is_output =
                self.awaiting == Awaiting::Output || (self.awaiting == Awaiting::Correction && tokens.len() == 1);
            let found = if is_output && lone.is_some() { None } else { Some(self.input(tokens, starts, interruption)) };
            starts = &[0];
            match (found, lone) {
                (Some(Ok((start, found))), _) => {
                    tokens = &tokens[start..];
                    let (own, rest) = tokens.split_at(found.length);
                    self.accept(found, span_of(own));
                    (tokens, follows_input) = (rest, true);
                }
                (_, Some(value)) if is_output || self.awaiting == Awaiting::PerhapsOutput => {
                    self.expect(value);
                    tokens = &tokens[1..];
                }
                (Some(Err(miss)), _) if follows_input => return Err(self.trailing(tokens, miss)),
                (Some(Err(miss)), _) => return self.give_up(block, index, tokens, miss),
                (None, _) => break,
            }
        }
        Ok(None)
    }

    /// The input at the first of `starts` that has one.
    fn input(&self, tokens: &[Token], starts: &[usize], interruption: Option<Span>) -> Result<(usize, Found), Miss> {
        let at = |start: usize| {
            let tokens = &tokens[start..];
            let detect = || attempt(tokens, DETECTED, interruption);
            let found = match self.chosen {
                Some(chosen) if self.strict => attempt(tokens, &[chosen], interruption),
                Some(chosen) => attempt(tokens, &[chosen], interruption).or_else(|_| detect()),
                None => detect(),
            };
            found.map(|found| (start, found))
        };
        at(starts[0]).or_else(|first| match starts.get(1).map(|&start| at(start)) {
            Some(Ok(found)) => Ok(found),
            Some(Err(second)) if second.reach > first.reach => Err(second),
            _ => Err(first),
        })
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
        let numbers_follow = matches!(self.sections.list.get(index + 2), Some(Section::Block(_)));
        (numbers_follow || self.text[span.start..].starts_with(|char: char| char.is_ascii_digit())).then_some(*span)
    }

    /// The error for numbers that run on from a complete input.
    fn trailing(&self, tokens: &[Token], miss: Miss) -> ReadError {
        let Some(last) = self.reading.inputs.last() else { return miss.error };
        let width =
            if last.input.problem.has_gears() { gears::format::COMMAND_WIDTH } else { disks::format::COMMAND_WIDTH };
        let is_flat =
            tokens[0].text_line as usize == last.span.line && !self.text[last.span.start..last.span.end].contains('\\');
        let extra = match is_flat {
            true => first_line(tokens).len() / width,
            false => lines(tokens).take_while(|line| line.len() == width).count(),
        };
        let announced = last.input.cases.last().map_or(0, |case| case.commands.len());
        if extra > 0 && (miss.reach.0 <= extra * width || is_flat) && !tokens[0].is_gear() {
            let cause = Cause::Miscounted { quantity: Quantity::Commands, announced, found: announced + extra };
            ReadError { span: span_of(&tokens[..width]), cause }
        } else if resembles_input(tokens, false) {
            miss.error
        } else {
            ReadError { span: span_of(first_line(tokens)), cause: Cause::Trailing }
        }
    }

    /// Decides between a broken input, which skipping must not hide, and stray numbers.
    fn give_up(
        &mut self,
        block: &Block,
        index: usize,
        tokens: &[Token],
        miss: Miss,
    ) -> Result<Option<ReadError>, ReadError> {
        let previous = index.checked_sub(1).map(|previous| &self.sections.list[previous]);
        let is_array = matches!(previous, Some(Section::Text { opens_bracket: true, .. }));
        // A program is full of numbers, such as its table of directions, that get no further than a header.
        let is_programs_own = self.is_code && miss.reach.0 <= 3 && !lines(tokens).take(3).any(is_gear);
        let is_broken_input = !is_array && !is_programs_own && resembles_input(tokens, block.embedded);
        self.awaiting = Awaiting::Nothing;
        if is_broken_input && self.reading.inputs.is_empty() {
            return Err(miss.error);
        }
        let first = span_of(first_line(tokens));
        if is_broken_input {
            self.note(Notice::Unread(first));
        } else if self.sections.first_skipped().is_none() {
            self.note(Notice::Skipped { first, lines: lines(tokens).count() });
        }
        Ok((!block.embedded && !is_array).then_some(miss.error))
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
