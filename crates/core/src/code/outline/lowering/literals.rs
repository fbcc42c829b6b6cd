//! The values of names, numbers, characters and strings.

use crate::code::outline::draft::Construct;
use crate::code::outline::syntax::Syntax;

/// `max` for `std::max<int>`.
pub(super) fn plain_name<'a>(node: &Syntax<'a>) -> Option<&'a str> {
    match node.name.as_str() {
        "TemplateFunction" | "TemplateMethod" => plain_name(node.children.first()?),
        "ScopedIdentifier" => plain_name(node.children.last()?),
        _ => Some(node.text),
    }
}

/// `None` for a number that is too large, or imaginary.
pub(super) fn number(text: &str) -> Option<Construct> {
    if !text.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return None;
    }
    let text = text.replace(['_', '\''], "").to_ascii_lowercase();
    let whole = text.trim_end_matches(['u', 'l', 'n']);
    let (digits, radix) = match whole.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        Some(("0o", digits)) => (digits, 8),
        _ if whole.contains(['.', 'e', 'f', 'd']) => {
            return whole.trim_end_matches(['f', 'd']).parse().ok().map(Construct::Real);
        }
        _ if whole.starts_with('0') => (whole, 8),
        _ => (whole, 10),
    };
    i64::from_str_radix(digits, radix).ok().map(Construct::Integer)
}

/// `None` for an escape that is not one of the everyday few.
pub(super) fn character(text: &str) -> Option<char> {
    let chars: Vec<char> = between_quotes(text)?.chars().collect();
    match chars[..] {
        [plain] | ['\\', plain @ ('\\' | '\'' | '"')] => Some(plain),
        ['\\', '0'] => Some('\0'),
        ['\\', 'n'] => Some('\n'),
        ['\\', 'r'] => Some('\r'),
        ['\\', 't'] => Some('\t'),
        _ => None,
    }
}

/// A string without its prefix and its quotes.
pub(super) fn between_quotes(text: &str) -> Option<&str> {
    let quoted = text.trim_start_matches(|char: char| char.is_ascii_alphanumeric());
    let quotes = ["\"\"\"", "'''", "\"", "'", "`"];
    quotes.into_iter().find_map(|quote| quoted.strip_prefix(quote)?.strip_suffix(quote))
}
