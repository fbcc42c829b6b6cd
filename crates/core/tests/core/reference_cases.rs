//! The judges' samples may not be copied into the project. They are checked when they lie beside it.

use std::fs;
use std::path::PathBuf;

use dolligi_core::{Input, Problem, Suspect, paste};

fn folder() -> Option<PathBuf> {
    Some(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases")).filter(|folder| folder.exists())
}

fn answer(input: &Input) -> String {
    input.problem().print_answers(&input.answers())
}

/// Each sample's name, text and output.
fn samples() -> Vec<(String, String, String)> {
    let entries = folder().into_iter().flat_map(|folder| fs::read_dir(folder.join("samples")).unwrap());
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().unwrap() == "in").collect();
    paths.sort();
    let read = |path: &PathBuf| fs::read_to_string(path).unwrap();
    paths
        .iter()
        .map(|path| {
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), read(path), read(&path.with_extension("out")))
        })
        .collect()
}

#[test]
fn samples_give_their_outputs() {
    for (name, text, output) in samples() {
        let input = crate::input(&text);
        assert_eq!(input.problem().id(), name.rsplit_once('-').unwrap().0);
        assert_eq!(answer(&input), output.trim(), "{name}");
    }
    for ((_, text, _), darts) in
        samples().iter().filter(|(name, ..)| name.starts_with("disks")).zip([30, 22, 20, 6, 26])
    {
        assert_eq!(paste::read(text, Some(Problem::Darts)).unwrap().inputs[0].input.answers(), [darts]);
    }
}

#[test]
fn the_rules_said_to_pass_every_sample_do() {
    let said = [
        (Problem::Gears, vec!["neighbour-turns-early", "direction-not-reset"]),
        (Problem::Disks, vec!["doubling-multiples", "one-way-wrap", "empty-board-division", "sum-before-last-adjust"]),
    ];
    for (problem, ids) in said.into_iter().filter(|_| folder().is_some()) {
        let inputs: Vec<Input> = samples()
            .iter()
            .map(|(_, text, _)| crate::input(text))
            .filter(|input| input.problem() == problem)
            .collect();
        let passes = |suspect: &Suspect| inputs.iter().all(|input| input.output(Some(*suspect)) == input.output(None));
        let mut passing: Vec<String> = Suspect::singles(problem).into_iter().filter(passes).map(Suspect::id).collect();
        passing.dedup();
        assert_eq!(passing, ids);
    }
}

#[test]
fn pasted_texts_give_their_results() {
    let Some(folder) = folder() else { return };
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(&fs::read_to_string(folder.join("pasted.json")).unwrap()).unwrap();
    for case in cases {
        match paste::read(case["text"].as_str().unwrap(), None) {
            Ok(reading) => {
                let input = &reading.inputs[0].input;
                assert_eq!(
                    [input.problem().id(), &answer(input)].map(Some),
                    [&case["problem"], &case["answer"]].map(|field| field.as_str()),
                    "{case}"
                );
            }
            Err(error) => {
                assert_eq!(case["error"], true, "{error:?} for {case}");
                assert!(
                    case["line"].as_u64().is_none_or(|line| line == error.span.line as u64),
                    "{error:?} for {case}"
                );
            }
        }
    }
}
