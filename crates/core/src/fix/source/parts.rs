//! Questions about a node that need nothing but the outline.

use std::ops::Range;

use crate::code::{Language, Node, NodeShape, lex};

/// A `Binary` or an `Assign`, with the place of its operator.
#[derive(Clone)]
pub struct Operation<'a> {
    pub node: Node<'a>,
    pub left: Node<'a>,
    pub operator: &'a str,
    pub right: Node<'a>,
    pub operator_span: Range<usize>,
}

impl<'a> Operation<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let (left, operator, right) = match node.shape() {
            NodeShape::Binary { left, operator, right } => (left, operator, right),
            NodeShape::Assign { target, operator, value } => (target, operator, value),
            _ => return None,
        };
        let start = node.span().start;
        let between = node.text().get(left.span().end - start..right.span().start - start)?;
        let operator_start = left.span().end + between.find(operator)?;
        Some(Self { node, left, operator, right, operator_span: operator_start..operator_start + operator.len() })
    }

    /// The left operand with any brackets that it is written in.
    pub fn left_text(&self) -> &'a str {
        self.node.text()[..self.operator_span.start - self.node.span().start].trim_end_matches([' ', '\t', '\n', '\\'])
    }

    /// The right operand with any brackets that it is written in.
    pub fn right_text(&self) -> &'a str {
        self.node.text()[self.operator_span.end - self.node.span().start..].trim_start()
    }
}

pub fn is_comparison(operator: &str) -> bool {
    matches!(operator, "<" | "<=" | ">" | ">=" | "==" | "!=" | "===" | "!==")
}

/// Whether `word` is a keyword or a name in `text`, rather than part of a comment or a string.
pub fn has_word(text: &str, language: Language, word: &str) -> bool {
    lex(text, Some(language)).iter().any(|lexeme| lexeme.text == word)
}

pub fn is_call_to(node: Node, names: &[&str]) -> bool {
    node.called_name().is_some_and(|name| names.contains(&name))
}

pub fn is_jump(node: Node) -> bool {
    matches!(node.shape(), NodeShape::Return { .. } | NodeShape::Break | NodeShape::Continue)
}

pub fn loop_body(node: Node) -> Option<Node> {
    match node.shape() {
        NodeShape::Loop { body, .. } | NodeShape::ForEach { body, .. } => Some(body),
        _ => None,
    }
}

/// The innermost loop of the same function that has `node` in its body.
pub fn loop_of(node: Node) -> Option<Node> {
    let mut around = node.ancestors().take_while(|ancestor| !ancestor.is_function());
    around.find(|&ancestor| ancestor.is_loop() && loop_body(ancestor).is_some_and(|body| body.contains(node)))
}

/// The statements of a block, or the one that stands in place of a block.
pub fn body_statements(body: Node) -> Vec<Node> {
    if body.shape() == NodeShape::Block { body.children().collect() } else { vec![body] }
}

/// The statements before `statement` in its block, and those after it.
pub fn siblings(statement: Node) -> (Vec<Node>, Vec<Node>) {
    let Some(block) = statement.parent().filter(|parent| parent.shape() == NodeShape::Block) else {
        return (Vec::new(), Vec::new());
    };
    block.children().filter(|&child| child != statement).partition(|child| child.span().start < statement.span().start)
}

/// Whether the code gives this name or element a value.
pub fn is_written(node: Node) -> bool {
    let Some(parent) = node.parent() else { return false };
    match parent.shape() {
        NodeShape::Assign { target, .. }
        | NodeShape::Increment { target, .. }
        | NodeShape::Variable { target, .. }
        | NodeShape::ForEach { target, .. }
        | NodeShape::Generator { target, .. } => target == node,
        NodeShape::List(_) => is_written(parent),
        NodeShape::Unary { operator: "&", .. } => true,
        NodeShape::Binary { operator: ">>", right, .. } => {
            right == node && parent.descendants().any(|first| first.shape() == NodeShape::Name("cin"))
        }
        _ => false,
    }
}

/// Each target of a plain assignment or a declaration, with its own value. `a, b = 1, 2` has two.
pub fn assigned_values(node: Node) -> Vec<(Node, Node)> {
    let (NodeShape::Assign { target, operator: "=", value } | NodeShape::Variable { target, value: Some(value), .. }) =
        node.shape()
    else {
        return Vec::new();
    };
    match (target.shape(), value.shape()) {
        (NodeShape::List(targets), NodeShape::List(values)) => targets.into_iter().zip(values).collect(),
        (NodeShape::List(_), _) => Vec::new(),
        _ => vec![(target, value)],
    }
}

/// 2 for `a[i][j]`.
pub fn index_depth(node: Node) -> usize {
    match node.shape() {
        NodeShape::Index { base, .. } => 1 + index_depth(base),
        _ => 0,
    }
}
