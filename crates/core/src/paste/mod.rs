//! Reading an input out of text as people paste it. `docs/input-formats.md` has the rules.
//!
//! `sections` sorts the lines into blocks of numbers and the text
//! around them, and `detect` tries each problem's reader on each block.

mod attempt;
mod detect;
mod labels;
mod sections;

use std::rc::Rc;

use crate::job::{Fuel, at_once};
use crate::tokens::lexer::{self, ZeroWidth};
pub use crate::tokens::{Cause, Part, ReadError, Span};
use crate::{Input, Job, Problem};

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 4 * 1024 * 1024;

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

/// Reads every input in `text`, detecting the problem unless one is `chosen`.
///
/// ```
/// let reading = dolligi_core::paste::read("입력: 2 2 1  1 2  3 4  2 0 1\n답: 10", None).unwrap();
/// assert_eq!(reading.inputs[0].input.answers(), [10]);
/// assert_eq!(reading.inputs[0].expected, [10]);
/// ```
///
/// # Errors
/// Where and why the reading that got furthest failed.
pub fn read(text: &str, chosen: Option<Problem>) -> Result<Reading, ReadError> {
    at_once(async |fuel| read_with(text, chosen, fuel).await)
}

/// [`read`], for a text so long that reading it should be able to pause.
pub fn read_in_slices(text: Rc<str>, chosen: Option<Problem>) -> Job<Result<Reading, ReadError>> {
    Job::new(async move |fuel| read_with(&text, chosen, &fuel).await)
}

async fn read_with(text: &str, chosen: Option<Problem>, fuel: &Fuel) -> Result<Reading, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError { span: Span { start: 0, end: 0, line: 1 }, cause: Cause::TextTooLong });
    }
    let attempt =
        async |zero_width| detect::read_all(text, &sections::Sections::of(text, zero_width, fuel).await, chosen);
    match attempt(ZeroWidth::Invisible).await {
        Err(error) if !text.is_ascii() && text.trim_start_matches('\u{feff}').contains(lexer::is_zero_width) => {
            attempt(ZeroWidth::Separates).await.map_err(|_| error)
        }
        result => result,
    }
}

/// The first input of a text that is part of this crate.
pub(crate) fn built_in(text: &str, problem: Problem) -> Option<Input> {
    Some(read(text, Some(problem)).ok()?.inputs.into_iter().next()?.input)
}

impl Pasted {
    /// The `text` that this was read from, with `input` in its place and all else kept.
    pub fn rewrite(&self, text: &str, input: &Input) -> String {
        let before = text.get(..self.span.start).unwrap_or_default();
        let after = text.get(self.span.end..).unwrap_or_default();
        let line_start = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let line_end = after.split(['\n', '\r']).next().unwrap_or_default();
        let is_margin = line_start.chars().all(|char| char.is_whitespace() || "/#*>".contains(char));
        let margin = if is_margin && !line_start.contains("/*") { line_start } else { "" };
        // Words or numbers beside the input must not join its first or last line.
        let gap = |beside: &str| if beside.contains(char::is_alphanumeric) { "\n" } else { "" };
        let body = input.to_string().trim_end().replace('\n', &format!("\n{margin}"));
        format!("{before}{}{body}{}{after}", gap(line_start), gap(line_end))
    }
}
