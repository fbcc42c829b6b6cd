//! Cuts a line into numbers, words and punctuation that remember their place.

use super::Span;

/// One more digit than this still fits a `u32`.
const MOST_PLAIN_DIGITS: usize = 8;

/// How to take a zero-width space inside a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ZeroWidth {
    /// As the eye does: it does not split a number.
    Invisible,
    Separates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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
    pub(crate) kind: Kind,
}

impl Token {
    pub(crate) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Bits | Kind::Whole | Kind::Negative | Kind::Fraction)
    }

    /// Its value, if it is a whole number from 0 up.
    pub(crate) fn natural(&self) -> Option<usize> {
        matches!(self.kind, Kind::Bits | Kind::Whole).then_some(self.value as usize)
    }

    pub(crate) fn signed(&self) -> Option<i64> {
        if self.kind == Kind::Negative {
            Some(-i64::from(self.value))
        } else {
            self.natural().map(|_| self.value.into())
        }
    }

    pub(crate) fn is_gear(&self) -> bool {
        self.kind == Kind::Bits && self.digits == 8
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
        _ => Span { start: 0, end: 0, line: 1 },
    }
}

pub(crate) fn is_zero_width(char: char) -> bool {
    matches!(char, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}')
}

fn is_dash(char: char) -> bool {
    matches!(char, '-' | '\u{ad}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

fn digit(char: char) -> Option<u32> {
    match char {
        '0'..='9' => Some(char as u32 - '0' as u32),
        '０'..='９' => Some(char as u32 - '０' as u32),
        _ => None,
    }
}

fn is_word(char: char) -> bool {
    char.is_alphanumeric() || char == '_'
}

pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    text_line: u32,
    zero_width: ZeroWidth,
    /// Whether the line last read had a comma.
    pub(crate) saw_comma: bool,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a str, zero_width: ZeroWidth) -> Self {
        Self { text, at: 0, line: 0, text_line: 1, zero_width, saw_comma: false }
    }

    /// Fills `tokens` with the next line's. False at the end of the text.
    pub(crate) fn next_line(&mut self, tokens: &mut Vec<Token>) -> bool {
        tokens.clear();
        self.saw_comma = false;
        self.line += 1;
        let has_line = self.at < self.text.len();
        loop {
            self.plain_numbers(tokens);
            let Some(char) = self.peek() else { break };
            if self.eat("\r\n") || self.eat_if(|char| matches!(char, '\n' | '\r' | '\u{2028}' | '\u{2029}')) {
                self.text_line += 1;
                break;
            }
            if self.eat_escaped_line_end() {
                break;
            }
            self.saw_comma |= matches!(char, ',' | '，');
            if self.is_sign(char)
                || !self.eat_if(|char| {
                    char.is_whitespace() || char.is_control() || is_zero_width(char) || matches!(char, ',' | '，')
                })
            {
                tokens.push(self.token(char));
            }
        }
        has_line
    }

    /// Takes ASCII numbers and the spaces between them. A large input is nothing else, and the general
    /// rules would take several times as long to say the same.
    fn plain_numbers(&mut self, tokens: &mut Vec<Token>) {
        let bytes = self.text.as_bytes();
        let (mut end, mut value, mut kind) = (self.at, 0, Kind::Bits);
        while end < bytes.len() && end - self.at <= MOST_PLAIN_DIGITS {
            match bytes[end] {
                digit @ b'0'..=b'9' => {
                    value = value * 10 + u32::from(digit - b'0');
                    kind = if digit > b'1' { Kind::Whole } else { kind };
                }
                gap @ (b' ' | b'\n' | b'\r') => {
                    if end > self.at {
                        let (start, digits) = (self.at as u32, (end - self.at) as u16);
                        let Self { line, text_line, .. } = *self;
                        tokens.push(Token { start, end: end as u32, line, text_line, value, digits, kind });
                    }
                    (self.at, value, kind) = (end + usize::from(gap == b' '), 0, Kind::Bits);
                    if gap != b' ' {
                        break;
                    }
                }
                _ => break,
            }
            end += 1;
        }
    }

    /// `\n` or `\r\n` in a string, and with it the `" + "` that joins the next string on.
    fn eat_escaped_line_end(&mut self) -> bool {
        let found = self.eat("\\r\\n") || self.eat("\\n");
        let after_quote = self.text[self.at..].strip_prefix(['"', '\'']).filter(|_| found);
        let is_joint = |char: char| char.is_whitespace() || matches!(char, '+' | '\\');
        if let Some(next) = after_quote.and_then(|rest| rest.trim_start_matches(is_joint).strip_prefix(['"', '\''])) {
            let end = self.text.len() - next.len();
            self.text_line += self.text[self.at..end].matches('\n').count() as u32;
            self.at = end;
        }
        found
    }

    fn is_sign(&self, char: char) -> bool {
        let follows_word = || self.text[..self.at].chars().next_back().is_some_and(is_word);
        (is_dash(char) || matches!(char, '+' | '＋')) && !follows_word() && self.digit_after(char)
    }

    fn token(&mut self, first: char) -> Token {
        let start = self.at;
        let mut token = Token {
            start: start as u32,
            end: 0,
            line: self.line,
            text_line: self.text_line,
            value: 0,
            digits: 0,
            kind: Kind::Bits,
        };
        let is_sign = self.is_sign(first);
        if is_sign {
            self.at += first.len_utf8();
            token.kind = if is_dash(first) { Kind::Negative } else { Kind::Whole };
        }
        if is_sign || digit(first).is_some() {
            self.number(&mut token);
        } else {
            token.kind = self.other(first);
        }
        token.end = self.at as u32;
        token
    }

    fn number(&mut self, token: &mut Token) {
        while let Some(char) = self.peek() {
            if let Some(digit) = digit(char) {
                token.value = token.value.saturating_mul(10).saturating_add(digit);
                token.digits = token.digits.saturating_add(1);
                if digit > 1 && token.kind == Kind::Bits {
                    token.kind = Kind::Whole;
                }
            } else if matches!(char, '.' | '/' | '-') && self.digit_after(char) {
                // With a dash or a second point it is a date or the like.
                let is_word = char == '-' || matches!(token.kind, Kind::Fraction | Kind::Word);
                token.kind = if is_word { Kind::Word } else { Kind::Fraction };
            } else if !(is_zero_width(char) && self.zero_width == ZeroWidth::Invisible) {
                break;
            }
            self.at += char.len_utf8();
        }
        if self.eat_all(is_word) {
            token.kind = Kind::Word;
        }
    }

    fn other(&mut self, first: char) -> Kind {
        if self.eat_all(is_word) {
            return Kind::Word;
        }
        if ["->", "-->", "=>", "==>", "→", "⇒"].iter().any(|arrow| self.eat(arrow)) {
            return Kind::Arrow;
        }
        if self.eat("/*") || self.eat("*/") {
            return Kind::Quote;
        }
        self.at += first.len_utf8();
        match first {
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '~' => Kind::Quote,
            '/' | '#' | '*' | '>' => Kind::Margin,
            ':' | '=' | '：' => Kind::Colon,
            '(' | '[' | '{' | '<' | '+' | '%' => Kind::Opening,
            _ => Kind::Punctuation,
        }
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn digit_after(&self, char: char) -> bool {
        self.text[self.at + char.len_utf8()..].chars().next().and_then(digit).is_some()
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let found = self.text[self.at..].starts_with(prefix);
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let found = self.peek().filter(|&char| wanted(char));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    fn eat_all(&mut self, wanted: fn(char) -> bool) -> bool {
        let start = self.at;
        while self.eat_if(wanted) {}
        self.at > start
    }
}
