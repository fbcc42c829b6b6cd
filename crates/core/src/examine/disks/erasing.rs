//! Judges erasing from the program's own turned board. Lone pairs come first; larger groups are then judged by
//! the pairs that the program itself erases.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::facts;
use super::geometry::{
    Dimensions, Pair, are_neighbours, crosses_seam, equal_neighbours, equal_pairs, holds, live_cells, size,
};
use crate::examine::claim::Symptom;
use crate::examine::fact::{Fact, Facts};
use crate::examine::notebook::{Notebook, Passage};
use crate::{Cell, Grid};

/// Which of two equal numbers the program erases when neither has another equal.
#[derive(Default)]
pub(super) struct LonePairs(BTreeMap<(Dimensions, [usize; 4]), Vec<Cell>>);

impl LonePairs {
    fn key(size: Dimensions, (one, other): Pair) -> (Dimensions, [usize; 4]) {
        (size, [one.row, one.column, other.row, other.column])
    }

    /// What was seen; or else what the true rule erases.
    fn erased(&self, size: Dimensions, pair: Pair) -> Vec<Cell> {
        match self.0.get(&Self::key(size, pair)) {
            Some(seen) => seen.clone(),
            None if are_neighbours(pair, size.1) => vec![pair.0, pair.1],
            None => Vec::new(),
        }
    }

    /// The pairs of a board that the program would erase if each were alone.
    pub(super) fn matches(&self, board: &Grid) -> Vec<Pair> {
        let mut pairs = equal_pairs(board);
        pairs.retain(|&pair| !self.erased(size(board), pair).is_empty());
        pairs
    }

    /// Judges each pair that has its number to itself. In `passage`, `own` lacks what the program erased.
    pub(super) fn judge_pairs(&mut self, notebook: &mut Notebook, passage: &Rc<Passage>) {
        let board = &passage.before;
        for pair @ (one, other) in equal_pairs(board) {
            if board.values.iter().filter(|&&value| value == board[one]).count() > 2 {
                continue;
            }
            let erased: Vec<Cell> = [one, other].into_iter().filter(|&cell| passage.own[cell] == 0).collect();
            let facts = facts::of_pair(size(board), pair);
            let mut note = |symptom, has_failed| notebook.note(symptom, has_failed, passage, &[one, other], facts);
            if !are_neighbours(pair, board.columns) {
                note(Symptom::ErasesDistantPair, !erased.is_empty());
            } else {
                note(Symptom::MissesPair, erased.is_empty());
                if !erased.is_empty() {
                    note(Symptom::ErasesHalfOfPair, erased.len() == 1);
                }
            }
            self.0.insert(Self::key(size(board), pair), erased);
        }
    }

    /// Judges each number by the pairs that it is in.
    pub(super) fn judge_numbers(&self, notebook: &mut Notebook, passage: &Rc<Passage>, facts: Facts, averages: &Grid) {
        let board = &passage.before;
        let matches = self.matches(board);
        let due: Vec<Cell> = matches.iter().flat_map(|&pair| self.erased(size(board), pair)).collect();
        let true_matches = equal_neighbours(board);
        let later_matches = equal_neighbours(averages);
        for cell in live_cells(board) {
            let facts = facts::of_place(facts, size(board), cell);
            let is_gone = passage.own[cell] == 0;
            let partner = true_matches.iter().find(|&&pair| holds(pair, cell));
            match (due.contains(&cell), partner) {
                (true, Some(&(one, other))) => {
                    let facts = group_facts(facts, &matches, cell, board.columns);
                    let partner = if one == cell { other } else { one };
                    notebook.note(Symptom::LeavesPartOfGroup, !is_gone, passage, &[cell, partner], facts);
                }
                (false, None) => {
                    let facts = facts.with([
                        (Fact::EqualOnceAveraged, later_matches.iter().any(|&pair| holds(pair, cell))),
                        (Fact::BesideAnErasure, board.neighbours(cell).iter().any(|other| due.contains(other))),
                    ]);
                    notebook.note(Symptom::ErasesUnmatched, is_gone, passage, &[cell], facts);
                }
                // The lone pairs have already shown what is wrong here.
                (true, None) | (false, Some(_)) => {}
            }
        }
    }
}

fn group_facts(facts: Facts, matches: &[Pair], cell: Cell, columns: usize) -> Facts {
    let mut group = vec![cell];
    let reaches_out = |group: &[Cell], &(one, other): &Pair| group.contains(&one) != group.contains(&other);
    while let Some(&(one, other)) = matches.iter().find(|pair| reaches_out(&group, pair)) {
        group.push(if group.contains(&one) { other } else { one });
    }
    let is_another = |pair: Option<&Pair>| pair.is_some_and(|pair| !group.contains(&pair.0));
    facts.with([
        (Fact::GroupOfThree, group.len() > 2),
        (Fact::GroupCrossesSeam, matches.iter().any(|&pair| group.contains(&pair.0) && crosses_seam(pair, columns))),
        (Fact::GroupSpansDisks, group.iter().any(|other| other.row != cell.row)),
        (Fact::AnotherGroupIsEarlier, is_another(matches.first())),
        (Fact::AnotherGroupIsLater, is_another(matches.last())),
    ])
}
