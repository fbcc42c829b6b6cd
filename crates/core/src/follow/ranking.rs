//! Orders the lines of a wrong program by how much they deserve a look.

use std::cmp::Ordering;
use std::collections::{BTreeSet, VecDeque};

use super::dependence::{Dependence, words};
use super::{Following, Roles, Stage, Survey, loops};
use crate::language::Language;

// A line's score is a product of these. They were chosen on planted slips, and are coarse on purpose.
/// What is left of a line's claim after each link of dependence, and the least that a line of the stage has.
const DECAY: f32 = 0.85;
const LEAST_CLAIM: f32 = 0.7;
/// For a line of another stage that ran meanwhile, one that did not, and one that may be a table of constants.
const OTHER_STAGE: f32 = 0.2;
const NOT_RUN: f32 = 0.1;
const TABLE: f32 = 0.4;
/// For the lines that shift a row, if rows are seen to be garbled, and if they are always shifted cleanly.
const GARBLING: f32 = 2.0;
const CLEAN: f32 = 0.3;
/// For a line about the side of the named gear that never goes wrong.
const OTHER_SIDE: f32 = 0.7;

/// For a loop whose bounds differ slightly from those of its fellows.
const ODD_LOOP: f32 = 2.5;
/// For a line that only serves to print, when it is the board that goes wrong.
const DEBUG_PRINT: f32 = 0.2;
/// With a board that has not gone wrong, what led to a crash or a hang is looked for this far back.
const STEPS_BEFORE_A_STOP: usize = 40;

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
    /// It runs in the stage that went wrong.
    RunsInStage,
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

/// How much there is to get wrong on a line: its operators, numbers and indices.
fn intricacy(text: &str) -> f32 {
    let text = text
        .replace("++", "")
        .replace("--", "")
        .replace("<<", "")
        .replace(">>", "")
        .replace("=>", "")
        .replace("!=", "==");
    let marks = text.matches(['+', '-', '*', '/', '%', '<', '>', '!', '[']).count();
    let pairs: usize = ["==", "&&", "||"].iter().map(|pair| text.matches(pair).count()).sum();
    let is_value = |word: &&str| {
        word.parse::<u32>().is_ok() || ["true", "false", "and", "or", "range"].contains(&&*word.to_lowercase())
    };
    0.3 + (marks + pairs + words(&text).filter(is_value).count()) as f32
}

/// The side of a gear that a line seems to be about.
fn leaning(text: &str) -> Ordering {
    let text = text.replace(' ', "").to_lowercase();
    let count = |signs: &[&str]| signs.iter().map(|sign| text.matches(sign).count()).sum::<usize>();
    count(&["+1", "right"]).cmp(&count(&["-1", "--", "left"]))
}

pub(crate) struct Evidence<'a> {
    pub(crate) code: &'a str,
    pub(crate) language: Language,
    pub(crate) following: &'a Following,
    pub(crate) roles: &'a Roles,
    pub(crate) survey: &'a Survey,
    /// The line on which the program crashed or was ended.
    pub(crate) stopped: Option<usize>,
}

