//! Tries each problem's reader at one place, and picks the best reading or the best error.

use super::{Cause, Part, ReadError, Span};
use crate::gears::format::is_gear;
use crate::tokens::cursor::{Cursor, first_line, lines};
use crate::tokens::lexer::Token;
use crate::{Input, Problem, Quantity, disks, gears};

/// The shortest input that can stand on one line: one gear and no command.
const SHORTEST_FLAT: usize = 3;
/// A longer line is not read as a line at all, which keeps many inputs on one line linear.
const LONGEST_FIRST_LINE: usize = 600;

pub(super) struct Found {
    pub(super) input: Input,
    /// How many tokens it took.
    pub(super) length: usize,
    pub(super) also_fits: Option<Problem>,
}

pub(super) struct Miss {
    pub(super) error: ReadError,
    /// How many tokens were accepted, then whether the shape suggested this problem.
    pub(super) reach: (usize, bool),
}

/// Reads one input from the start of `tokens`, which is not empty, as any of `problems`.
pub(super) fn attempt(tokens: &[Token], problems: &[Problem], interruption: Option<Span>) -> Result<Found, Miss> {
    let line = first_line(tokens);
    let likely = likely_problem(tokens);
    let is_only_flat = line.len() > LONGEST_FIRST_LINE;
    let was_meant_flat = is_only_flat || is_lone_line(tokens);
    let modes =
        [false, true].into_iter().filter(|&flat| if flat { line.len() >= SHORTEST_FLAT } else { !is_only_flat });
    let mut best: Option<Found> = None;
    let mut miss = Miss { error: ReadError { span: tokens[0].span(), cause: Cause::NoInput }, reach: (0, false) };
    let mut has_failed = false;
    for &problem in problems {
        for flat in modes.clone() {
            let mut cursor = Cursor::new(tokens, flat, interruption);
            let read = if problem.has_gears() { gears::format::cases } else { disks::format::cases };
            match (read(problem, &mut cursor), &mut best) {
                (Ok(_), Some(best)) if cursor.at <= best.length => {
                    let is_tie = cursor.at == best.length && problem != best.input.problem;
                    best.also_fits = best.also_fits.or(is_tie.then_some(problem));
                }
                (Ok(cases), _) => {
                    best = Some(Found { input: Input { problem, cases }, length: cursor.at, also_fits: None })
                }
                (Err(error), _) => {
                    let reach = (cursor.at, problem == likely);
                    if flat == was_meant_flat && (!has_failed || reach > miss.reach) {
                        (miss, has_failed) = (Miss { error, reach }, true);
                    }
                }
            }
        }
    }
    if problems.contains(&Problem::Magnets) && is_uncounted_case(tokens) {
        miss.error = ReadError { span: tokens[0].span(), cause: Cause::Missing(Part::Count(Quantity::Cases)) };
    }
    // A short reading that leaves a mess must not hide the error of one that got further.
    best.filter(|found| tokens.len() - found.length <= 1 || miss.reach.0 <= found.length).ok_or(miss)
}

/// A count, four spaced gears and that many commands: a case of `magnets` on its own.
fn is_uncounted_case(tokens: &[Token]) -> bool {
    let mut ahead = lines(tokens);
    let Some([count]) = ahead.next() else { return false };
    ahead.by_ref().take(4).filter(|line| is_gear(line) && line.len() == gears::TEETH).count() == 4
        && count.natural() == Some(ahead.take_while(|line| line.len() == gears::format::COMMAND_WIDTH).count())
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
    match first {
        _ if is_gear(first) || gears_below == 3 || (first.len() == gears::TEETH && !first[0].is_number()) => {
            Problem::Gears
        }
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
