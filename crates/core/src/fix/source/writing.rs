//! Writes new code in the program's language and with its indentation.

use super::parts::{body_statements, siblings};
use super::subject::Subject;
use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::Patch;

/// An expression as it must be written beside a tighter operator.
pub fn operand(node: Node) -> String {
    match node.shape() {
        NodeShape::Binary { .. }
        | NodeShape::Chain { .. }
        | NodeShape::Conditional { .. }
        | NodeShape::Assign { .. } => {
            format!("({})", node.text())
        }
        _ => node.text().to_owned(),
    }
}

/// An expression with a small number added, as simply as it can be written.
pub fn plus(node: Node, amount: i64) -> String {
    let (base, own) = match node.shape() {
        NodeShape::Integer(value) => return value.saturating_add(amount).to_string(),
        NodeShape::Binary { left, operator: operator @ ("+" | "-"), right } => match right.shape() {
            NodeShape::Integer(value) if left.span().start == node.span().start => {
                (left.text(), if operator == "+" { value } else { -value })
            }
            _ => (node.text(), 0),
        },
        _ => (node.text(), 0),
    };
    match own.saturating_add(amount) {
        0 => base.to_owned(),
        sum if sum > 0 => format!("{base} + {sum}"),
        sum => format!("{base} - {}", sum.unsigned_abs()),
    }
}

impl<'a> Subject<'a> {
    /// What stands before `node` on its line.
    fn lead(&self, node: Node) -> &'a str {
        self.code[..node.span().start].rsplit('\n').next().unwrap_or_default()
    }

    /// What stands after `node` on its last line.
    fn trail(&self, node: Node) -> &'a str {
        self.code[node.span().end..].split('\n').next().unwrap_or_default()
    }

    pub fn indent(&self, node: Node) -> &'a str {
        let lead = self.lead(node);
        &lead[..lead.len() - lead.trim_start().len()]
    }

    /// One level of the program's own indentation.
    pub fn level(&self) -> &'a str {
        let indents = self.statements.iter().map(|&statement| self.indent(statement));
        let least = indents.filter(|indent| !indent.is_empty()).min_by_key(|indent| indent.len());
        match least {
            Some(indent) if indent.starts_with('\t') => "\t",
            // Java's statements stand two levels deep.
            Some(indent) if self.language == Language::Java => indent.get(..indent.len() / 2).unwrap_or(indent),
            Some(indent) => indent,
            None => "    ",
        }
    }

    fn starts_line(&self, node: Node) -> bool {
        self.lead(node).trim().is_empty()
    }

    /// Whether other statements can stand beside it without new braces or lines.
    pub fn is_in_block(&self, statement: Node) -> bool {
        let has_block = statement.parent().is_some_and(|parent| parent.shape() == NodeShape::Block);
        has_block && (!self.is_python() || self.starts_line(statement))
    }

    /// The text of a statement, as it would be with no indentation.
    pub fn bare(&self, statement: Node) -> String {
        statement.text().replace(&format!("\n{}", self.indent(statement)), "\n")
    }

    /// Unindented `lines` as they must be to stand where `statement` does.
    fn aligned(&self, statement: Node, lines: &str) -> String {
        lines.replace('\n', &format!("\n{}", self.indent(statement)))
    }

    /// `lines` one level deeper, each after a line end.
    fn nested(&self, lines: &str) -> String {
        format!("\n{lines}").replace('\n', &format!("\n{}", self.level()))
    }

    /// Puts any number of unindented statements in place of one.
    pub fn in_place_of(&self, statement: Node, lines: &str) -> Patch {
        let text = if self.is_in_block(statement) {
            lines.to_owned()
        } else if self.is_python() {
            self.nested(lines)
        } else {
            format!("{{{}\n}}", self.nested(lines))
        };
        Patch::replace(statement, self.aligned(statement, &text))
    }

    pub fn before(&self, statement: Node, lines: &str) -> Patch {
        if self.is_in_block(statement) {
            Patch::insert(statement.span().start, self.aligned(statement, &format!("{lines}\n")))
        } else {
            self.in_place_of(statement, &format!("{lines}\n{}", self.bare(statement)))
        }
    }

    pub fn after(&self, statement: Node, lines: &str) -> Patch {
        if !self.is_in_block(statement) {
            return self.in_place_of(statement, &format!("{}\n{lines}", self.bare(statement)));
        }
        let trail = if self.ends_line(statement) { self.trail(statement) } else { "" };
        Patch::insert(statement.span().end + trail.len(), self.aligned(statement, &format!("\n{lines}")))
    }

    /// Puts statements first in a body. `None` if it is empty.
    pub fn first_in(&self, body: Node, lines: &str) -> Option<Patch> {
        body_statements(body).first().map(|&first| self.before(first, lines))
    }

    /// Whether at most a comment follows it on its line.
    fn ends_line(&self, statement: Node) -> bool {
        let trail = self.trail(statement).trim();
        trail.is_empty() || trail.starts_with(if self.is_python() { "#" } else { "//" })
    }

    pub fn removal(&self, statement: Node) -> Patch {
        let (earlier, later) = siblings(statement);
        let span = statement.span();
        if self.is_python() && (earlier.is_empty() && later.is_empty() || !self.starts_line(statement)) {
            Patch::new(span, "pass")
        } else if !self.is_in_block(statement) {
            Patch::new(span, "{}")
        } else if self.starts_line(statement) && self.trail(statement).trim().is_empty() {
            let end = span.end + self.trail(statement).len() + "\n".len();
            Patch::new(span.start - self.lead(statement).len()..end.min(self.code.len()), "")
        } else {
            Patch::new(span, "")
        }
    }

    /// `lines` under an `if`.
    pub fn when(&self, condition: &str, lines: &str) -> String {
        if self.is_python() {
            format!("if {condition}:{}", self.nested(lines))
        } else if lines.contains('\n') || lines.starts_with("if") {
            format!("if ({condition}) {{{}\n}}", self.nested(lines))
        } else {
            format!("if ({condition}) {lines}")
        }
    }

    /// `lines` under an `else`.
    pub fn otherwise(&self, lines: &str) -> String {
        if self.is_python() { format!("else:{}", self.nested(lines)) } else { format!("else {lines}") }
    }

    pub fn not(&self, operand: &str) -> String {
        if self.is_python() { format!("not {operand}") } else { format!("!{operand}") }
    }

    /// `condition` with a further test.
    pub fn and(&self, condition: Node, test: &str) -> String {
        let is_looser = matches!(
            condition.shape(),
            NodeShape::Binary { operator: "||" | "or", .. } | NodeShape::Conditional { .. }
        );
        let first = if is_looser { operand(condition) } else { condition.text().to_owned() };
        format!("{first} {} {test}", if self.is_python() { "and" } else { "&&" })
    }

    /// The operators for equal and unequal that the program's language prefers.
    pub fn equalities(&self) -> (&'static str, &'static str) {
        if self.language == Language::JavaScript { ("===", "!==") } else { ("==", "!=") }
    }

    /// The first of `names` that the program does not use.
    pub fn fresh_name(&self, names: [&'static str; 3]) -> Option<&'static str> {
        names.into_iter().find(|&name| self.outline.nodes().all(|node| node.shape() != NodeShape::Name(name)))
    }
}
