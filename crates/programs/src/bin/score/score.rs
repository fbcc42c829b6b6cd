//! Compares what was said of one program with its labels.

use std::fmt;
use std::time::Duration;

use dolligi_core::code::Language;
use dolligi_core::judge::{Finding, Verdict};
use dolligi_programs::account::Account;
use dolligi_programs::facts::variant_name;
use dolligi_programs::labels::{FaultLabel, LabelledProgram};

use crate::outcome::Outcome;

pub struct Score {
    pub language: Language,
    pub verdict: Verdict,
    /// Each as its kind and its line. The labels do not say whether they are true.
    pub blockers: Vec<String>,
    pub is_followed: bool,
    /// What was said that the labels contradict.
    pub falsehoods: Vec<String>,
    /// `None` for a right program.
    pub diagnosis: Option<FaultScore>,
    pub time_to_counterexample: Option<Duration>,
    pub time_to_report: Duration,
}

/// How well the faults of a wrong program were told.
#[derive(Debug, PartialEq, Eq)]
pub struct FaultScore {
    pub broken_stages: usize,
    pub stages_found: usize,
    pub is_first_line_faulty: bool,
    pub is_faulty_line_among_three: bool,
    pub faults: usize,
    /// Labelled faults that have one of their lines among those of a reported fault.
    pub faults_placed: usize,
    /// Labelled faults whose stage has a rule or a condition to spare for them.
    pub faults_explained: usize,
}

impl Score {
    pub fn new(program: &LabelledProgram, outcome: &Outcome) -> Self {
        let report = &outcome.report;
        let account = Account::of(report);
        let labels = &program.faults;
        let mut falsehoods = false_stages(labels, &account);
        // What the page cannot run is no verdict on the program.
        let is_blamed = !matches!(report.verdict, Verdict::Passed | Verdict::BrowserLimit);
        if labels.is_empty() && is_blamed && !report.is_logic_right {
            falsehoods.push("a right program fails".to_owned());
        }
        if !labels.is_empty() && report.verdict == Verdict::Passed && !report.is_blocked() {
            falsehoods.push("a wrong program passes".to_owned());
        }
        let first_line = report.suspects().first().copied().or(report.line());
        Self {
            language: program.language,
            verdict: report.verdict,
            blockers: report.findings.iter().filter_map(blocker).collect(),
            is_followed: outcome.is_followed,
            falsehoods,
            diagnosis: (!labels.is_empty()).then(|| FaultScore::new(labels, &account, first_line)),
            time_to_counterexample: outcome.time_to_counterexample,
            time_to_report: outcome.time_to_report,
        }
    }
}

fn blocker(finding: &Finding) -> Option<String> {
    match finding {
        Finding::Blocker(blocker) => Some(format!("{} on line {}", variant_name(blocker.kind), blocker.line)),
        Finding::StrayPrints(stray) => Some(format!("stray-prints on lines {:?}", stray.lines)),
        _ => None,
    }
}

fn false_stages(labels: &[FaultLabel], account: &Account) -> Vec<String> {
    let mut falsehoods = Vec::new();
    for fault in &account.faults {
        if !labels.iter().any(|label| label.allows(fault.stage)) {
            falsehoods.push(format!("{} is blamed", fault.stage));
        }
    }
    for label in labels {
        if label.stages().iter().all(|stage| account.right_stages.contains(&stage.as_str())) {
            falsehoods.push(format!("{} is cleared", label.stages().join(" or ")));
        }
    }
    falsehoods.sort();
    falsehoods.dedup();
    falsehoods
}

impl FaultScore {
    fn new(labels: &[FaultLabel], account: &Account, first_line: Option<usize>) -> Self {
        let mut broken: Vec<&FaultLabel> = labels.iter().collect();
        broken.sort_by_key(|label| label.stages());
        broken.dedup_by_key(|label| label.stages().to_vec());
        let is_found = |label: &FaultLabel| account.faults.iter().any(|fault| label.allows(fault.stage));
        let is_faulty = |line: &usize| labels.iter().any(|label| label.lines.contains(line));
        let first_lines = account.faults.first().map_or(first_line.as_slice(), |fault| &fault.lines);
        let all_lines: Vec<usize> = account.faults.iter().flat_map(|fault| fault.lines.clone()).collect();
        let is_placed = |label: &FaultLabel| label.lines.iter().any(|line| all_lines.contains(line));
        Self {
            broken_stages: broken.len(),
            stages_found: broken.iter().filter(|label| is_found(label)).count(),
            is_first_line_faulty: first_line.as_ref().is_some_and(is_faulty),
            is_faulty_line_among_three: first_lines.iter().any(is_faulty),
            faults: labels.len(),
            faults_placed: labels.iter().filter(|label| is_placed(label)).count(),
            faults_explained: count_explained(labels, account),
        }
    }
}

/// One explanation counts for one labelled fault of its stage.
fn count_explained(labels: &[FaultLabel], account: &Account) -> usize {
    let mut unexplained: Vec<&FaultLabel> = labels.iter().collect();
    for fault in account.faults.iter().filter(|fault| fault.is_explained) {
        if let Some(index) = unexplained.iter().position(|label| label.allows(fault.stage)) {
            unexplained.remove(index);
        }
    }
    labels.len() - unexplained.len()
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}, {:.1} s", self.verdict.id(), self.time_to_report.as_secs_f64())?;
        if let Some(diagnosis) = &self.diagnosis {
            let line = match (diagnosis.is_first_line_faulty, diagnosis.is_faulty_line_among_three) {
                (true, _) => "first",
                (false, true) => "among three",
                (false, false) => "missed",
            };
            let FaultScore { stages_found, broken_stages, faults, faults_placed, faults_explained, .. } = diagnosis;
            write!(formatter, ", stages {stages_found}/{broken_stages}, line {line}")?;
            write!(formatter, ", placed {faults_placed}/{faults}, explained {faults_explained}/{faults}")?;
        }
        if !self.is_followed {
            formatter.write_str(", not followed")?;
        }
        for blocker in &self.blockers {
            write!(formatter, ", blocker {blocker}")?;
        }
        for falsehood in &self.falsehoods {
            write!(formatter, ", FALSE: {falsehood}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use dolligi_programs::account::ReportedFault;

    use super::*;

    fn labels() -> Vec<FaultLabel> {
        let json = r#"[{"stage": "turn", "lines": [3]}, {"stage": "turn", "lines": [5]},
            {"stage": ["average", "answer"], "lines": [9]}]"#;
        serde_json::from_str(json).unwrap()
    }

    fn account(stage: &'static str, right_stages: &[&'static str]) -> Account {
        let fault = ReportedFault { stage, lines: vec![4, 5], is_explained: true };
        Account { faults: vec![fault], right_stages: right_stages.to_vec(), ..Account::default() }
    }

    #[test]
    fn a_stage_counts_once_and_an_explanation_serves_one_fault() {
        let expected = FaultScore {
            broken_stages: 2,
            stages_found: 1,
            is_first_line_faulty: false,
            is_faulty_line_among_three: true,
            faults: 3,
            faults_placed: 1,
            faults_explained: 1,
        };
        assert_eq!(FaultScore::new(&labels(), &account("turn", &[]), Some(4)), expected);
    }

    #[test]
    fn only_what_the_labels_contradict_is_false() {
        assert_eq!(false_stages(&labels(), &account("answer", &["erase", "average"])), [""; 0]);
        assert_eq!(false_stages(&labels(), &account("erase", &["turn"])), ["erase is blamed", "turn is cleared"]);
    }
}
