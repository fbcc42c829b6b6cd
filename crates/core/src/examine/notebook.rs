//! What the experiments have shown.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::rc::Rc;

use super::claim::{Claim, Symptom};
use super::fact::Facts;
use crate::machine::Stage;
use crate::replay::{Board, RecordedRun};
use crate::{Cell, Command, Grid};

/// A claim must predict a failure in this many runs that it was not learnt from.
const FRESH_FAILURES: usize = 3;

/// A run that recorded the board alone.
pub(super) struct Experiment {
    /// Tells it from the others.
    pub(super) number: usize,
    pub(super) run: RecordedRun,
    pub(super) board: Board,
    /// Whether it was made to test what earlier runs have suggested. Nothing is learnt from such a run.
    pub(super) is_fresh: bool,
}

/// One stage of one command in an experiment.
pub(super) struct Passage {
    pub(super) experiment: Rc<Experiment>,
    /// The command of the last case, from 1; 0 while reading.
    pub(super) command: usize,
    /// The steps in which the command ran. They may begin with the end of the command before.
    pub(super) steps: Range<usize>,
    /// The program's own board as the stage began.
    pub(super) before: Grid,
    /// What the stage made of it.
    pub(super) own: Grid,
    /// What it should have made of it.
    pub(super) due: Grid,
}

impl Passage {
    /// The only command of an experiment whose board has held its start.
    pub(super) fn of_only_command(experiment: &Rc<Experiment>, own: Grid, due: Grid) -> Rc<Self> {
        let before = experiment.run.start().clone();
        let read_at = experiment.board.since(&before).first().map_or(0, |(step, _)| *step);
        let steps = read_at + 1..experiment.run.recording.last_step() + 1;
        Rc::new(Self { experiment: experiment.clone(), command: 1, steps, before, own, due })
    }

    /// The command itself, unless this is reading.
    pub(super) fn order(&self) -> Option<Command> {
        self.experiment.run.input.cases.last()?.commands.get(self.command.checked_sub(1)?).copied()
    }
}

/// One chance that a program had to show a symptom.
#[derive(Clone)]
pub(super) struct Sighting {
    pub(super) passage: Rc<Passage>,
    pub(super) cells: Vec<Cell>,
    pub(super) facts: Facts,
    pub(super) has_failed: bool,
}

impl Sighting {
    pub(super) fn experiment(&self) -> &Experiment {
        &self.passage.experiment
    }

    /// The step after which the board shows the symptom.
    pub(super) fn proving_step(&self, symptom: Symptom) -> usize {
        let Passage { steps, own, .. } = &*self.passage;
        let recording = &self.experiment().run.recording;
        if symptom.stage() == Stage::Answer || matches!(symptom, Symptom::Crashes(..) | Symptom::RunsOn(..)) {
            return recording.last_begun();
        }
        let mut states = self.experiment().board.states.iter().filter(|(step, _)| steps.contains(step));
        let state = states.clone().find(|(_, grid)| grid == own).or(states.next_back());
        state.map_or(steps.start.min(recording.last_step()), |(step, _)| *step)
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.experiment().is_fresh
    }
}

/// In how many runs some of these observations failed.
pub(super) fn failing_runs<'a>(observations: impl IntoIterator<Item = &'a Sighting>) -> usize {
    let failures = observations.into_iter().filter(|seen| seen.has_failed);
    failures.map(|seen| seen.experiment().number).collect::<BTreeSet<_>>().len()
}

/// Whether enough of these failed in fresh runs to put a claim to the test.
pub(super) fn is_testable<'a>(observations: impl IntoIterator<Item = &'a Sighting>) -> bool {
    failing_runs(observations.into_iter().filter(|seen| seen.is_fresh())) >= FRESH_FAILURES
}

/// The first of the rules that predicts the earlier observations, if it then predicts the fresh ones too.
pub(super) fn learn<'a, T>(
    rules: impl IntoIterator<Item = T>,
    observations: &[&'a Sighting],
    predicts: impl Fn(&T, &'a Sighting) -> bool,
) -> Option<T> {
    if !is_testable(observations.iter().copied()) {
        return None;
    }
    let fits = |rule: &T| observations.iter().all(|seen| seen.is_fresh() || predicts(rule, seen));
    let rule = rules.into_iter().find(fits)?;
    observations.iter().all(|seen| predicts(&rule, seen)).then_some(rule)
}

/// A fault before its input and its lines have been chosen.
pub(super) struct Diagnosed {
    pub(super) symptom: Symptom,
    pub(super) claim: Claim,
    pub(super) observations: Vec<Sighting>,
}

impl Diagnosed {
    pub(super) fn failures(&self) -> impl Iterator<Item = &Sighting> {
        self.observations.iter().filter(|seen| seen.has_failed)
    }
}

#[derive(Default)]
pub(super) struct Notebook {
    observations: BTreeMap<Symptom, Vec<Sighting>>,
}

impl Notebook {
    pub(super) fn note(
        &mut self,
        symptom: Symptom,
        has_failed: bool,
        passage: &Rc<Passage>,
        cells: &[Cell],
        facts: Facts,
    ) {
        self.add(symptom, Sighting { passage: passage.clone(), cells: cells.to_vec(), facts, has_failed });
    }

    pub(super) fn add(&mut self, symptom: Symptom, observation: Sighting) {
        self.observations.entry(symptom).or_default().push(observation);
    }

    pub(super) fn of(&self, symptom: Symptom) -> &[Sighting] {
        self.observations.get(&symptom).map_or(&[], Vec::as_slice)
    }

    pub(super) fn shows(&self, symptom: Symptom) -> bool {
        self.of(symptom).iter().any(|seen| seen.has_failed)
    }

    /// The symptoms that have shown, in order.
    pub(super) fn shown(&self) -> Vec<Symptom> {
        self.observations.keys().copied().filter(|&symptom| self.shows(symptom)).collect()
    }

    pub(super) fn has_failed(&self, stage: Stage) -> bool {
        self.shown().iter().any(|symptom| symptom.stage() == stage)
    }

    /// Takes out the observations of a symptom that a rule accounts for.
    pub(super) fn take(&mut self, symptom: Symptom, is_taken: impl Fn(&Sighting) -> bool) -> Vec<Sighting> {
        let all = self.observations.remove(&symptom).unwrap_or_default();
        let (taken, kept) = all.into_iter().partition(is_taken);
        self.observations.insert(symptom, kept);
        taken
    }
}
