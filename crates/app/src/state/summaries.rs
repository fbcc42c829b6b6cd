//! What is kept of a report once the visit is over.

use std::rc::Rc;

use dolligi_core::examine::{Fault, Proof};
use dolligi_core::judge::Report;
use dolligi_core::machine::Stage;
use dolligi_core::still::Still;
use dolligi_core::{Input, Problem, paste};

use crate::i18n::{faults, verdicts};
use crate::library::{FaultNote, FaultPicture, Sentence, Standing, Summary, Version};

pub(super) fn summary_of(report: &Report) -> Summary {
    let failing = report.counterexample.as_deref();
    Summary {
        expected: failing.map(|failing| failing.expected.clone()).unwrap_or_default(),
        got: failing.map(|failing| failing.got.clone()).unwrap_or_default(),
        faults: report.faults().iter().map(|fault| note_of(report.problem, fault)).collect(),
        slowest_milliseconds: report.slowest.and_then(|time| u64::try_from(time.as_millis()).ok()),
        standing: Standing { verdict: report.verdict, has_blocker: report.is_blocked() },
        problem: report.problem,
        counterexample: failing.map(|failing| failing.input.to_string().into()),
        lines: lines_to_look_at(report),
        reason: Sentence::if_any(|lang| verdicts::reason(lang, report)),
    }
}

fn note_of(problem: Problem, fault: &Fault) -> FaultNote {
    let picture = |proof: &Proof| {
        Some(FaultPicture { input: proof.input.to_string(), board: Still::of_proof(proof)?.to_string() })
    };
    FaultNote {
        stage: fault.stage.id().to_owned(),
        sentence: Sentence::new(|lang| faults::sentence(lang, problem, fault)),
        lines: fault.lines.iter().map(|blamed| blamed.line).collect(),
        picture: fault.proof.as_ref().and_then(picture),
    }
}

/// Best first.
pub fn lines_to_look_at(report: &Report) -> Vec<usize> {
    let mut lines = Vec::new();
    let blockers = report.blockers().map(|blocker| blocker.line);
    for line in report.suspects().into_iter().chain(report.line()).chain(blockers) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// What the failed attempts since the last pass were told, in order, and this report is not.
/// The versions come latest first.
pub fn mended(versions: &[Rc<Version>], report: &Report) -> Vec<Sentence> {
    let summaries = versions.iter().filter_map(|version| version.summary.as_ref());
    let failures = summaries.skip_while(|summary| summary.standing.has_passed());
    let failures: Vec<&Summary> = failures.take_while(|summary| !summary.standing.has_passed()).collect();
    let mut sentences = Vec::new();
    for summary in failures.into_iter().rev() {
        if !summary.standing.verdict.is_failed_run() || summary.problem != report.problem {
            continue;
        }
        // A blocker that is still there may have been the reason, or the cause of a fault in the answer.
        let may_remain = |note: &&FaultNote| report.is_blocked() && note.stage == Stage::Answer.id();
        let mut said: Vec<&Sentence> =
            summary.faults.iter().filter(|note| !may_remain(note)).map(|note| &note.sentence).collect();
        if summary.faults.is_empty() && !report.is_blocked() {
            said.extend(&summary.reason);
        }
        for sentence in said {
            if !sentences.contains(sentence) {
                sentences.push(sentence.clone());
            }
        }
    }
    sentences
}

pub fn counterexample_of(summary: &Summary) -> Option<Rc<Input>> {
    let mut reading = paste::read(summary.counterexample.as_ref()?, Some(summary.problem)).ok()?;
    Some(Rc::new(reading.inputs.pop()?.input))
}
