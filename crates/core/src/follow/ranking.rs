//! Orders the lines of a wrong program by how much they deserve a look.

use std::collections::VecDeque;
use std::ops::Range;

use super::dependence::{Dependence, words};
use super::recording::Recording;

/// What is left of a line's claim after each link of dependence.
const DECAY: f32 = 0.85;
const OUTSIDE_THE_STAGE: f32 = 0.45;
const UNRELATED: f32 = 0.25;
const OUTPUT_WORDS: [&str; 7] = ["print", "println", "printf", "cout", "log", "write", "puts"];

/// Why a line deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It wrote the wrong cell.
    Wrote,
    /// It writes to the board in the stage that went wrong.
    WritesInStage,
    /// It decides whether another of the lines runs.
    Decides,
    /// It computes a value that another of the lines uses.
    Feeds,
    /// It prints.
    Prints,
    /// The program was here when it crashed or was ended.
    Stopped,
    /// It indexes past an array.
    Overruns,
    /// With a small change to it, every input tried passes.
    Repairs,
    /// No more is known than that it runs on inputs that fail.
    RunsInFailures,
}

/// A line to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lead {
    /// Its number, from 1.
    pub line: usize,
    /// Why.
    pub reason: Reason,
}

/// The lines that a run went through, and whether it failed.
pub(crate) type Coverage = (Vec<usize>, bool);

pub(crate) fn lines_run(recording: &Recording, steps: Range<usize>) -> Vec<usize> {
    let mut lines: Vec<usize> = steps.filter_map(|step| recording.line(step)).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}

/// Ochiai's measure: 1 for a line that every failing run and no passing one goes through.
fn suspicion(line: usize, coverage: &[Coverage]) -> f32 {
    let through = || coverage.iter().filter(|(lines, _)| lines.contains(&line));
    let failures = coverage.iter().filter(|(_, has_failed)| *has_failed).count();
    through().filter(|(_, has_failed)| *has_failed).count() as f32
        / ((failures * through().count()).max(1) as f32).sqrt()
}

/// Slips are made where there is something to get wrong: an operator, a number or an index.
fn intricacy(text: &str) -> f32 {
    let text = text.replace("++", "").replace("<<", "<").replace(">>", "");
    let marks =
        text.matches(['+', '-', '*', '/', '%', '<', '>', '!', '[', '&', '|']).count() + text.matches("==").count();
    let numbers = words(&text)
        .filter(|word| word.parse::<u32>().is_ok() || ["true", "false"].contains(&&*word.to_lowercase()))
        .count();
    0.4 + 0.15 * (marks + numbers).min(4) as f32
}

/// The lines with a score above 0, the highest first and the earliest among equals.
fn in_order(mut scores: Vec<f32>) -> Vec<usize> {
    let best = |scores: &[f32]| {
        (1..scores.len()).rev().filter(|&line| scores[line] > 0.0).max_by(|&a, &b| scores[a].total_cmp(&scores[b]))
    };
    std::iter::from_fn(|| best(&scores).inspect(|&line| scores[line] = 0.0)).collect()
}

pub(crate) fn by_coverage(line_count: usize, coverage: &[Coverage]) -> Vec<usize> {
    in_order((0..=line_count).map(|line| suspicion(line, coverage)).collect())
}

pub(crate) struct Evidence<'a> {
    pub(crate) code: &'a str,
    /// What starts a comment.
    pub(crate) comment: &'a str,
    pub(crate) recording: &'a Recording,
    /// The steps of the stage that went wrong.
    pub(crate) window: Range<usize>,
    /// The lines where the fault shows. With none, it shows where the program prints.
    pub(crate) symptoms: Vec<(usize, Reason)>,
    pub(crate) board: Vec<&'a str>,
    pub(crate) coverage: &'a [Coverage],
}

impl Evidence<'_> {
    /// Every line that has anything against it, best first.
    pub(crate) fn leads(mut self, shows_in_output: bool) -> Vec<Lead> {
        let dependence = Dependence::new(self.code, self.comment, self.recording, self.window.clone());
        let (lines, in_stage) = (&dependence.lines, lines_run(self.recording, self.window.clone()));
        let ever_run = lines_run(self.recording, 0..self.recording.turns.len());
        let prints =
            |line: usize| lines.get(line).is_some_and(|text| words(text).any(|word| OUTPUT_WORDS.contains(&word)));
        if shows_in_output {
            self.symptoms.extend(ever_run.iter().filter(|&&line| prints(line)).map(|&line| (line, Reason::Prints)));
        }
        let mut claims: Vec<Option<(f32, Reason)>> = vec![None; lines.len()];
        let weigh = |(line, reason)| (line, if reason == Reason::WritesInStage { DECAY } else { 1.0 }, reason);
        let mut queue: VecDeque<(usize, f32, Reason)> = self.symptoms.iter().copied().map(weigh).collect();
        while let Some((line, claim, reason)) = queue.pop_front() {
            if let Some(slot @ None) = claims.get_mut(line) {
                *slot = Some((claim, reason));
                queue.extend(
                    dependence
                        .sources(line, &self.board)
                        .into_iter()
                        .map(|(source, reason)| (source, claim * DECAY, reason)),
                );
            }
        }
        let score = |line: usize| {
            let is_in_stage = in_stage.contains(&line);
            let claim = match claims[line] {
                Some((_, Reason::Stopped)) => return f32::MAX,
                Some((claim, Reason::Prints)) => claim,
                Some((claim, _)) if is_in_stage => claim,
                Some((claim, Reason::Feeds)) if lines[line].contains("-1") => claim * DECAY * DECAY,
                Some((claim, _)) => claim * OUTSIDE_THE_STAGE,
                None => UNRELATED * f32::from(u8::from(is_in_stage)),
            };
            // A table of constants has no turn of its own in every language.
            let suspicion = if ever_run.contains(&line) { suspicion(line, self.coverage) } else { 0.4 };
            claim * intricacy(lines[line]) * (0.3 + suspicion)
        };
        let lead =
            |line: usize| Lead { line, reason: claims[line].map_or(Reason::RunsInFailures, |(_, reason)| reason) };
        in_order((0..lines.len()).map(score).collect()).into_iter().map(lead).collect()
    }
}
