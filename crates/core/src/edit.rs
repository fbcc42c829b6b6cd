//! Changing an input without typing.

use std::ops::Range;

use crate::{Case, Cell, Command, Grid, Input, Limit, Problem, Quantity};

/// A change to one case. Indices count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Sets a tooth (to 0 or 1) or a number of the starting state.
    Set(Cell, usize),
    /// Adds a gear on the right or a disk on the outside.
    AddRow,
    /// Removes a gear or a disk.
    RemoveRow(usize),
    /// Adds a last position to every disk.
    AddColumn,
    /// Removes a position from every disk.
    RemoveColumn(usize),
    /// Adds a last command.
    Append(Command),
    /// Replaces a command.
    Replace(usize, Command),
    /// Deletes a command.
    Delete(usize),
}

impl Input {
    /// The input after an edit to the case at index `case`.
    ///
    /// Adding or removing a gear turns [`Problem::Gears`] into [`Problem::GearsMany`]. Commands
    /// that name something removed are dropped. An edit of something absent changes nothing.
    ///
    /// # Errors
    /// The limit that the result would break.
    pub fn edited(&self, case: usize, edit: Edit) -> Result<Self, Limit> {
        let mut input = self.clone();
        if self.problem == Problem::Gears && matches!(edit, Edit::AddRow | Edit::RemoveRow(_)) {
            input.problem = Problem::GearsMany;
        }
        if let Some(case) = input.cases.get_mut(case) {
            case.edit(input.problem, edit)?;
        }
        Ok(input)
    }
}

fn check(limit: Limit, value: usize) -> Result<(), Limit> {
    if limit.allows(value) { Ok(()) } else { Err(limit) }
}

impl Case {
    fn edit(&mut self, problem: Problem, edit: Edit) -> Result<(), Limit> {
        let (rows, columns) = (self.start.row_count(), self.start.columns);
        let gears = problem.has_gears();
        match edit {
            Edit::Set(cell, value) if self.start.get(cell).is_some() => {
                check(if gears { Quantity::Number.within(0, 1) } else { problem.limit(Quantity::Number) }, value)?;
                self.start.set(cell, value as u16);
            }
            Edit::AddRow => {
                check(problem.limit(problem.rows()), rows + 1)?;
                self.grow(problem, rows + 1, columns);
            }
            Edit::RemoveRow(row) if row < rows => {
                check(problem.limit(problem.rows()), rows - 1)?;
                self.remove_rows(problem, row..row + 1);
            }
            Edit::AddColumn if !gears => {
                check(problem.limit(Quantity::Positions), columns + 1)?;
                self.grow(problem, rows, columns + 1);
            }
            Edit::RemoveColumn(column) if !gears && column < columns => {
                check(problem.limit(Quantity::Positions), columns - 1)?;
                self.start.remove_columns(column..column + 1);
            }
            Edit::Append(command) => {
                check(problem.limit(Quantity::Commands), self.commands.len() + 1)?;
                self.commands.push(self.checked(problem, command)?);
            }
            Edit::Replace(index, command) if index < self.commands.len() => {
                self.commands[index] = self.checked(problem, command)?;
            }
            Edit::Delete(index) if index < self.commands.len() => {
                self.commands.remove(index);
            }
            _ => {}
        }
        Ok(())
    }

    fn checked(&self, problem: Problem, command: Command) -> Result<Command, Limit> {
        if problem.has_gears() {
            check(Quantity::Gears.within(1, self.start.row_count()), command.number)?;
            return Ok(Command { distance: 1, ..command });
        }
        check(problem.limit(Quantity::Multiple), command.number)?;
        check(problem.limit(Quantity::Distance), command.distance)?;
        Ok(command)
    }

    /// New teeth are N poles; new numbers differ from their new neighbours.
    fn grow(&mut self, problem: Problem, rows: usize, columns: usize) {
        let fresh = |cell: Cell| if problem.has_gears() { 0 } else { ((cell.row * 2 + cell.column) % 9 + 1) as u16 };
        self.start = Grid::from_fn(rows, columns, |cell| self.start.get(cell).unwrap_or(fresh(cell)));
    }

    /// A gear's commands follow it to its new number. A disks command names multiples, not a
    /// disk, so it stays as it is unless its x was among the numbers that no longer exist.
    pub(crate) fn remove_rows(&mut self, problem: Problem, rows: Range<usize>) {
        let count = self.start.row_count();
        let gone = if problem.has_gears() { rows.clone() } else { count - rows.len()..count };
        self.commands.retain(|command| !gone.contains(&(command.number - 1)));
        if problem.has_gears() {
            let moved = self.commands.iter_mut().filter(|command| command.number > rows.end);
            moved.for_each(|command| command.number -= rows.len());
        }
        self.start.remove_rows(rows);
    }
}
