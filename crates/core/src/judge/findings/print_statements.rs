//! The statements of a program that print to standard output, and how to silence them.

use crate::code::{Language, Node, NodeShape, Outline};

const PRINTING_CALLS: [&str; 8] = ["print", "println", "printf", "pprint", "puts", "putchar", "log", "write"];
/// A judge does not read standard error.
const ERROR_STREAMS: [&str; 3] = ["stderr", "err", "cerr"];
const LINE_ENDS: [&str; 3] = ["\\n", "\\r", "\\t"];

/// A statement that prints more than white space.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PrintStatement<'a>(Node<'a>);

/// In source order, and none inside another.
pub(super) fn all(outline: &Outline) -> Vec<PrintStatement<'_>> {
    let mut prints: Vec<PrintStatement> = Vec::new();
    for node in outline.nodes() {
        let NodeShape::Statement { expression } = node.shape() else { continue };
        let is_nested = prints.last().is_some_and(|outer| outer.0.contains(node));
        let is_seen = printed_by(outline, expression).is_some_and(|parts| !parts.into_iter().all(is_blank));
        if is_seen && !is_nested && !names_error_stream(expression) {
            prints.push(PrintStatement(node));
        }
    }
    prints
}

/// The code with each of these statements behind a condition that never holds. They must be in source order.
pub(super) fn silenced(code: &str, outline: &Outline, prints: &[PrintStatement]) -> String {
    let (before, after) = match outline.language() {
        Language::Python => ("0 and ", ""),
        Language::Java => ("{if(false)", "}"),
        Language::C | Language::Cpp | Language::JavaScript => ("{if(0)", "}"),
    };
    let mut code = code.to_owned();
    for print in prints.iter().rev() {
        let span = print.0.span();
        code.insert_str(span.end, after);
        code.insert_str(span.start, before);
    }
    code
}

impl PrintStatement<'_> {
    pub fn line(self) -> usize {
        self.0.line()
    }

    /// Whether it prints text with letters or signs in it, as an answer is not.
    pub fn has_words(self) -> bool {
        self.texts().any(|text| !is_white_space(&text.replace("%d", "").replace("%lld", "")))
    }

    /// Whether it prints the `#` that begins a case's answer.
    pub fn has_case_label(self) -> bool {
        self.0.descendants().any(|node| match node.shape() {
            NodeShape::Text(text) => text.starts_with('#'),
            shape => shape == NodeShape::Character('#'),
        })
    }

    /// In `if (debug) print(x)` the line runs, and the print may not.
    pub fn runs_with_its_line(self) -> bool {
        let decides = |node: Node| matches!(node.shape(), NodeShape::If { .. } | NodeShape::Function { .. });
        !self.0.ancestors().any(|node| decides(node) && node.line() == self.line())
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.descendants().filter_map(|node| match node.shape() {
            NodeShape::Text(text) => Some(text),
            _ => None,
        })
    }
}

/// What an expression prints, if it is a print.
fn printed_by<'a>(outline: &Outline, expression: Node<'a>) -> Option<Vec<Node<'a>>> {
    match expression.shape() {
        NodeShape::Name("cout") => Some(Vec::new()),
        NodeShape::Binary { left, operator: "<<", right } => {
            let mut parts = printed_by(outline, left)?;
            parts.push(right);
            Some(parts)
        }
        NodeShape::Call { callee, arguments } => {
            let name = expression.called_name()?;
            // Learners call their own dump of the board `print` too, and its lines are the ones that print.
            let is_own = matches!(callee.shape(), NodeShape::Name(_)) && outline.functions_named(name).next().is_some();
            (PRINTING_CALLS.contains(&name) && !is_own).then_some(arguments)
        }
        _ => None,
    }
}

fn names_error_stream(expression: Node) -> bool {
    expression.descendants().any(|node| match node.shape() {
        NodeShape::Name(name) | NodeShape::Member { name, .. } => ERROR_STREAMS.contains(&name),
        _ => false,
    })
}

fn is_blank(part: Node) -> bool {
    match part.shape() {
        NodeShape::Name("endl") | NodeShape::Keyword { .. } => true,
        NodeShape::Character(char) => char.is_whitespace(),
        NodeShape::Text(text) => is_white_space(text),
        _ => false,
    }
}

/// The text is as written, with its escapes.
fn is_white_space(text: &str) -> bool {
    LINE_ENDS.iter().fold(text.to_owned(), |text, escape| text.replace(escape, "")).trim().is_empty()
}
