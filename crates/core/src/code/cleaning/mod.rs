//! Undoes what blogs, chats and word processors do to code that is copied from them.

mod characters;
mod wrapping;

/// Pasted code as its author wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cleaned {
    /// The code. It is the pasted text itself if `mends` is empty.
    pub code: String,
    /// What was taken off or mended, each kind once.
    pub mends: Vec<Mend>,
}

/// A kind of damage that copying does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    /// Markdown's fences, and any prose outside them.
    Fences,
    /// Color Scripter's footer.
    Footer,
    /// A number before each line, or a column of them above the code.
    LineNumbers,
    /// `&lt;` and the like.
    Entities,
    /// U+2028 or U+2029 in place of a line's end.
    LineSeparators,
    /// No-break, wide and zero-width spaces.
    OddSpaces,
    /// Typographic quotation marks around a string.
    CurlyQuotes,
}

/// Gives the mended text, or nothing if the text does not have this damage.
type Mender = fn(&str) -> Option<String>;

/// In order: the later ones need the lines that the earlier ones give.
const MENDERS: [(Mend, Mender); 8] = [
    (Mend::LineSeparators, characters::without_line_separators),
    (Mend::Fences, wrapping::without_fences),
    (Mend::Footer, wrapping::without_footer),
    (Mend::LineNumbers, wrapping::without_number_column),
    (Mend::Entities, characters::without_entities),
    (Mend::CurlyQuotes, characters::without_curly_quotes),
    (Mend::OddSpaces, characters::without_odd_spaces),
    (Mend::LineNumbers, wrapping::without_numbered_lines),
];

/// `pasted` without the damage of copying. Each kind is recognised outside strings and comments, by something that
/// working code does not have, so such code comes back as it is.
pub fn clean(pasted: &str) -> Cleaned {
    let mut cleaned = Cleaned { code: pasted.to_owned(), mends: Vec::new() };
    for (mend, mender) in MENDERS {
        let Some(code) = mender(&cleaned.code) else { continue };
        cleaned.code = code;
        if !cleaned.mends.contains(&mend) {
            cleaned.mends.push(mend);
        }
    }
    cleaned
}

#[cfg(test)]
mod tests;
