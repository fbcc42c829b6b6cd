//! Which of the open solution's results are about the code and the problem in force, and which about earlier ones.

use std::rc::Rc;

use dolligi_core::judge::{Report, Trial, Verdict};
use dolligi_core::replay::Replay;

use crate::library::{Summary, Version};
use crate::revision::LineMap;
use crate::state::judging::{About, Judged, Purpose, SolutionResults, Tried};
use crate::state::{Degree, Program, State, lines_to_look_at};

#[derive(Default)]
pub struct Results {
    /// The last Run, if it is about the code and the problem in force.
    pub run: Option<Judged>,
    /// The last Try, if it is about the code in force and the input on stage.
    pub trial: Option<Tried>,
    /// The last Run of this code was stopped.
    pub is_stopped: bool,
    /// The last result, while there is no Run that is current.
    pub past: Option<PastResult>,
    /// Which fault of the report is open.
    pub open_fault: usize,
    /// How much of the report is given away.
    pub degree: Degree,
}

pub struct PastResult {
    pub content: PastContent,
    pub age: Age,
    /// What it is about.
    pub program: Program,
    /// Where the lines that it names are now.
    pub lines: Rc<LineMap>,
}

pub enum PastContent {
    Run(Rc<Report>),
    Trial(Rc<Trial>),
    /// All that is left of a Run from before a reload, or in another tab.
    Summary(Summary),
}

/// Why a result is not the current one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Age {
    CodeChanged,
    OtherProblem,
    OtherLanguage,
    /// It is about this very code, from an earlier Run.
    EarlierRun,
}

impl Results {
    pub fn of(state: &State) -> Self {
        let program = state.program();
        let known = state.judging.results(&state.desk.id);
        let assignment = state.judging.assignment_for(&state.desk.id);
        let is_running = assignment.is_some_and(|assignment| matches!(assignment.purpose, Purpose::Run(_)));
        let is_stopped = known.stopped.as_ref() == Some(&program);
        let on_stage = state.on_stage().map(|(entry, _)| &entry.input);

        let mut results = Self { is_stopped, ..Self::default() };
        if let Some((input, trial)) = &known.trial
            && trial.program == program
            && on_stage == Some(input)
        {
            results.trial = Some(trial.result.clone());
        }
        match &known.run {
            Some(run) if run.program == program && !is_running && !is_stopped => results.run = Some(run.result.clone()),
            _ => results.past = past_result(state, &known, &program),
        }
        results.past.take_if(|past| is_running && past.age != Age::CodeChanged);
        if let Some(report) = results.report().cloned() {
            results.open_fault = state.open_fault(&report);
            results.degree = state.degree(&report);
        }
        results
    }

    /// The report that is shown, be it current or past.
    pub fn report(&self) -> Option<&Rc<Report>> {
        match self.past.as_ref().map(|past| &past.content) {
            Some(PastContent::Run(report)) => Some(report),
            _ => self.run.as_ref()?.as_ref().ok(),
        }
    }

    /// The last Try, if it is current and could be made.
    pub fn tried(&self) -> Option<&Rc<Trial>> {
        self.trial.as_ref()?.as_ref().ok()
    }

    /// Whether the run that is replayed, and the lines that are marked, are of the code in force.
    pub fn is_replay_current(&self) -> bool {
        self.trial.is_some() || self.past.is_none()
    }

    /// The run to step through: Try's, or else the open fault's. It opens where it goes wrong, which is a hint.
    pub fn replay(&self) -> Option<&Rc<Replay>> {
        match self.trial {
            Some(_) => self.tried()?.replay.as_ref(),
            None if self.degree < Degree::Sentence => None,
            None => self.report()?.exhibit(self.open_fault)?.replay.as_ref(),
        }
    }
}

impl PastResult {
    /// Where the lines to look at are now, best first.
    pub fn lines_now(&self) -> Vec<usize> {
        let lines = match &self.content {
            PastContent::Run(report) => lines_to_look_at(report),
            PastContent::Trial(trial) => trial.line().into_iter().collect(),
            PastContent::Summary(summary) => summary.lines.clone(),
        };
        lines.into_iter().filter_map(|line| self.lines.follow(line)).collect()
    }
}

fn past_result(state: &State, known: &SolutionResults, now: &Program) -> Option<PastResult> {
    let (content, program) = reopened_attempt(state, known, now)
        .or_else(|| failed_trial(known, now))
        .or_else(|| last_run(known))
        .or_else(|| summary_of(&*state.last_judged()?))?;
    let age = if program.code != now.code {
        Age::CodeChanged
    } else if program.problem != now.problem {
        Age::OtherProblem
    } else if program.language != now.language {
        Age::OtherLanguage
    } else {
        Age::EarlierRun
    };
    let lines = Rc::new(LineMap::between(&program.code, &now.code));
    Some(PastResult { content, age, program, lines })
}

/// A Try that went wrong is what the user is mending, since it came after the last Run.
fn failed_trial(known: &SolutionResults, now: &Program) -> Option<(PastContent, Program)> {
    let (_, About { program, result }) = known.trial.clone()?;
    let trial = result.ok()?;
    (trial.verdict != Verdict::Passed && program.code != now.code).then_some((PastContent::Trial(trial), program))
}

fn last_run(known: &SolutionResults) -> Option<(PastContent, Program)> {
    let About { program, result } = known.run.clone()?;
    Some((PastContent::Run(result.ok()?), program))
}

/// The editor holds an earlier attempt again, whose own result says more than the last one.
fn reopened_attempt(state: &State, known: &SolutionResults, now: &Program) -> Option<(PastContent, Program)> {
    if known.run.as_ref().is_some_and(|run| run.program.code == now.code) {
        return None;
    }
    state.versions().iter().filter(|version| version.code == now.code).find_map(|attempt| summary_of(attempt))
}

fn summary_of(attempt: &Version) -> Option<(PastContent, Program)> {
    let summary = attempt.summary.clone()?;
    let program = Program { code: attempt.code.clone(), language: attempt.language, problem: summary.problem };
    Some((PastContent::Summary(summary), program))
}
