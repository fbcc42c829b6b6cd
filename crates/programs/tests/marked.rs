//! Each program under `tests/` is a test, and its comments say what must be said of it. `marks.rs` has the notation.
//!
//! `cargo test --test marked NAME` runs those whose path contains the name. With `SHOW=1` all their facts are printed.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

use dolligi_core::code::Language;
use dolligi_core::judge::Submission;
use dolligi_programs::facts::{self, Fact};
use dolligi_programs::marks::MarkedProgram;
use dolligi_programs::{judge, paths, submission, try_once};
use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let folder = paths::root().join("crates/programs/tests");
    let mut programs = programs_in(&folder)?;
    // In this order each runtime starts once.
    programs.sort();
    let mut tests = Vec::new();
    for (language, path) in programs {
        let name = path.strip_prefix(&folder)?.display().to_string();
        tests.push(Trial::test(name, move || check(language, &path)));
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

fn check(language: Language, path: &Path) -> Result<(), Failed> {
    let program = MarkedProgram::read(&fs::read_to_string(path)?)?;
    let (facts, debug) = if let Some(input) = &program.tried_on {
        let trial = try_once(&program.code, language, input.clone())?;
        (facts::of_trial(&trial), format!("{trial:?}"))
    } else {
        let usual = submission(&program.code, language, program.problem);
        let report = judge(Submission { is_problem_chosen: program.is_problem_chosen, ..usual })?;
        (facts::of_report(&report), format!("{report:?}"))
    };
    let said = facts.iter().map(Fact::to_string).collect::<Vec<_>>().join("; ");
    if env::var_os("SHOW").is_some() {
        println!("{}: {said}", path.display());
    }
    let complaints = program.complaints(&facts, &debug);
    if complaints.is_empty() {
        return Ok(());
    }
    Err(format!("{}\nThe report says: {said}", complaints.join("\n")).into())
}
