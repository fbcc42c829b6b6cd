//! The judges' samples may not be copied into the project. They are checked when they lie beside it.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::PathBuf;

use dolligi_core::diagnose::{Alignment, trace};
use dolligi_core::{Input, Problem, Suspect, paste};
use libtest_mimic::{Arguments, Trial};

/// A harness of its own, so that without the cases these are reported as ignored and not as passed.
fn main() {
    let tests: [(&str, fn()); 4] = [
        ("samples_give_their_outputs", samples_give_their_outputs),
        ("the_rules_said_to_pass_every_sample_do", the_rules_said_to_pass_every_sample_do),
        ("pasted_texts_give_their_results", pasted_texts_give_their_results),
        ("prints_of_right_programs_are_not_called_wrong", prints_of_right_programs_are_not_called_wrong),
    ];
    let trials = tests.map(|(name, test)| {
        let run = move || {
            test();
            Ok(())
        };
        Trial::test(name, run).with_ignored_flag(!folder().exists())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.into()).exit();
}

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases")
}

fn input(text: &str) -> Input {
    paste::read(text, None).unwrap().inputs.remove(0).input
}

fn answer(input: &Input) -> String {
    input.problem().print_answers(&input.answers())
}

/// Each sample's name, text and output.
fn samples() -> Vec<(String, String, String)> {
    let entries = fs::read_dir(folder().join("samples")).unwrap();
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

fn samples_give_their_outputs() {
    for (name, text, output) in samples() {
        let input = input(&text);
        assert_eq!(input.problem().id(), name.rsplit_once('-').unwrap().0);
        assert_eq!(answer(&input), output.trim(), "{name}");
    }
    for ((_, text, _), darts) in
        samples().iter().filter(|(name, ..)| name.starts_with("disks")).zip([30, 22, 20, 6, 26])
    {
        assert_eq!(paste::read(text, Some(Problem::Darts)).unwrap().inputs[0].input.answers(), [darts]);
    }
}

fn the_rules_said_to_pass_every_sample_do() {
    let said = [
        (Problem::Gears, vec!["neighbour-turns-early", "direction-not-reset"]),
        (Problem::Disks, vec!["doubling-multiples", "one-way-wrap", "empty-board-division", "sum-before-last-adjust"]),
    ];
    for (problem, ids) in said {
        let inputs: Vec<Input> =
            samples().iter().map(|(_, text, _)| input(text)).filter(|input| input.problem() == problem).collect();
        let passes = |suspect: &Suspect| inputs.iter().all(|input| input.output(Some(*suspect)) == input.output(None));
        let mut passing: Vec<String> = Suspect::singles(problem).into_iter().filter(passes).map(Suspect::id).collect();
        passing.dedup();
        assert_eq!(passing, ids);
    }
}

fn pasted_texts_give_their_results() {
    let cases = |name| -> Vec<serde_json::Value> {
        serde_json::from_str(&fs::read_to_string(folder().join(name)).unwrap()).unwrap()
    };
    for case in ["pasted.json", "misread.json"].into_iter().flat_map(cases) {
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

fn prints_of_right_programs_are_not_called_wrong() {
    let sample = input(&fs::read_to_string(folder().join("samples/disks-5.in")).unwrap());
    for entry in fs::read_dir(folder().join("prints")).unwrap() {
        let prints = fs::read_to_string(entry.unwrap().path()).unwrap();
        let found = trace(sample.clone().into(), 0, prints.as_str().into()).finish().unwrap();
        assert!(found.divergence.is_none() && found.alignment != Alignment::Doubtful, "{found:?} for {prints}");
    }
}
