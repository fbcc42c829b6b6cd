//! Finds the variable that holds the board: the one that passes the most true states in order.

use std::cmp::Reverse;

use super::Stage;
use super::guesses::{holding_start, with_flags, with_heads};
use super::layout::Layout;
use super::roles::writes;
use super::witness::Witness;

/// How well a layout does over all the witnesses.
struct Candidate {
    layout: Layout,
    /// True states passed: in all, and in the run with most.
    passed: usize,
    most_passed: usize,
    /// Runs whose output is the answer for the board.
    explained: usize,
    /// The steps at which the board last changed, added up. A copy changes after its original.
    lateness: usize,
    has_erased: bool,
    /// Runs that end in the true board.
    ends_rightly: usize,
    /// Runs in which gears turn, if not always the right ones.
    only_turns: usize,
}

impl Candidate {
    fn new(layout: Layout, witnesses: &[&Witness]) -> Self {
        let mut candidate = Self {
            layout,
            passed: 0,
            most_passed: 0,
            explained: 0,
            lateness: 0,
            has_erased: false,
            ends_rightly: 0,
            only_turns: 0,
        };
        for witness in witnesses {
            let board = witness.board(&candidate.layout);
            let passed = witness.milestones(&board);
            candidate.passed += passed;
            candidate.most_passed = candidate.most_passed.max(passed);
            candidate.explained += usize::from(witness.is_explained_by(&board));
            candidate.only_turns += usize::from(witness.input.problem.has_gears() && witness.only_turns(&board));
            let end = witness.true_end();
            candidate.ends_rightly += usize::from(board.states.last().map(|(_, grid)| grid) == end.as_ref());
            candidate.lateness += board.changes().next_back().unwrap_or(0);
            let mut after_start = board.states.iter().skip_while(|(_, grid)| grid != witness.start());
            candidate.has_erased |= after_start.any(|(_, grid)| grid.values.contains(&0));
        }
        candidate
    }

    /// A copy may pass more states than the board of a wrong program does, but only the board explains the output.
    fn merit(&self) -> impl Ord + use<> {
        let extras = usize::from(self.layout.heads.is_some()) + usize::from(self.layout.flags.is_some());
        (self.passed + 2 * self.explained, Reverse(extras), Reverse(self.lateness))
    }
}

/// The index of the best, and the first among equals.
fn best(candidates: &[Candidate]) -> Option<usize> {
    (0..candidates.len()).rev().max_by_key(|&index| candidates[index].merit())
}

/// The recorded runs, and the first of them in which some variable holds the start.
struct Search<'a> {
    witnesses: &'a [&'a Witness],
    first: &'a Witness,
}

impl Search<'_> {
    fn assess(&self, layouts: Vec<Layout>) -> impl Iterator<Item = Candidate> {
        let holds_start = |layout: &Layout| self.first.board(layout).find(self.first.start(), 0).is_some();
        layouts.into_iter().filter(holds_start).map(|layout| Candidate::new(layout, self.witnesses))
    }

    fn has_gears(&self) -> bool {
        self.first.input.problem.has_gears()
    }

    fn explains(&self, candidate: &Candidate) -> bool {
        candidate.explained == self.witnesses.len()
    }

    fn ends_rightly(&self, candidate: &Candidate) -> bool {
        candidate.ends_rightly == self.witnesses.len()
    }

    fn is_seen_to_turn(&self, layout: &Layout) -> bool {
        self.witnesses.iter().any(|witness| writes(layout, witness).iter().any(|(_, stage)| *stage == Stage::Turn))
    }

    /// It always explains what the program prints, or it is seen to do each kind of thing.
    /// A board that goes wrong while every output is right has most likely been misread.
    fn trusts(&self, candidate: &Candidate) -> bool {
        let is_contradicted = self.witnesses.iter().all(|witness| witness.is_right()) && !self.ends_rightly(candidate);
        let turns = candidate.layout.heads.is_none() && candidate.only_turns == self.witnesses.len();
        !is_contradicted && (self.explains(candidate) || turns || (candidate.most_passed > 2 && candidate.has_erased))
    }

    /// The same disks with flags for the erased numbers, where those explain the output.
    fn flagged(&self, candidate: &Candidate) -> Vec<Candidate> {
        let layouts = if self.has_gears() { Vec::new() } else { with_flags(&candidate.layout, self.first) };
        self.assess(layouts).filter(|flagged| self.explains(flagged)).collect()
    }

    /// The boards with head offsets that do better than the `plain` ones.
    fn headed(&self, plain: &[Candidate]) -> Vec<Candidate> {
        // A sum does not show whether rows have turned, so explaining it does not rule out head offsets.
        // But offsets stand in for turning, so a program whose answer comes from rows that turn has none.
        let needs_none =
            |plain| self.ends_rightly(plain) || (self.explains(plain) && self.is_seen_to_turn(&plain.layout));
        if plain.iter().any(needs_none) {
            return Vec::new();
        }
        let has_explained = plain.iter().any(|plain| self.explains(plain));
        let passed = plain.iter().map(|plain| plain.passed).max();
        // Some list or other always fits a little, so offsets must last, do better than none, and be borne out.
        let is_lasting = |headed: &Candidate| headed.only_turns > 0 || !self.has_gears();
        let does_better = |headed: &Candidate| {
            (Some(headed.passed) > passed && (headed.most_passed > 2 || self.explains(headed)))
                || (self.explains(headed) && !has_explained)
        };
        let still = plain.iter().map(|plain| &plain.layout).filter(|layout| !self.is_seen_to_turn(layout));
        let headed = self.assess(still.flat_map(|layout| with_heads(layout, self.first)).collect());
        let (mut borne_out, doubtful): (Vec<_>, Vec<_>) = headed
            .filter(is_lasting)
            .filter(does_better)
            .partition(|headed| self.explains(headed) || self.ends_rightly(headed));
        if let Some(index) = best(&doubtful).filter(|_| borne_out.is_empty()) {
            borne_out = self.flagged(&doubtful[index]);
        }
        borne_out
    }
}

/// The best layout of each variable that holds the board, best first. Empty unless the best can be trusted.
pub(crate) fn layouts(witnesses: &[&Witness]) -> Vec<Layout> {
    let Some((first, plain)) =
        witnesses.iter().map(|witness| (witness, holding_start(witness))).find(|(_, found)| !found.is_empty())
    else {
        return Vec::new();
    };
    let search = Search { witnesses, first };
    let mut candidates: Vec<Candidate> = search.assess(plain).collect();
    candidates.extend(search.headed(&candidates));
    if let Some(index) = best(&candidates).filter(|_| !candidates.iter().any(|candidate| search.trusts(candidate))) {
        candidates.extend(search.flagged(&candidates[index]));
    }
    if !best(&candidates).is_some_and(|index| search.trusts(&candidates[index])) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    while let Some(index) = best(&candidates) {
        let Candidate { layout, .. } = candidates.remove(index);
        candidates.retain(|other| other.layout.variables[0].variable != layout.variables[0].variable);
        layouts.push(layout);
    }
    layouts
}
