//! The loops that walk the board, and whether they cover it.

use super::blame::blame;
use super::inquiry::Inquiry;
use super::sources::Provenance;
use super::statements::{anchor, bare, body, exits, indexing, loop_variable, root_name};
use crate::Cell;
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;

/// An index may be handed on from its loop this many times.
const MOST_HANDS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BoardSide {
    Rows,
    Columns,
}

/// A loop whose variable is an index of the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BoardLoop<'a> {
    pub looping: Node<'a>,
    pub axis: BoardSide,
    /// Whether the variable is the index itself, rather than a term of it.
    is_direct: bool,
}

impl<'a> Inquiry<'a> {
    /// The least and the greatest value that a loop's variable had in its body.
    pub(super) fn range_of(&self, looping: Node<'a>) -> Option<(String, i64, i64)> {
        let name = loop_variable(looping)?;
        let first_statement = body(looping)?.descendants().find(|node| node.is_statement())?;
        let value = |step: usize| match looping.shape() {
            _ if first_statement.line() > looping.line() => self.values.before(name, step),
            NodeShape::Loop { condition: Some(condition), .. } if self.values.truth(condition, step)? => {
                self.values.before(name, step)
            }
            NodeShape::ForEach { .. } => self.values.after(name, step),
            _ => None,
        };
        let values: Vec<i64> =
            self.steps(first_statement.line()).iter().filter_map(|&step| value(step)?.integer()).collect();
        Some((name.to_owned(), *values.iter().min()?, *values.iter().max()?))
    }

    pub(super) fn looping(&self, looping: Node<'a>) -> Option<BlamedLine> {
        let (name, first, last) = self.range_of(looping)?;
        Some(blame(looping.line(), LineRole::Loops { name, first, last }))
    }

    /// The loop that gives an index its value, and whether it gives the whole of it.
    fn loop_behind(&self, mut index: Node<'a>, mut step: usize) -> Option<(Node<'a>, bool)> {
        for _ in 0..MOST_HANDS {
            if !matches!(bare(index).shape(), NodeShape::Name(_)) {
                break;
            }
            let source = self.source(bare(index), step)?;
            if let Provenance::Loop(looping) = source.origin {
                return Some((looping, true));
            }
            index = source.expression()?;
            step = source.step;
        }
        let terms = index.descendants().filter(|node| matches!(node.shape(), NodeShape::Name(_)));
        let is_in_table = |term: &Node| {
            term.ancestors().take_while(|&outer| index.contains(outer)).any(|outer| indexing(outer).is_some())
        };
        let mut loops =
            terms.filter(|term| !is_in_table(term)).filter_map(|term| match self.source(term, step)?.origin {
                Provenance::Loop(looping) => Some(looping),
                _ => None,
            });
        let (Some(only), None) = (loops.next(), loops.next()) else { return None };
        Some((only, false))
    }

    /// The loops of the window that walk the board, or a grid beside it, on lines that pass a test.
    pub(super) fn walks(&self, is_meant: impl Fn(usize) -> bool) -> Vec<BoardLoop<'a>> {
        let mut walks = Vec::new();
        for node in self.nodes_run().filter(|&node| is_meant(anchor(node))) {
            if bare(node) != node {
                continue;
            }
            let Some((list, index)) = indexing(node) else { continue };
            let is_inner = indexing(list).is_some();
            if !root_name(list).is_some_and(|name| self.is_board(name)) {
                continue;
            }
            let axis = if is_inner == self.layout.is_transposed() { BoardSide::Rows } else { BoardSide::Columns };
            let found = self.evaluations(node).next().and_then(|step| self.loop_behind(index, step));
            if let Some((looping, is_direct)) = found
                && !walks.iter().any(|walk: &BoardLoop| walk.looping == looping && (walk.is_direct || !is_direct))
            {
                walks.push(BoardLoop { looping, axis, is_direct });
            }
        }
        walks
    }

    /// Those walks that go by the board's other side, and then those that leave out one of these cells.
    pub(super) fn short_walks(&self, walks: &[BoardLoop<'a>], cells: &[Cell]) -> Vec<BlamedLine> {
        let (rows, columns) = self.size();
        let mut by_other_side = Vec::new();
        let mut missing = Vec::new();
        for walk in walks {
            let may_end_early = body(walk.looping)
                .is_some_and(|body| exits(body).iter().any(|exit| exit.shape() != NodeShape::Continue));
            if may_end_early {
                continue;
            }
            let Some((name, first, last)) = self.range_of(walk.looping) else { continue };
            let (own_side, other_side) = if walk.axis == BoardSide::Rows { (rows, columns) } else { (columns, rows) };
            let index = |cell: &Cell| match walk.axis {
                BoardSide::Rows => (cell.row + self.layout.padding.row) as i64,
                BoardSide::Columns => (cell.column + self.layout.padding.column) as i64,
            };
            let line = walk.looping.line();
            if own_side != other_side
                && self.is_bounded_by(walk.looping, other_side)
                && !self.is_bounded_by(walk.looping, own_side)
            {
                by_other_side.push(blame(line, LineRole::LoopsOtherSide { name, first, last, due: own_side as usize }));
            } else if walk.is_direct
                && self.layout.heads.is_none()
                && let Some(missed) = cells.iter().map(index).find(|index| !(first..=last).contains(index))
            {
                missing.push(blame(line, LineRole::LoopMisses { name, first, last, missed }));
            }
        }
        by_other_side.extend(missing);
        by_other_side
    }

    /// Whether a loop's head reads a variable that was given this value before the board was read.
    fn is_bounded_by(&self, looping: Node<'a>, side: i64) -> bool {
        let Some((condition, &step)) = super::statements::condition(looping).zip(self.steps(looping.line()).last())
        else {
            return false;
        };
        let mut sources = condition.descendants().filter_map(|node| self.source(node, step));
        sources.any(|source| {
            source.step < self.end_of_reading() && source.value.and_then(|value| value.integer()) == Some(side)
        })
    }
}
