//! What a report says, as short phrases that a marked program can name.
//!
//! Every finding gives `finding KIND`. To test more of one, add an arm to `of_finding`, and any new first word to
//! `FIRST_WORDS`.

use std::fmt::{self, Debug};

use dolligi_core::examine::{Claim, Fault};
use dolligi_core::judge::findings::{Alternative, HotLine};
use dolligi_core::judge::{Finding, Report, Trial, Verdict};
use dolligi_core::replay::Recording;
use dolligi_core::replay::Replay;
use dolligi_core::runner::Halt;

use crate::account::Account;

/// A mark that starts otherwise is refused, or a misspelt `no …` could never fail.
const FIRST_WORDS: &[&str] = &[
    "verdict",
    "judged-as",
    "logic-right",
    "line",
    "printed",
    "leaves",
    "counterexample",
    "finding",
    "first-finding",
    "halt",
    "slip",
    "blocker",
    "stray-prints",
    "variant",
    "sibling",
    "foreign",
    "outside-array",
    "hot",
    "fault",
    "claim",
    "reason",
    "example",
    "stage-right",
    "suspect",
    "first-suspect",
    "mistake",
    "followed",
    "board-right",
];

const SHORT_RECORDING: usize = 12;

/// Something that is said of a program, or of one of its lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReportFact {
    pub words: String,
    pub line: Option<usize>,
}

impl ReportFact {
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), line: None }
    }

    pub fn at(words: impl Into<String>, line: usize) -> Self {
        Self { words: words.into(), line: Some(line) }
    }

    /// A fact as a mark gives it.
    pub fn read(words: &str, line: Option<usize>) -> Result<Self, String> {
        if !words.split(' ').next().is_some_and(|first| FIRST_WORDS.contains(&first)) {
            return Err(format!("`{words}` starts with none of {}", FIRST_WORDS.join(", ")));
        }
        Ok(Self { words: words.to_owned(), line })
    }

    /// Whether `vaguer` is this fact, perhaps without its line or its last words.
    pub fn implies(&self, vaguer: &Self) -> bool {
        let has_its_words = format!("{} ", self.words).starts_with(&format!("{} ", vaguer.words));
        has_its_words && (vaguer.line.is_none() || vaguer.line == self.line)
    }
}

impl fmt::Display for ReportFact {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{} (line {line})", self.words),
            None => formatter.write_str(&self.words),
        }
    }
}

/// The name of an enum's variant, as `endless-loop` for `EndlessLoop { line: 3 }`.
pub fn variant_name(value: impl Debug) -> String {
    kebab_case(&format!("{value:?}").chars().take_while(char::is_ascii_alphanumeric).collect::<String>())
}

