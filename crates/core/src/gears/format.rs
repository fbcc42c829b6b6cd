//! The three input formats of the gears.

use std::fmt;

use super::rules::TEETH;
use crate::description::InputFormat;
use crate::tokens::cursor::{Announced, Cursor, error};
use crate::tokens::token::{Token, TokenKind, first_line, lines, span_of};
use crate::tokens::{Cause, Part, ReadError};
use crate::{Case, Command, Direction, Grid, Problem, Quantity};

pub(crate) const COMMAND_WIDTH: usize = 2;

pub(super) const FORMAT: InputFormat = InputFormat {
    separator: "",
    command_width: COMMAND_WIDTH,
    value_words: &[("N", 0), ("False", 0), ("false", 0), ("S", 1), ("True", 1), ("true", 1)],
    read_cases,
    write_start,
    print_command,
    further_judge_limits: |_, _| Vec::new(),
};

fn write_start(problem: Problem, case: &Case, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    let commands = case.commands.len();
    match problem {
        Problem::Magnets => writeln!(out, "{commands}\n{}", case.start.print(" ")),
        Problem::GearsMany => writeln!(out, "{}\n{}\n{commands}", case.start.row_count(), case.start.print("")),
        _ => writeln!(out, "{}\n{commands}", case.start.print("")),
    }
}

fn print_command(command: Command) -> String {
    let direction = match command.direction {
        Direction::Clockwise => 1,
        Direction::CounterClockwise => -1,
    };
    format!("{} {direction}", command.number)
}

fn read_cases(problem: Problem, cursor: &mut Cursor<'_>) -> Result<Vec<Case>, ReadError> {
    if problem == Problem::Magnets {
        return magnets(cursor);
    }
    let gears = match problem {
        Problem::GearsMany => cursor.count(problem.limit(Quantity::Gears))?,
        _ => four_gears(cursor),
    };
    let start = train(cursor, gears)?;
    let count = cursor.count(problem.limit(Quantity::Commands))?;
    let commands = commands(cursor, count, gears.count)?;
    Ok(vec![Case { start, commands }])
}

fn magnets(cursor: &mut Cursor<'_>) -> Result<Vec<Case>, ReadError> {
    let announced = cursor.count(Problem::Magnets.limit(Quantity::Cases))?;
    let mut cases = Vec::new();
    for found in 0..announced.count {
        cursor.expect_more(Part::Count(Quantity::Commands), announced, found)?;
        let count = cursor.count(Problem::Magnets.limit(Quantity::Commands))?;
        let gears = four_gears(cursor);
        let start = train(cursor, gears)?;
        let commands = commands(cursor, count, gears.count)?;
        cases.push(Case { start, commands });
        if !cursor.flat && found + 1 < announced.count {
            cursor.refuse_more_commands(count, COMMAND_WIDTH)?;
        }
    }
    if !cursor.flat && begins_case(cursor.rest()) {
        let extra = lines(cursor.rest()).filter(|line| is_gear(line)).count() / 4;
        return error(span_of(cursor.peek(1)), announced.miscounted(announced.count + extra));
    }
    Ok(cases)
}

/// A count, four gears and then a command, which is how only a case of `magnets` begins.
fn begins_case(tokens: &[Token]) -> bool {
    let ahead: Vec<&[Token]> = lines(tokens).take(6).collect();
    matches!(&ahead[..], [[_], gears @ .., [_, _]] if gears.len() == 4 && gears.iter().all(|line| is_gear(line)))
}

/// The count that a format with four gears leaves unsaid. Its errors point at the first gear.
fn four_gears(cursor: &Cursor<'_>) -> Announced {
    let span = if cursor.rest().is_empty() { cursor.last_span() } else { span_of(cursor.peek(1)) };
    Announced { quantity: Quantity::Gears, count: 4, span }
}

/// Whether a line is a gear, spaced or not.
pub(crate) fn is_gear(line: &[Token]) -> bool {
    line.len() <= TEETH && line.iter().all(|token| token.kind == TokenKind::Bits) && digit_count(line) == TEETH
}

fn digit_count(line: &[Token]) -> usize {
    line.iter().map(|token| usize::from(token.digits)).sum()
}

fn train(cursor: &mut Cursor<'_>, announced: Announced) -> Result<Grid, ReadError> {
    let mut values = Vec::new();
    for found in 0..announced.count {
        cursor.expect_more(Part::Gear, announced, found)?;
        let is_spaced =
            cursor.rest().iter().take(TEETH).all(|token| token.digits == 1 && token.kind == TokenKind::Bits);
        let line = cursor.peek(if is_spaced { TEETH } else { 1 });
        if found > 0 && !is_gear(line) && gears_have_ended(cursor) {
            return error(announced.span, announced.miscounted(found));
        }
        read_teeth(line, &mut values)?;
        cursor.at += line.len();
    }
    let extra = if cursor.flat {
        cursor.rest().iter().take_while(|token| token.is_gear()).count()
    } else {
        lines(cursor.rest()).take_while(|line| is_gear(line)).count()
    };
    if extra > 0 {
        return error(span_of(cursor.peek(1)), announced.miscounted(announced.count + extra));
    }
    Ok(Grid { columns: TEETH, values })
}

/// Whether what stands in a gear's place is the next part of the input, and not a short gear.
fn gears_have_ended(cursor: &Cursor<'_>) -> bool {
    let is_short = |line: &[Token]| line.iter().all(|token| token.is_number() && token.digits <= 4);
    if cursor.flat {
        return is_short(cursor.peek(2));
    }
    let mut ahead = lines(cursor.rest());
    let is_command = |line: &[Token]| line.len() == COMMAND_WIDTH && is_short(line);
    let Some(line) = ahead.next() else { return false };
    let is_count = line.len() == 1 && is_short(line) && ahead.next().is_none_or(is_command);
    is_count || is_command(line)
}

fn read_teeth(line: &[Token], values: &mut Vec<u16>) -> Result<(), ReadError> {
    if let Some(stray) = line.iter().find(|token| token.kind != TokenKind::Bits) {
        return error(stray.span(), Cause::ToothDigit);
    }
    if !is_gear(line) {
        return error(span_of(line), Cause::ToothCount(digit_count(line)));
    }
    for token in line {
        // A token holds its digits as one decimal number.
        for place in (0..u32::from(token.digits)).rev() {
            values.push((token.value / 10u32.pow(place) % 10) as u16);
        }
    }
    Ok(())
}

fn commands(cursor: &mut Cursor<'_>, announced: Announced, gears: usize) -> Result<Vec<Command>, ReadError> {
    let mut commands = Vec::new();
    for found in 0..announced.count {
        cursor.expect_more(Part::GearCommand, announced, found)?;
        let next_case_begins = !cursor.flat && cursor.peek(1).len() == 1 && is_gear(first_line(&cursor.rest()[1..]));
        if next_case_begins || cursor.peek(1).first().is_some_and(Token::is_gear) {
            return error(announced.span, announced.miscounted(found));
        }
        let line = cursor.take(Part::GearCommand, COMMAND_WIDTH)?;
        let number = match line[0].natural() {
            Some(0) => return error(line[0].span(), Cause::GearZero),
            Some(number) if number <= gears => number,
            _ => return error(line[0].span(), Cause::NoSuchGear(gears)),
        };
        let direction = match line[1].signed() {
            Some(1) => Direction::Clockwise,
            Some(-1) => Direction::CounterClockwise,
            _ => return error(line[1].span(), Cause::GearDirection),
        };
        commands.push(Command { number, direction, distance: 1 });
    }
    Ok(commands)
}
