//! The input format of the disks.

use std::fmt;

use crate::description::InputFormat;
use crate::tokens::cursor::{Announced, Cursor, announced, error, within};
use crate::tokens::token::lines;
use crate::tokens::{Cause, Part, ReadError};
use crate::{Case, Command, Direction, Grid, Limit, Problem, Quantity};

const COMMAND_WIDTH: usize = 3;

pub(super) const FORMAT: InputFormat = InputFormat {
    separator: " ",
    command_width: COMMAND_WIDTH,
    value_words: &[],
    read_cases,
    write_start,
    print_command,
    further_judge_limits,
};

fn write_start(_: Problem, Case { start, commands }: &Case, out: &mut fmt::Formatter<'_>) -> fmt::Result {
    writeln!(out, "{} {} {}", start.row_count(), start.columns, commands.len())?;
    writeln!(out, "{}", start.print(" "))
}

fn print_command(command: Command) -> String {
    let direction = match command.direction {
        Direction::Clockwise => 0,
        Direction::CounterClockwise => 1,
    };
    format!("{} {direction} {}", command.number, command.distance)
}

fn further_judge_limits(problem: Problem, Case { start, commands }: &Case) -> Vec<(Limit, usize)> {
    let largest_number = start.values.iter().max().map_or(1, |&largest| largest.into());
    let mut limits = vec![
        (problem.judge_limit(Quantity::Positions), start.columns),
        (problem.judge_limit(Quantity::Number), largest_number),
    ];
    for command in commands {
        limits.push((Quantity::Multiple.within(2, start.row_count().max(2)), command.number));
        limits.push((Quantity::Distance.within(1, start.columns - 1), command.distance));
    }
    limits
}

/// The line `N M T`.
struct Sizes {
    disks: Announced,
    positions: usize,
    commands: Announced,
}

fn read_cases(problem: Problem, cursor: &mut Cursor<'_>) -> Result<Vec<Case>, ReadError> {
    let sizes = match sizes(problem, cursor) {
        Ok(sizes) => sizes,
        Err(error) => {
            if cursor.flat {
                // Any three tokens of a flat input pass for a header, so taking them was no progress.
                cursor.at = 0;
            }
            return Err(error);
        }
    };
    let start = board(problem, cursor, &sizes)?;
    let mut commands = Vec::new();
    for found in 0..sizes.commands.count {
        cursor.expect_more(Part::DiskCommand, sizes.commands, found)?;
        commands.push(command(problem, cursor)?);
    }
    Ok(vec![Case { start, commands }])
}

fn sizes(problem: Problem, cursor: &mut Cursor<'_>) -> Result<Sizes, ReadError> {
    let header = cursor.take(Part::Header, 3)?;
    Ok(Sizes {
        disks: announced(header[0], problem.limit(Quantity::Disks))?,
        positions: announced(header[1], problem.limit(Quantity::Positions))?.count,
        commands: announced(header[2], problem.limit(Quantity::Commands))?,
    })
}

fn board(problem: Problem, cursor: &mut Cursor<'_>, sizes: &Sizes) -> Result<Grid, ReadError> {
    let can_tell_commands_from_disks = !cursor.flat && sizes.positions != COMMAND_WIDTH;
    let mut values = Vec::new();
    for found in 0..sizes.disks.count {
        cursor.expect_more(Part::Disk, sizes.disks, found)?;
        if can_tell_commands_from_disks && only_commands_remain(cursor, sizes.commands.count) {
            return error(sizes.disks.span, sizes.disks.miscounted(found));
        }
        for &token in cursor.take(Part::Disk, sizes.positions)? {
            if token.natural().is_none_or(|value| value == 0) {
                return error(token.span(), Cause::NotPositive);
            }
            values.push(within(token, problem.limit(Quantity::Number))? as u16);
        }
    }
    Ok(Grid { columns: sizes.positions, values })
}

/// Whether the rest is exactly the announced commands, perhaps with an answer below them.
fn only_commands_remain(cursor: &Cursor<'_>, commands: usize) -> bool {
    let rest = cursor.rest();
    let command_lines = lines(rest).take_while(|line| line.len() == COMMAND_WIDTH).take(commands + 1).count();
    if commands == 0 || command_lines != commands {
        return false;
    }
    let has_direction = rest[1].natural().is_some_and(|direction| direction <= 1);
    has_direction && rest.len() <= commands * COMMAND_WIDTH + 1
}

fn command(problem: Problem, cursor: &mut Cursor<'_>) -> Result<Command, ReadError> {
    let line = cursor.take(Part::DiskCommand, COMMAND_WIDTH)?;
    let number = within(line[0], problem.limit(Quantity::Multiple))?;
    let direction = match line[1].natural() {
        Some(0) => Direction::Clockwise,
        Some(1) => Direction::CounterClockwise,
        _ => return error(line[1].span(), Cause::DiskDirection),
    };
    Ok(Command { number, direction, distance: within(line[2], problem.limit(Quantity::Distance))? })
}