fn kebab_case(word: &str) -> String {
    let mut name = String::new();
    for letter in word.chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('-');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

pub fn of_report(report: &Report) -> Vec<ReportFact> {
    let mut facts = of_outcome(report.verdict, report.line(), &report.findings);
    facts.push(ReportFact::new(format!("judged-as {}", report.problem.id())));
    if report.is_logic_right {
        facts.push(ReportFact::new("logic-right"));
    }
    if let Some(counterexample) = &report.counterexample {
        let is_tiny = counterexample.input.to_string().lines().count() <= 8;
        facts.push(ReportFact::new(if is_tiny { "counterexample tiny" } else { "counterexample large" }));
    }
    let suspects = report.suspects();
    facts.extend(suspects.first().map(|&line| ReportFact::at("first-suspect", line)));
    facts.extend(suspects.iter().map(|&line| ReportFact::at("suspect", line)));
    facts.extend(of_account(&Account::of(report)));
    facts.extend(report.replay().into_iter().flat_map(|replay| of_replay(replay)));
    facts
}

pub fn of_trial(trial: &Trial) -> Vec<ReportFact> {
    let mut facts = of_outcome(trial.verdict, trial.line(), &trial.findings);
    let words: Vec<&str> = trial.ending.printed.split_whitespace().take(30).collect();
    facts.push(ReportFact::new(format!("printed {}", words.join(" "))));
    facts.extend(trial.replay.iter().flat_map(|replay| of_short_recording(&replay.recording)));
    facts.extend(trial.replay.iter().flat_map(|replay| of_replay(replay)));
    facts
}

/// The variables that each line leaves, as `leaves {a=2 b=5}`, if few lines ran.
fn of_short_recording(recording: &Recording) -> Vec<ReportFact> {
    if recording.last_step() > SHORT_RECORDING {
        return Vec::new();
    }
    let mut facts = Vec::new();
    for step in 0..=recording.last_step() {
        let shown = recording.variables(step);
        let variables: Vec<String> = shown.iter().map(|shown| format!("{}={}", shown.name, shown.value)).collect();
        facts.push(ReportFact { words: format!("leaves {{{}}}", variables.join(" ")), line: recording.line(step) });
    }
    facts
}

fn of_outcome(verdict: Verdict, line: Option<usize>, findings: &[Finding]) -> Vec<ReportFact> {
    let mut facts = vec![ReportFact::new(format!("verdict {}", verdict.id()))];
    facts.extend(line.map(|line| ReportFact::at("line", line)));
    facts.extend(findings.first().map(|first| ReportFact::new(format!("first-finding {}", variant_name(first)))));
    for finding in findings {
        facts.push(ReportFact::new(format!("finding {}", variant_name(finding))));
        facts.extend(of_finding(finding));
    }
    facts
}

fn of_finding(finding: &Finding) -> Vec<ReportFact> {
    match finding {
        Finding::Alternative(Alternative::Variant(problem, verdict)) => {
            vec![ReportFact::new(format!("variant {} {}", problem.id(), verdict.id()))]
        }
        Finding::Alternative(Alternative::Sibling(problem)) => {
            vec![ReportFact::new(format!("sibling {}", problem.id()))]
        }
        Finding::ForeignLanguage(language) => vec![ReportFact::new(format!("foreign {}", variant_name(language)))],
        Finding::Slip(slip) => vec![ReportFact::new(format!("slip {}", variant_name(slip)))],
        Finding::Halted(halted) => match halted.halt {
            Halt::BrowserLimit(lack) => vec![ReportFact::new(format!("halt browser-limit {}", variant_name(lack)))],
            halt => vec![ReportFact::new(format!("halt {}", variant_name(halt)))],
        },
        Finding::Logic(logic) => logic.examination.faults.iter().flat_map(of_fault).collect(),
        Finding::HotLines(lines) => of_hot_lines(lines),
        Finding::NearTimeLimit(near) => of_hot_lines(&near.hot_lines),
        Finding::StrayPrints(stray) => {
            let mut facts = vec![ReportFact::new(format!("stray-prints {}", variant_name(stray.position)))];
            facts.extend(stray.lines.iter().map(|&line| ReportFact::at("blocker stray-prints", line)));
            facts
        }
        Finding::Blocker(blocker) => {
            let words = format!("blocker {} {}", variant_name(blocker.kind), blocker.detail.as_deref().unwrap_or(""));
            vec![ReportFact::at(words.trim_end(), blocker.line)]
        }
        Finding::OutsideArray(outside) => {
            vec![ReportFact::at(format!("outside-array {}", outside.overrun.index), outside.overrun.line)]
        }
        _ => Vec::new(),
    }
}

fn of_fault(fault: &Fault) -> Vec<ReportFact> {
    let claim = match &fault.claim {
        Claim::Rule(rule) => in_words(rule),
        Claim::Symptom(symptom, when) => format!("{} {}", variant_name(symptom), in_words(when)),
        Claim::Catalogued(suspect) => format!("catalogued {}", suspect.id()),
    };
    let mut facts = vec![ReportFact::new(format!("claim {claim}"))];
    for blamed in &fault.lines {
        facts.push(ReportFact::at(format!("reason {}", in_words(&blamed.reason.part)), blamed.line));
    }
    facts.extend(fault.example.as_ref().map(|_| ReportFact::new(format!("example {}", fault.stage.id()))));
    facts
}

/// A value without its field names, as `moves equal 1` for `Moves { band: Equal, by: 1 }`.
fn in_words(value: impl Debug) -> String {
    let text = format!("{value:?}");
    let words = text.split([' ', ',', '(', ')', '[', ']', '{', '}', '"']);
    words.filter(|word| !word.is_empty() && !word.ends_with(':')).map(kebab_case).collect::<Vec<_>>().join(" ")
}

fn of_hot_lines(lines: &[HotLine]) -> Vec<ReportFact> {
    lines.iter().map(|hot| ReportFact::at("hot", hot.line)).collect()
}

fn of_account(account: &Account) -> Vec<ReportFact> {
    let mut facts = Vec::new();
    for fault in &account.faults {
        let words = format!("fault {}", fault.stage);
        facts.push(ReportFact::new(&words));
        facts.extend(fault.lines.iter().map(|&line| ReportFact::at(&words, line)));
    }
    facts.extend(account.right_stages.iter().map(|stage| ReportFact::new(format!("stage-right {stage}"))));
    facts.extend(account.mistakes.iter().map(|id| ReportFact::new(format!("mistake {id}"))));
    facts
}

fn of_replay(replay: &Replay) -> Vec<ReportFact> {
    let mut facts = Vec::new();
    if !replay.boards.is_empty() {
        facts.push(ReportFact::new("followed"));
    }
    if replay.is_right_throughout() {
        facts.push(ReportFact::new("board-right"));
    }
    facts
}
