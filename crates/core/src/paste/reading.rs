//! What a text was found to hold.

use crate::tokens::Span;
use crate::{Input, Problem};

/// A remark on a text that was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Labels, prose or code were skipped.
    Skipped {
        /// The first of them.
        first: Span,
        /// On how many lines there were any.
        lines: usize,
    },
    /// Comment marks, quotes or code fences were skipped.
    Marks,
    /// Commas were read as separators.
    Commas,
    /// Full-width digits or a typographic dash were read as the plain characters.
    Lookalikes,
    /// The text also reads as an input of this problem.
    AlsoFits(Problem),
    /// What starts here looks like a further input, but could not be read.
    Unread(Span),
}

/// One input found in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pasted {
    /// The input itself.
    pub input: Input,
    /// From its first number to its last.
    pub span: Span,
    /// The answers written after it, if any.
    pub expected: Vec<i64>,
}

/// What a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The inputs in order; none only if the text is blank.
    pub inputs: Vec<Pasted>,
    /// Remarks on how they were read.
    pub notices: Vec<Notice>,
}

impl Pasted {
    /// The `text` that this was read from, with `input` in its place and all else kept.
    pub fn rewrite(&self, text: &str, input: &Input) -> String {
        let before = text.get(..self.span.start).unwrap_or_default();
        let after = text.get(self.span.end..).unwrap_or_default();
        let line_start = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let line_end = after.split(['\n', '\r']).next().unwrap_or_default();
        // An input inside a comment keeps the comment mark on each of its lines.
        let is_margin = line_start.chars().all(|char| char.is_whitespace() || "/#*>".contains(char));
        let margin = if is_margin && !line_start.contains("/*") { line_start } else { "" };
        // Words or numbers beside the input must not join its first or last line.
        let gap = |beside: &str| if beside.contains(char::is_alphanumeric) { "\n" } else { "" };
        let body = input.to_string().trim_end().replace('\n', &format!("\n{margin}"));
        format!("{before}{}{body}{}{after}", gap(line_start), gap(line_end))
    }
}
