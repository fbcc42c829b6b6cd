//! Changes to the text of a program.

use std::ops::Range;

use super::remedy::Remedy;
use crate::code::Node;

/// New text for some bytes of the code. One with an empty span puts whole statements between two others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Patch {
    pub span: Range<usize>,
    pub text: String,
}

impl Patch {
    pub fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self::new(node.span(), text)
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self::new(at..at, text)
    }

    /// An insertion overlaps only what is replaced on both sides of it.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }
}

/// The part `span` of `code` with `patches`, which lie within it and do not overlap.
pub(super) fn patched<'p>(code: &str, span: Range<usize>, patches: impl IntoIterator<Item = &'p Patch>) -> String {
    let mut patches: Vec<&Patch> = patches.into_iter().collect();
    patches.sort_by_key(|patch| (patch.span.start, patch.span.end));
    let mut text = String::new();
    let mut done = span.start;
    for patch in patches {
        text.push_str(code.get(done..patch.span.start).unwrap_or_default());
        text.push_str(&patch.text);
        done = done.max(patch.span.end);
    }
    text.push_str(code.get(done..span.end).unwrap_or_default());
    text
}

/// One change that a tutor might suggest.
#[derive(Clone, Debug)]
pub(super) struct CodeEdit {
    pub remedy: Remedy,
    /// Under 10 for one that is rarely possible and then likely right, up to 40 for a long shot. Cheap edits are tried first.
    pub cost: u32,
    /// The first is where the fault is taken to be.
    pub patches: Vec<Patch>,
}

impl CodeEdit {
    /// The byte at which the fault is taken to be.
    pub fn place(&self) -> usize {
        self.patches.first().map_or(0, |patch| patch.span.start)
    }
}

/// The edits that the operators have proposed.
#[derive(Default)]
pub(super) struct Proposals(pub Vec<CodeEdit>);

impl Proposals {
    pub fn add(&mut self, remedy: Remedy, cost: u32, patches: impl IntoIterator<Item = Patch>) {
        self.0.push(CodeEdit { remedy, cost, patches: patches.into_iter().collect() });
    }

    pub fn replace(&mut self, remedy: Remedy, cost: u32, node: Node, text: impl Into<String>) {
        self.add(remedy, cost, [Patch::replace(node, text)]);
    }
}
