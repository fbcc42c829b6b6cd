//! A test that is a program, with what must be said of it marked in comments.
//!
//! A mark starts with `//~` or `#~`, and is taken off before the program is judged. Several may share a line,
//! with `;` between them. After code a mark is about that line; alone on its line it is about the program.
//!
//! | Mark | Meaning |
//! |---|---|
//! | `problem disks` | The problem in force. Required |
//! | `verdict wrong-answer` | Required |
//! | Any other [`ReportFact`], or its first words | The report holds it |
//! | `FACT @ TEXT` | It holds on the first line that contains the text |
//! | `or FACT` | This would do in place of the last mark with the same words |
//! | `no FACT` | The report does not hold it |
//! | `debug TEXT` | The report's `Debug` form contains the text |
//! | `like PATH` | The program is that file, without its marks. The path starts at the checkout |
//! | `change OLD => NEW` | The first `OLD` in the program is replaced. `↵` is a line end |
//! | `unchosen` | The user has not chosen the problem, so its variant is judged too |
//! | `hasty` | The time limit is a sixteenth of the real one |
//! | `try`, `try 1 2 / 3 4` | One run, as with Try, in place of judging: on a small input, or on these lines |
//!
//! `debug`, `change` and `@` take the rest of their line.

use std::fs;

use dolligi_core::{Input, Problem, Size, paste};

use crate::facts::ReportFact;
use crate::paths;

/// A program and what must be said of it.
#[derive(Debug)]
pub struct MarkedProgram {
    /// Without its marks.
    pub code: String,
    pub problem: Problem,
    pub is_problem_chosen: bool,
    pub is_hasty: bool,
    /// The input of its one run, if it is not to be judged.
    pub tried_on: Option<Input>,
    expectations: Vec<Expectation>,
}

#[derive(Debug)]
enum Expectation {
    AnyOf(Vec<ReportFact>),
    Absent(ReportFact),
    InDebug(String),
}

struct MarkComment<'a> {
    text: &'a str,
    /// Its line, if that holds code.
    line: Option<usize>,
}

impl<'a> MarkComment<'a> {
    fn keyword_and_rest(&self) -> (&'a str, &'a str) {
        self.text.split_once(' ').unwrap_or((self.text, ""))
    }
}

impl MarkedProgram {
    pub fn read(text: &str) -> Result<Self, String> {
        let marks = marks(text);
        let rest_of = |wanted| {
            let mut parts = marks.iter().map(MarkComment::keyword_and_rest);
            parts.find(|&(keyword, _)| keyword == wanted).map(|(_, rest)| rest)
        };
        rest_of("verdict").ok_or("The mark `verdict` is missing")?;
        let id = rest_of("problem").ok_or("The mark `problem` is missing")?;
        let problem = Problem::from_id(id).ok_or(format!("`{id}` is no problem"))?;
        let code = code(text, &marks)?;
        Ok(Self {
            problem,
            is_problem_chosen: rest_of("unchosen").is_none(),
            is_hasty: rest_of("hasty").is_some(),
            tried_on: rest_of("try").map(|lines| input(lines, problem)).transpose()?,
            expectations: expectations(&marks, &code)?,
            code,
        })
    }

    /// A program without marks, of which one fact of each list must hold.
    pub fn expecting(code: String, problem: Problem, lists: Vec<Vec<ReportFact>>) -> Self {
        let expectations = lists.into_iter().map(Expectation::AnyOf).collect();
        Self { code, problem, is_problem_chosen: true, is_hasty: false, tried_on: None, expectations }
    }

    /// One sentence for each mark that does not hold.
    pub fn complaints(&self, facts: &[ReportFact], debug: &str) -> Vec<String> {
        let holds = |expected: &ReportFact| facts.iter().any(|fact| fact.implies(expected));
        let mut complaints = Vec::new();
        for expectation in &self.expectations {
            match expectation {
                Expectation::AnyOf(alternatives) if !alternatives.iter().any(holds) => {
                    let alternatives: Vec<String> = alternatives.iter().map(ReportFact::to_string).collect();
                    complaints.push(format!("Missing: {}", alternatives.join(", or ")));
                }
                Expectation::Absent(fact) if holds(fact) => complaints.push(format!("Unwanted: {fact}")),
                Expectation::InDebug(text) if !debug.contains(text) => {
                    complaints.push(format!("Missing from the Debug form: {text}"));
                }
                _ => {}
            }
        }
        complaints
    }
}

/// A line's code, and its marks if it has any.
fn split(line: &str) -> (&str, Option<&str>) {
    match line.split_once("//~").or_else(|| line.split_once("#~")) {
        Some((code, marks)) => (code.trim_end(), Some(marks.trim())),
        None => (line, None),
    }
}

/// Every line keeps its number.
fn without_marks(text: &str) -> String {
    text.lines().flat_map(|line| [split(line).0, "\n"]).collect()
}

fn marks(text: &str) -> Vec<MarkComment<'_>> {
    let mut marks = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let (code, mut unread) = split(line);
        let line = (!code.is_empty()).then_some(number);
        while let Some(rest) = unread {
            let (text, later) = match rest.split_once(';') {
                Some((first, later)) if !takes_the_rest(first) => (first.trim_end(), Some(later.trim_start())),
                _ => (rest, None),
            };
            marks.push(MarkComment { text, line });
            unread = later;
        }
    }
    marks
}

