//! The programs of `../shared/cases`, with their indexes in place of marks.

use std::error::Error;
use std::fs;
use std::path::Path;

use dolligi_core::Problem;
use dolligi_core::code::Language;
use dolligi_programs::facts::ReportFact;
use dolligi_programs::labels::{FaultLabel, LabelledProgram};
use dolligi_programs::marks::MarkedProgram;
use serde::Deserialize;

/// With its name as a test.
type Reference = (String, Language, MarkedProgram);

/// An entry of `programs/` or of `judges/`.
#[derive(Deserialize)]
struct IndexEntry {
    file: String,
    problem: Option<String>,
    verdict: Option<String>,
    stage: Option<String>,
    line: Option<usize>,
    judge: Option<String>,
}

pub fn programs(cases: &Path) -> Result<Vec<Reference>, Box<dyn Error>> {
    let mut programs = Vec::new();
    for folder in ["programs", "judges"] {
        let index = fs::read_to_string(cases.join(folder).join("index.json"))?;
        for entry in serde_json::from_str::<Vec<IndexEntry>>(&index)? {
            // The differential test has the fragments that are no solutions.
            if entry.judge.as_ref().is_some_and(|judge| judge != "rejects") {
                continue;
            }
            let code = fs::read_to_string(cases.join(folder).join(&entry.file))?;
            let language = Language::of_file_name(&entry.file).ok_or("an unknown language")?;
            let problem = Problem::from_id(entry.problem.as_deref().unwrap_or("gears")).ok_or("an unknown problem")?;
            let program = MarkedProgram::expecting(code, problem, of_entry(&entry));
            programs.push((format!("shared/{folder}/{}", entry.file), language, program));
        }
    }
    for labelled in LabelledProgram::all_in(&cases.join("faults"))? {
        let program = MarkedProgram::expecting(labelled.code()?, labelled.problem, of_faults(&labelled.faults));
        programs.push((format!("shared/faults/{}", labelled.file), labelled.language, program));
    }
    Ok(programs)
}

/// One fact of each list must hold.
fn of_entry(entry: &IndexEntry) -> Vec<Vec<ReportFact>> {
    let Some(verdict) = &entry.verdict else {
        return vec![vec![ReportFact::new("verdict passed")], vec![ReportFact::new("blocker")]];
    };
    let mut expected = vec![vec![ReportFact::new(format!("verdict {verdict}"))]];
    expected.extend(entry.stage.iter().map(|stage| vec![ReportFact::new(format!("fault {stage}"))]));
    expected.extend(entry.line.iter().map(|&line| vec![ReportFact::at("suspect", line)]));
    expected
}

fn of_faults(faults: &[FaultLabel]) -> Vec<Vec<ReportFact>> {
    if faults.is_empty() {
        return vec![vec![ReportFact::new("verdict passed")]];
    }
    // One fault of a stage may keep another from ever showing, so each stage needs a line of any of its faults.
    let of_stage = |fault: &FaultLabel| {
        faults.iter().filter(|other| other.stages() == fault.stages()).flat_map(ways_to_place).collect()
    };
    faults.iter().map(of_stage).collect()
}

fn ways_to_place(fault: &FaultLabel) -> Vec<ReportFact> {
    let mut facts = Vec::new();
    for stage in fault.stages() {
        facts.extend(fault.lines.iter().map(|&line| ReportFact::at(format!("fault {stage}"), line)));
    }
    facts
}
