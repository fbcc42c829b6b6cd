//! A short, plain solution to each problem in each language.

use crate::Problem;
use crate::code::Language;
use crate::machine::Machine;

/// One file serves all of a machine's problems: a line that starts with `@gears magnets|` is for those alone.
pub fn model_solution(language: Language, problem: Problem) -> String {
    let mut code = String::new();
    for line in file(language, problem.machine()).lines() {
        let text = match line.strip_prefix('@').and_then(|rest| rest.split_once('|')) {
            Some((ids, text)) if ids.split(' ').any(|id| id == problem.id()) => text,
            Some(_) => continue,
            None => line,
        };
        code.push_str(text);
        code.push('\n');
    }
    code
}

fn file(language: Language, machine: Machine) -> &'static str {
    match (machine, language) {
        (Machine::Gears, Language::Python) => include_str!("gears.python.txt"),
        (Machine::Gears, Language::Java) => include_str!("gears.java.txt"),
        (Machine::Gears, Language::C) => include_str!("gears.c.txt"),
        (Machine::Gears, Language::Cpp) => include_str!("gears.cpp.txt"),
        (Machine::Gears, Language::JavaScript) => include_str!("gears.javascript.txt"),
        (Machine::Disks, Language::Python) => include_str!("disks.python.txt"),
        (Machine::Disks, Language::Java) => include_str!("disks.java.txt"),
        (Machine::Disks, Language::C) => include_str!("disks.c.txt"),
        (Machine::Disks, Language::Cpp) => include_str!("disks.cpp.txt"),
        (Machine::Disks, Language::JavaScript) => include_str!("disks.javascript.txt"),
    }
}
