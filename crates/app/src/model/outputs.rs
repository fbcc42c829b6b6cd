//! The outputs that the user typed, and the wrong rules that fit them.

use std::rc::Rc;

use dolligi_core::diagnose::{
    Diagnosis, Fit, FormatFault, Observation, OutputError, Probe, diagnose, format_fault, read_output,
};
use dolligi_core::pack::{Block, Unread};
use dolligi_core::{Input, Output, Problem, Suspect, paste};
use yew::prelude::*;

use super::use_job;
use crate::same::Same;
use crate::state::State;
use crate::state::saved::{Kind, Record};

/// An output for an input other than the one on stage.
#[derive(Clone, PartialEq)]
pub struct EarlierOutput {
    pub input: Rc<Input>,
    pub text: Rc<str>,
    /// `None` if the text is not an output.
    pub is_right: Option<bool>,
    /// Whether it is part of the evidence.
    pub counts: bool,
}

pub struct ProbeResult {
    pub probe: Probe,
    /// `None` until there is an output for it.
    pub passed: Option<bool>,
}

/// A wrong rule that fits, with what the true rules and it give for its counterexample.
pub struct FitOutputs {
    pub fit: Fit,
    pub right: Output,
    pub wrong: Output,
}

impl FitOutputs {
    fn of(fit: &Fit) -> Self {
        let right = fit.counterexample.output(None);
        let wrong = fit.counterexample.output(Some(fit.suspect));
        Self { fit: fit.clone(), right, wrong }
    }
}

pub struct Evidence {
    pub problem: Problem,
    pub observations: Vec<Observation>,
    /// Whether the first observation is about the input on stage.
    pub starts_on_stage: bool,
    pub error: Option<OutputError>,
    pub format_fault: Option<FormatFault>,
    /// The cases of a test pack whose outputs could not be used.
    pub unread: Vec<(Unread, Vec<usize>)>,
    /// Oldest first.
    pub earlier: Vec<EarlierOutput>,
    /// The series holds wrong outputs from before a right one was typed, as if the program had been mended.
    pub is_series_set_aside: bool,
    pub probes: Vec<ProbeResult>,
}

#[derive(Clone, PartialEq)]
pub struct Outputs {
    pub evidence: Same<Evidence>,
    /// `None` while it is being worked out.
    pub diagnosis: Option<Same<Diagnosis>>,
    /// One for each fit of the diagnosis.
    pub fits: Same<Vec<FitOutputs>>,
}

impl Outputs {
    pub(super) fn best_fit_on_stage(&self) -> Option<Suspect> {
        let diagnosis = self.diagnosis.as_ref()?;
        let is_wrong_on_stage = self.evidence.starts_on_stage && diagnosis.right.first() == Some(&false);
        if is_wrong_on_stage { diagnosis.fits.first().map(|fit| fit.suspect) } else { None }
    }
}

/// The input that an output or prints were kept with.
pub fn input_of(record: &Record) -> Option<Rc<Input>> {
    Some(Rc::new(paste::read(record.input.as_ref()?, record.problem()).ok()?.inputs.pop()?.input))
}

impl Evidence {
    pub(super) fn gather(state: &State) -> Self {
        let mut evidence = Self {
            problem: state.problem(),
            observations: Vec::new(),
            starts_on_stage: false,
            error: None,
            format_fault: None,
            unread: Vec::new(),
            earlier: Vec::new(),
            is_series_set_aside: false,
            probes: Vec::new(),
        };
        match state.block().and_then(|block| Block::read(&block.text)) {
            Some(Ok(block)) => {
                evidence.problem = block.problem;
                evidence.observations = block.observations;
                evidence.format_fault = block.format_fault;
                evidence.unread = block.unread;
            }
            Some(Err(error)) => evidence.error = Some(error),
            None => evidence.add_stage(state),
        }
        if evidence.problem == state.problem() {
            evidence.add_series(state);
        }
        evidence.add_probes();
        evidence
    }

    fn add_probes(&mut self) {
        for probe in Probe::all(self.problem) {
            let seen = self.observations.iter().find(|observation| *observation.input == probe.input);
            let passed = seen.map(|seen| seen.output == probe.input.output(None));
            self.probes.push(ProbeResult { probe, passed });
        }
    }

    fn add_stage(&mut self, state: &State) {
        let typed = state
            .output_on_stage()
            .filter(|output| !output.text.trim().is_empty() && output.text.len() <= paste::MAX_TEXT_BYTES);
        let Some((typed, (entry, _))) = typed.zip(state.on_stage()) else { return };
        match read_output(&typed.text, &entry.input) {
            Ok(output) => {
                self.observations.push(Observation { input: entry.input.clone(), output });
                self.starts_on_stage = true;
                self.format_fault = format_fault(&typed.text, &entry.input);
            }
            Err(error) => self.error = Some(error),
        }
    }

    fn add_series(&mut self, state: &State) {
        let kept = state.kept_for_other_inputs(Kind::Output).into_iter().rev();
        let others: Vec<(&Record, Rc<Input>)> =
            kept.filter_map(|(_, record)| Some((&**record, input_of(record)?))).collect();
        let is_right = |record: &Record, input: &Input| {
            read_output(&record.text, input).ok().map(|output| output == input.output(None))
        };

        // What was typed before a right answer, or before a block, may be from another version of the program.
        let is_wrong_before = |at: u32| {
            others
                .iter()
                .any(|(record, input)| record.in_series && record.at < at && is_right(record, input) == Some(false))
        };
        let right_on_stage = state
            .output_on_stage()
            .filter(|typed| is_wrong_before(typed.at))
            .filter(|typed| input_of(typed).is_some_and(|input| is_right(typed, &input) == Some(true)));
        let fresh_start = state.block().or(right_on_stage).map(|record| record.at).filter(|&at| is_wrong_before(at));
        self.is_series_set_aside = fresh_start.is_some();

        for (record, input) in others {
            let counts = record.in_series && fresh_start.is_none_or(|at| record.at > at);
            if counts && let Ok(output) = read_output(&record.text, &input) {
                self.observations.retain(|other| other.input != input);
                self.observations.push(Observation { input: input.clone(), output });
            }
            let fault = format_fault(&record.text, &input);
            if counts {
                self.format_fault = self.format_fault.or(fault);
            }
            let is_right = is_right(record, &input).map(|is_right| is_right && fault.is_none());
            self.earlier.push(EarlierOutput { is_right, text: record.text.clone(), input, counts });
        }
    }
}

#[hook]
pub(super) fn use_outputs(state: &State, is_open: bool) -> Option<Outputs> {
    let records: Vec<Same<Record>> = state
        .saved
        .all(Kind::Output)
        .chain(state.saved.all(Kind::Block))
        .map(|(_, record)| Same(record.clone()))
        .collect();
    let subject = (is_open, records, state.on_stage().map(|(entry, _)| Same(entry.input.clone())), state.problem());
    let evidence = (*use_memo(subject, |_| is_open.then(|| Same(Rc::new(Evidence::gather(state)))))).clone();
    let diagnosis = use_job(evidence.clone(), |evidence| {
        evidence.as_ref().map(|evidence| diagnose(evidence.problem, evidence.observations.clone()))
    });
    let diagnosis = diagnosis.map(Same);
    let fits = use_memo(diagnosis.clone(), |diagnosis| {
        diagnosis.iter().flat_map(|diagnosis| &diagnosis.fits).map(FitOutputs::of).collect::<Vec<_>>()
    });
    evidence.map(|evidence| Outputs { evidence, diagnosis, fits: Same(fits) })
}
