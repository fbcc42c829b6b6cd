//! How an outline is stored, and the handle that walks it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::draft::{Construct, RoughNode, Slot};

/// The nodes in one list, each followed by everything below it.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    code: String,
    line_starts: Vec<usize>,
    entries: Vec<StoredNode>,
}

#[derive(Clone, Debug)]
struct StoredNode {
    construct: Construct,
    slot: Slot,
    span: Range<usize>,
    parent: Option<usize>,
    /// The index of the first entry that is not below this one.
    end: usize,
}

impl Tree {
    pub fn new(code: &str, root: RoughNode) -> Self {
        let later_starts = code.match_indices('\n').map(|(index, _)| index + 1);
        let line_starts = [0].into_iter().chain(later_starts).collect();
        let mut tree = Self { code: code.to_owned(), line_starts, entries: Vec::new() };
        tree.add(root, Slot::Item, None);
        tree
    }

    fn add(&mut self, draft: RoughNode, slot: Slot, parent: Option<usize>) {
        let RoughNode { construct, span, mut children, .. } = draft;
        let index = self.entries.len();
        self.entries.push(StoredNode { construct, slot, span, parent, end: index });
        children.sort_by_key(|(_, child)| child.span.start);
        for (slot, child) in children {
            self.add(child, slot, Some(index));
        }
        self.entries[index].end = self.entries.len();
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The line, from 1, that has the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The bytes of a line, with its line end.
    pub fn line_span(&self, line: usize) -> Option<Range<usize>> {
        let start = *self.line_starts.get(line.checked_sub(1)?)?;
        let end = self.line_starts.get(line).copied().unwrap_or(self.code.len());
        Some(start..end)
    }
}

/// A statement, an expression or another part of a program. [`shape`](Self::shape) says which.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: usize,
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a StoredNode {
        &self.tree.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { tree: self.tree, index }
    }

    pub(super) fn construct(self) -> &'a Construct {
        &self.entry().construct
    }

    pub(super) fn slot(self) -> Slot {
        self.entry().slot
    }

    /// Its bytes in the code.
    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    /// Its code, as written.
    pub fn text(self) -> &'a str {
        &self.tree.code[self.span()]
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> usize {
        self.tree.line_at(self.span().start)
    }

    /// The line of its last character that is not white space.
    pub fn last_line(self) -> usize {
        self.tree.line_at(self.span().start + self.text().trim_end().len())
    }

    /// Whether it starts on, ends on or runs across `line`.
    pub fn has_line(self, line: usize) -> bool {
        (self.line()..=self.last_line()).contains(&line)
    }

    /// The node that it is a part of. Only the root has none.
    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// Its parent, its parent's parent and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its parts, in source order.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let child_at = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(child_at(self.index + 1), move |child| child_at(child.entry().end))
    }

    /// Itself and everything below it, in source order, parents first.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// Whether `other` is this node or below it.
    pub fn contains(self, other: Self) -> bool {
        (self.index..self.entry().end).contains(&other.index)
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} on line {}", self.text(), self.line())
    }
}
