//! What a report says of a program's logic, in the terms in which programs are labelled.

use dolligi_core::examine::StageResult;
use dolligi_core::judge::{Finding, Report};

/// What a report says of a program's logic.
#[derive(Debug, Default)]
pub struct Account {
    /// Most important first.
    pub faults: Vec<ReportedFault>,
    /// The ids of the stages that are called right.
    pub right_stages: Vec<&'static str>,
    /// The ids of the catalogue's wrong rules that are named.
    pub mistakes: Vec<String>,
}

#[derive(Debug)]
pub struct ReportedFault {
    /// The id of its stage.
    pub stage: &'static str,
    /// Best first.
    pub lines: Vec<usize>,
    /// Whether it comes with a rule or a condition, rather than only a case.
    pub is_explained: bool,
}

impl Account {
    pub fn of(report: &Report) -> Self {
        let mut account = Self::default();
        for finding in &report.findings {
            let Finding::Logic(logic) = finding else { continue };
            let right = logic.examination.checks.iter().filter(|check| check.result == StageResult::Right);
            account.right_stages.extend(right.map(|check| check.stage.id()));
            for fault in &logic.examination.faults {
                account.mistakes.extend(fault.fit.as_ref().map(|fit| fit.suspect.id()));
                account.faults.push(ReportedFault {
                    stage: fault.stage.id(),
                    lines: fault.lines.iter().map(|blamed| blamed.line).collect(),
                    is_explained: fault.claim.is_explained() || fault.fit.is_some(),
                });
            }
        }
        account
    }
}
