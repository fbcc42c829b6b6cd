//! Mends characters that were swapped for others.

use crate::code::detection::detect;
use crate::code::language::Language;
use crate::code::lexer::{lex, measure};

const LINE_SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];
const ZERO_WIDTH: [char; 5] = ['\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
const DOUBLE_QUOTES: [char; 3] = ['“', '”', '„'];
const SINGLE_QUOTES: [char; 2] = ['‘', '’'];

pub(super) fn without_line_separators(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    // Where they are the only line ends, they end comments too, whatever the language.
    let language = if text.trim_end().contains('\n') { detect(text).language() } else { None };
    replace_in_code(text, language, |rest| {
        let separator = rest.chars().next().filter(|char| LINE_SEPARATORS.contains(char))?;
        Some((separator.len_utf8(), "\n".to_owned()))
    })
}

pub(super) fn without_odd_spaces(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    let language = detect(text).language();
    let mended = replace_in_code(text, language, |rest| {
        let first = rest.chars().next()?;
        if ZERO_WIDTH.contains(&first) {
            Some((first.len_utf8(), String::new()))
        } else if first.is_whitespace() && !first.is_ascii() {
            Some((first.len_utf8(), " ".to_owned()))
        } else {
            None
        }
    })?;
    // A page that left no plain space at all has also changed the one in `split(" ")`.
    let were_all_swapped = !text.contains(' ') && mended.contains(' ');
    Some(if were_all_swapped { mended.replace('\u{a0}', " ") } else { mended })
}

pub(super) fn without_curly_quotes(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    replace_in_code(text, detect(text).language(), |rest| {
        straightened(rest, &DOUBLE_QUOTES, '"').or_else(|| straightened(rest, &SINGLE_QUOTES, '\''))
    })
}

/// The string that one of the `curly` quotes opens at the start of `rest`, or that quote alone if none closes it.
fn straightened(rest: &str, curly: &[char], straight: char) -> Option<(usize, String)> {
    let after = rest.strip_prefix(curly)?;
    let end = after.find(|char| curly.contains(&char) || char == straight || char == '\n').unwrap_or(after.len());
    let (inside, from_end) = after.split_at(end);
    match from_end.strip_prefix(|char| char != '\n') {
        Some(following) => Some((rest.len() - following.len(), format!("{straight}{inside}{straight}"))),
        None => Some((rest.len() - after.len(), straight.to_string())),
    }
}

pub(super) fn without_entities(text: &str) -> Option<String> {
    if !text.contains('&') {
        return None;
    }
    let language = detect(&html_escape::decode_html_entities(text)).language();
    let lexemes = lex(text, language);
    // In `mask = bits&lt;` there is no entity, if `lt` is also used as a name.
    let is_a_name = |name: &str| lexemes.windows(2).any(|pair| pair[1].text == name && pair[0].text != "&");
    let names: Vec<&str> =
        ["lt", "gt", "amp", "quot", "apos", "nbsp"].into_iter().filter(|name| !is_a_name(name)).collect();
    let mended = replace_in_code(text, language, |rest| {
        let after = rest.strip_prefix('&')?;
        let name = &after[..after.find(|char: char| !char.is_ascii_alphanumeric() && char != '#')?];
        let entity = rest.get(..name.len() + "&;".len())?;
        if !names.contains(&name) && !name.starts_with('#') {
            return None;
        }
        let decoded = html_escape::decode_html_entities(entity);
        (decoded != entity).then(|| (entity.len(), decoded.into_owned()))
    })?;
    // Text with no `<` left was escaped as a whole, with its strings and comments.
    Some(if text.contains('<') { mended } else { html_escape::decode_html_entities(text).into_owned() })
}

/// Asks `replace` at each place outside strings and comments for a number of bytes to drop, and what to put there.
/// Gives nothing if nothing was replaced.
fn replace_in_code(
    text: &str,
    language: Option<Language>,
    replace: impl Fn(&str) -> Option<(usize, String)>,
) -> Option<String> {
    let mut mended = String::new();
    let mut at = 0;
    while at < text.len() {
        let (before, rest) = text.split_at(at);
        if let Some((length, replacement)) = replace(rest) {
            mended.push_str(&replacement);
            at += length;
        } else {
            let (_, length) = measure(before, rest, language);
            mended.push_str(&rest[..length]);
            at += length;
        }
    }
    (mended != text).then_some(mended)
}
