//! An examination from start to end: find the board, experiment, and give each fault its input and its lines.

use std::rc::Rc;

use super::claim::{Claim, Symptom, When};
use super::example::{self, Crowding};
use super::fact::Fact;
use super::fault::{Examination, FailingInput, Fault, Proof, StageResult};
use super::lab::{Conclusions, Lab};
use super::locating::{self, Charge};
use super::notebook::{Diagnosed, Sighting};
use super::{condition, disks, gears};
use crate::code::Outline;
use crate::machine::{Machine, Stage};
use crate::output::Placement;
use crate::replay::{self, Layout, Recorder, Replay, SHORT_RUN};
use crate::runner::{Ending, Halt, Runner, Trouble};
use crate::{Grid, Input, Size};

/// More than this in one stage are mostly one fault seen from several sides.
const MOST_FAULTS_IN_A_STAGE: usize = 4;

/// A compiled program, with an untouched run in which it fails.
#[derive(Clone, Copy)]
pub(crate) struct Failing<'a> {
    pub(crate) input: &'a Rc<Input>,
    pub(crate) ending: &'a Ending,
    pub(crate) placement: Placement,
    pub(crate) outline: Option<&'a Outline>,
}

pub(crate) async fn examine(runner: &mut impl Runner, failing: Failing<'_>) -> Result<Examination, Trouble> {
    let problem = failing.input.problem;
    let mut recorder = Recorder { runner, placement: failing.placement };
    let (run, layouts) = replay::find_board(&mut recorder, failing.input, failing.ending).await?;
    let mut examination = Examination::unknown(problem);
    if let Some(run) = run {
        examination.replay = Some(Rc::new(replay::line_up(&mut recorder, run, &layouts).await?));
    }
    let Some(layout) = layouts.first() else {
        examination.extend(locating::stop_in_reading(failing.outline, failing.ending, examination.replay.as_deref()));
        return Ok(examination);
    };

    let mut lab = Lab::new(&mut recorder, layout, problem);
    let counterexample = if failing.input.work() <= SHORT_RUN { failing.input.cases.last() } else { None };
    let Conclusions { mut tested, mut diagnosed } = match problem.machine() {
        Machine::Gears => gears::experiment(&mut lab, counterexample).await?,
        Machine::Disks => disks::experiment(&mut lab, counterexample).await?,
    };
    if lab.is_board_misread() {
        examination.replay = examination.replay.map(|replay| Rc::new(replay.without_board()));
        return Ok(examination);
    }
    lab.note_stops();
    for symptom in lab.notebook.shown() {
        let observations = lab.notebook.take(symptom, |_| true);
        lab.recorder.pause().await;
        diagnosed.extend(condition::diagnose(symptom, observations));
    }
    examination.line_stages = lab.line_stages.by_line();

    if lab.experiments().first().is_some_and(|first| layout.holds_character_codes(&first.run.recording))
        && shows(&diagnosed, Symptom::WrongTotal)
    {
        // Digits that are kept as character codes may be the fault of the reading as well as of the score.
        tested.retain(|&stage| stage != Stage::Read);
    }
    let crowding = Crowding::of(&diagnosed);
    let mut faults = Vec::new();
    for fault in &diagnosed {
        // A stage in which anything has failed is not called right, even if it is not blamed.
        tested.retain(|&stage| stage != fault.symptom.stage());
        if !is_due_to_early_average(fault, &diagnosed) {
            faults.extend(worked_out(&mut lab, &layouts, failing.outline, fault, &crowding).await?);
        }
    }
    examination.extend(in_order(faults, failing.ending));

    // A failure that no experiment accounts for may lie in any stage.
    if examination.faults.is_empty() {
        examination.extend(from_counterexample(failing, examination.replay.as_ref(), layout));
    } else if !lab.is_abandoned() && !stops_only_when_large(&mut lab, failing).await? {
        for stage in tested {
            examination.clear(stage);
        }
    }
    Ok(examination)
}

fn shows(diagnosed: &[Diagnosed], symptom: Symptom) -> bool {
    diagnosed.iter().any(|fault| fault.symptom == symptom)
}

