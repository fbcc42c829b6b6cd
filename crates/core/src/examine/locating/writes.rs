//! Which steps wrote to the board, and which lines could.

use super::blame::{blame, blame_with};
use super::inquiry::Inquiry;
use super::statements::{anchor, bare, function_name, given, indexing, operands, root_name, targets};
use super::values::Datum;
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::machine::Stage;
use crate::{Cell, Grid};

const MOST_COPIES: usize = 3;
const COPIERS: [&str; 3] = ["memcpy", "arraycopy", "copy"];

/// A change to a cell of the board.
#[derive(Clone, Copy)]
pub(super) struct Write {
    pub cell: Cell,
    /// The step that worked the value out, which a later one may have copied to the board.
    pub step: usize,
    pub is_copied: bool,
}

impl<'a> Inquiry<'a> {
    /// The steps of the window that changed the board, each with the board before and after.
    pub(super) fn changes(&self) -> impl DoubleEndedIterator<Item = (usize, &'a Grid, &'a Grid)> {
        let pairs = self.board.states.windows(2).filter(|pair| self.window.contains(&pair[1].0));
        pairs.map(|pair| (pair[1].0, &pair[0].1, &pair[1].1))
    }

    /// The last write to a cell whose old and new value pass a test.
    pub(super) fn write_to(&self, cell: Cell, is_meant: impl Fn(u16, u16) -> bool) -> Option<Write> {
        let is_write = |(_, old, new): &(usize, &Grid, &Grid)| old[cell] != new[cell] && is_meant(old[cell], new[cell]);
        let (step, ..) = self.changes().rfind(is_write)?;
        Some(self.before_copies(cell, step))
    }

    /// A write that only copies is traced to the one that filled its source.
    pub(super) fn before_copies(&self, cell: Cell, mut step: usize) -> Write {
        let copied_at = step;
        for _ in 0..MOST_COPIES {
            let Some(name) = self.copied_variable(step) else { break };
            let earlier = match self.replay.boards.iter().find(|board| board.name() == name) {
                Some(draft) => draft.changes_to(cell).rfind(|&change| change < step),
                None => self
                    .values
                    .changes(name, step)
                    .and_then(|changes| changes.iter().map(|(change, _)| *change).rfind(|&change| change < step)),
            };
            match earlier {
                Some(earlier) if self.window.contains(&earlier) => step = earlier,
                _ => break,
            }
        }
        Write { cell, step, is_copied: step != copied_at }
    }

    /// The other list that a step copies from, place for place.
    fn copied_variable(&self, step: usize) -> Option<&'a str> {
        for node in self.reached(step) {
            if let NodeShape::Call { arguments, .. } = node.shape()
                && node.called_name().is_some_and(|name| COPIERS.contains(&name))
                && arguments.len() > 2
            {
                return root_name(arguments[usize::from(node.called_name() == Some("memcpy"))]);
            }
            let assigned = if node.is_loop() { Vec::new() } else { targets(node) };
            for target in assigned {
                let Some(value) = given(node, target).map(bare) else { continue };
                let mut read = operands(value).into_iter().filter_map(root_name);
                if let NodeShape::Name(own) = target.shape()
                    && let Some(other) = read.find(|&name| name != own && self.is_board(name) && self.is_board(own))
                {
                    return Some(other);
                }
                let is_in_place = match (indexing(target), indexing(value)) {
                    (Some((_, ours)), Some((_, theirs))) => ours.text() == theirs.text(),
                    (_, None) => matches!(self.values.of(value, step), Some(Datum::Other(list)) if list.is_array()),
                    (None, Some(_)) => false,
                };
                if is_in_place && root_name(value) != root_name(target) {
                    return root_name(value);
                }
            }
        }
        None
    }

    pub(super) fn writing(&self, write: Write) -> BlamedLine {
        let part = if write.is_copied { LineRole::Prepares(write.cell) } else { LineRole::Writes(write.cell) };
        let readings = self.statement(write.step).map(|statement| self.values.readings(statement, write.step));
        blame_with(self.line(write.step), part, readings.unwrap_or_default())
    }

    /// A write, and the branches that let it happen.
    pub(super) fn writing_and_branches(&self, write: Write) -> Vec<BlamedLine> {
        let branches =
            self.branches_of(write.step).into_iter().map(|branch| self.admitting(branch, self.line(write.step)));
        [self.writing(write)].into_iter().chain(branches).collect()
    }

    /// The assignments that look like the work of a stage, whether or not they run.
    pub(super) fn written_like(&self, stage: Stage) -> Vec<Node<'a>> {
        let is_like = |assignment: &Node<'a>| {
            targets(*assignment).into_iter().any(|target| {
                let is_cell = indexing(target).is_some() && root_name(target).is_some_and(|name| self.is_board(name));
                is_cell && look_of(*assignment, target) == stage
            })
        };
        let is_after_reading = |node: &Node| self.steps_in(anchor(*node), &(0..self.end_of_reading() + 1)).is_empty();
        self.outline.nodes().filter(is_like).filter(is_after_reading).collect()
    }

    /// The lines for a function that has a node and that nothing calls.
    pub(super) fn never_called(&self, node: Node<'a>) -> Option<BlamedLine> {
        let mut function = node.function()?;
        for _ in 0..MOST_COPIES {
            let name = function_name(function).filter(|&name| name != "main")?;
            if function
                .descendants()
                .any(|inner| !self.all_steps(anchor(inner)).is_empty() && inner.line() > function.line())
            {
                return None;
            }
            let mut mentions = self.outline.nodes().filter(|&other| !function.contains(other));
            let caller = mentions.find(|other| other.called_name() == Some(name));
            if let Some(call) = caller {
                function = call.function()?;
                continue;
            }
            let call = format!("{name}(");
            let comment = self
                .outline
                .comments()
                .find_map(|(line, text)| Some(line + text.lines().position(|row| row.contains(&call))?));
            let name = name.to_owned();
            return Some(match comment {
                Some(line) => blame(line, LineRole::CommentedOut { name }),
                None => blame(function.line(), LineRole::NeverCalled { name }),
            });
        }
        None
    }

    /// The last line of the loop over the commands, which is where a missing stage would go.
    pub(super) fn end_of_command(&self) -> Option<usize> {
        let (step, ..) = self.changes().next()?;
        let commands = *self.outer_loops(step).last()?;
        self.lines_run()
            .into_iter()
            .rfind(|&line| commands.has_line(line) && self.outline.statements_on(line).next().is_some())
    }
}

/// A constant erases, a step of one averages, and anything else moves numbers about.
fn look_of(assignment: Node, target: Node) -> Stage {
    let value = given(assignment, target);
    match (assignment.shape(), value.map(Node::shape)) {
        (NodeShape::Increment { .. } | NodeShape::Assign { operator: "+=" | "-=", .. }, _) => Stage::Average,
        (_, Some(NodeShape::Binary { operator: "+" | "-", right, .. })) if right.shape() == NodeShape::Integer(1) => {
            Stage::Average
        }
        (_, Some(NodeShape::Integer(_) | NodeShape::Unary { .. } | NodeShape::Text(_) | NodeShape::Assign { .. })) => {
            Stage::Erase
        }
        (_, Some(NodeShape::Name(name))) if name == "None" || !name.contains(char::is_lowercase) => Stage::Erase,
        _ => Stage::Turn,
    }
}
