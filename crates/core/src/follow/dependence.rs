//! Which lines a line depends on. It reads names and indentation, so it serves every language.

use std::ops::Range;

use super::ranking::Reason;
use super::recording::Recording;

const JUMPS: [&str; 3] = ["break", "continue", "return"];

pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|char: char| !char.is_alphanumeric() && char != '_').filter(|word| !word.is_empty())
}

fn without_comment<'a>(line: &'a str, comment: &str) -> &'a str {
    let mut before = line.match_indices(comment).map(|(at, _)| &line[..at]);
    before.find(|code| code.matches(['"', '\'']).count() % 2 == 0).unwrap_or(line)
}

pub(crate) struct Dependence<'a> {
    /// Without comments. Line 1 is at index 1.
    pub(crate) lines: Vec<&'a str>,
    recording: &'a Recording,
    window: Range<usize>,
}

impl<'a> Dependence<'a> {
    /// What happened within `window` counts before anything earlier.
    pub(crate) fn new(code: &'a str, comment: &str, recording: &'a Recording, window: Range<usize>) -> Self {
        let lines = code.split('\n').map(|line| without_comment(line, comment));
        Self { lines: [""].into_iter().chain(lines).collect(), recording, window }
    }

    fn indentation(&self, line: usize) -> Option<usize> {
        let text = self.lines.get(line)?;
        words(text).next()?;
        Some(
            text.chars()
                .map_while(|char| [(' ', 1), ('\t', 4)].iter().find(|(space, _)| *space == char))
                .map(|(_, width)| width)
                .sum(),
        )
    }

    /// The line that opens the block that this one is in, or the branch before an `else`.
    fn heading(&self, line: usize) -> Option<usize> {
        let is_alternative = matches!(words(self.lines.get(line)?).next(), Some("else" | "elif"));
        let own = self.indentation(line)? + usize::from(is_alternative);
        (1..line).rfind(|&other| self.indentation(other).is_some_and(|other| other < own))
    }

    fn block(&self, heading: usize) -> impl Iterator<Item = usize> {
        let own = self.indentation(heading);
        (heading + 1..self.lines.len())
            .take_while(move |&line| self.indentation(line).is_none_or(|inner| Some(inner) > own))
    }

    /// Whether a line is the other, stands next to it in its block, or is the loop that holds it alone.
    pub(crate) fn is_beside(&self, line: usize, other: usize) -> bool {
        let Some(heading) = (other < self.lines.len()).then(|| self.heading(other)) else { return false };
        let is_its_loop = heading == Some(line)
            && other == line + 1
            && self.has_word(line, &["for"])
            && self.heading(other + 1).is_none_or(|next| next != line);
        line == other
            || is_its_loop
            || (line.abs_diff(other) == 1
                && self.heading(line) == heading
                && !self.has_word(line, &["if", "for", "while"]))
    }

    pub(crate) fn has_word(&self, line: usize, wanted: &[&str]) -> bool {
        words(self.lines[line]).any(|word| wanted.contains(&word))
    }

    /// Whether a line has one of the words, or opens a block in which every statement does.
    pub(crate) fn only_leads_to(&self, line: usize, wanted: &[&str]) -> bool {
        let under = |line: usize| {
            self.block(line).filter(move |&inner| self.indentation(line).and(self.indentation(inner)).is_some())
        };
        let mut statements = under(line).filter(|&inner| under(inner).next().is_none()).peekable();
        self.has_word(line, wanted)
            || (statements.peek().is_some() && statements.all(|inner| self.has_word(inner, wanted)))
    }

    /// The lines that decide whether this one runs, and those that gave its variables their values.
    /// The board is left out: it was right when the stage began.
    pub(crate) fn sources(&self, line: usize, board: &[&str]) -> Vec<(usize, Reason)> {
        let heading = self.heading(line);
        let jumps =
            heading.into_iter().flat_map(|heading| self.block(heading)).filter(|&other| self.has_word(other, &JUMPS));
        let turns = self.recording.turns.get(self.window.clone()).unwrap_or_default();
        let callers = turns.iter().filter(|turn| turn.line == line).map(|turn| turn.caller);
        let mut sources: Vec<_> =
            heading.into_iter().chain(jumps).chain(callers).map(|line| (line, Reason::Decides)).collect();

        let goes_on =
            self.lines[line].trim_end().ends_with(['[', '(', ',']) || self.lines[line].trim_end().ends_with("= {");
        sources.extend(self.block(line).filter(|_| goes_on).map(|line| (line, Reason::Feeds)));
        let called = turns.iter().filter(|turn| turn.caller == line).map(|turn| turn.line);
        let returns = called.filter(|&inner| inner < self.lines.len() && self.has_word(inner, &["return"]));
        sources.extend(returns.map(|line| (line, Reason::Feeds)));
        for word in words(self.lines[line]).filter(|word| !board.contains(word)) {
            let named = self.recording.variables.iter().filter(|(name, _)| name.variable == word);
            let steps: Vec<usize> = named
                .flat_map(|(_, changes)| changes)
                .filter(|(_, value)| value.is_some())
                .map(|(step, _)| *step)
                .collect();
            let is_recent = steps.iter().any(|step| self.window.contains(step));
            let steps = steps
                .into_iter()
                .filter(|step| if is_recent { self.window.contains(step) } else { *step < self.window.end });
            sources.extend(steps.filter_map(|step| self.recording.line(step)).map(|line| (line, Reason::Feeds)));
            // A write that changed nothing is not in the recording, and a table of constants is set before it starts.
            let is_table = |other: &usize| self.indentation(*other) <= Some(4) && self.lines[*other].contains("-1");
            let assignments = (1..self.lines.len()).filter(|&other| self.assigns(other, word));
            sources.extend(
                assignments
                    .filter(|other| is_table(other) || word.len() > 1 && is_recent)
                    .map(|line| (line, Reason::Feeds)),
            );
        }
        sources.retain(|(source, _)| (1..self.lines.len()).contains(source));
        sources
    }

    fn assigns(&self, line: usize, name: &str) -> bool {
        let text = self.lines[line];
        let target = text.split_once('=').filter(|(_, value)| !value.starts_with('=')).map_or("", |(target, _)| target);
        words(target.split('[').next().unwrap_or(target)).last() == Some(name)
            || (words(target).any(|word| word == name) && text.contains("= {"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_counts_as_printing_only_if_all_under_it_prints() {
        let code = "for row in a:\n  n += 1\n  for x in row:\n    if x:\n      print(x)\n\n  print()\nn = 0";
        let recording = Recording::read("");
        let code = Dependence::new(code, "#", &recording, 0..0);
        let printing: Vec<_> = (1..=8).filter(|&line| code.only_leads_to(line, &["print"])).collect();
        assert_eq!(printing, [3, 4, 5, 7]);
    }
}