/// An average that comes before the erasing makes neighbours equal, and to erase those is no fault of the erasing.
fn is_due_to_early_average(fault: &Diagnosed, all: &[Diagnosed]) -> bool {
    fault.symptom == Symptom::ErasesUnmatched
        && shows(all, Symptom::AveragesAfterErasing)
        && fault.failures().all(|seen| seen.facts.has(Fact::EqualOnceAveraged))
}

/// Whether the largest inputs stop a program in a way that the experiments, which are all small, cannot place.
async fn stops_only_when_large(lab: &mut Lab<'_, '_, impl Runner>, failing: Failing<'_>) -> Result<bool, Trouble> {
    if lab.has_stopped() {
        return Ok(false);
    }
    if failing.ending.halt.is_some() {
        return Ok(true);
    }
    let largest = Input::generate(lab.problem, Size::Largest, 0);
    Ok(lab.recorder.run(&largest).await?.halt == Some(Halt::Crash))
}

async fn worked_out(
    lab: &mut Lab<'_, '_, impl Runner>,
    layouts: &[Layout],
    outline: Option<&Outline>,
    diagnosed: &Diagnosed,
    crowding: &Crowding,
) -> Result<Option<Fault>, Trouble> {
    let ranked = example::ranked(diagnosed, crowding);
    let Some((seen, example)) = example::confirmed(lab.recorder, &ranked).await? else { return Ok(None) };
    let replay = replay_of(lab.recorder, layouts, seen).await?;
    let passage = &seen.passage;
    let mut lines = Vec::new();
    if let Some(outline) = outline
        && let Some(replay) = &replay
    {
        let charge = Charge { fault: diagnosed, seen, experiments: lab.experiments(), line_stages: &lab.line_stages };
        lines = locating::lines(outline, replay, &layouts[0], &charge);
    }
    let input = example.as_ref().map_or(&seen.experiment().run.input, |example| &example.input).clone();
    let replay = if input == seen.experiment().run.input {
        replay.map(|replay| (replay, seen.proving_step(diagnosed.symptom)))
    } else {
        longer_replay(lab.recorder, layouts, &input, &passage.own).await?
    };
    let proof = Proof {
        input,
        command: passage.command,
        before: passage.before.clone(),
        own: passage.own.clone(),
        due: passage.due.clone(),
        cells: seen.cells.clone(),
        answer: seen.experiment().run.answer(),
        naming: layouts[0].naming(),
        replay,
    };
    let further_inputs = example::further_inputs(&ranked);
    let bare = Fault::bare(diagnosed.symptom.stage(), diagnosed.claim.clone());
    Ok(Some(Fault { example, further_inputs, proof: Some(proof), lines, ..bare }))
}

/// The run of an example that goes on past the command that shows the fault, and the step that leaves `own`.
async fn longer_replay(
    recorder: &mut Recorder<'_, impl Runner>,
    layouts: &[Layout],
    input: &Rc<Input>,
    own: &Grid,
) -> Result<Option<(Rc<Replay>, usize)>, Trouble> {
    let Some(run) = recorder.record_all(input.clone(), layouts[0].breadth(input)).await? else { return Ok(None) };
    let step = run.board(&layouts[0]).since(own).first().map_or(run.recording.last_step(), |(step, _)| *step);
    Ok(Some((Rc::new(replay::line_up(recorder, run, layouts).await?), step)))
}

/// The observed run once more, with all its variables. `None` unless it takes the same steps.
async fn replay_of(
    recorder: &mut Recorder<'_, impl Runner>,
    layouts: &[Layout],
    seen: &Sighting,
) -> Result<Option<Rc<Replay>>, Trouble> {
    let observed = &seen.experiment().run;
    let breadth = layouts[0].breadth(&observed.input);
    let Some(run) = recorder.record_all(observed.input.clone(), breadth).await? else { return Ok(None) };
    let mut steps = run.recording.visits.iter().zip(&observed.recording.visits);
    if steps.any(|(ours, theirs)| ours != theirs) {
        return Ok(None);
    }
    Ok(Some(Rc::new(replay::line_up(recorder, run, layouts).await?)))
}

