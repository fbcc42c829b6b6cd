//! Changing a case of the gears.

use std::ops::Range;

use crate::description::Editing;
use crate::{Case, Command, Limit, Problem, Quantity};

const NORTH: u16 = 0;

pub(super) const EDITING: Editing = Editing {
    fresh_value: |_| NORTH,
    check_command,
    remove_rows: remove_gears,
    cut_rows: remove_gears,
    simpler_commands: |_| Vec::new(),
};

fn check_command(_: Problem, case: &Case, command: Command) -> Result<Command, Limit> {
    Quantity::Gears.within(1, case.start.row_count()).check(command.number)?;
    Ok(Command { distance: 1, ..command })
}

/// The commands of the gears that remain follow them to their new numbers.
fn remove_gears(case: &mut Case, gears: Range<usize>) {
    case.commands.retain(|command| !gears.contains(&(command.number - 1)));
    for command in &mut case.commands {
        if command.number > gears.end {
            command.number -= gears.len();
        }
    }
    case.start.remove_rows(gears);
}
