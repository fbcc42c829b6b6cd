//! The languages that solutions are written in.

use serde::{Deserialize, Serialize};

/// A language that runs here. It is stored by its [`id`](Self::id).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Python 3.
    Python,
    /// Java 8 to 17.
    Java,
    /// C99 with GNU extensions.
    C,
    /// C++.
    Cpp,
    /// JavaScript for Node.
    JavaScript,
}

impl Language {
    /// Every language. The runtime of each is the folder of `web/runner` that is named by its id.
    pub const ALL: [Self; 5] = [Self::Python, Self::Java, Self::C, Self::Cpp, Self::JavaScript];

    /// The name used in storage and in the page's test ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Java => "java",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::JavaScript => "javascript",
        }
    }

    /// The language with this [`id`](Self::id), if any.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// The name that people know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The language of a file called `name`, by its extension.
    pub fn of_file_name(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        match extension.to_ascii_lowercase().as_str() {
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// Whether it is C or C++.
    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

/// A language that judges accept and that does not run here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is named after its language")]
pub enum ForeignLanguage {
    Kotlin,
    Swift,
    Go,
    Rust,
    CSharp,
    Ruby,
    Php,
    Scala,
    Dart,
    TypeScript,
}

impl ForeignLanguage {
    /// The name that people know it by.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kotlin => "Kotlin",
            Self::Swift => "Swift",
            Self::Go => "Go",
            Self::Rust => "Rust",
            Self::CSharp => "C#",
            Self::Ruby => "Ruby",
            Self::Php => "PHP",
            Self::Scala => "Scala",
            Self::Dart => "Dart",
            Self::TypeScript => "TypeScript",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_stored_by_its_id() {
        for language in Language::ALL {
            assert_eq!(serde_json::to_value(language).unwrap(), language.id());
            assert_eq!(Language::from_id(language.id()), Some(language));
        }
    }

    #[test]
    fn a_file_name_gives_its_language() {
        assert_eq!(Language::of_file_name("17822.원판.C"), Some(Language::C));
        assert_eq!(Language::of_file_name("main.cc"), Some(Language::Cpp));
        assert_eq!(Language::of_file_name("Main.kt"), None);
        assert_eq!(Language::of_file_name("py"), None);
    }
}
