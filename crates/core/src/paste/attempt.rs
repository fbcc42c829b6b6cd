//! Tries each problem's reader at one place, and picks the best reading or the best error.

use crate::gears::TEETH;
use crate::gears::format::{COMMAND_WIDTH, is_gear};
use crate::tokens::cursor::Cursor;
use crate::tokens::token::{Token, first_line, lines};
use crate::tokens::{Cause, Part, ReadError, Span};
use crate::{Input, Problem, Quantity};

/// The shortest input that can stand on one line: one gear and no command.
const SHORTEST_FLAT: usize = 3;
/// A longer line is not read as a line at all, which keeps many inputs on one line linear.
const LONGEST_FIRST_LINE: usize = 600;

/// A reading that succeeded.
pub(super) struct Found {
    pub(super) input: Input,
    /// How many tokens it took.
    pub(super) length: usize,
    pub(super) also_fits: Option<Problem>,
}

/// A reading that failed.
pub(super) struct Misread {
    pub(super) error: ReadError,
    pub(super) reach: Reach,
}

/// How far a reading got. The error of the one with the greatest reach is reported.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Reach {
    /// How many tokens were accepted.
    pub(super) tokens: usize,
    /// Whether the shape of the text suggested this problem.
    is_likely: bool,
}

/// Reads one input from the start of `tokens`, which is not empty, as any of `problems`.
pub(super) fn attempt(tokens: &[Token], problems: &[Problem], interruption: Option<Span>) -> Result<Found, Misread> {
    let first_line_length = first_line(tokens).len();
    let may_be_lines = first_line_length <= LONGEST_FIRST_LINE;
    let may_be_flat = first_line_length >= SHORTEST_FLAT;
    let was_meant_flat = !may_be_lines || is_lone_line(tokens);
    let likely = likely_problem(tokens);

    let mut longest: Option<Found> = None;
    let mut furthest: Option<Misread> = None;
    for &problem in problems {
        for flat in [false, true] {
            let is_possible = if flat { may_be_flat } else { may_be_lines };
            if !is_possible {
                continue;
            }
            let mut cursor = Cursor::new(tokens, flat, interruption);
            match (problem.description().format.read_cases)(problem, &mut cursor) {
                Ok(cases) => keep_longest(&mut longest, Input { problem, cases }, cursor.at),
                Err(error) => {
                    let reach = Reach { tokens: cursor.at, is_likely: problem == likely };
                    if flat == was_meant_flat && furthest.as_ref().is_none_or(|other| reach > other.reach) {
                        furthest = Some(Misread { error, reach });
                    }
                }
            }
        }
    }

    let error_at_start = |cause| ReadError { span: tokens[0].span(), cause };
    let mut misread = furthest.unwrap_or(Misread { error: error_at_start(Cause::NoInput), reach: Reach::default() });
    if problems.contains(&Problem::Magnets) && is_uncounted_case(tokens) {
        misread.error = error_at_start(Cause::Missing(Part::Count(Quantity::Cases)));
    }
    let Some(found) = longest else { return Err(misread) };
    // A short reading that leaves more than an answer unread must not hide the error of one that got further.
    let hides_an_error = tokens.len() - found.length > 1 && misread.reach.tokens > found.length;
    if hides_an_error { Err(misread) } else { Ok(found) }
}

/// Of readings that are equally long, the first stays, and remembers the problem of the second.
fn keep_longest(longest: &mut Option<Found>, input: Input, length: usize) {
    match longest {
        Some(kept) if length <= kept.length => {
            if length == kept.length && input.problem != kept.input.problem {
                kept.also_fits.get_or_insert(input.problem);
            }
        }
        _ => *longest = Some(Found { input, length, also_fits: None }),
    }
}

/// A count, four spaced gears and that many commands: a case of `magnets` on its own.
fn is_uncounted_case(tokens: &[Token]) -> bool {
    let mut ahead = lines(tokens);
    let Some([count]) = ahead.next() else { return false };
    let spaced_gears = ahead.by_ref().take(4).filter(|line| is_gear(line) && line.len() == TEETH).count();
    if spaced_gears < 4 {
        return false;
    }
    let commands = ahead.take_while(|line| line.len() == COMMAND_WIDTH).count();
    count.natural() == Some(commands)
}

/// Whether a block is one full line, perhaps with its answer below, and so meant as a flat input.
fn is_lone_line(tokens: &[Token]) -> bool {
    let line = first_line(tokens);
    let is_full = line.len() > SHORTEST_FLAT || line.iter().skip(1).any(Token::is_gear);
    is_full && !is_gear(line) && tokens.len() <= line.len() + 1
}

/// Settles whose error is reported when no reader gets past the first line.
fn likely_problem(tokens: &[Token]) -> Problem {
    let mut ahead = lines(tokens);
    let first = ahead.next().unwrap_or_default();
    let gears_below = ahead.take(4).take_while(|line| is_gear(line)).count();
    let is_long = |token: &Token| token.end - token.start >= 6;
    let is_gear_in_letters = first.len() == TEETH && !first[0].is_number();
    if is_gear(first) || gears_below == 3 || is_gear_in_letters {
        return Problem::Gears;
    }
    match first {
        [_] if gears_below > 0 => Problem::GearsMany,
        [only] if !is_long(only) => match lines(tokens).nth(1) {
            Some([count]) if count.is_number() && count.digits <= 3 => Problem::Magnets,
            _ => Problem::GearsMany,
        },
        [one, ..] if is_long(one) => Problem::Gears,
        [_, two, ..] if is_long(two) => Problem::GearsMany,
        _ => Problem::Disks,
    }
}
