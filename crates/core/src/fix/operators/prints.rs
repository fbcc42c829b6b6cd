//! The removal of each statement that only prints. Which of them are stray is found by running the program.

use crate::code::{Node, NodeShape};
use crate::fix::patch::Proposals;
use crate::fix::remedy::Remedy;
use crate::fix::source::{Subject, body_statements, is_call_to, loop_body};

const PRINTING: &[&str] =
    &["print", "pprint", "println", "printf", "puts", "putchar", "log", "table", "write", "newLine"];
/// How many calls deep a function that only prints is recognised.
const DEEPEST: usize = 2;

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    let mut covered: Vec<Node> = Vec::new();
    // It is the call of a function that only prints which goes, not its body.
    for &function in subject.nodes.iter().filter(|node| node.is_function()) {
        if is_printer(subject, function, DEEPEST) {
            covered.push(function);
        }
    }
    for &statement in &subject.statements {
        if !covered.iter().any(|outer| outer.contains(statement)) && only_prints(subject, statement, DEEPEST) {
            covered.push(statement);
            proposals.add(Remedy::StrayPrints, 0, [subject.removal(statement)]);
        }
    }
}

fn is_printer<'a>(subject: &Subject<'a>, function: Node<'a>, depth: usize) -> bool {
    let NodeShape::Function { name: Some(name), body, .. } = function.shape() else { return false };
    let is_bare_return = |node: &Node| node.shape() == NodeShape::Return { value: None };
    let statements: Vec<Node> = body_statements(body).into_iter().filter(|node| !is_bare_return(node)).collect();
    name != "main" && !statements.is_empty() && statements.iter().all(|&it| only_prints(subject, it, depth))
}

fn only_prints<'a>(subject: &Subject<'a>, statement: Node<'a>, depth: usize) -> bool {
    let all_print = |body: Node<'a>| {
        let statements = body_statements(body);
        // A loop that prints may have variables of its own for that.
        let is_local = |node: &Node| {
            node.shape() == NodeShape::Declaration && node.descendants().all(|it| it.called_name().is_none())
        };
        let mut actions = statements.iter().filter(|node| !is_local(node)).peekable();
        actions.peek().is_some() && actions.all(|&it| only_prints(subject, it, depth))
    };
    match statement.shape() {
        NodeShape::Statement { expression } => is_print(subject, expression, depth),
        NodeShape::If { then, otherwise, .. } => all_print(then) && otherwise.is_none_or(all_print),
        _ => loop_body(statement).is_some_and(all_print),
    }
}

fn is_print<'a>(subject: &Subject<'a>, expression: Node<'a>, depth: usize) -> bool {
    match expression.shape() {
        NodeShape::Binary { left, operator: "<<", .. } => {
            left.shape() == NodeShape::Name("cout") || is_print(subject, left, depth)
        }
        NodeShape::Call { .. }
            if is_call_to(expression, PRINTING)
                && expression
                    .called_name()
                    .is_some_and(|name| subject.outline.functions_named(name).next().is_none()) =>
        {
            true
        }
        NodeShape::Call { .. } if is_call_to(expression, &["append"]) => {
            let receiver = expression.descendants().find_map(|name| subject.variables.of(name));
            receiver.is_some_and(|variable| matches!(variable.type_name, Some("StringBuilder" | "BufferedWriter")))
        }
        NodeShape::Call { .. } if depth > 0 => {
            let mut functions =
                expression.called_name().into_iter().flat_map(|name| subject.outline.functions_named(name));
            functions.any(|function| is_printer(subject, function, depth - 1)) || is_call_to(expression, &["println"])
        }
        _ => false,
    }
}
