//! Runs a fixed program with the machine's own compilers, on inputs that the search has not seen.

use std::error::Error;
use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::process::{self, Command};

use dolligi_core::code::{Language, Node, NodeShape, Outline};
use dolligi_core::runner::Runner;
use dolligi_core::{Input, Problem, Size};
use dolligi_programs::{paths, runner};
use futures::executor::block_on;

const INPUTS: [(Size, u64); 4] = [(Size::Tiny, 8), (Size::Small, 12), (Size::Medium, 4), (Size::Largest, 1)];
/// Judging uses the seeds from 0.
const FIRST_SEED: u64 = 1_000_000;

#[derive(Debug)]
pub enum NativeCheck {
    Passes,
    #[expect(dead_code, reason = "it is printed")]
    Fails(String),
    /// It reads a file outside its own folder, which cannot be provided.
    Skipped,
}

pub fn extension(language: Language) -> &'static str {
    match language {
        Language::Python => "py",
        Language::Java => "java",
        Language::C => "c",
        Language::Cpp => "cpp",
        Language::JavaScript => "cjs",
    }
}

/// A local file that the program names is given the input too.
pub fn check(code: &str, language: Language, problem: Problem) -> Result<NativeCheck, Box<dyn Error>> {
    let reply = block_on(runner(language).outline(code))?.unwrap_or_default();
    let outline = Outline::read(code, language, &reply).ok_or("The fixed program has no outline")?;
    let file_name = |node: Node| match node.shape() {
        NodeShape::Text(text) if text.ends_with(".txt") => Some(PathBuf::from(text.replace(r"\\", r"\"))),
        _ => None,
    };
    let mut input_files: Vec<PathBuf> = outline.nodes().filter_map(file_name).collect();
    if input_files
        .iter()
        .flat_map(|path| path.components())
        .any(|it| !matches!(it, Component::Normal(_) | Component::CurDir))
    {
        return Ok(NativeCheck::Skipped);
    }
    input_files.push("stdin.txt".into());
    let folder = paths::root().join(format!("target/native-fix-{}", process::id()));
    fs::create_dir_all(&folder)?;
    let check = check_in(&folder, code, &outline, problem, &input_files);
    fs::remove_dir_all(&folder)?;
    check
}

fn check_in(
    folder: &Path,
    code: &str,
    outline: &Outline,
    problem: Problem,
    input_files: &[PathBuf],
) -> Result<NativeCheck, Box<dyn Error>> {
    let language = outline.language();
    let (name, main_class) = java_names(outline);
    let file = format!("{name}.{}", extension(language));
    fs::write(folder.join(&file), code)?;
    let (building, running): (&[&str], &[&str]) = match language {
        Language::Python => (&[], &["python3", &file]),
        Language::JavaScript => (&[], &["node", &file]),
        Language::Java => {
            (&["javac", "-encoding", "UTF-8", "-d", ".", &file], &["java", "-XX:TieredStopAtLevel=1", &main_class])
        }
        Language::C => (&["gcc", "-O2", "-std=gnu99", "-w", &file, "-lm"], &["./a.out"]),
        Language::Cpp => (&["g++", "-O2", "-std=gnu++17", "-w", &file], &["./a.out"]),
    };
    let command = |words: &[&str]| {
        let mut command = Command::new("timeout");
        command.arg("60").args(words).current_dir(folder).env("LC_ALL", "C.UTF-8");
        command
    };
    if !building.is_empty() {
        let built = command(building).output()?;
        if !built.status.success() {
            return Ok(NativeCheck::Fails(String::from_utf8_lossy(&built.stderr).into_owned()));
        }
    }
    for (size, count) in INPUTS {
        for seed in FIRST_SEED..FIRST_SEED + count {
            let input = Input::generate(problem, size, seed);
            for path in input_files.iter().map(|path| folder.join(path)) {
                path.parent().map(fs::create_dir_all).transpose()?;
                fs::write(path, input.to_string())?;
            }
            let ran = command(running).stdin(File::open(folder.join("stdin.txt"))?).output()?;
            let expected = problem.print_answers(&input.answers());
            let is_right = String::from_utf8_lossy(&ran.stdout).split_whitespace().eq(expected.split_whitespace());
            if !ran.status.success() || !is_right {
                return Ok(NativeCheck::Fails(format!("{size:?} input {seed}, {}", ran.status)));
            }
        }
    }
    Ok(NativeCheck::Passes)
}

/// The name that a Java file must have, which does for any language, and that of the class to start.
fn java_names(outline: &Outline) -> (String, String) {
    let mut file = "Main";
    let mut package = String::new();
    let mut main_class = "Main";
    for node in outline.root().children() {
        match node.shape() {
            NodeShape::Package => package = node.text()["package".len()..].trim().replace(';', "."),
            NodeShape::Class { name, is_public } => {
                if is_public {
                    file = name;
                }
                if outline.functions_named("main").any(|main| node.contains(main)) {
                    main_class = name;
                }
            }
            _ => {}
        }
    }
    (file.to_owned(), package + main_class)
}
