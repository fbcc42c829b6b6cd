//! A fix as it is offered to the learner.

use std::rc::Rc;

use super::drills::Focus;
use super::proof::Extent;
use super::remedy::Remedy;
use super::revision::{Rationale, Revision};
use crate::examine::{BlamedLine, Examination, Fault, LineRole, Reason};
use crate::judge::{Finding, Report};

const MOST_LINES_OF_FAULT: usize = 3;

/// A small change to the learner's code, which has been tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// The whole program with the change.
    pub code: String,
    pub extent: Extent,
    /// One for each edit, from the top down. There is at least one.
    pub rationales: Vec<Rationale>,
}

impl Fix {
    pub(super) fn new(revision: &Revision, extent: Extent) -> Self {
        let mut rationales: Vec<Rationale> =
            revision.edits().into_iter().map(|edit| revision.rationale(edit)).collect();
        rationales.sort_by_key(|rationale| rationale.line);
        Self { code: revision.code(), extent, rationales }
    }

    /// The report that this fix is for, with each of its lines first among those of the fault that it mends.
    pub fn leading(&self, report: &Report) -> Report {
        let mut report = report.clone();
        for finding in &mut report.findings {
            let Finding::Logic(logic) = finding else { continue };
            let examination = Rc::make_mut(&mut logic.examination);
            for rationale in self.rationales.iter().rev().filter(|it| it.remedy != Remedy::StrayPrints) {
                if let Some(index) = self.mended_fault(examination, rationale) {
                    put_first(&mut examination.faults[index], rationale);
                }
            }
        }
        report
    }

    /// `None` if that cannot be told.
    fn mended_fault(&self, examination: &Examination, rationale: &Rationale) -> Option<usize> {
        let is_mended = |fault: &Fault| match &self.extent {
            Extent::Full => true,
            Extent::Partial { mended, .. } => mended.contains(&fault.stage),
        };
        let only = |holds: &dyn Fn(&Fault) -> bool| {
            let mut faults =
                examination.faults.iter().enumerate().filter(|(_, fault)| is_mended(fault) && holds(fault));
            let (index, _) = faults.next()?;
            faults.next().is_none().then_some(index)
        };
        only(&|_| true)
            .or_else(|| only(&|fault| fault.lines.iter().any(|blamed| blamed.line == rationale.line)))
            .or_else(|| only(&|fault| rationale.focus.and_then(Focus::stage) == Some(fault.stage)))
    }
}

fn put_first(fault: &mut Fault, rationale: &Rationale) {
    let line = rationale.line;
    let role = if rationale.is_insertion { LineRole::AddedTo } else { LineRole::Mended };
    let known = fault.lines.extract_if(.., |blamed| blamed.line == line).next();
    fault.lines.insert(0, known.unwrap_or(BlamedLine { line, reason: Reason::of(role) }));
    fault.lines.truncate(MOST_LINES_OF_FAULT);
}
