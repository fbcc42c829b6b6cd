//! A number, word or mark of the pasted text.

use super::span::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// Only the digits 0 and 1, with no sign.
    Bits,
    Whole,
    Negative,
    Fraction,
    Word,
    /// What opens or closes a string, a block comment or a code fence.
    Quote,
    /// What may stand before every line of a comment.
    Margin,
    /// `:` or `=`.
    Colon,
    Arrow,
    /// A bracket or operator that code goes on from.
    Opening,
    Punctuation,
}

/// Compact, because a text may hold two million.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) start: u32,
    pub(crate) end: u32,
    /// Its line of the input, which `\n` in a string ends too.
    pub(crate) line: u32,
    /// Its line of the text.
    pub(crate) text_line: u32,
    /// A number's size without its sign, saturating.
    pub(crate) value: u32,
    pub(crate) digits: u16,
    pub(crate) kind: TokenKind,
}

impl Token {
    pub(crate) fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Bits | TokenKind::Whole | TokenKind::Negative | TokenKind::Fraction)
    }

    /// Its value, if it is a whole number from 0 up.
    pub(crate) fn natural(&self) -> Option<usize> {
        matches!(self.kind, TokenKind::Bits | TokenKind::Whole).then_some(self.value as usize)
    }

    /// Its value, if it is a whole number.
    pub(crate) fn signed(&self) -> Option<i64> {
        match self.kind {
            TokenKind::Bits | TokenKind::Whole => Some(i64::from(self.value)),
            TokenKind::Negative => Some(-i64::from(self.value)),
            _ => None,
        }
    }

    /// Whether it is a quote or a comment mark.
    pub(crate) fn is_mark(&self) -> bool {
        matches!(self.kind, TokenKind::Quote | TokenKind::Margin)
    }

    /// Whether it is eight teeth without spaces.
    pub(crate) fn is_gear(&self) -> bool {
        self.kind == TokenKind::Bits && self.digits == 8
    }

    pub(crate) fn span(&self) -> Span {
        Span { start: self.start as usize, end: self.end as usize, line: self.text_line as usize }
    }

    pub(crate) fn text<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start as usize..self.end as usize]
    }
}

/// From the first token to the last.
pub(crate) fn span_of(tokens: &[Token]) -> Span {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => Span { end: last.end as usize, ..first.span() },
        _ => Span::TEXT_START,
    }
}

/// The tokens that share the first one's line.
pub(crate) fn first_line(tokens: &[Token]) -> &[Token] {
    let line = tokens.first().map(|first| first.line);
    &tokens[..tokens.partition_point(|token| Some(token.line) == line)]
}

/// The tokens, a line at a time.
pub(crate) fn lines(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || {
        let (line, rest) = tokens.split_at(first_line(tokens).len());
        tokens = rest;
        (!line.is_empty()).then_some(line)
    })
}
