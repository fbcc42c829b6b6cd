//! Finds short runs of words and symbols in code, outside its comments and strings.

use std::collections::HashMap;

use crate::code::language::Language;
use crate::code::lexer::{Lexeme, LexemeKind, lex};

/// Code in which phrases are looked up.
///
/// A phrase is written as code is, and its spacing does not matter. `NAME` stands for any word, `TEXT` for any
/// string, and `LINE` for the start of a line.
pub(super) struct Phrases<'a> {
    pub lexemes: Vec<Lexeme<'a>>,
    places: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Phrases<'a> {
    pub fn new(code: &'a str) -> Self {
        let mut lexemes = lex(code, None);
        lexemes.retain(|lexeme| lexeme.kind != LexemeKind::Comment);
        let mut places: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, lexeme) in lexemes.iter().enumerate() {
            places.entry(lexeme.text).or_default().push(index);
        }
        Self { lexemes, places }
    }

    pub fn has(&self, phrase: &str) -> bool {
        !self.find(phrase).is_empty()
    }

    pub fn has_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.has(phrase))
    }

    /// The index of each lexeme at which `phrase` starts. Its first part must be a real word or symbol.
    pub fn find(&self, phrase: &str) -> Vec<usize> {
        let (must_start_line, phrase) = match phrase.strip_prefix("LINE ") {
            Some(rest) => (true, rest),
            None => (false, phrase),
        };
        // `#` would start a comment in a phrase whose language is not known.
        let parts = lex(phrase, Some(Language::C));
        let Some(places) = parts.first().and_then(|first| self.places.get(first.text)) else { return Vec::new() };
        let starts_at = |index: usize| {
            let Some(found) = self.lexemes.get(index..index + parts.len()) else { return false };
            let is_placed = !must_start_line || self.lexemes[index].starts_line;
            is_placed && parts.iter().zip(found).all(|(part, lexeme)| fits(part.text, lexeme))
        };
        places.iter().copied().filter(|&index| starts_at(index)).collect()
    }

    /// The text of the lexeme at `index`, if there is one.
    pub fn text(&self, index: usize) -> Option<&'a str> {
        self.lexemes.get(index).map(|lexeme| lexeme.text)
    }
}

fn fits(part: &str, lexeme: &Lexeme) -> bool {
    match part {
        "NAME" => lexeme.kind == LexemeKind::Word,
        "TEXT" => lexeme.kind == LexemeKind::Quoted,
        exact => lexeme.text == exact,
    }
}