fn takes_the_rest(mark: &str) -> bool {
    mark.starts_with("change ") || mark.starts_with("debug ") || mark.contains(" @ ")
}

fn code(text: &str, marks: &[MarkComment]) -> Result<String, String> {
    let mut code = without_marks(text);
    for mark in marks {
        match mark.keyword_and_rest() {
            ("like", path) => {
                let other = fs::read_to_string(paths::root().join(path)).map_err(|error| format!("{path}: {error}"))?;
                code = without_marks(&other);
            }
            ("change", change) => code = changed(&code, &change.replace('↵', "\n"))?,
            _ => {}
        }
    }
    Ok(code)
}

fn changed(code: &str, change: &str) -> Result<String, String> {
    let (old, new) = change.split_once(" =>").ok_or(format!("`change {change}` has no ` =>`"))?;
    if !code.contains(old) {
        return Err(format!("The program has no `{old}`"));
    }
    Ok(code.replacen(old, new.strip_prefix(' ').unwrap_or(new), 1))
}

fn input(lines: &str, problem: Problem) -> Result<Input, String> {
    if lines.is_empty() {
        return Ok(Input::generate(problem, Size::Small, 1));
    }
    let reading = paste::read(&lines.replace(" / ", "\n"), Some(problem)).map_err(|error| format!("{error:?}"))?;
    Ok(reading.inputs.first().ok_or("`try` has no input")?.input.clone())
}

fn expectations(marks: &[MarkComment], code: &str) -> Result<Vec<Expectation>, String> {
    let mut expectations = Vec::new();
    for mark in marks {
        match mark.keyword_and_rest() {
            ("problem" | "like" | "change" | "unchosen" | "hasty" | "try", _) => {}
            ("debug", text) => expectations.push(Expectation::InDebug(text.to_owned())),
            ("no", text) => expectations.push(Expectation::Absent(fact(text, mark.line, code)?)),
            ("or", text) => add_alternative(&mut expectations, fact(text, mark.line, code)?)?,
            _ => expectations.push(Expectation::AnyOf(vec![fact(mark.text, mark.line, code)?])),
        }
    }
    Ok(expectations)
}

fn fact(text: &str, own_line: Option<usize>, code: &str) -> Result<ReportFact, String> {
    let Some((words, place)) = text.split_once(" @ ") else { return ReportFact::read(text, own_line) };
    let index = code.lines().position(|line| line.contains(place)).ok_or(format!("The program has no `{place}`"))?;
    ReportFact::read(words, Some(index + 1))
}

fn add_alternative(expectations: &mut [Expectation], alternative: ReportFact) -> Result<(), String> {
    for expectation in expectations.iter_mut().rev() {
        if let Expectation::AnyOf(alternatives) = expectation
            && alternatives.iter().any(|fact| fact.words == alternative.words)
        {
            alternatives.push(alternative);
            return Ok(());
        }
    }
    Err(format!("`or {}` follows no such mark", alternative.words))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROGRAM: &str = "#~ problem disks; verdict wrong-answer\na = 1  #~ fault turn\nb = 2  #~ or fault turn\n\
        #~ no blocker; debug a; b\n#~ change a = 1 => a = 3; c = 4\n";

    #[test]
    fn marks_are_taken_off_and_lines_keep_their_numbers() {
        assert_eq!(MarkedProgram::read(PROGRAM).unwrap().code, "\na = 3; c = 4\nb = 2\n\n\n");
    }

    #[test]
    fn each_mark_can_hold_and_can_fail() {
        let program = MarkedProgram::read(PROGRAM).unwrap();
        let right = [ReportFact::new("verdict wrong-answer"), ReportFact::at("fault turn", 3)];
        assert_eq!(program.complaints(&right, "a; b"), [""; 0]);
        let wrong =
            [ReportFact::new("verdict passed"), ReportFact::at("fault turn", 4), ReportFact::at("blocker pause", 1)];
        assert_eq!(
            program.complaints(&wrong, "a"),
            [
                "Missing: verdict wrong-answer",
                "Missing: fault turn (line 2), or fault turn (line 3)",
                "Unwanted: blocker",
                "Missing from the Debug form: a; b",
            ]
        );
    }

    #[test]
    fn a_line_can_be_named_by_its_text() {
        let program =
            MarkedProgram::read("a\n#~ problem gears; verdict passed; line @ b; c\n#~ change a => a↵b; c").unwrap();
        assert_eq!(program.complaints(&[ReportFact::new("verdict passed")], ""), ["Missing: line (line 2)"]);
    }

    #[test]
    fn a_mark_that_could_never_fail_is_refused() {
        for mistake in ["no blokcer", "or suspect", "change z => y", "line @ z"] {
            assert!(MarkedProgram::read(&format!("{PROGRAM}#~ {mistake}")).is_err(), "{mistake}");
        }
        assert!(MarkedProgram::read("#~ problem disks").is_err());
    }
}
