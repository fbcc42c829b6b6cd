//! Which lines of a program write to its board, and in which stage.

use super::layout::Layout;
use super::{Stage, Witness};
use crate::Grid;

/// The line of each write once the board has been read, and what the write looks like.
pub(super) fn writes(layout: &Layout, witness: &Witness) -> Vec<(usize, Stage)> {
    let board = witness.board(layout);
    let after_reading = &board.states[board.find(witness.start(), 0).unwrap_or(board.states.len())..];
    let write = |pair: &[(usize, Grid)]| {
        let stage =
            if witness.input.problem.has_gears() { Stage::Turn } else { Stage::of_write(&pair[0].1, &pair[1].1) };
        Some((witness.recording.line(pair[1].0)?, stage))
    };
    after_reading.windows(2).filter_map(write).collect()
}

#[derive(Default)]
pub(crate) struct Roles(Vec<(usize, Stage)>);

impl Roles {
    pub(crate) fn learn(layout: &Layout, lessons: &[Witness]) -> Self {
        let all: Vec<(usize, Stage)> = lessons.iter().flat_map(|lesson| writes(layout, lesson)).collect();
        // While a row is shifted cell by cell, some writes happen to look like another stage's.
        let mostly_turns = |line: usize| {
            let count =
                |is_turn| all.iter().filter(|write| write.0 == line && (write.1 == Stage::Turn) == is_turn).count();
            count(true) > count(false)
        };
        let mut roles: Vec<_> =
            all.iter().copied().filter(|&(line, stage)| mostly_turns(line) == (stage == Stage::Turn)).collect();
        roles.sort_unstable();
        roles.dedup();
        Self(roles)
    }

    pub(super) fn lines(&self, stage: Stage) -> impl Iterator<Item = usize> {
        self.0.iter().filter(move |role| role.1 == stage).map(|role| role.0)
    }

    pub(super) fn writes(&self, line: usize) -> bool {
        self.0.iter().any(|role| role.0 == line)
    }

    /// By the line that made it where that is known, and else by its looks.
    pub(super) fn stage_of_write(&self, line: Option<usize>, before: &Grid, after: &Grid) -> Stage {
        let known: Vec<Stage> = self.0.iter().filter(|role| Some(role.0) == line).map(|role| role.1).collect();
        let looks = Stage::of_write(before, after);
        if known.contains(&looks) { looks } else { known.first().copied().unwrap_or(looks) }
    }
}
