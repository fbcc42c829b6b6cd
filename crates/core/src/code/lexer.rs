//! Cuts source into words, symbols, strings and comments, with no parser.
//!
//! This is for text that has no outline: its language may be unknown, and copying may have broken it.

use super::language::Language;

/// One piece of source. White space is in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lexeme<'a> {
    pub kind: LexemeKind,
    pub text: &'a str,
    /// Its first byte in the source.
    pub start: usize,
    /// Whether it is the first on its line.
    pub starts_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LexemeKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Comment,
    /// Any other single character.
    Symbol,
}

const DIRECTIVES: [&str; 10] =
    ["include", "define", "undef", "pragma", "if", "ifdef", "ifndef", "elif", "else", "endif"];

/// The lexemes of `code`. With no `language`, the comments and strings of every language count.
pub(crate) fn lex(code: &str, language: Option<Language>) -> Vec<Lexeme<'_>> {
    let mut lexemes = Vec::new();
    let mut start = 0;
    let mut starts_line = true;
    while let Some(first) = code[start..].chars().next() {
        if first.is_whitespace() {
            starts_line |= is_line_end(first);
            start += first.len_utf8();
            continue;
        }
        let (kind, length) = measure(&code[..start], &code[start..], language);
        lexemes.push(Lexeme { kind, text: &code[start..start + length], start, starts_line });
        start += length;
        starts_line = false;
    }
    lexemes
}

/// The kind and the length in bytes of the lexeme that begins `rest`, which follows `before` and is not empty.
pub(super) fn measure(before: &str, rest: &str, language: Option<Language>) -> (LexemeKind, usize) {
    if let Some(length) = comment_length(rest, language) {
        (LexemeKind::Comment, length)
    } else if let Some(length) = quoted_length(rest, language).or_else(|| raw_length(before, rest, language)) {
        (LexemeKind::Quoted, length)
    } else if rest.starts_with(|first: char| first.is_ascii_digit()) {
        (LexemeKind::Number, word_length(rest))
    } else if rest.starts_with(is_in_word) {
        (LexemeKind::Word, word_length(rest))
    } else {
        (LexemeKind::Symbol, rest.chars().next().map_or(0, char::len_utf8))
    }
}

fn is_line_end(char: char) -> bool {
    matches!(char, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

fn is_in_word(char: char) -> bool {
    char.is_alphanumeric() || char == '_'
}

fn word_length(rest: &str) -> usize {
    rest.find(|char| !is_in_word(char)).unwrap_or(rest.len())
}

/// Only JavaScript ends a comment at U+2028.
fn line_length(rest: &str, language: Option<Language>) -> usize {
    let end = match language {
        None | Some(Language::JavaScript) => rest.find(is_line_end),
        Some(_) => rest.find(['\n', '\r']),
    };
    end.unwrap_or(rest.len())
}

fn comment_length(rest: &str, language: Option<Language>) -> Option<usize> {
    if let Some(after) = rest.strip_prefix('#') {
        let is_comment = match language {
            Some(language) => language == Language::Python,
            None => !DIRECTIVES.contains(&&after[..word_length(after)]),
        };
        return is_comment.then(|| line_length(rest, language));
    }
    if language == Some(Language::Python) {
        return None;
    }
    if rest.starts_with("//") {
        return Some(line_length(rest, language));
    }
    let inside = rest.strip_prefix("/*")?;
    Some(inside.find("*/").map_or(rest.len(), |end| end + "/**/".len()))
}

/// A quote that is not closed on its line starts no string, unless its kind may span lines.
fn quoted_length(rest: &str, language: Option<Language>) -> Option<usize> {
    let long_quotes: &[&str] = match language {
        None => &["\"\"\"", "'''"],
        Some(Language::Python) => &["\"\"\"", "'''"],
        Some(Language::Java) => &["\"\"\""],
        Some(Language::JavaScript) => &["`"],
        Some(Language::C | Language::Cpp) => &[],
    };
    if let Some(quote) = long_quotes.iter().find(|&quote| rest.starts_with(quote)) {
        return Some(closed_length(rest, quote, true).unwrap_or(rest.len()));
    }
    let quote = ["\"", "'", "`"].into_iter().find(|quote| rest.starts_with(quote))?;
    closed_length(rest, quote, false)
}

/// The length of a C++ raw string, or of a JavaScript regular expression.
fn raw_length(before: &str, rest: &str, language: Option<Language>) -> Option<usize> {
    match language? {
        Language::Cpp => {
            let (mark, _) = rest.strip_prefix("R\"")?.split_once('(')?;
            let end = format!("){mark}\"");
            Some(rest.find(&end)? + end.len())
        }
        Language::JavaScript if rest.starts_with('/') && before.trim_end().ends_with(['(', ',', '=']) => {
            closed_length(rest, "/", false)
        }
        _ => None,
    }
}

/// The length of the string that `quote` opens at the start of `rest`, if it is closed.
fn closed_length(rest: &str, quote: &str, may_span_lines: bool) -> Option<usize> {
    let inside = &rest[quote.len()..];
    let mut chars = inside.char_indices();
    while let Some((index, char)) = chars.next() {
        if inside[index..].starts_with(quote) {
            return Some(index + 2 * quote.len());
        }
        if char == '\\' {
            chars.next();
        } else if matches!(char, '\n' | '\r') && !may_span_lines {
            return None;
        }
    }
    None
}
