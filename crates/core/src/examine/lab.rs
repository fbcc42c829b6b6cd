//! Runs a program on the inputs of the experiments, and notes what is the same for every machine:
//! whether it reads them, whether it stops, and whether it prints the answer for its own board.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::claim::Symptom;
use super::fact::{Fact, Facts};
use super::notebook::{Diagnosed, Experiment, Notebook, Passage, Sighting};
use crate::dice::Dice;
use crate::machine::Stage;
use crate::replay::{Layout, Recorder, Recording};
use crate::runner::{Halt, Runner, Trouble};
use crate::{Case, Grid, Input, Problem};

/// A run that never ends is slow, so the experiments stop after this many.
const MOST_ENDLESS_RUNS: usize = 8;
const STEPS_OF_A_LONG_RUN: usize = 2_000;
/// This many right outputs from wrong boards are not luck.
const CONTRADICTIONS: usize = 3;

/// The first stage in which each line has been seen to run.
#[derive(Default)]
pub(super) struct LineStages(BTreeMap<usize, Stage>);

impl LineStages {
    /// Notes that a stage was still at work in this step, so that no line until then belongs to a later one.
    pub(super) fn note(&mut self, recording: &Recording, last_step: usize, stage: Stage) {
        for line in recording.lines(0..last_step + 1) {
            let first = self.0.entry(line).or_insert(stage);
            *first = stage.min(*first);
        }
    }

    pub(super) fn by_line(&self) -> BTreeMap<usize, Stage> {
        self.0.clone()
    }

    pub(super) fn of_line(&self, line: usize) -> Option<Stage> {
        self.0.get(&line).copied()
    }

    /// A function may serve several stages, so the lines that called it have their say.
    pub(super) fn of_step(&self, recording: &Recording, step: usize) -> Option<Stage> {
        let stages = recording.stack(step).map(|step| self.of_line(recording.line(step)?));
        stages.collect::<Option<Vec<Stage>>>()?.into_iter().max()
    }
}

/// The last command of an experiment, and whether the program got to its end.
struct Termination {
    observation: Sighting,
    /// The first stage that the board does not show as done.
    unfinished: Stage,
}

/// What a machine's experiments come to.
pub(super) struct Conclusions {
    /// The stages that were seen at work in enough ways to be called right, if nothing failed in them.
    pub(super) tested: Vec<Stage>,
    /// The faults for which a rule was learnt. The others are still in the notebook.
    pub(super) diagnosed: Vec<Diagnosed>,
}

pub(super) struct Lab<'a, 'r, R> {
    pub(super) recorder: &'a mut Recorder<'r, R>,
    layout: &'a Layout,
    pub(super) problem: Problem,
    pub(super) dice: Dice,
    pub(super) notebook: Notebook,
    pub(super) line_stages: LineStages,
    /// Whether the runs are now made to test what the earlier ones suggest.
    pub(super) is_fresh: bool,
    experiments: Vec<Rc<Experiment>>,
    outcomes: Vec<Termination>,
}

