//! Reading an input out of text as people paste it. `docs/input-formats.md` has the rules.
//!
//! `sections` sorts the lines into blocks of numbers and the text around them. `detect` walks the
//! blocks, and `attempt` tries each problem's reader on one.

mod attempt;
mod detect;
mod labels;
mod reading;
mod sections;
mod typos;

use std::rc::Rc;

use crate::job::{Fuel, at_once};
use crate::tokens::lexer::{ZeroWidth, is_zero_width};
pub use crate::tokens::{Cause, Part, ReadError, Span};
use crate::{Input, Job, Problem};
pub use reading::{Notice, Pasted, Reading};
use sections::TextSections;

/// The longest text that is read, in bytes.
pub const MAX_TEXT_BYTES: usize = 4 * 1024 * 1024;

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
        return Err(ReadError { span: Span::TEXT_START, cause: Cause::TextTooLong });
    }
    let read_as = async |zero_width| {
        let sections = TextSections::of(text, zero_width, fuel).await;
        detect::read_all(text, &sections, chosen)
    };
    let reading = read_as(ZeroWidth::Invisible).await;
    // Some pages put a zero-width space where a space should be.
    if reading.is_err() && has_inner_zero_width(text) {
        return read_as(ZeroWidth::Separates).await.or(reading);
    }
    reading
}

fn has_inner_zero_width(text: &str) -> bool {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    !text.is_ascii() && text.trim_start_matches(BYTE_ORDER_MARK).contains(is_zero_width)
}

/// The first input of a text that is part of this crate.
pub(crate) fn built_in(text: &str, problem: Problem) -> Option<Input> {
    Some(read(text, Some(problem)).ok()?.inputs.into_iter().next()?.input)
}
