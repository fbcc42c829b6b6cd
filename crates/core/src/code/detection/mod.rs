//! Tells the language of some code from its text alone.

mod c_family;
mod phrases;
mod signs;

use super::language::{ForeignLanguage, Language};
use phrases::Phrases;
use signs::{Contender, SIGNS};

/// What the text of some code says about its language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detection {
    /// It is in this language.
    Sure(Language),
    /// This language fits best, but the signs are few or mixed. Code that may be C or C++ is `Likely(C)`.
    Likely(Language),
    /// It is in a language that does not run here.
    Foreign(ForeignLanguage),
    /// Nothing in it points to a language.
    Unknown,
}

impl Detection {
    /// The language to run the code in, sure or not.
    pub fn language(self) -> Option<Language> {
        match self {
            Self::Sure(language) | Self::Likely(language) => Some(language),
            Self::Foreign(_) | Self::Unknown => None,
        }
    }

    /// The user's choice comes first, and code that looks like nothing is taken for Python.
    pub fn language_in_force(self, chosen: Option<Language>) -> Language {
        chosen.or(self.language()).unwrap_or(Language::Python)
    }
}

/// How far the best score must be ahead of the next for the answer to be sure.
const SURE_LEAD: usize = signs::STRONG;

/// Far more than a solution has. Detection runs at every keystroke, and several times for a paste.
const MOST_CHARACTERS: usize = 24_000;

/// The language of `code`. What stands in its comments and strings does not count.
pub fn detect(code: &str) -> Detection {
    let start = code.char_indices().nth(MOST_CHARACTERS).map_or(code, |(end, _)| &code[..end]);
    let phrases = Phrases::new(start);
    let mut scores: Vec<(Contender, usize)> =
        SIGNS.iter().map(|signs| (signs.candidate, signs.score(&phrases))).collect();
    // The sort is stable, so a tie goes to the language that `SIGNS` lists first.
    scores.sort_by_key(|&(_, score)| std::cmp::Reverse(score));
    let [(best, best_score), (_, next_score), ..] = scores[..] else { return Detection::Unknown };
    if best_score == 0 {
        return Detection::Unknown;
    }
    let is_sure = best_score >= next_score + SURE_LEAD;
    let (language, is_sure) = match best {
        Contender::Foreign(language) if best_score >= signs::STRONG => return Detection::Foreign(language),
        Contender::Foreign(_) => return Detection::Unknown,
        Contender::Runs(Language::JavaScript) if signs::has_type_annotations(&phrases) => {
            return Detection::Foreign(ForeignLanguage::TypeScript);
        }
        Contender::Runs(language) => (language, is_sure),
        Contender::CFamily => match c_family::member(&phrases) {
            Some(language) => (language, is_sure),
            None => (Language::C, false),
        },
    };
    if is_sure { Detection::Sure(language) } else { Detection::Likely(language) }
}

/// Whether `text` is a program in any language, rather than prose or numbers.
pub fn looks_like_code(text: &str) -> bool {
    text.contains(['(', ';', '{', '<']) && detect(text) != Detection::Unknown
}

#[cfg(test)]
mod tests;
