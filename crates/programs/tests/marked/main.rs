//! Each program under `tests/` is a test, and its comments say what must be said of it. `marks.rs` has the notation.
//!
//! `cargo test --test marked NAME` runs those whose path contains the name. With `SHOW=1` all their facts are printed.

mod check;
mod reference;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

use dolligi_core::code::Language;
use dolligi_programs::marks::MarkedProgram;
use dolligi_programs::paths;
use libtest_mimic::{Arguments, Trial};

use check::check;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = paths::root().join("crates/programs/tests");
    let mut tests = Vec::new();
    for (language, path) in programs_in(&folder)? {
        let name = path.strip_prefix(&folder)?.display().to_string();
        let test = Trial::test(name, move || check(language, &MarkedProgram::read(&fs::read_to_string(path)?)?));
        tests.push((language, test));
    }
    let cases = paths::root().join("../shared/cases");
    if cases.exists() {
        for (name, language, program) in reference::programs(&cases)? {
            tests.push((language, Trial::test(name, move || check(language, &program))));
        }
    }
    // In this order each runtime starts once.
    tests.sort_by_key(|(language, test)| (*language, test.name().to_owned()));
    let mut tests: Vec<Trial> = tests.into_iter().map(|(_, test)| test).collect();
    if !cases.exists() {
        tests.push(Trial::test("shared", || Err("../shared is absent".into())).with_ignored_flag(true));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), tests).exit_code())
}

fn programs_in(folder: &Path) -> io::Result<Vec<(Language, PathBuf)>> {
    let mut programs = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            programs.extend(programs_in(&path)?);
        } else if let Some(language) = Language::of_file_name(&path.to_string_lossy()) {
            programs.push((language, path));
        }
    }
    Ok(programs)
}
