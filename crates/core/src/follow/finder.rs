//! Finds the command in which a program's board leaves the truth.

use super::board::Board;
use super::layout::Layout;
use super::parting::Passage;
use super::witness::{Witness, true_steps};
use super::{Following, Parting, Roles, Stage};
use crate::{Grid, Input};

pub(crate) struct Finder<'a, R> {
    /// Records the program on another input. `None` unless that run ends well.
    pub(crate) record: R,
    pub(crate) following: &'a Following,
    pub(crate) layout: &'a Layout,
    pub(crate) roles: &'a Roles,
    pub(crate) has_ended_well: bool,
}

impl<R: AsyncFnMut(Input) -> Option<Witness>> Finder<'_, R> {
    fn board(&self) -> &Board {
        &self.following.boards[0]
    }

    /// Where a command ends is seen by running the input only that far: how many of the board's states
    /// that run shares, and how many of the steps. `None` if it does not end well.
    async fn end_of(&mut self, case: usize, command: usize) -> Option<(usize, usize)> {
        let whole = &self.following.input;
        let mut input = Input { cases: whole.cases[..=case].to_vec(), ..**whole };
        input.cases[case].commands.truncate(command);
        if input == **whole {
            return self.has_ended_well.then(|| (self.board().states.len(), self.following.recording.turns.len()));
        }
        let short = (self.record)(input).await?;
        let board = short.board(self.layout);
        let shared =
            board.states.iter().zip(&self.board().states).take_while(|(short, whole)| short.1 == whole.1).count();
        let (last, full_last) = (board.states.get(shared.checked_sub(1)?)?.0, self.board().states[shared - 1].0);
        let turns = short.recording.turns.iter().skip(last).zip(self.following.recording.turns.iter().skip(full_last));
        let end = full_last + turns.take_while(|(short, whole)| short == whole).count();
        (short.recording.is_whole() && shared == board.states.len()).then_some((shared, end))
    }

    pub(crate) async fn parting(&mut self, prints_wrongly: bool) -> Option<Parting> {
        let Following { input, recording, milestones, .. } = self.following;
        let ended = milestones.iter().rfind(|milestone| milestone.moment.phase == 0);
        let (mut case, mut command) = ended.map_or((0, 0), |last| (last.case, last.moment.step + 1));
        if command > input.cases[case].commands.len() {
            (case, command) = if case + 1 < input.cases.len() { (case + 1, 0) } else { (case, command - 1) };
        }
        if command == 0 {
            return self.misreading(case, &input.cases[case].start, ended.map_or(0, |last| last.state));
        }
        // A board may pass through the right state and go on, so the commands before are checked too.
        let steps = true_steps(input, case);
        let (mut end, mut first) = (self.end_of(case, command).await, None);
        while command > 1 && first.is_none() {
            let before = self.end_of(case, command - 1).await?;
            if self.board().states[before.0 - 1].1 == steps[command - 2].after {
                first = Some(before.0 - 1);
            } else {
                (command, end) = (command - 1, Some(before));
            }
        }
        let first = first.or(milestones.iter().find(|milestone| milestone.case == case).map(|start| start.state))?;
        let (count, end) = end?;
        let passage = Passage {
            states: self.board().states.get(first..count).filter(|states| !states.is_empty())?,
            recording,
            end,
        };
        let truth = &steps[command - 1];
        if self.board().states[count - 1].1 != truth.after {
            return Some(passage.parting(case, command, truth, self.roles, input.problem.has_gears()));
        }
        let last = Passage { states: &self.board().states[count - 1..count], recording, end: recording.turns.len() };
        (prints_wrongly && self.following.is_right_throughout())
            .then(|| last.describe(case, command, Stage::Answer, &truth.after, None))
    }

    /// The board never held the start. What it held before any stage wrote to it is what was read.
    fn misreading(&self, case: usize, start: &Grid, first: usize) -> Option<Parting> {
        let (states, recording) = (&self.board().states[first..], &self.following.recording);
        let is_stages = |(step, _): &(usize, Grid)| recording.line(*step).is_some_and(|line| self.roles.writes(line));
        let read = states.iter().skip(1).position(is_stages)?;
        let passage = Passage { states: &states[..=read], recording, end: states[read].0 + 1 };
        let parting = passage.describe(case, 0, Stage::Read, start, None);
        Some(Parting {
            line: parting.line.or(recording.line(parting.step).filter(|_| read == 0 && case == 0)),
            ..parting
        })
    }
}
