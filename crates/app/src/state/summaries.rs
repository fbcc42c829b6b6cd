//! What is kept of a report once the visit is over.

use std::rc::Rc;

use dolligi_core::judge::Report;
use dolligi_core::{Input, paste};

use crate::i18n::verdicts;
use crate::library::{Sentence, Standing, Summary};

pub(super) fn summary_of(report: &Report) -> Summary {
    Summary {
        standing: Standing { verdict: report.verdict, has_blocker: report.is_blocked() },
        problem: report.problem,
        counterexample: report.counterexample.as_ref().map(|counterexample| counterexample.input.to_string().into()),
        lines: lines_to_look_at(report),
        reason: Sentence::new(|lang| verdicts::reason(lang, report)),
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

pub fn counterexample_of(summary: &Summary) -> Option<Rc<Input>> {
    let mut reading = paste::read(summary.counterexample.as_ref()?, Some(summary.problem)).ok()?;
    Some(Rc::new(reading.inputs.pop()?.input))
}
