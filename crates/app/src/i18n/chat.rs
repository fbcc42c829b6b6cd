//! A finding as plain text, to be pasted into a chat.

use dolligi_core::judge::Report;

use super::{Lang, faults, label, terms, verdicts};

/// The open fault's sentence and lines, or else the report's, with the input and both outputs.
pub fn message(lang: Lang, report: &Report, open_fault: usize) -> String {
    let counterexample = report.exhibit(open_fault).map(|exhibit| &*exhibit.counterexample);
    let (sentence, lines) = match report.faults().get(open_fault) {
        Some(fault) => {
            let lines = fault.lines.iter().map(|blamed| blamed.line).collect();
            (Some(faults::sentence(lang, report.problem, fault)), lines)
        }
        None => (verdicts::reason(lang, report), report.line().map_or(report.suspects(), |line| vec![line])),
    };

    let problem = terms::problem(lang, report.problem);
    let mut parts = vec![format!("[{problem}] {}", lang.of(verdicts::name(report.verdict)))];
    parts.extend(sentence);
    for line in lines {
        parts.push(format!("{}: {}", verdicts::line(lang, line), line_of(&report.code, line)));
    }
    if let Some(counterexample) = counterexample {
        let input = counterexample.input.to_string();
        parts.push(format!("\n{}:\n{}\n", lang.of(label::COUNTEREXAMPLE), input.trim_end()));
        parts.push(format!("{}: {}", lang.of(label::EXPECTED), counterexample.expected));
        let error = gist(&counterexample.ending.message);
        parts.push(format!("{}: {}", lang.of(label::YOURS), [&counterexample.got, error].join(" ").trim()));
    }
    parts.join("\n")
}

/// The line of a runtime's message that names the error. Python has it last, and the others first.
pub fn gist(message: &str) -> &str {
    let mut lines = message.trim().lines();
    let is_python = message.trim_start().starts_with("Traceback");
    let line = if is_python { lines.next_back() } else { lines.next() };
    line.unwrap_or_default()
}

/// A line of code, counted from 1, without its indentation.
pub fn line_of(code: &str, line: usize) -> &str {
    line.checked_sub(1).and_then(|index| code.lines().nth(index)).unwrap_or_default().trim()
}
