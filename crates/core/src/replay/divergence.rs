//! Where a program's board first leaves the truth, and what the program did there.

use super::recording::Recording;
use super::rotation::{is_turned, turns_between};
use crate::machine::{Machine, Stage};
use crate::{Cell, Direction, Grid, Moment, Step};

/// What the program did with the first cell that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Treatment {
    /// Its row should have turned this way or not at all, and was turned that way or left alone.
    Turned {
        /// The true turn.
        truth: Option<Direction>,
        /// The program's.
        own: Option<Direction>,
    },
    /// It was given a wrong value.
    Wrote,
    /// It kept its value.
    Left,
    /// The whole board was right, and was then changed.
    Spoiled,
}

/// The first place where a program goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayDivergence {
    /// The case, from 0.
    pub case: usize,
    /// The command, from 1; 0 while reading, and the last one for the answer.
    pub command: usize,
    /// The stage.
    pub stage: Stage,
    /// The moment of the true run that the program's board is compared with.
    pub moment: Moment,
    /// The step of the recording at which the program's board is as described.
    pub step: usize,
    /// The first wrong cell, its true value and the program's. `None` if the board is right.
    pub cell: Option<(Cell, u16, u16)>,
    /// What the program did with that cell.
    pub deed: Treatment,
    /// The line that did it, unless the cell kept its value.
    pub line: Option<usize>,
}

/// The states that one command of the program went through: the one it started from, and then its own.
#[derive(Clone, Copy)]
pub(super) struct CommandStates<'a> {
    pub(super) case: usize,
    pub(super) command: usize,
    /// Never empty.
    pub(super) states: &'a [(usize, Grid)],
    pub(super) recording: &'a Recording,
}

impl CommandStates<'_> {
    fn end(&self) -> &Grid {
        &self.states[self.states.len() - 1].1
    }

    /// Compares them with the truth, which they do not end in.
    pub(super) fn divergence(self, machine: Machine, truth: &Step) -> ReplayDivergence {
        match machine {
            Machine::Gears => self.wrong_turn(truth),
            Machine::Disks if self.has_turned_rightly(truth) => self.wrong_numbers(truth),
            Machine::Disks => {
                let turning = Self { states: &self.states[..=self.end_of_turn()], ..self };
                let moment = Moment { step: self.command - 1, phase: 1 };
                ReplayDivergence { moment, ..turning.wrong_turn(truth) }
            }
        }
    }

    /// A program that turns into a second board may never hold the turned state, so the end is looked at too.
    fn has_turned_rightly(&self, truth: &Step) -> bool {
        let was_turned = self.states.iter().any(|(_, grid)| *grid == truth.turned);
        let slack = if was_turned { 2 } else { 1 };
        let is_near = |(&turned, &own): (&u16, &u16)| own == 0 || turned.abs_diff(own) <= slack;
        let ends_near = truth.turned.values.iter().zip(&self.end().values).all(is_near);
        ends_near && (was_turned || self.last_rearrangement().is_none())
    }

    /// The index of the last new state that is the first one with some rows turned.
    fn last_rearrangement(&self) -> Option<usize> {
        (1..self.states.len()).rfind(|&index| is_turned(&self.states[0].1, &self.states[index].1))
    }

    /// The index of the last state that was made by moving numbers about.
    fn end_of_turn(&self) -> usize {
        let moves_a_number = |&index: &usize| {
            let mut values = self.states[index - 1].1.values.iter().zip(&self.states[index].1.values);
            values.any(|(&old, &new)| new != 0 && old.abs_diff(new) > 1)
        };
        let last_move = (1..self.states.len()).rfind(moves_a_number);
        last_move.max(self.last_rearrangement()).unwrap_or(0)
    }

    fn wrong_turn(self, truth: &Step) -> ReplayDivergence {
        let mut divergence = self.describe(Stage::Turn, &truth.turned, None);
        let Some((cell, ..)) = divergence.cell else { return divergence };
        let mut rows = truth.before.rows().zip(self.end().rows());
        let ways = rows.nth(cell.row).map(|(before, own)| turns_between(before, own, truth.distance));
        if let Some(&[own]) = ways.as_deref()
            && own.is_some() == divergence.line.is_some()
        {
            divergence.deed = Treatment::Turned { truth: truth.turns[cell.row], own };
        }
        divergence
    }

    fn wrong_numbers(self, truth: &Step) -> ReplayDivergence {
        let end = self.end();
        let is_wrongly_erased = |&cell: &Cell| {
            let may_be_averaged_away = truth.turned[cell] == 1 && truth.after[cell] != 0;
            truth.turned[cell] != 0 && !may_be_averaged_away && (end[cell] == 0) != (truth.after[cell] == 0)
        };
        let wrongly_erased = truth.after.differences(end).find(is_wrongly_erased);
        let stage = if wrongly_erased.is_some() { Stage::Erase } else { Stage::Average };
        let turned = self.states.iter().position(|(_, grid)| *grid == truth.turned).unwrap_or(0);
        Self { states: &self.states[turned..], ..self }.describe(stage, &truth.after, wrongly_erased)
    }

    /// Says how the last state differs from `target`, at `cell` or else at the first that does.
    pub(super) fn describe(self, stage: Stage, target: &Grid, cell: Option<Cell>) -> ReplayDivergence {
        let (step, own) = &self.states[self.states.len() - 1];
        let cell = cell.or_else(|| target.differences(own).next());
        let spoiling = self.states.windows(2).skip(1).rfind(|pair| pair[0].1 == *target);
        let writing = cell.and_then(|cell| self.states.windows(2).rfind(|pair| pair[0].1[cell] != pair[1].1[cell]));
        let deed = match (spoiling, writing) {
            (Some(_), _) => Treatment::Spoiled,
            (None, Some(_)) => Treatment::Wrote,
            (None, None) => Treatment::Left,
        };
        ReplayDivergence {
            case: self.case,
            command: self.command,
            stage,
            moment: Moment::after(self.command),
            step: *step,
            cell: cell.map(|cell| (cell, target[cell], own[cell])),
            deed,
            line: spoiling.or(writing).and_then(|pair| self.recording.line(pair[1].0)),
        }
    }
}
