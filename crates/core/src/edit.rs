//! Changing an input without typing.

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

impl Case {
    fn edit(&mut self, problem: Problem, edit: Edit) -> Result<(), Limit> {
        let description = problem.description();
        let editing = &description.editing;
        let rows = self.start.row_count();
        let columns = self.start.columns;
        let can_change_columns = description.fixed_columns.is_none();
        match edit {
            Edit::Set(cell, value) if self.start.get(cell).is_some() => {
                let limit = if description.holds_bits {
                    Quantity::Number.within(0, 1)
                } else {
                    problem.limit(Quantity::Number)
                };
                limit.check(value)?;
                self.start.set(cell, value as u16);
            }
            Edit::AddRow => {
                problem.limit(description.row).check(rows + 1)?;
                self.grow(problem, rows + 1, columns);
            }
            Edit::RemoveRow(row) if row < rows => {
                problem.limit(description.row).check(rows - 1)?;
                (editing.remove_rows)(self, row..row + 1);
            }
            Edit::AddColumn if can_change_columns => {
                problem.limit(Quantity::Positions).check(columns + 1)?;
                self.grow(problem, rows, columns + 1);
            }
            Edit::RemoveColumn(column) if can_change_columns && column < columns => {
                problem.limit(Quantity::Positions).check(columns - 1)?;
                self.start.remove_columns(column..column + 1);
            }
            Edit::Append(command) => {
                problem.limit(Quantity::Commands).check(self.commands.len() + 1)?;
                self.commands.push((editing.check_command)(problem, self, command)?);
            }
            Edit::Replace(index, command) if index < self.commands.len() => {
                self.commands[index] = (editing.check_command)(problem, self, command)?;
            }
            Edit::Delete(index) if index < self.commands.len() => {
                self.commands.remove(index);
            }
            _ => {}
        }
        Ok(())
    }

    fn grow(&mut self, problem: Problem, rows: usize, columns: usize) {
        let fresh_value = problem.description().editing.fresh_value;
        self.start = Grid::from_fn(rows, columns, |cell| self.start.get(cell).unwrap_or_else(|| fresh_value(cell)));
    }
}
