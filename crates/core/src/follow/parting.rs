//! Where a program's board first leaves the truth, and what the program did there.

use std::ops::Range;

use super::Roles;
use super::board::UNREADABLE;
use super::recording::Recording;
use crate::{Cell, Direction, Grid, Moment, Step};

/// A part of a solution's work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// Reading the board.
    Read,
    /// Turning gears or disks.
    Turn,
    /// Erasing equal neighbours.
    Erase,
    /// Moving the numbers towards their average.
    Average,
    /// Scoring, summing and printing.
    Answer,
}

impl Stage {
    /// Its name in the page's `data-stage`.
    pub fn id(self) -> &'static str {
        ["read", "turn", "erase", "average", "answer"][self as usize]
    }

    /// What a change from one state to the next looks like.
    pub(super) fn of_write(before: &Grid, after: &Grid) -> Self {
        let changes = || before.values.iter().zip(&after.values).filter(|(old, new)| old != new);
        if changes().all(|(_, &new)| new == 0) {
            Self::Erase
        } else if changes().all(|(old, &new)| old.abs_diff(new) <= 2) {
            Self::Average
        } else {
            Self::Turn
        }
    }
}

/// What the program did with the first cell that is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// Its row should have turned this way or not at all, and was turned that way or left alone.
    Turned {
        /// The true turn.
        truth: Option<Direction>,
        /// The program's.
        own: Option<Direction>,
    },
    /// It was given a wrong value.
    Wrote,
    /// It was not written to.
    Left,
    /// The whole board was right, and was then changed.
    Spoiled,
}

/// The first place where a program goes wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting {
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
    pub deed: Deed,
    /// The line that did it, unless the cell was left alone.
    pub line: Option<usize>,
    /// The steps in which the stage ran.
    pub(crate) window: Range<usize>,
}

pub(crate) fn rotated(row: &[u16], direction: Option<Direction>, distance: usize) -> Vec<u16> {
    let mut row = row.to_vec();
    match direction {
        Some(Direction::Clockwise) => row.rotate_right(distance),
        Some(Direction::CounterClockwise) => row.rotate_left(distance),
        None => {}
    }
    row
}

/// The turns, by this distance, that would take one row to the other.
pub(crate) fn turns_between(before: &[u16], after: &[u16], distance: usize) -> Vec<Option<Direction>> {
    let ways = [None, Some(Direction::Clockwise), Some(Direction::CounterClockwise)];
    ways.into_iter().filter(|&way| rotated(before, way, distance) == after).collect()
}

/// Whether a board has been turned rightly by lines that erase as well. A turn that loses a number
/// leaves a blank too, but only on a disk that turns, and where none is due.
fn is_turned_and_erased(own: &Grid, truth: &Step) -> bool {
    let differences = || truth.turned.differences(own);
    differences().all(|cell| own[cell] == 0)
        && differences().any(|cell| truth.turns[cell.row].is_none() || truth.after[cell] == 0)
}

/// The states that one command of the program went through: the one it started from, and then its own.
pub(crate) struct Passage<'a> {
    pub(crate) states: &'a [(usize, Grid)],
    pub(crate) recording: &'a Recording,
    /// The step by which the command had ended.
    pub(crate) end: usize,
}

