//! The table of totals: a row for each measure, and a column for each language.

use std::collections::BTreeMap;
use std::time::Duration;

use dolligi_core::code::Language;

use crate::score::{FaultScore, Score};

/// A row's title, and its cell for some scores.
type Measure = (&'static str, fn(&[&Score]) -> String);

const MEASURES: &[Measure] = &[
    ("Right programs: verdicts", |scores| verdicts(right(scores))),
    ("Right programs with a blocker", |scores| share(right(scores), |score| !score.blockers.is_empty())),
    ("Right programs followed", |scores| share(right(scores), |score| score.is_followed)),
    ("Wrong programs: verdicts", |scores| verdicts(wrong(scores))),
    ("Wrong programs followed", |scores| share(wrong(scores), |score| score.is_followed)),
    ("Broken stages found", |scores| sum(scores, |it| (it.stages_found, it.broken_stages))),
    ("The first line is faulty", |scores| share(diagnoses(scores), |it| it.is_first_line_faulty)),
    ("A faulty line among the first three", |scores| share(diagnoses(scores), |it| it.is_faulty_line_among_three)),
    ("Faults with one of their lines shown", |scores| sum(scores, |it| (it.faults_placed, it.faults))),
    ("Faults explained", |scores| sum(scores, |it| (it.faults_explained, it.faults))),
    ("Programs with a false statement", |scores| share(scores.iter(), |score| !score.falsehoods.is_empty())),
    ("Run to Passed, median", |scores| median(right(scores).map(|score| score.time_to_report))),
    ("Run to counterexample, median", |scores| median(wrong(scores).filter_map(|it| it.time_to_counterexample))),
    ("Run to the whole report, median", |scores| median(wrong(scores).map(|score| score.time_to_report))),
];

pub fn print(scores: &[Score], unjudged: usize) {
    let mut columns: Vec<(&str, Vec<&Score>)> = vec![("All", scores.iter().collect())];
    for language in Language::ALL {
        let own: Vec<&Score> = scores.iter().filter(|score| score.language == language).collect();
        if !own.is_empty() && own.len() < scores.len() {
            columns.push((language.name(), own));
        }
    }
    let titles: Vec<&str> = columns.iter().map(|(title, _)| *title).collect();
    println!("\n| Measure | {} |\n|---|{}", titles.join(" | "), "---|".repeat(columns.len()));
    for (title, measure) in MEASURES {
        let cells: Vec<String> = columns.iter().map(|(_, scores)| measure(scores)).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            println!("| {title} | {} |", cells.join(" | "));
        }
    }
    if unjudged > 0 {
        println!("\n{unjudged} more could not be judged.");
    }
}

fn right<'a>(scores: &[&'a Score]) -> impl Iterator<Item = &'a Score> {
    scores.iter().copied().filter(|score| score.diagnosis.is_none())
}

fn wrong<'a>(scores: &[&'a Score]) -> impl Iterator<Item = &'a Score> {
    scores.iter().copied().filter(|score| score.diagnosis.is_some())
}

fn diagnoses<'a>(scores: &[&'a Score]) -> impl Iterator<Item = &'a FaultScore> {
    scores.iter().filter_map(|score| score.diagnosis.as_ref())
}

fn verdicts<'a>(scores: impl Iterator<Item = &'a Score>) -> String {
    let mut counts = BTreeMap::new();
    for score in scores {
        *counts.entry(score.verdict.id()).or_insert(0) += 1;
    }
    counts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect::<Vec<_>>().join(", ")
}

fn share<T>(items: impl Iterator<Item = T>, holds: impl Fn(T) -> bool) -> String {
    let answers: Vec<bool> = items.map(holds).collect();
    ratio(answers.iter().filter(|&&answer| answer).count(), answers.len())
}

fn sum(scores: &[&Score], part_and_whole: fn(&FaultScore) -> (usize, usize)) -> String {
    let (parts, wholes): (Vec<usize>, Vec<usize>) = diagnoses(scores).map(part_and_whole).unzip();
    ratio(parts.iter().sum(), wholes.iter().sum())
}

/// Empty if there is nothing to count.
fn ratio(part: usize, whole: usize) -> String {
    if whole == 0 {
        return String::new();
    }
    format!("{part}/{whole} ({:.0}%)", 100.0 * part as f64 / whole as f64)
}

fn median(times: impl Iterator<Item = Duration>) -> String {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times.get(times.len() / 2).map(|time| format!("{:.1} s", time.as_secs_f64())).unwrap_or_default()
}
