//! Cuts a line into numbers, words and punctuation that remember their place.

use super::token::{Token, TokenKind};

/// Enough for a gear. Longer numbers take the general way, which guards against overflow.
const MOST_PLAIN_DIGITS: usize = 8;

/// How to take a zero-width space inside a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ZeroWidth {
    /// As the eye does: it does not split a number.
    Invisible,
    /// As a space.
    Separates,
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

fn is_comma(char: char) -> bool {
    matches!(char, ',' | '，')
}

/// Whether a character stands between tokens without being one.
fn is_gap(char: char) -> bool {
    char.is_whitespace() || char.is_control() || is_zero_width(char) || is_comma(char)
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
            self.saw_comma |= is_comma(char);
            // A soft hyphen is a gap, except as the sign of a number.
            if is_gap(char) && !self.is_sign(char) {
                self.at += char.len_utf8();
            } else {
                tokens.push(self.token(char));
            }
        }
        has_line
    }

    /// Takes ASCII numbers and the spaces between them. A large input is nothing else, and the general
    /// rules would take several times as long to say the same.
    fn plain_numbers(&mut self, tokens: &mut Vec<Token>) {
        let bytes = self.text.as_bytes();
        loop {
            let start = self.at;
            let mut end = start;
            let mut value = 0;
            let mut kind = TokenKind::Bits;
            while end - start < MOST_PLAIN_DIGITS {
                let Some(&digit @ b'0'..=b'9') = bytes.get(end) else { break };
                value = value * 10 + u32::from(digit - b'0');
                if digit > b'1' {
                    kind = TokenKind::Whole;
                }
                end += 1;
            }
            let Some(&gap @ (b' ' | b'\n' | b'\r')) = bytes.get(end) else { return };
            if end > start {
                let digits = (end - start) as u16;
                tokens.push(Token { end: end as u32, value, digits, ..self.token_here(kind) });
            }
            if gap != b' ' {
                self.at = end;
                return;
            }
            self.at = end + 1;
        }
    }

    /// A token that starts here and holds nothing yet.
    fn token_here(&self, kind: TokenKind) -> Token {
        let start = self.at as u32;
        Token { start, end: start, line: self.line, text_line: self.text_line, value: 0, digits: 0, kind }
    }

    /// `\n` or `\r\n` in a string, and with it the `" + "` that joins the next string on.
    fn eat_escaped_line_end(&mut self) -> bool {
        let found = self.eat("\\r\\n") || self.eat("\\n");
        if found {
            self.eat_string_joint();
        }
        found
    }

    /// The quote that closes one string and the quote that opens the next, with what joins them.
    fn eat_string_joint(&mut self) {
        const QUOTES: [char; 2] = ['"', '\''];
        let is_joint = |char: char| char.is_whitespace() || matches!(char, '+' | '\\');
        let Some(between) = self.text[self.at..].strip_prefix(QUOTES) else { return };
        let Some(next_string) = between.trim_start_matches(is_joint).strip_prefix(QUOTES) else { return };
        let end = self.text.len() - next_string.len();
        self.text_line += self.text[self.at..end].matches('\n').count() as u32;
        self.at = end;
    }

    fn is_sign(&self, char: char) -> bool {
        let follows_word = || self.text[..self.at].chars().next_back().is_some_and(is_word);
        (is_dash(char) || matches!(char, '+' | '＋')) && !follows_word() && self.digit_after(char)
    }

    fn token(&mut self, first: char) -> Token {
        let mut token = self.token_here(TokenKind::Bits);
        let is_sign = self.is_sign(first);
        if is_sign {
            self.at += first.len_utf8();
            token.kind = if is_dash(first) { TokenKind::Negative } else { TokenKind::Whole };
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
                if digit > 1 && token.kind == TokenKind::Bits {
                    token.kind = TokenKind::Whole;
                }
            } else if matches!(char, '.' | '/' | '-') && self.digit_after(char) {
                // With a dash or a second point it is a date or the like.
                let is_word = char == '-' || matches!(token.kind, TokenKind::Fraction | TokenKind::Word);
                token.kind = if is_word { TokenKind::Word } else { TokenKind::Fraction };
            } else if !(is_zero_width(char) && self.zero_width == ZeroWidth::Invisible) {
                break;
            }
            self.at += char.len_utf8();
        }
        if self.eat_all(is_word) {
            token.kind = TokenKind::Word;
        }
    }

    fn other(&mut self, first: char) -> TokenKind {
        if self.eat_all(is_word) {
            return TokenKind::Word;
        }
        if ["->", "-->", "=>", "==>", "→", "⇒"].iter().any(|arrow| self.eat(arrow)) {
            return TokenKind::Arrow;
        }
        if self.eat("/*") || self.eat("*/") {
            return TokenKind::Quote;
        }
        self.at += first.len_utf8();
        match first {
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '~' => TokenKind::Quote,
            '/' | '#' | '*' | '>' => TokenKind::Margin,
            ':' | '=' | '：' => TokenKind::Colon,
            '(' | '[' | '{' | '<' | '+' | '%' => TokenKind::Opening,
            _ => TokenKind::Punctuation,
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
        if found {
            self.at += prefix.len();
        }
        found
    }

    fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        match self.peek() {
            Some(char) if wanted(char) => {
                self.at += char.len_utf8();
                true
            }
            _ => false,
        }
    }

    fn eat_all(&mut self, wanted: fn(char) -> bool) -> bool {
        let start = self.at;
        while self.eat_if(wanted) {}
        self.at > start
    }
}