impl Passage<'_> {
    /// Compares it with the truth, which it does not end in.
    pub(crate) fn parting(&self, case: usize, command: usize, truth: &Step, roles: &Roles, has_gears: bool) -> Parting {
        let last = self.states.len() - 1;
        let end = &self.states[last].1;
        if let Some(right) =
            (1..last).rfind(|&index| self.states[index].1 == truth.after && truth.after != truth.turned)
        {
            let stage = Stage::of_write(&truth.after, &self.states[right + 1].1);
            let is_turn = self.end_of_turn(roles).is_some_and(|turned| turned > right);
            return self.describe(case, command, if is_turn { Stage::Turn } else { stage }, &truth.after, None);
        }
        let turned = match has_gears {
            true => Some(last),
            false => self.end_of_turn(roles).filter(|&index| !is_turned_and_erased(&self.states[index].1, truth)),
        };
        let is_near = |(&turned, &own): (&u16, &u16)| own == 0 || own == UNREADABLE || turned.abs_diff(own) <= 1;
        // A program that turns into a second board may never hold the turned state.
        let has_turned = match turned {
            Some(index) => self.states[index].1 == truth.turned,
            None => {
                self.states.iter().any(|(_, grid)| *grid == truth.turned)
                    || truth.turned.values.iter().zip(&end.values).all(is_near)
            }
        };
        let is_wrongly_erased = |cell: Cell| truth.turned[cell] != 0 && (end[cell] == 0) != (truth.after[cell] == 0);
        let is_averages = |cell: Cell| {
            truth.turned[cell] == 1 && truth.groups.is_empty() && self.has_role(cell, roles, Stage::Average)
        };
        let wrongly_erased = truth.after.differences(end).find(|&cell| is_wrongly_erased(cell) && !is_averages(cell));
        let (stage, states, target) = match (has_turned, wrongly_erased) {
            (false, _) => (Stage::Turn, 0..=turned.unwrap_or(last), &truth.turned),
            (true, Some(_)) => (Stage::Erase, turned.unwrap_or(0)..=last, &truth.after),
            (true, None) => (Stage::Average, turned.unwrap_or(0)..=last, &truth.after),
        };
        let next_write = self.states.get(states.end() + 1).filter(|_| *states.end() == 0);
        let until = if stage == Stage::Turn && *states.end() > 0 {
            self.states[*states.end()].0 + 1
        } else {
            next_write.map_or(self.end, |(step, _)| *step)
        };
        let part = Passage { states: &self.states[states], recording: self.recording, end: until };
        let mut parting = part.describe(case, command, stage, target, wrongly_erased.filter(|_| stage == Stage::Erase));
        if let (Stage::Turn, Some((cell, ..))) = (stage, parting.cell) {
            if !has_gears {
                parting.moment = Moment { step: command - 1, phase: 1 };
            }
            let own = &part.states[part.states.len() - 1].1;
            let rows = truth.before.rows().zip(own.rows()).nth(cell.row);
            if let [own] = rows.map(|(before, own)| turns_between(before, own, truth.distance)).unwrap_or_default()[..]
                && own.is_some() == parting.line.is_some()
            {
                parting.deed = Deed::Turned { truth: truth.turns[cell.row], own };
            }
        }
        parting
    }

    /// The index of the state that the lines which only ever turn have left; `None` if there are no such lines.
    fn end_of_turn(&self, roles: &Roles) -> Option<usize> {
        let is_turn = |index: &usize| {
            let [(_, before), (step, after)] = [&self.states[index - 1], &self.states[*index]];
            roles.stage_of_write(self.recording.line(*step), before, after) == Stage::Turn
        };
        roles.lines(Stage::Turn).next().map(|_| (1..self.states.len()).rfind(is_turn).unwrap_or(0))
    }

    fn last_write(&self, cell: Cell) -> Option<usize> {
        self.states.windows(2).rfind(|pair| pair[0].1[cell] != pair[1].1[cell]).map(|pair| pair[1].0)
    }

    fn has_role(&self, cell: Cell, roles: &Roles, stage: Stage) -> bool {
        self.last_write(cell)
            .and_then(|step| self.recording.line(step))
            .is_some_and(|line| roles.lines(stage).any(|other| other == line))
    }

    /// Says how the last state differs from `target`, at `cell` or else the first that does.
    pub(crate) fn describe(
        &self,
        case: usize,
        command: usize,
        stage: Stage,
        target: &Grid,
        cell: Option<Cell>,
    ) -> Parting {
        let (step, own) = &self.states[self.states.len() - 1];
        let cell = cell.or_else(|| target.differences(own).next());
        let spoiler = self.states.windows(2).skip(1).rfind(|pair| pair[0].1 == *target).map(|pair| pair[1].0);
        let (deed, write) = match (spoiler, cell.and_then(|cell| self.last_write(cell))) {
            (Some(step), _) => (Deed::Spoiled, Some(step)),
            (None, Some(step)) => (Deed::Wrote, Some(step)),
            (None, None) => (Deed::Left, None),
        };
        Parting {
            case,
            command,
            stage,
            moment: Moment::after(command),
            step: *step,
            cell: cell.map(|cell| (cell, target[cell], own[cell])),
            deed,
            line: write.and_then(|step| self.recording.line(step)),
            window: if stage == Stage::Read { 0 } else { self.states[0].0 + 1 }..self.end,
        }
    }
}
