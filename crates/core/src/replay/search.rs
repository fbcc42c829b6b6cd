//! Finds the variable that holds the board: the one that passes the most true states in order, and
//! whose last state gives the answer that was printed.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::board::Board;
use super::candidates::{holding_start, with_flags, with_heads};
use super::layout::{Heads, Layout};
use super::rotation::is_turned;
use super::run::RecordedRun;
use crate::machine::Machine;
use crate::{Cell, Grid};

/// How well a layout does. Each count is over all the runs.
struct Candidate {
    layout: Layout,
    /// True states passed.
    passed: usize,
    /// True states passed in the run with most.
    most_passed: usize,
    /// Runs whose output is the answer for the last board.
    explained: usize,
    /// Runs whose output is right, although the last board gives another answer.
    contradicted: usize,
    /// Runs that end in the true board.
    ends_rightly: usize,
    /// Runs that end as the start with some rows turned, if not always the right ones.
    only_turned: usize,
    /// Runs in which the board changes once it has been read.
    changed: usize,
    /// Whether a value is ever seen to move to another place.
    moves_values: bool,
    /// The steps after which the board first holds the start, added up. A draft is made from its original.
    birth: usize,
    /// The steps at which the board last changed, added up. A copy changes after its original.
    lateness: usize,
}

impl Candidate {
    fn new(layout: Layout, runs: &[&RecordedRun]) -> Self {
        let boards: Vec<(&RecordedRun, Board)> = runs.iter().map(|&run| (run, run.board(&layout))).collect();
        let count =
            |test: fn(&RecordedRun, &Board) -> bool| boards.iter().filter(|(run, board)| test(run, board)).count();
        let passed = || boards.iter().map(|(run, board)| true_states_passed(run, board));
        Self {
            passed: passed().sum(),
            most_passed: passed().max().unwrap_or(0),
            explained: count(RecordedRun::is_explained_by),
            contradicted: count(|run, board| {
                run.is_right() && board.find(run.start(), 0).is_some() && !run.is_explained_by(board)
            }),
            ends_rightly: count(|run, board| board.end() == run.true_end().as_ref()),
            only_turned: count(|run, board| {
                board.end().is_some_and(|end| end != run.start() && is_turned(run.start(), end))
            }),
            changed: count(|run, board| board.since(run.start()).len() > 1),
            moves_values: count(moves_values) > 0,
            birth: boards.iter().filter_map(|(run, board)| Some(board.since(run.start()).first()?.0)).sum(),
            lateness: boards.iter().filter_map(|(_, board)| board.changes().next_back()).sum(),
            layout,
        }
    }

    /// A copy may pass more states than the board of a wrong program does, but only the board explains the output.
    fn merit(&self) -> impl Ord + use<> {
        let extras = usize::from(self.layout.heads.is_some()) + usize::from(self.layout.flags.is_some());
        (
            self.passed + 3 * self.explained,
            self.changed > 0,
            Reverse(extras),
            Reverse(self.birth),
            Reverse(self.lateness),
        )
    }
}

/// How many of the first case's true states the board passes in order.
fn true_states_passed(run: &RecordedRun, board: &Board) -> usize {
    let steps = run.input.true_steps(0);
    let mut states: Vec<&Grid> = vec![run.start()];
    states.extend(steps.iter().flat_map(|step| [&step.turned, &step.after]));
    states.dedup();
    let mut next = 0;
    let mut passed = 0;
    for state in states {
        if let Some(index) = board.find(state, next) {
            next = index;
            passed += 1;
        }
    }
    passed
}

/// Whether the board changes otherwise than by erasing and averaging.
fn moves_values(run: &RecordedRun, board: &Board) -> bool {
    let is_move = |(&old, &new): (&u16, &u16)| match run.machine() {
        Machine::Gears => old != new,
        Machine::Disks => new != 0 && old.abs_diff(new) > 2,
    };
    board.since(run.start()).windows(2).any(|pair| pair[0].1.values.iter().zip(&pair[1].1.values).any(is_move))
}

/// Whether a run's only command empties two places, at one position of two disks.
fn erases_in_line(run: &RecordedRun, board: &Board) -> bool {
    let Some(end) = board.end() else { return false };
    let empty: Vec<Cell> = end.cells().filter(|&cell| end[cell] == 0).collect();
    run.input.cases[0].commands.len() == 1 && matches!(empty[..], [one, other] if one.column == other.column)
}

/// The index of the best, and the first among equals.
fn best(candidates: &[Candidate]) -> Option<usize> {
    (0..candidates.len()).rev().max_by_key(|&index| candidates[index].merit())
}

/// The recorded runs, and the first of them in which some variable holds the start.
struct LayoutSearch<'a> {
    runs: &'a [&'a RecordedRun],
    first: &'a RecordedRun,
}

