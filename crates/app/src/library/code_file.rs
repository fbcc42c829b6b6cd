//! A file that the user opens as a solution.

use std::rc::Rc;

use dolligi_core::code::{self, Detection, Language};
use dolligi_core::judge::MAX_CODE_BYTES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTrouble {
    TooLarge,
    Unreadable,
    Empty,
    NotText,
    NotAProgram,
    /// It was opened all the same, with the characters that could not be read replaced.
    NotUtf8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeFile {
    pub name: String,
    pub code: Rc<str>,
}

impl CodeFile {
    pub fn new(name: &str, text: &str) -> Result<Self, FileTrouble> {
        if text.contains('\0') {
            return Err(FileTrouble::NotText);
        }
        if text.len() > MAX_CODE_BYTES {
            return Err(FileTrouble::TooLarge);
        }
        if text.trim().is_empty() {
            return Err(FileTrouble::Empty);
        }
        if Language::of_file_name(name).is_none() && code::detect(text) == Detection::Unknown {
            return Err(FileTrouble::NotAProgram);
        }
        // The editor has one kind of line end, and must hold exactly what is judged.
        let code = text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(Self { name: name.to_owned(), code: code.into() })
    }

    /// Whether some of its bytes were not UTF-8.
    pub fn has_lost_characters(&self) -> bool {
        self.code.contains(char::REPLACEMENT_CHARACTER)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_program_is_opened() {
        let trouble = |name, text: &str| CodeFile::new(name, text).err();
        assert_eq!(trouble("a.class", "\u{fffd}\0\0"), Some(FileTrouble::NotText));
        assert_eq!(trouble("a.py", " \n"), Some(FileTrouble::Empty));
        assert_eq!(trouble("a.py", &"#".repeat(MAX_CODE_BYTES + 1)), Some(FileTrouble::TooLarge));
        assert_eq!(trouble("input.txt", "2 2 1\n1 2\n3 4\n2 0 1\n"), Some(FileTrouble::NotAProgram));
        assert_eq!(&*CodeFile::new("a.py", "n = 1\r\nprint(n)\r\n").unwrap().code, "n = 1\nprint(n)\n");
    }
}
