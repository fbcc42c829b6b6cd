//! Code that reads a problem's input and does nothing else.

use dolligi_core::Problem;
use dolligi_core::code::Language;

/// Each file has a section for each input format, under a line such as `=== gears`.
pub fn starter(language: Language, problem: Problem) -> &'static str {
    let file = match language {
        Language::Python => include_str!("python.txt"),
        Language::JavaScript => include_str!("javascript.txt"),
        Language::C => include_str!("c.txt"),
        Language::Cpp => include_str!("cpp.txt"),
        Language::Java => include_str!("java.txt"),
    };
    let format = if problem == Problem::Darts { Problem::Disks } else { problem };
    let mut sections = file.split("=== ").filter_map(|section| section.split_once('\n'));
    sections.find(|(name, _)| *name == format.id()).map_or("", |(_, code)| code)
}

pub fn is_starter(code: &str) -> bool {
    Language::ALL.into_iter().any(|language| Problem::ALL.into_iter().any(|problem| starter(language, problem) == code))
}

#[test]
fn every_starter_is_recognised_as_its_language() {
    for language in Language::ALL {
        for problem in Problem::ALL {
            let detected = dolligi_core::code::detect(starter(language, problem));
            assert_eq!(detected.language(), Some(language), "{language:?}, {problem:?}");
        }
    }
}