impl<'a, 'r, R: Runner> Lab<'a, 'r, R> {
    pub(super) fn new(recorder: &'a mut Recorder<'r, R>, layout: &'a Layout, problem: Problem) -> Self {
        Self {
            recorder,
            layout,
            problem,
            dice: Dice::new(2),
            notebook: Notebook::default(),
            line_stages: LineStages::default(),
            is_fresh: false,
            experiments: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    /// Whether the experiments were given up, because the program runs on without end.
    pub(super) fn is_abandoned(&self) -> bool {
        let endless = self.experiments.iter().filter(|experiment| !experiment.run.recording.is_whole());
        endless.count() >= MOST_ENDLESS_RUNS
    }

    /// Whether even a tiny input takes the program many steps, as when it clears a whole array. Fewer are then tried.
    pub(super) fn has_long_runs(&self) -> bool {
        self.experiments.first().is_some_and(|first| first.run.recording.last_step() > STEPS_OF_A_LONG_RUN)
    }

    pub(super) fn experiments(&self) -> &[Rc<Experiment>] {
        &self.experiments
    }

    /// Runs the program and notes nothing. `None` if the run could not be recorded.
    pub(super) async fn record(&mut self, cases: Vec<Case>) -> Result<Option<Rc<Experiment>>, Trouble> {
        if self.is_abandoned() {
            return Ok(None);
        }
        let input = Rc::new(Input { problem: self.problem, cases });
        let Some(run) = self.recorder.record_board(input, self.layout).await? else { return Ok(None) };
        if let Some(Halt::BrowserLimit(_)) = run.ending.halt
            && run.recording.is_whole()
        {
            return Ok(None);
        }
        let board = run.board(self.layout);
        let experiment = Rc::new(Experiment { number: self.experiments.len(), run, board, is_fresh: self.is_fresh });
        self.experiments.push(experiment.clone());
        Ok(Some(experiment))
    }

    /// Runs one case, and notes whether it is read. `None` unless it is. `facts` are those of its size.
    pub(super) async fn run(&mut self, case: Case, facts: Facts) -> Result<Option<Rc<Experiment>>, Trouble> {
        let Some(experiment) = self.record(vec![case]).await? else { return Ok(None) };
        let start = experiment.run.start();
        let states = &experiment.board.states;
        let nearest = states.iter().min_by_key(|(_, grid)| start.differences(grid).count());
        let (step, own) = nearest.cloned().unwrap_or((experiment.run.recording.last_step(), start.clone()));
        let is_read = nearest.is_some() && own == *start;
        let cells: Vec<_> = start.differences(&own).take(1).collect();
        let passage = Rc::new(Passage {
            experiment: experiment.clone(),
            command: 0,
            steps: 0..step + 1,
            before: start.clone(),
            own,
            due: start.clone(),
        });
        if is_read {
            self.line_stages.note(&experiment.run.recording, step, Stage::Read);
        }
        // A program that stops while it still reads has not misread: the stop is the fault.
        let stops_reading = !experiment.run.has_finished() && states.last().is_none_or(|(last, _)| *last <= step);
        if stops_reading && !is_read {
            self.note_outcome(&passage, facts, Stage::Read);
        } else {
            self.notebook.note(Symptom::Misreads, !is_read, &passage, &cells, facts);
        }
        Ok(is_read.then_some(experiment))
    }

    /// Notes how an experiment ended. `passage` is its whole last command.
    pub(super) fn note_outcome(&mut self, passage: &Rc<Passage>, facts: Facts, unfinished: Stage) {
        let run = &passage.experiment.run;
        let has_failed = !run.has_finished();
        let observation = Sighting { passage: passage.clone(), cells: Vec::new(), facts, has_failed };
        self.outcomes.push(Termination { observation, unfinished });
        if has_failed {
            return;
        }
        self.notebook.note(Symptom::PrintsNoAnswer, run.answer().is_none(), passage, &[], facts);
        if let Some(answer) = run.answer()
            && passage.own.is_readable()
        {
            self.notebook.note(Symptom::WrongTotal, answer != self.problem.total(&passage.own), passage, &[], facts);
        }
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.observation.has_failed)
    }

    /// Makes a symptom of each line on which runs have crashed, and one of all those that did not end.
    pub(super) fn note_stops(&mut self) {
        let mut stops: BTreeMap<Option<usize>, Vec<&Termination>> = BTreeMap::new();
        for outcome in self.outcomes.iter().filter(|outcome| outcome.observation.has_failed) {
            stops.entry(crash_line(outcome.observation.experiment())).or_default().push(outcome);
        }
        for (crash_line, stopped) in stops {
            let earliest = stopped.iter().map(|outcome| self.stage_of_stop(outcome)).min().unwrap_or(Stage::Read);
            // An empty board troubles only its average, wherever a program takes that.
            let needs_empty_board = stopped.iter().all(|outcome| outcome.observation.facts.has(Fact::NothingRemains));
            let is_done_erasing = stopped.iter().all(|outcome| outcome.unfinished > Stage::Erase);
            let stage = if needs_empty_board && is_done_erasing { Stage::Average } else { earliest };
            let recording = &stopped[0].observation.experiment().run.recording;
            let symptom = match crash_line {
                Some(line) => Symptom::Crashes(stage, line),
                None => Symptom::RunsOn(stage, recording.line(recording.last_begun()).unwrap_or(1)),
            };
            let finished = self.outcomes.iter().filter(|outcome| !outcome.observation.has_failed);
            for outcome in stopped.into_iter().chain(finished) {
                self.notebook.add(symptom, outcome.observation.clone());
            }
        }
    }

    fn stage_of_stop(&self, outcome: &Termination) -> Stage {
        let recording = &outcome.observation.experiment().run.recording;
        let seen_in = self.line_stages.of_step(recording, recording.last_begun());
        // A loop over the commands may be entered while the board is read, and is not for that part of reading.
        let seen_in = seen_in.map(|stage| stage.max(Stage::Turn));
        seen_in.map_or(outcome.unfinished, |stage| stage.min(outcome.unfinished))
    }

    /// Whether the outputs are mostly right where the board is wrong: then the program keeps more than was read.
    pub(super) fn is_board_misread(&self) -> bool {
        let gives_wrong_answer = |experiment: &&Rc<Experiment>| {
            let total = |end: &Grid| self.problem.total(end);
            let true_answer = experiment.run.input.answers().pop();
            let is_read = experiment.board.find(experiment.run.start(), 0).is_some();
            is_read && experiment.run.answer().is_some() && experiment.board.end().map(total) != true_answer
        };
        let wrong_boards: Vec<_> = self.experiments.iter().filter(gives_wrong_answer).collect();
        let contradictions = wrong_boards.iter().filter(|experiment| experiment.run.is_right()).count();
        // A flat array that is read for some sizes only has a longer stride than was taken.
        let has_other_stride = self.layout.is_flat() && self.notebook.shows(Symptom::Misreads);
        has_other_stride || (contradictions >= CONTRADICTIONS && 2 * contradictions > wrong_boards.len())
    }
}

/// `None` for a run that did not end.
fn crash_line(experiment: &Experiment) -> Option<usize> {
    let run = &experiment.run;
    if run.ending.halt != Some(Halt::Crash) {
        return None;
    }
    run.ending.line.or(run.recording.line(run.recording.last_begun()))
}
