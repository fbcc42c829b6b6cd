//! Which wrong rules fit the outputs seen so far.

use std::rc::Rc;

use super::guide;
use crate::job::Fuel;
use crate::{Input, Job, Output, Problem, Suspect};

/// Pairs of rules fit almost any one or two outputs.
const OUTPUTS_FOR_A_PAIR: usize = 3;
/// A lone match is followed up until this many inputs agree with it.
const INPUTS_TO_CONFIRM: usize = 4;
const MOST_FITS_SHOWN: usize = 24;
/// An input that takes more work than this is tried after the small ones.
const SMALL_WORK: usize = 10_000;
/// About what finding one counterexample costs in fuel.
const COUNTEREXAMPLE_COST: usize = 100_000;

/// What a program printed for an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    /// The input.
    pub input: Rc<Input>,
    /// The program's output for it.
    pub output: Output,
}

/// A wrong rule, or a pair, that fits the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// The first of its forms that fits.
    pub suspect: Suspect,
    /// A small input on which it fails.
    pub counterexample: Input,
}

/// What a set of outputs says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Whether each observation, in the order given, is right.
    pub right: Vec<bool>,
    /// What gives every one of the outputs, likeliest first. Empty if they are all right.
    pub fits: Vec<Fit>,
    /// Whether several fit, and no input was found that tells them apart.
    pub inseparable: bool,
    /// The input whose output would say the most, unless there is nothing more to ask.
    pub next: Option<Input>,
}

/// Matches outputs for inputs of one problem against every wrong rule.
///
/// With no observations, [`Diagnosis::next`] starts the series that exposes every wrong rule.
pub fn diagnose(problem: Problem, observations: Vec<Observation>) -> Job<Diagnosis> {
    Job::new(|fuel| async move {
        let mut right = Vec::new();
        for observation in &observations {
            right.push(observation.input.paced_output(None, &fuel).await == observation.output);
        }
        let asked: Vec<&Input> = observations.iter().map(|observation| &*observation.input).collect();
        if right.iter().all(|&right| right) {
            let unexposed = fitting(Suspect::singles(problem), &observations, &fuel).await;
            let next = guide::exposing(problem, &unexposed, &asked, &fuel).await;
            return Diagnosis { right, fits: Vec::new(), inseparable: false, next };
        }
        let suspects = suspects(problem, &observations, &fuel).await;
        let fits = fits(problem, &suspects, &fuel).await;
        let mut next = guide::separating(problem, &suspects, &asked, &fuel).await;
        let inseparable = fits.len() > 1 && next.is_none();
        if next.is_none() && observations.len() < INPUTS_TO_CONFIRM {
            let probed = if suspects.is_empty() { Suspect::singles(problem) } else { suspects };
            next = guide::exposing(problem, &probed, &asked, &fuel).await;
        }
        Diagnosis { right, fits, inseparable, next }
    })
}

/// The single rules that fit; failing those, and given enough outputs, the pairs.
pub(crate) async fn suspects(problem: Problem, observations: &[Observation], fuel: &Fuel) -> Vec<Suspect> {
    let singles = fitting(Suspect::singles(problem), observations, fuel).await;
    let outputs = |observation: &Observation| match &observation.output {
        Output::Answers(answers) => answers.len(),
        Output::Crash => 1,
    };
    if singles.is_empty() && observations.iter().map(outputs).sum::<usize>() >= OUTPUTS_FOR_A_PAIR {
        return fitting(Suspect::pairs(problem), observations, fuel).await;
    }
    singles
}

/// The suspects that would have printed every one of the outputs.
async fn fitting(mut suspects: Vec<Suspect>, observations: &[Observation], fuel: &Fuel) -> Vec<Suspect> {
    // Small inputs rule most suspects out cheaply.
    let mut small_first: Vec<&Observation> = observations.iter().collect();
    small_first.sort_by_key(|observation| observation.input.work() > SMALL_WORK);
    for observation in small_first {
        let mut kept = Vec::new();
        for suspect in suspects {
            if observation.input.paced_output(Some(suspect), fuel).await == observation.output {
                kept.push(suspect);
            }
        }
        suspects = kept;
    }
    suspects
}

/// One fit for each id among the suspects.
pub(crate) async fn fits(problem: Problem, suspects: &[Suspect], fuel: &Fuel) -> Vec<Fit> {
    let mut fits: Vec<Fit> = Vec::new();
    for &suspect in suspects {
        if fits.len() < MOST_FITS_SHOWN && fits.iter().all(|fit| fit.suspect.id() != suspect.id()) {
            fits.extend(suspect.counterexample(problem).map(|counterexample| Fit { suspect, counterexample }));
            fuel.spend(COUNTEREXAMPLE_COST).await;
        }
    }
    fits
}
