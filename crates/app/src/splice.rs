//! Where two versions of a text differ.

/// The one stretch that turns an old text into a new one, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Splice {
    pub start: usize,
    pub removed: usize,
    pub inserted: usize,
}

/// The longest character in UTF-8.
const KEYSTROKE_BYTES: usize = 4;

impl Splice {
    pub fn between(old: &str, new: &str) -> Self {
        let common = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
            pairs.take_while(|(ours, theirs)| ours == theirs).map(|(char, _)| char.len_utf8()).sum()
        };
        let start = common(&mut old.chars().zip(new.chars()));
        let tail = common(&mut old[start..].chars().rev().zip(new[start..].chars().rev()));
        Self { start, removed: old.len() - start - tail, inserted: new.len() - start - tail }
    }

    /// Whether one key could have made it, perhaps over a selection.
    pub fn is_typed(self) -> bool {
        self.inserted <= KEYSTROKE_BYTES
    }

    pub fn is_keystroke(self) -> bool {
        self.is_typed() && self.removed <= KEYSTROKE_BYTES
    }
}
