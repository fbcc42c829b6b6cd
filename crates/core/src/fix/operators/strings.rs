//! No edit changes a string literal, since a string can say what a program opens or contacts.

use std::collections::HashSet;
use std::ops::Range;

use crate::code::{Language, LexemeKind, lex};
use crate::fix::patch::Patch;

/// The strings and character literals of a program. They are found in its text, so that this holds even where the
/// outline has gone astray.
pub(super) struct Strings<'a> {
    language: Language,
    spans: Vec<Range<usize>>,
    texts: HashSet<&'a str>,
}

impl<'a> Strings<'a> {
    pub fn new(code: &'a str, language: Language) -> Self {
        let mut strings = lex(code, Some(language));
        strings.retain(|lexeme| lexeme.kind == LexemeKind::Quoted);
        Self {
            language,
            spans: strings.iter().map(|string| string.start..string.start + string.text.len()).collect(),
            texts: strings.iter().map(|string| string.text).collect(),
        }
    }

    /// A patch may move or remove a whole string. It may neither cut into one nor bring a new one.
    pub fn are_kept_by(&self, patch: &Patch) -> bool {
        let is_inside = |offset: usize| self.spans.iter().any(|span| span.start < offset && offset < span.end);
        let is_new = |kind, text: &str| match kind {
            LexemeKind::Quoted => !self.texts.contains(text),
            LexemeKind::Symbol => ["\"", "'", "`"].contains(&text),
            _ => false,
        };
        let lexemes = lex(&patch.text, Some(self.language));
        !is_inside(patch.span.start)
            && !is_inside(patch.span.end)
            && !lexemes.iter().any(|lexeme| is_new(lexeme.kind, lexeme.text))
    }
}

#[test]
fn a_string_is_kept_whole_or_removed_whole() {
    let code = "print(f'{n + 1}')";
    let strings = Strings::new(code, Language::Python);
    assert!(strings.are_kept_by(&Patch::new(0..code.len(), "")));
    assert!(strings.are_kept_by(&Patch::insert(0, "print(f'{n + 1}')\n")));
    assert!(!strings.are_kept_by(&Patch::new(11..12, "-")));
    assert!(!strings.are_kept_by(&Patch::new(0..code.len(), "print(f'{n - 1}')")));
    assert!(!strings.are_kept_by(&Patch::insert(0, "'")));
}
