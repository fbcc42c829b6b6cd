//! What a report says of a program's logic, in the terms in which programs are labelled.

use dolligi_core::judge::{Finding, Report};

/// The page shows this many lines for a fault.
const LINES_PER_FAULT: usize = 3;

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
            if let Finding::Logic(logic) = finding {
                account.mistakes.extend(logic.fits.iter().map(|fit| fit.suspect.id()));
            }
        }
        if let Some(parting) = report.following().and_then(|following| following.parting.as_ref()) {
            account.faults.push(ReportedFault {
                stage: parting.stage.id(),
                lines: report.suspects().into_iter().take(LINES_PER_FAULT).collect(),
                is_explained: !account.mistakes.is_empty(),
            });
        }
        account
    }
}
