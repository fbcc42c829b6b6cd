//! What can be told from a solution's text, without running it.

use crate::language::Language;

/// The longest code that is run, in bytes.
pub const MAX_CODE_BYTES: usize = 256 * 1024;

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
        let plain = pasted.replace("\r\n", "\n");
        let repair = |char| match char {
            '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            other => Some(other),
        };
        let code: String = plain.chars().filter_map(repair).collect();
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
            (code != plain).then_some(Warning::Repaired),
            line_with(&reads_file).map(Warning::ReadsFile),
            line_with(&|line| line.contains("system(") && line.to_ascii_lowercase().contains("pause"))
                .map(Warning::Pauses),
        ];
        Self { warnings: warnings.into_iter().flatten().collect(), code, language }
    }

    /// The C++ code with every lone `long` as wide as a judge's, if it has one.
    pub(crate) fn with_wide_long(&self) -> Option<String> {
        let is_name = |char: char| char.is_alphanumeric() || char == '_';
        let chunks: Vec<&str> = self.code.split_inclusive(|char| !is_name(char)).collect();
        let word = |index: usize| chunks.get(index).map_or("", |chunk| chunk.trim_end_matches(|char| !is_name(char)));
        let mut code = String::new();
        for (index, chunk) in chunks.iter().enumerate() {
            let is_lone = word(index) == "long"
                && word(index.wrapping_sub(1)) != "long"
                && !["long", "double"].contains(&word(index + 1));
            code.push_str(if is_lone { "long " } else { "" });
            code.push_str(chunk);
        }
        (self.language == Language::Cpp && code != self.code)
            .then(|| code.replace("%ld", "%lld").replace("%lu", "%llu").replace("1L <<", "1LL <<"))
    }
}
