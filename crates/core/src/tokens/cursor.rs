//! What each problem's reader uses to walk a block of numbers.

use super::error::{Cause, Part, ReadError};
use super::span::Span;
use super::token::{Token, first_line, lines, span_of};
use crate::{Limit, Quantity};

pub(crate) fn error<T>(span: Span, cause: Cause) -> Result<T, ReadError> {
    Err(ReadError { span, cause })
}

/// A count that the input gave, and where.
#[derive(Clone, Copy)]
pub(crate) struct Announced {
    pub(crate) quantity: Quantity,
    pub(crate) count: usize,
    pub(crate) span: Span,
}

impl Announced {
    pub(crate) fn miscounted(self, found: usize) -> Cause {
        Cause::Miscounted { quantity: self.quantity, announced: self.count, found }
    }
}

/// A reader's place in a block of numbers.
pub(crate) struct Cursor<'a> {
    tokens: &'a [Token],
    /// How many tokens have been accepted, which is how far this reading got.
    pub(crate) at: usize,
    /// The whole input is on one line, so lines say nothing about its parts.
    pub(crate) flat: bool,
    /// Words that cut the block short, with more numbers after them.
    interruption: Option<Span>,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(tokens: &'a [Token], flat: bool, interruption: Option<Span>) -> Self {
        Self { tokens: if flat { first_line(tokens) } else { tokens }, at: 0, flat, interruption }
    }

    pub(crate) fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    pub(crate) fn last_span(&self) -> Span {
        span_of(&self.tokens[self.tokens.len().saturating_sub(1)..])
    }

    /// The next line, or on a flat input its next `count` tokens.
    pub(crate) fn peek(&self, count: usize) -> &'a [Token] {
        if self.flat { &self.rest()[..count.min(self.rest().len())] } else { first_line(self.rest()) }
    }

    /// Fails if the input has run out before item `found` of those announced.
    pub(crate) fn expect_more(&self, part: Part, announced: Announced, found: usize) -> Result<(), ReadError> {
        match (self.rest(), self.interruption) {
            ([], Some(span)) => error(span, Cause::Expected(part)),
            ([], None) => error(announced.span, announced.miscounted(found)),
            _ => Ok(()),
        }
    }

    /// Takes a line of exactly `count` numbers.
    pub(crate) fn take(&mut self, part: Part, count: usize) -> Result<&'a [Token], ReadError> {
        let line = self.peek(count);
        if line.is_empty() {
            return match self.interruption {
                Some(span) => error(span, Cause::Expected(part)),
                None => error(self.last_span(), Cause::Missing(part)),
            };
        }
        if let Some(stray) = line.iter().find(|token| !token.is_number()) {
            return error(stray.span(), Cause::Expected(part));
        }
        if line.len() != count {
            return error(span_of(line), Cause::LineLength { part, expected: count, found: line.len() });
        }
        self.at += count;
        Ok(line)
    }

    /// Takes a line that holds one count.
    pub(crate) fn count(&mut self, limit: Limit) -> Result<Announced, ReadError> {
        let token = self.take(Part::Count(limit.quantity), 1)?[0];
        let count = announced(token, limit);
        if count.is_err() {
            // A count that is refused was not accepted, and must not make this reading look better.
            self.at -= 1;
        }
        count
    }

    /// Fails if further lines of `width` numbers follow the announced commands.
    pub(crate) fn refuse_more_commands(&self, announced: Announced, width: usize) -> Result<(), ReadError> {
        match lines(self.rest()).take_while(|line| line.len() == width).count() {
            0 => Ok(()),
            extra => error(span_of(self.peek(width)), announced.miscounted(announced.count + extra)),
        }
    }
}

/// The value of a token, if the limit allows it.
pub(crate) fn within(token: Token, limit: Limit) -> Result<usize, ReadError> {
    match token.natural() {
        Some(value) if limit.allows(value) => Ok(value),
        _ => error(token.span(), Cause::OutOfRange(limit)),
    }
}

/// A token as a count, if the limit allows it.
pub(crate) fn announced(token: Token, limit: Limit) -> Result<Announced, ReadError> {
    if token.is_gear() {
        return error(token.span(), Cause::Expected(Part::Count(limit.quantity)));
    }
    Ok(Announced { quantity: limit.quantity, count: within(token, limit)?, span: token.span() })
}
