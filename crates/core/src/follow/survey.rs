//! What more runs of a wrong program show, each on a tiny input of one command.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

use super::following::MOST_LEADS;
use super::layout::Layout;
use super::parting::turns_between;
use super::witness::true_steps;
use super::{Board, Following, Roles, Stage, Witness};
use crate::{Cell, Grid};

/// Fewer failures than this share a side by chance.
const FAILURES_FOR_A_PATTERN: usize = 3;

struct Run {
    lines: BTreeSet<usize>,
    prints_wrongly: bool,
    /// The cells that end wrong, if the board is known.
    wrong: Vec<Cell>,
    /// The row that the command names.
    named: usize,
}

#[derive(Default)]
pub(crate) struct Survey {
    runs: Vec<Run>,
    /// The first stage in which each line was seen to run.
    stages: BTreeMap<usize, Stage>,
    /// Whether turning ever left a row as no turn could, or turned the named one the wrong way.
    pub(super) garbles_rows: bool,
}

impl Survey {
    pub(crate) fn new(
        own: &Following,
        lessons: &[Witness],
        samples: &[Witness],
        layout: Option<&Layout>,
        roles: &Roles,
    ) -> Self {
        let lines = own.recording.lines(0..usize::MAX);
        let mut survey =
            Self { runs: vec![Run { lines, prints_wrongly: true, wrong: Vec::new(), named: 0 }], ..Self::default() };
        for sample in samples {
            let board = layout.map(|layout| sample.board(layout));
            let wrong = board.and_then(|board| survey.study(sample, &board, roles)).unwrap_or_default();
            survey.runs.push(Run {
                lines: sample.recording.lines(0..usize::MAX),
                prints_wrongly: !sample.is_right(),
                wrong,
                named: sample.input.cases[0].commands[0].number - 1,
            });
        }
        // What follows the last write of one command may still belong to the command.
        for (lesson, board) in lessons.iter().filter_map(|lesson| Some((lesson, lesson.board(layout?)))) {
            let last_stage = if lesson.input.problem.has_gears() { Stage::Turn } else { Stage::Average };
            for line in lesson.recording.lines(0..board.changes().next_back().unwrap_or(0)) {
                survey.stages.entry(line).and_modify(|stage| *stage = last_stage.min(*stage));
            }
        }
        survey
    }

    /// Cuts a run into stages at the last write of each, and gives the cells that end wrong.
    fn study(&mut self, sample: &Witness, board: &Board, roles: &Roles) -> Option<Vec<Cell>> {
        let (recording, truth) = (&sample.recording, true_steps(&sample.input, 0).pop()?);
        let states = &board.states[board.find(sample.start(), 0)?..];
        let stage_of = |index: usize| match sample.input.problem.has_gears() {
            true => Stage::Turn,
            false => roles.stage_of_write(recording.line(states[index].0), &states[index - 1].1, &states[index].1),
        };
        let last_write = |stage| (1..states.len()).rfind(|&index| stage_of(index) == stage);
        let turned = last_write(Stage::Turn);
        let garbles = |turned: &Grid| {
            let ways =
                truth.before.rows().zip(turned.rows()).map(|(before, own)| turns_between(before, own, truth.distance));
            ways.enumerate().any(|(row, ways)| {
                let is_named = row + 1 == truth.command.number;
                !ways.iter().any(|way| !is_named || way.is_none() || *way == truth.turns[row])
            })
        };
        self.garbles_rows |= turned.is_some_and(|index| garbles(&states[index].1));

        // With no turn to mark its end, the lines of that stage cannot be told from the next one's.
        if turned.is_some() {
            let erased = last_write(Stage::Erase);
            let ends = [
                (Stage::Read, Some(0)),
                (Stage::Turn, turned),
                (Stage::Erase, erased),
                (Stage::Average, last_write(Stage::Average)),
            ];
            let ends = ends.into_iter().filter_map(|(stage, index)| Some((stage, states[index?].0 + 1)));
            let mut start = 0;
            for (stage, end) in ends.chain([(Stage::Answer, usize::MAX)]) {
                for line in recording.lines(start..end) {
                    self.stages.entry(line).and_modify(|first| *first = stage.min(*first)).or_insert(stage);
                }
                start = start.max(end);
            }
        }
        Some(truth.after.differences(&states[states.len() - 1].1).collect())
    }

    pub(super) fn stage(&self, line: usize) -> Option<Stage> {
        self.stages.get(&line).copied()
    }

    pub(super) fn knows(&self, stage: Stage) -> bool {
        self.stages.values().any(|&other| other == stage)
    }

    pub(super) fn has_run(&self, line: usize) -> bool {
        self.runs.iter().any(|run| run.lines.contains(&line))
    }

    /// Ochiai's measure: 1 for a line that every failing run and no passing one goes through.
    fn ochiai(&self, line: usize, has_failed: impl Fn(&&Run) -> bool) -> f32 {
        let through = || self.runs.iter().filter(|run| run.lines.contains(&line));
        let failures = self.runs.iter().filter(&has_failed).count();
        through().filter(&has_failed).count() as f32 / ((failures * through().count()).max(1) as f32).sqrt()
    }

    /// A wrong board counts as a failure, even where the answer happens to be right.
    pub(super) fn suspicion(&self, line: usize) -> f32 {
        self.ochiai(line, |run| run.prints_wrongly || !run.wrong.is_empty())
    }

    /// The best few lines by outputs and coverage alone.
    pub(crate) fn by_coverage(&self) -> Vec<usize> {
        let mut lines: Vec<usize> = self.runs[0].lines.iter().copied().collect();
        let score = |line| self.ochiai(line, |run| run.prints_wrongly);
        lines.sort_by(|&one, &other| score(other).total_cmp(&score(one)));
        lines.truncate(MOST_LEADS);
        lines
    }

    /// Whether only gears on this side of the named one ever go wrong.
    pub(super) fn fails_only(&self, side: Ordering) -> bool {
        let failures = || self.runs.iter().filter(|run| !run.wrong.is_empty());
        failures().count() >= FAILURES_FOR_A_PATTERN
            && failures().all(|run| run.wrong.iter().all(|cell| cell.row.cmp(&run.named) == side))
    }
}
