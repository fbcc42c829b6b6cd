//! The languages that solutions are written in, and how to tell them apart.

/// A language that solutions are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Python 3.
    Python,
    /// JavaScript for Node.
    JavaScript,
    /// C++, or C that compiles as C++.
    Cpp,
    /// Java 8 to 17.
    Java,
}

const SIGNS: [(Language, &[&str]); 4] = [
    (
        Language::Java,
        &["import java.", "public class ", "static void main", "System.out", "BufferedReader", "fun main("],
    ),
    (Language::Cpp, &["#include", "using namespace", "int main(", "std::", "scanf(", "printf(", "cout <<", "cin >>"]),
    (
        Language::JavaScript,
        &["require(", "console.log", "readFileSync", "process.std", "=> {", "function ", "const ", "let "],
    ),
    (
        Language::Python,
        &["import sys", "from collections", "def ", "input()", "print(", " in range(", "elif ", "open(0)", "sys.stdin"],
    ),
];

impl Language {
    /// What starts a comment that runs to the end of its line.
    pub(crate) fn comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    /// Every language. The runtime of each is the folder of `web/runner` that is named by its id.
    pub const ALL: [Self; 4] = [Self::Python, Self::Java, Self::Cpp, Self::JavaScript];

    /// The name used in storage and in the page's test ids.
    pub fn id(self) -> &'static str {
        self.names().0
    }

    /// The name that people know it by.
    pub fn name(self) -> &'static str {
        self.names().1
    }

    fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Python => ("python", "Python"),
            Self::JavaScript => ("javascript", "JavaScript"),
            Self::Cpp => ("cpp", "C++"),
            Self::Java => ("java", "Java"),
        }
    }

    /// The language with this [`id`](Self::id), if any.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// The language whose tell-tale phrases the code has most of, if it has any.
    pub fn detect(code: &str) -> Option<Self> {
        let code = code.replace('\u{a0}', " ");
        let scored =
            SIGNS.iter().map(|(language, signs)| (signs.iter().filter(|&sign| code.contains(sign)).count(), *language));
        scored.rev().max_by_key(|&(score, _)| score).filter(|&(score, _)| score > 0).map(|(_, language)| language)
    }
}

pub(crate) fn looks_like_code(text: &str) -> bool {
    text.contains(['(', ';', '{', '<']) && Language::detect(text).is_some()
}
