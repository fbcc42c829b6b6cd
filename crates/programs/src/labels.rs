//! A folder of programs whose `index.json` lists the faults of each.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use dolligi_core::Problem;
use dolligi_core::code::Language;
use serde::Deserialize;

/// A program with all its faults. One without any is right.
pub struct LabelledProgram {
    /// As the index gives it.
    pub file: String,
    pub path: PathBuf,
    pub language: Language,
    pub problem: Problem,
    pub faults: Vec<FaultLabel>,
    /// The part of the folder that it belongs to, if the folder has parts.
    pub part: Option<String>,
}

#[derive(Deserialize)]
pub struct FaultLabel {
    stage: Stages,
    /// Any of them would do.
    pub lines: Vec<usize>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Stages {
    One(String),
    AnyOf(Vec<String>),
}

impl FaultLabel {
    /// The ids of the stages that would do.
    pub fn stages(&self) -> &[String] {
        match &self.stage {
            Stages::One(stage) => std::slice::from_ref(stage),
            Stages::AnyOf(stages) => stages,
        }
    }

    pub fn allows(&self, stage: &str) -> bool {
        self.stages().iter().any(|own| own == stage)
    }
}

#[derive(Deserialize)]
struct IndexEntry {
    file: String,
    problem: String,
    #[serde(default)]
    faults: Vec<FaultLabel>,
    part: Option<String>,
}

impl LabelledProgram {
    /// The programs of a folder, in the order of its index.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Box<dyn Error>> {
        let index = folder.join("index.json");
        let in_index = |error: &dyn Error| format!("{}: {error}", index.display());
        let json = fs::read_to_string(&index).map_err(|error| in_index(&error))?;
        let entries: Vec<IndexEntry> = serde_json::from_str(&json).map_err(|error| in_index(&error))?;
        let mut programs = Vec::new();
        for IndexEntry { file, problem, faults, part } in entries {
            programs.push(Self {
                path: folder.join(&file),
                language: Language::of_file_name(&file).ok_or(format!("{file} is in no language that runs here"))?,
                problem: Problem::from_id(&problem).ok_or(format!("{file}: `{problem}` is no problem"))?,
                file,
                faults,
                part,
            });
        }
        Ok(programs)
    }

    pub fn code(&self) -> Result<String, String> {
        let bytes = fs::read(&self.path).map_err(|error| format!("{}: {error}", self.file))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// The options by which a benchmark picks its programs.
#[derive(clap::Args)]
pub struct ProgramFilter {
    /// A folder with an index.json
    folder: PathBuf,
    /// Only the programs of this part of the index
    #[arg(long)]
    part: Option<String>,
    /// Only the programs in this language: python, java, c, cpp or javascript
    #[arg(long)]
    language: Option<String>,
    /// Only the programs whose file name contains one of these, with commas between
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
}

impl ProgramFilter {
    pub fn programs(&self) -> Result<Vec<LabelledProgram>, Box<dyn Error>> {
        let mut programs = LabelledProgram::all_in(&self.folder)?;
        programs.retain(|program| self.picks(program));
        if programs.is_empty() {
            return Err("The options pick no program".into());
        }
        // In this order each runtime starts once.
        programs.sort_by_key(|program| program.language);
        Ok(programs)
    }

    fn picks(&self, program: &LabelledProgram) -> bool {
        let is_in_part = self.part.is_none() || self.part == program.part;
        let is_in_language = self.language.as_ref().is_none_or(|id| id == program.language.id());
        let is_named = self.only.is_empty() || self.only.iter().any(|text| program.file.contains(text));
        is_in_part && is_in_language && is_named
    }
}
