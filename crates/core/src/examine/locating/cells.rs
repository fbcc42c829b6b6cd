//! Which cells of the board an expression means, and which of them a run compared.

use super::inquiry::Inquiry;
use super::sources::Provenance;
use super::statements::{bare, equality, indexing, root_name};
use super::values::Datum;
use crate::Cell;
use crate::code::{Language, Node, NodeShape};

/// A value may reach a comparison through this many variables.
const MOST_HANDS: usize = 4;

/// A line that compares cells does so within its first few runs.
const STEPS_SAMPLED: usize = 12;

/// A place that the program asks for, counted from 0. It may lie outside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct AskedPlace {
    pub row: i64,
    pub column: i64,
    /// The step in which it was read.
    pub step: usize,
    /// Whether its row was by then no longer as the window began.
    pub has_changed: bool,
}

/// One test of two cells for equality.
#[derive(Clone, Copy)]
pub(super) struct Test<'a> {
    pub node: Node<'a>,
    pub step: usize,
    pub cells: [Cell; 2],
    pub places: [AskedPlace; 2],
}

impl Test<'_> {
    pub(super) fn is_of(&self, [one, other]: [Cell; 2]) -> bool {
        self.cells == [one, other] || self.cells == [other, one]
    }
}

impl<'a> Inquiry<'a> {
    pub(super) fn size(&self) -> (i64, i64) {
        let start = &self.replay.input.cases[0].start;
        (start.row_count() as i64, start.columns as i64)
    }

    /// The expressions for the row and the column in `board[row][column]`. A row may have a name of its own.
    pub(super) fn indices(&self, node: Node<'a>) -> Option<(Option<Node<'a>>, Node<'a>)> {
        let (list, inner) = indexing(self.without_value_field(node))?;
        let is_of_board = root_name(list).is_some_and(|name| self.is_board(name));
        let outer = if is_of_board { indexing(list).map(|(_, outer)| outer) } else { None };
        match outer {
            Some(outer) if self.layout.is_transposed() => Some((Some(inner), outer)),
            _ => Some((outer, inner)),
        }
    }

    fn without_value_field(&self, node: Node<'a>) -> Node<'a> {
        match bare(node).shape() {
            NodeShape::Member { base, name } if self.layout.value_field.as_deref() == Some(name) => base,
            _ => node,
        }
    }

    /// The place that an expression reads in a step, or that its variable was filled from.
    pub(super) fn place(&self, mut node: Node<'a>, mut step: usize) -> Option<AskedPlace> {
        for _ in 0..MOST_HANDS {
            if let Some(result) = self.result_of(bare(node), step) {
                (node, step) = result;
            } else if matches!(bare(node).shape(), NodeShape::Name(_)) {
                let source = self.source(bare(node), step)?;
                if !matches!(source.origin, Provenance::Argument(_) | Provenance::Assignment { is_update: false, .. }) {
                    return None;
                }
                node = source.expression()?;
                step = source.step;
            } else {
                break;
            }
        }
        let (row_index, column_index) = self.indices(node)?;
        let (list, _) = indexing(self.without_value_field(node))?;
        let held = self.values.of(list, step);
        let is_held_at = |row: i64, at: usize| {
            let cells = usize::try_from(row).ok().and_then(|row| self.layout.cells(self.recording, at, row));
            held.is_some() && cells.map(Datum::of) == held
        };
        let began = self.window.start.saturating_sub(1);
        let row = match row_index {
            Some(index) => self.values.integer(index, step)? - self.layout.padding.row as i64,
            None => {
                let mut rows =
                    (0..self.size().0).filter(|&row| is_held_at(row, step.saturating_sub(1)) || is_held_at(row, began));
                let (Some(only), None) = (rows.next(), rows.next()) else { return None };
                only
            }
        };
        let column = self.values.integer(column_index, step)? - self.layout.padding.column as i64;
        Some(AskedPlace {
            row,
            column,
            step,
            has_changed: held.is_some() && !is_held_at(row, began) && is_held_at(row, step.saturating_sub(1)),
        })
    }

    /// The cell at a place, if there is one. Only Python counts a negative index from the end.
    pub(super) fn cell_at(&self, place: AskedPlace, turned_until: usize) -> Option<Cell> {
        let (rows, columns) = self.size();
        let wraps = self.outline.language() == Language::Python && self.layout.padding.column == 0;
        let within = |index: i64, length: i64| {
            let index = if wraps && index < 0 { index + length } else { index };
            (0..length).contains(&index).then_some(index as usize)
        };
        let row = within(place.row, rows)?;
        let stored = Cell { row, column: within(place.column, columns)? };
        Some(self.layout.cell_stored_at(self.recording, turned_until, stored, columns as usize))
    }

    /// The tests for equality in the lines that ran, of which both sides have been a place of the board.
    pub(super) fn comparisons(&self) -> Vec<Node<'a>> {
        let is_of_places = |node: &Node<'a>| {
            let Some(sides) = equality(*node) else { return false };
            let mut steps = self.steps(super::statements::anchor(*node)).iter().take(STEPS_SAMPLED);
            steps.any(|&step| sides.iter().all(|&side| self.place(side, step).is_some()))
        };
        self.nodes_run().filter(is_of_places).collect()
    }

    /// Every test of two cells in the window, in order; and whether all of them could be made out. With
    /// `is_as_began`, a cell is named by where it was before the command.
    pub(super) fn tests(&self, is_as_began: bool) -> (Vec<Test<'a>>, bool) {
        let mut tests = Vec::new();
        let mut is_complete = true;
        for node in self.comparisons() {
            let Some(sides) = equality(node) else { continue };
            for step in self.evaluations(node) {
                let [Some(one), Some(other)] = sides.map(|side| self.place(side, step)) else {
                    is_complete = false;
                    continue;
                };
                let until = if is_as_began { self.window.start.saturating_sub(1) } else { step };
                if let [Some(first), Some(second)] = [one, other].map(|place| self.cell_at(place, until)) {
                    tests.push(Test { node, step, cells: [first, second], places: [one, other] });
                }
            }
        }
        tests.sort_by_key(|test| test.step);
        (tests, is_complete)
    }
}
