//! The story of a solution as a blog post: what was wrong with each attempt, what changed, and the final code.

use std::fmt::Write;
use std::rc::Rc;

use similar::ChangeTag;

use super::markdown::{fenced, plain};
use crate::i18n::{Lang, label, library, terms, write_up};
use crate::library::{FaultNote, Occasion, Solution, Summary, Version};
use crate::revision;

/// Oldest first, each with what came of it.
pub fn attempts(versions: &[Rc<Version>]) -> impl Iterator<Item = (&Version, &Summary)> {
    let runs = versions.iter().rev().filter(|version| version.occasion == Occasion::Run);
    runs.filter_map(|version| Some((&**version, version.summary.as_ref()?)))
}

/// Attempts and faults count from 1.
pub fn picture_name(attempt: usize, fault: usize) -> String {
    format!("attempt-{attempt}-{fault}.png")
}

/// `pictures` are the names of those that were drawn.
pub fn markdown(lang: Lang, solution: &Solution, versions: &[Rc<Version>], pictures: &[String]) -> String {
    let attempts: Vec<_> = attempts(versions).collect();
    let mut parts = vec![format!("# {}", terms::problem(lang, solution.problem))];
    parts.push(plain(&library::solution_name(lang, solution)));
    for (index, &(version, summary)) in attempts.iter().enumerate() {
        let number = index + 1;
        parts.push(format!("## {}: {}", library::attempt(lang, number), lang.of(library::standing(summary.standing))));
        if summary.faults.is_empty() {
            parts.extend(summary.reason.as_ref().map(|reason| plain(reason.in_lang(lang))));
        }
        for (index, fault) in summary.faults.iter().enumerate() {
            let picture = picture_name(number, index + 1);
            parts.extend(fault_parts(lang, version, fault, pictures.contains(&picture).then_some(&picture)));
        }
        parts.extend(counterexample_parts(lang, summary));
        let next = attempts.get(index + 1).map_or(&solution.code, |(next, _)| &next.code);
        if *next != version.code {
            parts.push(format!("### {}", lang.of(write_up::CHANGE)));
            parts.push(fenced("diff", &diff(&version.code, next)));
        }
    }
    parts.push(format!("## {}", lang.of(write_up::FINAL_CODE)));
    if attempts.last().is_none_or(|(last, _)| last.code != solution.code) {
        parts.push(lang.of(write_up::NOT_RUN_SINCE).to_owned());
    }
    parts.push(fenced(solution.language_in_force().id(), &solution.code));
    parts.join("\n\n") + "\n"
}

fn fault_parts(lang: Lang, version: &Version, fault: &FaultNote, picture: Option<&String>) -> Vec<String> {
    let mut parts = vec![format!("**{}**", plain(fault.sentence.in_lang(lang)))];
    let mut quoted = String::new();
    for &line in &fault.lines {
        if let Some(text) = line.checked_sub(1).and_then(|index| version.code.lines().nth(index)) {
            _ = writeln!(quoted, "{line}: {}", text.trim());
        }
    }
    if !quoted.is_empty() {
        parts.push(fenced(version.language.id(), &quoted));
    }
    parts.extend(picture.map(|picture| format!("![{}]({picture})", lang.of(write_up::PICTURE))));
    parts
}

fn counterexample_parts(lang: Lang, summary: &Summary) -> Vec<String> {
    let Some(input) = &summary.counterexample else { return Vec::new() };
    vec![
        format!("### {}", lang.of(label::COUNTEREXAMPLE)),
        fenced("text", input),
        lang.of(write_up::EXPECTED).to_owned(),
        fenced("text", &summary.expected),
        lang.of(write_up::GOT).to_owned(),
        fenced("text", &summary.got),
    ]
}

fn diff(old: &str, new: &str) -> String {
    let mut text = String::new();
    for (index, hunk) in revision::hunks(old, new).iter().enumerate() {
        if index > 0 {
            text.push_str("@@\n");
        }
        for line in hunk {
            let sign = match line.tag {
                ChangeTag::Equal => ' ',
                ChangeTag::Delete => '-',
                ChangeTag::Insert => '+',
            };
            _ = writeln!(text, "{sign}{}", line.text);
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use dolligi_core::Problem;

    use super::*;
    use crate::library::Address;
    use crate::state::tests::*;
    use crate::state::{Action, Shelving};

    #[test]
    fn it_tells_each_attempt_and_keeps_the_users_text_as_text() {
        let mut state = judged("x = 1\nprint('```')", report(Problem::Gears, Some(GEARS)));
        let rename = Shelving::Rename("<b>[a](b)".into());
        for action in [
            written("x = 2\nprint('```')"),
            Action::Shelve(Address::Solution(state.desk.id.clone()), rename),
            Action::Run,
        ] {
            state.apply(action);
        }
        state.apply(finish(&state, report(Problem::Gears, None)));
        let text = markdown(Lang::English, &state.open_solution().unwrap(), &state.versions(), &[]);
        for part in [
            r"\<b\>\[a\]\(b\)",
            "## Attempt 1: Wrong answer",
            &format!("```text\n{GEARS}```"),
            "````diff\n-x = 1\n+x = 2\n",
            "## Attempt 2: Passed\n\n## Final code\n\n````python\nx = 2\nprint('```')\n````\n",
        ] {
            assert!(text.contains(part), "{part}\n{text}");
        }
    }
}
