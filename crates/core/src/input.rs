//! A problem's input as a value, and its printed form.

use std::fmt;

use crate::{Grid, Limit, Problem, Quantity};

/// Which way something turns. The judges' spellings end at the reader and the printer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Towards higher indices.
    Clockwise,
    /// Towards lower indices.
    CounterClockwise,
}

impl Direction {
    /// The other way.
    pub fn opposite(self) -> Self {
        match self {
            Self::Clockwise => Self::CounterClockwise,
            Self::CounterClockwise => Self::Clockwise,
        }
    }
}

/// One line of the command list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    /// The gear's number, or the x whose multiples turn. Counts from 1, as the input does.
    pub number: usize,
    /// Which way the named gear or the disks turn.
    pub direction: Direction,
    /// How many places they turn; always 1 for gears.
    pub distance: usize,
}

impl Command {
    /// The command as the problem's input spells it.
    pub fn print(self, problem: Problem) -> String {
        let clockwise = self.direction == Direction::Clockwise;
        if problem.has_gears() {
            format!("{} {}", self.number, if clockwise { 1 } else { -1 })
        } else {
            format!("{} {} {}", self.number, u8::from(!clockwise), self.distance)
        }
    }
}

/// A starting state and the commands to run on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub(crate) start: Grid,
    pub(crate) commands: Vec<Command>,
}

impl Case {
    /// The state before any command.
    pub fn start(&self) -> &Grid {
        &self.start
    }

    /// The commands in order.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }
}

/// Everything a program is given in one run. It is always within [`Problem::limit`], and
/// displays as the judge would write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(crate) problem: Problem,
    pub(crate) cases: Vec<Case>,
}

impl Input {
    /// The problem that this is an input of.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// At least one case; several only for [`Problem::Magnets`].
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The judge's limits that this input breaks, each with the first value that does.
    pub fn beyond_judge(&self) -> Vec<(Limit, usize)> {
        let mut broken: Vec<(Limit, usize)> = Vec::new();
        let mut check = |limit: Limit, value: usize| {
            if !limit.allows(value) && broken.iter().all(|(seen, _)| seen.quantity != limit.quantity) {
                broken.push((limit, value));
            }
        };
        let judge = |quantity| self.problem.judge_limit(quantity);
        check(judge(Quantity::Cases), self.cases.len());
        for Case { start, commands } in &self.cases {
            check(judge(self.problem.rows()), start.row_count());
            check(judge(Quantity::Commands), commands.len());
            if self.problem.has_gears() {
                continue;
            }
            check(judge(Quantity::Positions), start.columns);
            check(judge(Quantity::Number), start.values.iter().max().map_or(1, |&most| most.into()));
            for command in commands {
                check(Quantity::Multiple.within(2, start.row_count().max(2)), command.number);
                check(Quantity::Distance.within(1, start.columns - 1), command.distance);
            }
        }
        broken
    }

    /// Cells times commands: what a plain simulation costs.
    pub(crate) fn work(&self) -> usize {
        let of_case = |case: &Case| case.start.values.len().saturating_mul(case.commands.len().max(1));
        self.cases.iter().map(of_case).fold(0, usize::saturating_add)
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.problem == Problem::Magnets {
            writeln!(out, "{}", self.cases.len())?;
        }
        for Case { start, commands } in &self.cases {
            let (rows, count) = (start.row_count(), commands.len());
            match self.problem {
                Problem::Gears => writeln!(out, "{}\n{count}", start.print(""))?,
                Problem::GearsMany => writeln!(out, "{rows}\n{}\n{count}", start.print(""))?,
                Problem::Magnets => writeln!(out, "{count}\n{}", start.print(" "))?,
                Problem::Disks | Problem::Darts => {
                    writeln!(out, "{rows} {} {count}\n{}", start.columns, start.print(" "))?;
                }
            }
            for command in commands {
                writeln!(out, "{}", command.print(self.problem))?;
            }
        }
        Ok(())
    }
}
