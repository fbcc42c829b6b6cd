//! One syntax tree for all five languages. `docs/outline.md` explains it.
//!
//! A runtime sends Lezer's tree (`syntax`), `lowering` turns it into a `draft` in common terms, and that is stored as
//! a `tree`, whose nodes each have a `shape`.

mod draft;
mod lowering;
mod questions;
mod shape;
mod syntax;
mod tree;

use std::ops::Range;

pub use shape::NodeShape;
pub use tree::Node;

use super::language::Language;
use syntax::Parse;
use tree::Tree;

/// The structure of a program. Lines count from 1.
#[derive(Clone, Debug)]
pub struct Outline {
    language: Language,
    tree: Tree,
    /// Comments and docstrings, in source order.
    comments: Vec<Range<usize>>,
    has_errors: bool,
}

impl Outline {
    /// Reads a runtime's reply to the request `outline`. `None` if that is no tree of `code`.
    pub fn read(code: &str, language: Language, reply: &str) -> Option<Self> {
        let Parse { root, mut comments, has_errors } = Parse::read(code, language, reply)?;
        let tree = Tree::new(code, lowering::program(&root, language));
        comments.extend(tree.root().descendants().filter(|&node| is_docstring(node)).map(Node::span));
        comments.sort_by_key(|comment| comment.start);
        Some(Self { language, tree, comments, has_errors })
    }

    /// The language of the code.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether some of the code did not parse. It may compile all the same, as the grammars know no macros.
    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// The block that is the whole program.
    pub fn root(&self) -> Node<'_> {
        self.tree.root()
    }

    /// Every node, in source order, parents first.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// The line and the text of each comment and docstring.
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.comments.iter().map(|span| (self.tree.line_at(span.start), &self.tree.code()[span.clone()]))
    }

    /// The text of a line, without its line end.
    pub fn line_text(&self, line: usize) -> Option<&str> {
        let text = &self.tree.code()[self.tree.line_span(line)?];
        Some(text.trim_end_matches(['\n', '\r']))
    }

    /// Whether a line has more than white space, comments and docstrings.
    pub fn is_code(&self, line: usize) -> bool {
        let Some(span) = self.tree.line_span(line) else { return false };
        let is_in_comment = |offset: usize| {
            let started = self.comments.partition_point(|comment| comment.start <= offset);
            self.comments[..started].last().is_some_and(|comment| comment.contains(&offset))
        };
        let mut chars = self.tree.code()[span.clone()].char_indices();
        chars.any(|(index, char)| !char.is_whitespace() && !is_in_comment(span.start + index))
    }

    /// The nodes that start on a line. The root is never among them.
    pub fn nodes_on(&self, line: usize) -> impl Iterator<Item = Node<'_>> {
        self.nodes().skip(1).filter(move |node| node.line() == line)
    }

    /// The statements that start on a line.
    pub fn statements_on(&self, line: usize) -> impl Iterator<Item = Node<'_>> {
        self.nodes_on(line).filter(|node| node.is_statement())
    }

    /// The loops that have a line in their head or their body, innermost first.
    pub fn loops_around(&self, line: usize) -> impl Iterator<Item = Node<'_>> {
        self.nodes().rev().filter(move |node| node.is_loop() && node.has_line(line))
    }

    /// The innermost function that has a line.
    pub fn function_around(&self, line: usize) -> Option<Node<'_>> {
        self.nodes().rfind(|node| node.is_function() && node.has_line(line))
    }

    /// The functions and methods with a name.
    pub fn functions_named(&self, wanted: &str) -> impl Iterator<Item = Node<'_>> {
        self.nodes()
            .filter(move |node| matches!(node.shape(), NodeShape::Function { name, .. } if name == Some(wanted)))
    }

    /// The calls of any function or method with a name.
    pub fn calls_of(&self, name: &str) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.called_name() == Some(name))
    }
}

/// A string that stands as a statement does nothing, wherever it is, unless it has expressions inside.
fn is_docstring(node: Node) -> bool {
    let NodeShape::Statement { expression } = node.shape() else { return false };
    matches!(expression.shape(), NodeShape::Text(_)) && expression.children().next().is_none()
}