impl Evidence<'_> {
    fn stage(&self) -> Option<Stage> {
        self.following.parting.as_ref().map(|parting| parting.stage)
    }

    /// Every line that has anything against it, best first.
    pub(crate) fn leads(&self) -> Vec<Lead> {
        let Following { recording, parting, .. } = self.following;
        let end = recording.turns.len();
        let start = if self.stopped.is_some() { end.saturating_sub(STEPS_BEFORE_A_STOP) } else { 0 };
        let window = parting.as_ref().map_or(start..end, |parting| parting.window.clone());
        let in_window = recording.lines(window.clone());
        let code = Dependence::new(self.code, self.language.comment(), recording, window);
        let mut scored: Vec<(f32, Lead)> = Vec::new();
        for (line, claim) in self.claims(&code).into_iter().enumerate().skip(1) {
            let (claim, reason) = match claim {
                Some(claim) => claim,
                None if self.stage().is_some() && self.survey.stage(line) == self.stage() => {
                    (LEAST_CLAIM, Reason::RunsInStage)
                }
                None if in_window.contains(&line) => (LEAST_CLAIM, Reason::RunsInFailures),
                None => continue,
            };
            // A table of constants has no turn of its own in every language.
            let suspicion = if self.survey.has_run(line) { self.survey.suspicion(line) } else { 0.5 };
            let score = claim.max(LEAST_CLAIM)
                * self.belonging(line, &in_window)
                * self.fit(line, &code)
                * intricacy(code.lines[line])
                * if loops::is_odd_one_out(code.lines[line], &code.lines) { ODD_LOOP } else { 1.0 }
                * (0.2 + suspicion);
            scored.push((if reason == Reason::Stopped { f32::MAX } else { score }, Lead { line, reason }));
        }
        scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        scored.into_iter().map(|(_, lead)| lead).collect()
    }

    /// For each line, how near it is to where the fault shows, by the lines that decide and feed.
    fn claims(&self, code: &Dependence<'_>) -> Vec<Option<(f32, Reason)>> {
        let Following { parting, boards, .. } = self.following;
        let board: Vec<&str> = boards.first().iter().flat_map(|board| board.name().split(", ").take(1)).collect();
        let mut queue: VecDeque<(usize, f32, Reason)> = VecDeque::new();
        queue.extend(self.stopped.map(|line| (line, 1.0, Reason::Stopped)));
        queue.extend(parting.as_ref().and_then(|parting| parting.line).map(|line| (line, 1.0, Reason::Wrote)));
        queue.extend(
            self.stage()
                .into_iter()
                .flat_map(|stage| self.roles.lines(stage))
                .map(|line| (line, DECAY, Reason::WritesInStage)),
        );
        if self.stage() == Some(Stage::Answer) {
            let prints = |line: &usize| self.survey.has_run(*line) && code.has_word(*line, &OUTPUT_WORDS);
            queue.extend((1..code.lines.len()).filter(prints).map(|line| (line, 1.0, Reason::Prints)));
        }
        let mut claims = vec![None; code.lines.len()];
        while let Some((line, claim, reason)) = queue.pop_front() {
            if let Some(slot @ None) = claims.get_mut(line).filter(|_| line > 0) {
                *slot = Some((claim, reason));
                queue.extend(
                    code.sources(line, &board).into_iter().map(|(source, reason)| (source, claim * DECAY, reason)),
                );
            }
        }
        claims
    }

    /// How far a line is part of the stage that went wrong.
    fn belonging(&self, line: usize, in_window: &BTreeSet<usize>) -> f32 {
        let wanted = self.stage().filter(|&stage| self.survey.knows(stage));
        match (wanted, self.survey.stage(line), in_window.contains(&line)) {
            (Some(wanted), Some(own), _) if own == wanted => 1.0,
            // It may be a table, set before the board is read.
            (_, Some(Stage::Read) | None, false) => TABLE,
            (None, Some(own), true) if self.stage().is_some_and(|stage| own < stage) => OTHER_STAGE,
            (None, _, true) | (_, None, true) => 1.0,
            (_, _, true) => OTHER_STAGE,
            (_, _, false) => NOT_RUN,
        }
    }

    /// How well a line suits the pattern of the failures.
    fn fit(&self, line: usize, code: &Dependence<'_>) -> f32 {
        let Some(parting) = &self.following.parting else { return 1.0 };
        let is_debug_print = parting.stage != Stage::Answer && code.only_leads_to(line, &OUTPUT_WORDS);
        let mut fit = if is_debug_print { DEBUG_PRINT } else { 1.0 };
        if parting.stage == Stage::Turn && self.roles.lines(Stage::Turn).any(|writer| code.is_beside(line, writer)) {
            fit *= if self.survey.garbles_rows { GARBLING } else { CLEAN };
        }
        if self.following.input.problem.has_gears() {
            let side = leaning(code.lines[line]);
            fit *= if side.is_ne() && self.survey.fails_only(side.reverse()) { OTHER_SIDE } else { 1.0 };
        }
        fit
    }
}
