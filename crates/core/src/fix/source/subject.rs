//! A program as the operators see it.

use std::collections::HashSet;

use super::parts::{has_word, is_call_to, loop_of, siblings};
use super::variables::Variables;
use crate::Problem;
use crate::code::{Language, Node, NodeShape, Outline};

/// Calls that set the program up or reach outside it. No statement with one is edited.
#[rustfmt::skip]
const SETTING_UP: &[&str] = &[
    "open", "fopen", "freopen", "setIn", "system", "popen", "exec", "eval", "require", "readFileSync",
    "sync_with_stdio", "tie", "setrecursionlimit",
];

pub struct Subject<'a> {
    pub code: &'a str,
    pub language: Language,
    pub problem: Problem,
    pub outline: &'a Outline,
    pub variables: Variables<'a>,
    /// The nodes that may be edited, in source order.
    pub nodes: Vec<Node<'a>>,
    /// Those of them that are statements which run. An `else if` is part of its `if`.
    pub statements: Vec<Node<'a>>,
    /// The functions that nothing calls.
    pub idle_functions: Vec<Node<'a>>,
}

impl<'a> Subject<'a> {
    pub fn new(code: &'a str, outline: &'a Outline, problem: Problem) -> Self {
        let language = outline.language();
        let idle_functions = idle_functions(outline);
        let setting_up = outline.nodes().filter(|&node| is_call_to(node, SETTING_UP)).filter_map(innermost_action);
        let strings = outline.nodes().filter(|node| matches!(node.shape(), NodeShape::Text(_)));
        let mut closed: HashSet<Node> = strings.flat_map(|string| string.descendants().skip(1)).collect();
        closed.extend(setting_up.chain(idle_functions.clone()).flat_map(Node::descendants));
        let nodes: Vec<Node> = outline.nodes().filter(|node| !closed.contains(node)).collect();
        let statements = nodes.iter().copied().filter(|&node| runs(node, language)).collect();
        Self { code, language, problem, outline, variables: Variables::new(outline), nodes, statements, idle_functions }
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// Whether variables have declared types.
    pub fn is_typed(&self) -> bool {
        !matches!(self.language, Language::Python | Language::JavaScript)
    }

    /// Whether every name in `node` would mean the same if it were written at `at`.
    pub fn fits(&self, node: Node<'a>, at: Node<'a>) -> bool {
        let mut variables = node.descendants().filter_map(|name| self.variables.of(name));
        variables.all(|variable| {
            let there = self.variables.named(variable.name, at);
            if self.is_python() || !node.contains(variable.first) {
                there == Some(variable) || node.contains(variable.scope)
            } else {
                // Java lets no local variable hide another.
                self.language != Language::Java || there.is_none_or(|other| other.is_field())
            }
        })
    }

    /// Whether the program still compiles if this statement is not always reached.
    pub fn can_leave(&self, statement: Node) -> bool {
        let returns_value = |node: Node| matches!(node.shape(), NodeShape::Return { value: Some(_) });
        let ends_function = self.is_typed() && statement.descendants().any(returns_value) && self.is_last(statement);
        statement.shape() != NodeShape::Declaration && !ends_function
    }

    /// Whether nothing of its function comes after it.
    fn is_last(&self, statement: Node) -> bool {
        let mut around = [statement].into_iter().chain(statement.ancestors()).take_while(|node| !node.is_function());
        around.all(|node| siblings(node).1.is_empty())
    }

    /// The statements that would leave the loop or the function at `at`, likeliest first.
    pub fn exits(&self, at: Node<'a>) -> Vec<String> {
        let mut words = if loop_of(at).is_some() { vec!["continue", "break"] } else { Vec::new() };
        if at.function().is_some_and(|function| self.gives_nothing(function)) {
            words.push("return");
        }
        words.into_iter().map(|word| self.statement(word)).collect()
    }

    pub fn gives_nothing(&self, function: Node) -> bool {
        if self.is_typed() {
            has_word(function.text().split('(').next().unwrap_or_default(), self.language, "void")
        } else {
            !function.descendants().any(|node| matches!(node.shape(), NodeShape::Return { value: Some(_) }))
        }
    }

    /// An expression as a statement.
    pub fn statement(&self, expression: &str) -> String {
        if self.is_python() { expression.to_owned() } else { format!("{expression};") }
    }
}

/// The plain statement that a call is in. A call in the head of a compound statement closes only itself.
fn innermost_action(call: Node) -> Option<Node> {
    let statement = call.statement()?;
    let has_body = statement.descendants().any(|node| node.shape() == NodeShape::Block);
    Some(if has_body { call } else { statement })
}

fn runs(node: Node, language: Language) -> bool {
    let is_else_if = node.parent().is_some_and(|parent| {
        let NodeShape::If { otherwise, .. } = parent.shape() else { return false };
        otherwise == Some(node) && matches!(node.shape(), NodeShape::If { .. })
    });
    let is_action = !matches!(
        node.shape(),
        NodeShape::Function { .. }
            | NodeShape::Class { .. }
            | NodeShape::Case { .. }
            | NodeShape::Package
            | NodeShape::Other
    );
    let may_stand_outside = matches!(language, Language::Python | Language::JavaScript);
    node.is_statement() && is_action && !is_else_if && (may_stand_outside || node.function().is_some())
}

fn idle_functions(outline: &Outline) -> Vec<Node<'_>> {
    let mut mentioned: HashSet<&str> = HashSet::from(["main"]);
    for node in outline.nodes() {
        if let NodeShape::Name(name) | NodeShape::Member { name, .. } | NodeShape::Class { name, .. } = node.shape() {
            mentioned.insert(name);
        }
    }
    let is_idle = |node: &Node| match node.shape() {
        NodeShape::Function { name: Some(name), .. } => !mentioned.contains(name) && !name.starts_with(['_', '~']),
        _ => false,
    };
    outline.nodes().filter(is_idle).collect()
}
