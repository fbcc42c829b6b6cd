//! The input format of the disks.

use crate::tokens::cursor::{Announced, Cursor, announced, error, within};
use crate::tokens::token::lines;
use crate::tokens::{Cause, Part, ReadError};
use crate::{Case, Command, Direction, Grid, Problem, Quantity};

pub(crate) const COMMAND_WIDTH: usize = 3;

pub(crate) fn cases(problem: Problem, cursor: &mut Cursor<'_>) -> Result<Vec<Case>, ReadError> {
    let header = cursor.take(Part::Header, 3)?;
    let [disks, positions, count] = [(0, Quantity::Disks), (1, Quantity::Positions), (2, Quantity::Commands)]
        .map(|(index, quantity)| announced(header[index], problem.limit(quantity)));
    if cursor.flat && [&disks, &positions, &count].iter().any(|size| size.is_err()) {
        // Any three tokens of a flat input pass for a header, so that is no progress.
        cursor.at = 0;
    }
    let (disks, columns, count) = (disks?, positions?.count, count?);
    let mut values = Vec::new();
    for found in 0..disks.count {
        cursor.expect_more(Part::Disk, disks, found)?;
        if !cursor.flat && columns != COMMAND_WIDTH && only_commands_remain(cursor, count) {
            return error(disks.span, disks.miscounted(found));
        }
        for &token in cursor.take(Part::Disk, columns)? {
            if token.natural().is_none_or(|value| value == 0) {
                return error(token.span(), Cause::NotPositive);
            }
            values.push(within(token, problem.limit(Quantity::Number))? as u16);
        }
    }
    let commands = (0..count.count).map(|found| {
        cursor.expect_more(Part::DiskCommand, count, found)?;
        command(problem, cursor)
    });
    Ok(vec![Case { start: Grid { columns, values }, commands: commands.collect::<Result<_, _>>()? }])
}

fn only_commands_remain(cursor: &Cursor<'_>, commands: Announced) -> bool {
    let widths = lines(cursor.rest()).take_while(|line| line.len() == COMMAND_WIDTH);
    commands.count > 0 && widths.take(commands.count + 1).count() == commands.count && {
        let direction = cursor.rest()[1].natural();
        direction.is_some_and(|direction| direction <= 1) && cursor.rest().len() <= commands.count * COMMAND_WIDTH + 1
    }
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
