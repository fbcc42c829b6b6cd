//! Changing a case of the disks.

use std::ops::Range;

use crate::description::Editing;
use crate::{Case, Cell, Command, Limit, Problem, Quantity};

pub(super) const EDITING: Editing =
    Editing { fresh_value, check_command, remove_rows: remove_disks, cut_rows: cut_disks, simpler_commands };

/// A digit that differs from those of the new cells beside it.
fn fresh_value(cell: Cell) -> u16 {
    ((cell.row * 2 + cell.column) % 9 + 1) as u16
}

fn check_command(problem: Problem, _: &Case, command: Command) -> Result<Command, Limit> {
    problem.limit(Quantity::Multiple).check(command.number)?;
    problem.limit(Quantity::Distance).check(command.distance)?;
    Ok(command)
}

/// A command names multiples, not a disk, so it goes only if no disk has its x as a number any more.
fn remove_disks(case: &mut Case, disks: Range<usize>) {
    let count = case.start.row_count();
    let lost_numbers = count - disks.len() + 1..=count;
    case.commands.retain(|command| !lost_numbers.contains(&command.number));
    case.start.remove_rows(disks);
}

/// Every command stays, and still turns a disk.
fn cut_disks(case: &mut Case, disks: Range<usize>) {
    case.start.remove_rows(disks);
    let outermost = case.start.row_count();
    for command in &mut case.commands {
        command.number = command.number.min(outermost);
    }
}

fn simpler_commands(command: Command) -> Vec<Command> {
    vec![Command { distance: 1, ..command }, Command { number: command.number.min(2), ..command }]
}
