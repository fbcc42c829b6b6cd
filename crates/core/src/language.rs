//! The released view of [`code::Language`], which has no value for C.

use crate::code;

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

    /// The language that the code is written in, if that can be told. C counts as C++.
    pub fn detect(code: &str) -> Option<Self> {
        code::detect(code).language().map(Self::from)
    }
}

impl From<code::Language> for Language {
    fn from(language: code::Language) -> Self {
        match language {
            code::Language::Python => Self::Python,
            code::Language::Java => Self::Java,
            code::Language::C | code::Language::Cpp => Self::Cpp,
            code::Language::JavaScript => Self::JavaScript,
        }
    }
}

impl From<Language> for code::Language {
    fn from(language: Language) -> Self {
        match language {
            Language::Python => Self::Python,
            Language::Java => Self::Java,
            Language::Cpp => Self::Cpp,
            Language::JavaScript => Self::JavaScript,
        }
    }
}

pub(crate) use code::looks_like_code;
