//! Tries small changes to a line, to see whether the fault may be on it.

use super::runner::passes_all;
use super::{Language, Runner, Source};
use crate::follow::{Lead, Reason};
use crate::generate::series;
use crate::{Input, Size};

const MOST_LINES: usize = 12;
const MOST_CHANGES: usize = 300;
const OTHER_CHECKS: u64 = 40;
const OPERATORS: [&[&str]; 7] = [
    &["<=", ">=", "==", "!=", "<", ">"],
    &["+", "-"],
    &["//", "/"],
    &[" and ", " or "],
    &["&&", "||"],
    &["True", "False", "true", "false"],
    &["break", "continue"],
];

/// Names that are easily taken for each other.
const TWINS: [[&str; 2]; 8] =
    [["N", "M"], ["n", "m"], ["i", "j"], ["x", "y"], ["r", "c"], ["nx", "ny"], ["nr", "nc"], ["dx", "dy"]];

/// Each text that differs from `line` by one operator, by a name's twin, or by one in a number.
fn changes(line: &str) -> Vec<String> {
    let (mut all, mut at) = (Vec::new(), 0);
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let is_name = |char: char| char.is_alphanumeric() || char == '_';
        let word = &rest[..rest.find(|char| !is_name(char)).unwrap_or(rest.len())];
        let operator =
            OPERATORS.iter().find_map(|group| Some((*group.iter().find(|old| rest.starts_with(**old))?, *group)));
        let (old, new): (&str, Vec<String>) = match (operator, word.parse::<i32>()) {
            (Some((old, group)), _) => {
                (old, group.iter().filter(|new| **new != old).map(|&new| new.to_owned()).collect())
            }
            (_, Ok(number @ 0..10_000)) => (word, vec![(number + 1).to_string(), (number - 1).to_string()]),
            _ => {
                let twins = TWINS.iter().filter(|twins| twins.contains(&word)).flatten().filter(|twin| **twin != word);
                (&rest[..word.len().max(first.len_utf8())], twins.map(|&twin| twin.to_owned()).collect())
            }
        };
        // What a string holds is data, such as a path or an address, and is never made up.
        let is_in_string = ['"', '\'', '`'].iter().any(|&quote| before.matches(quote).count() % 2 == 1);
        let new = if is_in_string { Vec::new() } else { new };
        all.extend(new.iter().map(|new| format!("{before}{new}{}", &rest[old.len()..])));
        at += old.len();
    }
    all
}

/// The suspects on which a change makes the failing inputs pass, and others too. None where compiling
/// takes too long to try.
pub(super) async fn leads<'a>(
    runner: &mut impl Runner,
    source: &Source,
    suspects: &[Lead],
    failing: impl Iterator<Item = &'a Input>,
) -> Vec<Lead> {
    if !matches!(source.language, Language::Python | Language::JavaScript) {
        return Vec::new();
    }
    let mut inputs: Vec<Input> = failing.cloned().collect();
    inputs.extend(inputs.first().map(|first| series(first.problem, Size::Small, OTHER_CHECKS)).into_iter().flatten());
    let (code, mut repaired): (Vec<&str>, _) = (source.code.split('\n').collect(), Vec::new());
    let changed = suspects
        .iter()
        .take(MOST_LINES)
        .flat_map(|&Lead { line, .. }| changes(code[line - 1]).into_iter().map(move |text| (line, text)));
    for (line, text) in changed.take(MOST_CHANGES) {
        let mut trial = code.clone();
        trial[line - 1] = &text;
        if !repaired.contains(&line)
            && runner.compile(&trial.join("\n")).await.fault.is_none()
            && passes_all(runner, inputs.iter().cloned()).await
        {
            repaired.push(line);
        }
    }
    runner.compile(&source.code).await;
    repaired.into_iter().map(|line| Lead { line, reason: Reason::Repairs }).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn strings_are_left_as_they_are() {
        assert_eq!(
            super::changes(r#"f("1.2 + i", '3<4', `5`, 7)"#),
            [r#"f("1.2 + i", '3<4', `5`, 8)"#, r#"f("1.2 + i", '3<4', `5`, 6)"#]
        );
    }
}
