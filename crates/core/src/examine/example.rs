//! Chooses the input that shows a fault best.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::claim::{Claim, Rule, Symptom};
use super::fault::Example;
use super::notebook::{Diagnosed, Observation};
use crate::replay::{Recorder, legible};
use crate::runner::{Runner, Trouble};
use crate::{Input, output};

/// A recorded run and an untouched one seldom differ, so few inputs are tried.
const MOST_ATTEMPTS: usize = 3;
const MOST_FURTHER_INPUTS: usize = 8;

/// For each experiment, by its number, how many faults show in it.
pub(super) struct Crowding(BTreeMap<usize, usize>);

impl Crowding {
    pub(super) fn of(faults: &[Diagnosed]) -> Self {
        let mut counts = BTreeMap::new();
        for fault in faults {
            let experiments: BTreeSet<usize> = fault.failures().map(|seen| seen.experiment().number).collect();
            for number in experiments {
                *counts.entry(number).or_insert(0) += 1;
            }
        }
        Self(counts)
    }
}

/// The failures of a fault, best first: those that spoil the output, show no other fault, and are small.
pub(super) fn ranked<'a>(fault: &'a Diagnosed, crowding: &Crowding) -> Vec<&'a Observation> {
    let needs_legible = matches!(fault.symptom, Symptom::WrongAmount | Symptom::Garbles | Symptom::RepeatsCommand)
        || matches!(fault.claim, Claim::Rule(Rule::Selects(_)));
    let mut failures: Vec<&Observation> = fault.failures().collect();
    failures.sort_by_cached_key(|seen| {
        let run = &seen.experiment().run;
        let stays_still = seen
            .cells
            .first()
            .is_some_and(|meant| seen.passage.before.differences(&seen.passage.own).all(|cell| cell.row != meant.row));
        let is_illegible = needs_legible
            && (!legible::is_legible(run.start()) || (stays_still && fault.symptom == Symptom::WrongAmount));
        // An answer of 0 shows nothing of how it was added up.
        let is_illegible = is_illegible || (fault.symptom == Symptom::WrongTotal && run.answer() == Some(0));
        let changes = seen.passage.before.differences(&seen.passage.own).count();
        let largest = run.start().values.iter().copied().max();
        (
            run.is_right(),
            crowding.0.get(&seen.experiment().number).copied(),
            is_illegible,
            run.input.work(),
            largest,
            changes,
        )
    });
    failures
}

/// The best failure, with its example if the untouched program fails there too.
pub(super) async fn confirmed<'a>(
    recorder: &mut Recorder<'_, impl Runner>,
    ranked: &[&'a Observation],
) -> Result<Option<(&'a Observation, Option<Example>)>, Trouble> {
    for &seen in ranked.iter().take(MOST_ATTEMPTS) {
        let run = &seen.experiment().run;
        if run.is_right() || !run.input.beyond_judge().is_empty() {
            continue;
        }
        let ending = recorder.run(&run.input).await?;
        if ending.halt == run.ending.halt && recorder.answers(&ending, &run.input) == run.answers {
            let example = Example { input: run.input.clone(), expected: output::expected(&run.input), ending };
            return Ok(Some((seen, Some(example))));
        }
    }
    Ok(ranked.first().map(|&seen| (seen, None)))
}

pub(super) fn further_inputs(ranked: &[&Observation]) -> Vec<Rc<Input>> {
    let mut inputs: Vec<Rc<Input>> = Vec::new();
    for run in ranked.iter().map(|seen| &seen.experiment().run) {
        if inputs.len() < MOST_FURTHER_INPUTS && !run.is_right() && !inputs.contains(&run.input) {
            inputs.push(run.input.clone());
        }
    }
    inputs
}