impl LayoutSearch<'_> {
    fn assess(&self, layouts: Vec<Layout>) -> Vec<Candidate> {
        let holds_start = |layout: &Layout| layout.first_holds(&self.first.recording, self.first.start()).is_some();
        layouts.into_iter().filter(holds_start).map(|layout| Candidate::new(layout, self.runs)).collect()
    }

    /// Whether it explains every answer that was printed, and those are enough to rule out luck.
    fn explains(&self, candidate: &Candidate) -> bool {
        let answered = self.runs.iter().filter(|run| run.answer().is_some()).count();
        candidate.explained == answered && 2 * answered >= self.runs.len()
    }

    fn ends_rightly(&self, candidate: &Candidate) -> bool {
        candidate.ends_rightly == self.runs.len()
    }

    /// A board that goes wrong where the outputs are right has most likely been misread.
    fn is_contradicted(&self, candidate: &Candidate) -> bool {
        let is_always_right = self.runs.iter().all(|run| run.is_right());
        let allowed_by_luck = match self.first.machine() {
            Machine::Gears => 1,
            Machine::Disks => 0,
        };
        (is_always_right && !self.ends_rightly(candidate)) || candidate.contradicted > allowed_by_luck
    }

    fn trusts(&self, candidate: &Candidate) -> bool {
        let never_answers = self.runs.iter().all(|run| run.answer().is_none());
        let is_worked_on = candidate.changed > 0 || never_answers;
        !self.is_contradicted(candidate) && (self.explains(candidate) || is_worked_on)
    }

    /// The same disks with flags for the erased numbers, where those explain the output.
    fn flagged(&self, candidate: &Candidate) -> Vec<Candidate> {
        let mut flagged = match self.first.machine() {
            Machine::Gears => Vec::new(),
            Machine::Disks => self.assess(with_flags(&candidate.layout, self.first)),
        };
        flagged.retain(|flagged| self.explains(flagged));
        flagged
    }

    /// The boards with head offsets that do better than the `plain` ones.
    fn headed(&self, plain: &[Candidate]) -> Vec<Candidate> {
        // A sum does not show whether rows have turned, so explaining it does not rule out head offsets.
        // But offsets stand in for turning, so a program whose answer comes from rows that turn has none.
        if plain.iter().any(|plain| self.ends_rightly(plain) || (self.explains(plain) && plain.moves_values)) {
            return Vec::new();
        }
        let plain_explains = plain.iter().any(|plain| self.explains(plain));
        let plain_passed = plain.iter().map(|plain| plain.passed).max().unwrap_or(0);
        // Some list or other always fits a little, so offsets must last, do better than none, and be borne out.
        let lasts = |headed: &Candidate| match self.first.machine() {
            Machine::Gears => headed.only_turned > 0,
            Machine::Disks => true,
        };
        let does_better = |headed: &Candidate| {
            let passes_more = headed.passed > plain_passed;
            if self.explains(headed) { passes_more || !plain_explains } else { passes_more && headed.most_passed > 2 }
        };
        let still = plain.iter().filter(|plain| !plain.moves_values);
        let mut headed = self.assess(still.flat_map(|plain| with_heads(&plain.layout, self.first)).collect());
        headed.retain(|headed| lasts(headed) && does_better(headed));
        let (borne_out, doubtful): (Vec<_>, Vec<_>) =
            headed.into_iter().partition(|headed| self.explains(headed) || self.ends_rightly(headed));
        match best(&doubtful) {
            Some(index) if borne_out.is_empty() => self.flagged(&doubtful[index]),
            _ => borne_out,
        }
    }

    /// A head may count either way, and the way that passes more true states would hide a reversed turn. What the
    /// program erases together shows which numbers it takes to be in line.
    fn rightly_signed(&self, layout: Layout) -> Layout {
        let (Some(heads), Machine::Disks) = (&layout.heads, self.first.machine()) else { return layout };
        let reversed = Layout { heads: Some(Heads { sign: -heads.sign, ..heads.clone() }), ..layout.clone() };
        let in_line = |layout: &Layout| self.runs.iter().filter(|run| erases_in_line(run, &run.board(layout))).count();
        if in_line(&reversed) > in_line(&layout) { reversed } else { layout }
    }

    /// The lines that take gears apart for the score: they run as often however many commands there are.
    fn with_dismantling_lines(&self, layout: Layout) -> Layout {
        let board = self.first.board(&layout);
        let is_intact = board.end().is_none_or(|end| is_turned(self.first.start(), end));
        if self.first.machine() != Machine::Gears || is_intact {
            return layout;
        }
        let changes = board.since(self.first.start()).iter().skip(1);
        let lines: BTreeSet<usize> = changes.filter_map(|(step, _)| self.first.recording.line(*step)).collect();
        let is_dismantling = |&line: &usize| {
            let visits = |run: &RecordedRun| run.recording.steps_on(line).count();
            self.runs.iter().all(|run| run.answer().is_some() && visits(run) == visits(self.first))
        };
        let dismantling_lines = lines.into_iter().filter(is_dismantling).collect();
        Layout { dismantling_lines, ..layout }
    }
}

/// The best layout of each variable that holds the board, best first. Empty unless the best can be trusted.
pub(super) fn layouts(runs: &[&RecordedRun]) -> Vec<Layout> {
    let mut holding = runs.iter().map(|run| (run, holding_start(run)));
    let Some((first, plain)) = holding.find(|(_, layouts)| !layouts.is_empty()) else { return Vec::new() };
    let search = LayoutSearch { runs, first };
    let mut candidates = search.assess(plain.into_iter().map(|layout| search.with_dismantling_lines(layout)).collect());
    candidates.extend(search.headed(&candidates));
    if let Some(index) = best(&candidates)
        && !search.explains(&candidates[index])
    {
        candidates.extend(search.flagged(&candidates[index]));
    }
    if !best(&candidates).is_some_and(|index| search.trusts(&candidates[index])) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    while let Some(index) = best(&candidates) {
        let layout = search.rightly_signed(candidates.remove(index).layout);
        candidates.retain(|other| other.layout.variables[0].name != layout.variables[0].name);
        layouts.push(layout);
    }
    layouts
}
