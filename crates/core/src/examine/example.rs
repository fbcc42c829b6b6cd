//! Chooses the input that shows a fault best.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::claim::{Claim, Rule, Symptom};
use super::fault::FailingInput;
use super::notebook::{Diagnosed, Sighting};
use crate::replay::{Recorder, legible};
use crate::runner::{Ending, Runner, Trouble};
use crate::{Command, Input, output};

/// A recorded run and an untouched one seldom differ, so few inputs are tried.
const MOST_ATTEMPTS: usize = 3;
const MOST_FURTHER_COMMANDS: usize = 4;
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
pub(super) fn ranked<'a>(fault: &'a Diagnosed, crowding: &Crowding) -> Vec<&'a Sighting> {
    let needs_legible = matches!(fault.symptom, Symptom::WrongAmount | Symptom::Garbles | Symptom::RepeatsCommand)
        || matches!(fault.claim, Claim::Rule(Rule::Selects(_)));
    let mut failures: Vec<&Sighting> = fault.failures().collect();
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
        let changes =
            seen.passage.before.rows().zip(seen.passage.own.rows()).filter(|(before, own)| before != own).count();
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

/// The best failure, with its example if the untouched program fails there too. `None` if the fault is never
/// seen to spoil an output: then the board may have been misunderstood.
pub(super) async fn confirmed<'a>(
    recorder: &mut Recorder<'_, impl Runner>,
    ranked: &[&'a Sighting],
) -> Result<Option<(&'a Sighting, Option<FailingInput>)>, Trouble> {
    for &seen in ranked.iter().take(MOST_ATTEMPTS) {
        let run = &seen.experiment().run;
        if run.is_right() {
            if let Some(example) = continued(recorder, &run.input).await? {
                return Ok(Some((seen, Some(example))));
            }
        } else if run.input.beyond_judge().is_empty() {
            let ending = recorder.run(&run.input).await?;
            if ending.halt == run.ending.halt && recorder.answers(&ending, &run.input) == run.answers {
                return Ok(Some((seen, Some(FailingInput::new(run.input.clone(), ending)))));
            }
        }
    }
    Ok(ranked.first().filter(|seen| !seen.experiment().run.is_right()).map(|&seen| (seen, None)))
}

/// A wrong tooth shows in the score only once it has come to the top, so the last command is given again.
async fn continued(recorder: &mut Recorder<'_, impl Runner>, input: &Input) -> Result<Option<FailingInput>, Trouble> {
    let Some(&last) = input.cases.last().and_then(|case| case.commands.last()) else { return Ok(None) };
    for count in 1..=MOST_FURTHER_COMMANDS {
        for direction in [last.direction.opposite(), last.direction] {
            let mut longer = input.clone();
            if let Some(case) = longer.cases.last_mut() {
                case.commands.extend(std::iter::repeat_n(Command { direction, ..last }, count));
            }
            let ending = recorder.run(&longer).await?;
            if longer.beyond_judge().is_empty()
                && recorder.answers(&ending, &longer).is_some_and(|own| own != longer.answers())
            {
                return Ok(Some(FailingInput::new(Rc::new(longer), ending)));
            }
        }
    }
    Ok(None)
}

impl FailingInput {
    pub(super) fn new(input: Rc<Input>, ending: Ending) -> Self {
        Self { expected: output::expected(&input), input, ending }
    }
}

pub(super) fn further_inputs(ranked: &[&Sighting]) -> Vec<Rc<Input>> {
    let mut inputs: Vec<Rc<Input>> = Vec::new();
    for run in ranked.iter().map(|seen| &seen.experiment().run) {
        if inputs.len() < MOST_FURTHER_INPUTS && !run.is_right() && !inputs.contains(&run.input) {
            inputs.push(run.input.clone());
        }
    }
    inputs
}