fn is_crash(fault: &Fault) -> bool {
    matches!(fault.claim, Claim::Symptom(Symptom::Crashes(..), _))
}

/// The crash of the counterexample first, then the faults of which most is known. A fault that has the same first
/// line as an earlier one of its stage is taken for another side of that one.
fn in_order(mut faults: Vec<Fault>, ending: &Ending) -> Vec<Fault> {
    faults.sort_by_key(|fault| {
        let is_the_crash =
            matches!(fault.claim, Claim::Symptom(Symptom::Crashes(_, line), _) if Some(line) == ending.line);
        let is_pinned = fault.lines.first().is_some_and(|first| first.reason.is_conclusive())
            && (fault.claim.is_explained() || !is_crash(fault));
        let has_rule = matches!(fault.claim, Claim::Rule(_));
        (!is_the_crash, fault.example.is_none(), fault.lines.is_empty(), !is_pinned, !has_rule, fault.stage)
    });
    let mut kept: Vec<Fault> = Vec::new();
    for fault in faults {
        let first_line = |fault: &Fault| fault.lines.first().map(|first| first.line);
        let is_in_stage = |earlier: &&Fault| earlier.stage == fault.stage;
        let is_its_half = |earlier: &&mut Fault| first_line(earlier) == first_line(&fault);
        let mut halves = kept.iter_mut().filter(is_its_half);
        if let Some((joined, earlier)) = halves.find_map(|earlier| Some((earlier.claim.joined(&fault.claim)?, earlier)))
        {
            earlier.claim = joined;
            continue;
        }
        // Memory that has been written over makes a program crash anywhere.
        if is_crash(&fault) && !fault.claim.is_explained() && kept.iter().filter(is_in_stage).any(is_crash) {
            continue;
        }
        let is_repeated = !matches!(fault.claim, Claim::Rule(_))
            && first_line(&fault).is_some()
            && kept.iter().filter(is_in_stage).any(|earlier| first_line(earlier) == first_line(&fault));
        if !is_repeated && kept.iter().filter(is_in_stage).count() < MOST_FAULTS_IN_A_STAGE {
            kept.push(fault);
        }
    }
    kept
}

/// The place where the board leaves the truth on the counterexample.
fn from_counterexample(failing: Failing<'_>, replay: Option<&Rc<Replay>>, layout: &Layout) -> Option<Fault> {
    let replay = replay?;
    let divergence = replay.divergence.as_ref()?;
    if divergence.case + 1 != failing.input.cases.len() {
        return None;
    }
    let start = &failing.input.cases[divergence.case].start;
    let steps = failing.input.true_steps(divergence.case);
    let (before, due) = match divergence.command.checked_sub(1).and_then(|index| steps.get(index)) {
        None => (start, start),
        Some(step) if divergence.stage == Stage::Turn => (&step.before, &step.turned),
        Some(step) => (&step.turned, &step.after),
    };
    let proof = Proof {
        input: failing.input.clone(),
        command: divergence.command,
        before: before.clone(),
        own: replay.boards.first()?.at(divergence.step)?.clone(),
        due: due.clone(),
        cells: divergence.cell.iter().map(|(cell, ..)| *cell).collect(),
        answer: None,
        naming: layout.naming(),
        replay: Some((replay.clone(), divergence.step)),
    };
    let example = FailingInput::new(failing.input.clone(), failing.ending.clone());
    let lines =
        failing.outline.map(|outline| locating::lines_of_divergence(outline, replay, layout)).unwrap_or_default();
    let bare = Fault::bare(divergence.stage, Claim::Symptom(Symptom::Diverges(divergence.stage), When::Unknown));
    Some(Fault { example: Some(example), proof: Some(proof), lines, ..bare })
}

impl Examination {
    fn extend(&mut self, faults: impl IntoIterator<Item = Fault>) {
        for fault in faults {
            self.add(fault);
        }
    }

    /// Calls a stage right, unless it has a fault.
    pub(crate) fn clear(&mut self, stage: Stage) {
        if self.result(stage) == StageResult::Unknown {
            self.set(stage, StageResult::Right);
        }
    }
}
