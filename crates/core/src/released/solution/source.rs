//! What can be told from a solution's text, without running it.

use crate::judge;
use crate::language::Language;

/// Something that passes here but that a judge would reject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// No-break spaces, zero-width characters or stray line ends were repaired.
    Repaired,
    /// This line (from 1) reads the input from a file.
    ReadsFile(usize),
    /// This line calls `system("pause")`.
    Pauses(usize),
}

/// A solution's code, ready to run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The repaired code. Its lines keep their numbers.
    pub code: String,
    /// Its language.
    pub language: Language,
    /// What its author should know.
    pub warnings: Vec<Warning>,
}

impl Source {
    /// Repairs what copying from a blog does to code, and looks for leftovers of local testing.
    pub fn new(pasted: &str, language: Language) -> Self {
        let code = judge::repaired(pasted);
        let comment = language.comment();
        let line_with = |wanted: &dyn Fn(&str) -> bool| {
            code.split('\n').position(|line| wanted(line.split(comment).next().unwrap_or(line))).map(|index| index + 1)
        };
        let reads_file = |line: &str| match language {
            Language::Python => line.contains("open(") && (line.contains(".txt") || line.contains(".in")),
            Language::Cpp => line.contains("freopen") && !code.contains("#if"),
            Language::Java => {
                ["new FileInputStream(", "new FileReader(", "new File("].iter().any(|sign| line.contains(sign))
                    && !line.contains("FileDescriptor")
            }
            // Node solutions choose between a file and stdin as they run.
            Language::JavaScript => line.contains(".txt") && !code.contains("stdin") && !code.contains("? 0"),
        };
        let warnings = [
            (code != pasted.replace("\r\n", "\n")).then_some(Warning::Repaired),
            line_with(&reads_file).map(Warning::ReadsFile),
            line_with(&|line| line.contains("system(") && line.to_ascii_lowercase().contains("pause"))
                .map(Warning::Pauses),
        ];
        Self { warnings: warnings.into_iter().flatten().collect(), code, language }
    }
}
