//! Where the report says to look, and so in which order the edits are tried.

use std::collections::{BTreeMap, BTreeSet};

use super::drills::Focus;
use super::patch::CodeEdit;
use crate::examine::StageResult;
use crate::judge::Report;
use crate::machine::Stage;

/// What the report says about the lines of the learner's own code.
pub(super) struct Leads {
    blamed: BTreeSet<usize>,
    stages: BTreeMap<usize, Stage>,
    right_stages: Vec<Stage>,
}

impl Leads {
    pub fn new(report: &Report) -> Self {
        let mut leads =
            Self { blamed: report.line().into_iter().collect(), stages: BTreeMap::new(), right_stages: Vec::new() };
        if let Some(examination) = report.examination() {
            leads.blamed.extend(examination.faults.iter().flat_map(|fault| &fault.lines).map(|blamed| blamed.line));
            leads.stages.clone_from(&examination.line_stages);
            let right = examination.checks.iter().filter(|check| check.result == StageResult::Right);
            leads.right_stages.extend(right.map(|check| check.stage));
        }
        leads
    }

    /// What an edit on `line` costs as the cure for a drill.
    pub fn cost(&self, edit: &CodeEdit, line: usize, focus: Focus) -> u32 {
        let stage = self.stages.get(&line);
        let mut cost = edit.cost;
        if !focus.favours(edit.remedy) {
            cost += 8;
        }
        if !self.blamed.contains(&line) {
            cost += 6;
            if stage.is_some_and(|stage| self.right_stages.contains(stage)) {
                cost += 8;
            } else if stage.zip(focus.stage()).is_some_and(|(own, wanted)| *own != wanted) {
                cost += 4;
            }
        }
        cost
    }
}
