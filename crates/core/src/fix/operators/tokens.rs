//! Operators, constants, signs and brackets.

use crate::code::{Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Operation, Sort, Subject, is_call_to, loop_of, operand};
use crate::machine::Machine;

/// Methods that work on opposite ends of a queue.
#[rustfmt::skip]
const OPPOSITE_ENDS: &[(&str, &str)] = &[
    ("push_back", "push_front"), ("pop_back", "pop_front"), ("back", "front"), ("append", "appendleft"),
    ("pop", "popleft"), ("push", "unshift"), ("pop", "shift"), ("addLast", "addFirst"), ("offerLast", "offerFirst"),
    ("pollLast", "pollFirst"), ("removeLast", "removeFirst"), ("getLast", "getFirst"), ("peekLast", "peekFirst"),
];

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        if let Some(operation) = Operation::of(node) {
            of_operation(subject, &operation, proposals);
        }
        match node.shape() {
            NodeShape::Integer(value) => of_integer(subject, node, value, proposals),
            NodeShape::Boolean(value) => {
                let words = if subject.is_python() { ["True", "False"] } else { ["true", "false"] };
                proposals.replace(Remedy::Constant, 10, node, words[usize::from(value)]);
            }
            NodeShape::Increment { operator, .. } => {
                let opposite = if operator == "++" { "--" } else { "++" };
                let cost = if node.parent().is_some_and(Node::is_loop) { 26 } else { 10 };
                proposals.replace(Remedy::Operator, cost, node, node.text().replacen(operator, opposite, 1));
            }
            NodeShape::Unary { operator: operator @ ("-" | "!" | "not"), .. } => {
                proposals.replace(Remedy::Negation, 14, node, node.text()[operator.len()..].trim_start());
            }
            NodeShape::Chain { operands, operators } => of_chain(subject, &operands, &operators, proposals),
            NodeShape::Break if loop_of(node).is_some() => {
                proposals.replace(Remedy::Exit, 15, node, subject.statement("continue"));
            }
            NodeShape::Continue | NodeShape::Return { value: None } => {
                for exit in subject.exits(node) {
                    proposals.replace(Remedy::Exit, 16, node, exit);
                }
            }
            NodeShape::If { condition, .. } | NodeShape::Conditional { condition, .. } => {
                negate(subject, condition, proposals)
            }
            NodeShape::Member { name, .. } => of_method(subject, node, name, proposals),
            _ => {}
        }
    }
}

/// What may have been meant in place of an operator, likeliest first.
fn alternatives(operator: &str) -> &'static [&'static str] {
    match operator {
        "<" => &["<=", ">", ">=", "!="],
        "<=" => &["<", ">=", ">"],
        ">" => &[">=", "<", "<=", "!="],
        ">=" => &[">", "<=", "<"],
        "==" => &["!="],
        "!=" => &["=="],
        "===" => &["!=="],
        "!==" => &["==="],
        "+" => &["-"],
        "-" => &["+"],
        "+=" => &["-=", "="],
        "-=" => &["+="],
        "*=" => &["=", "+="],
        "&&" => &["||"],
        "||" => &["&&"],
        "and" => &["or"],
        "or" => &["and"],
        _ => &[],
    }
}

fn swap_operator(operator: &str, start: usize, proposals: &mut Proposals) {
    for (rank, other) in (0..).zip(alternatives(operator)) {
        proposals.add(Remedy::Operator, 10 + 8 * rank, [Patch::new(start..start + operator.len(), *other)]);
    }
}

/// Whether `+` joins strings or moves an iterator here, so that other arithmetic would not compile.
fn is_not_arithmetic(subject: &Subject, operation: &Operation) -> bool {
    let is_object = |node: Node| match node.shape() {
        NodeShape::Text(_) | NodeShape::Slice { .. } | NodeShape::List(_) => true,
        NodeShape::Name(_) => subject.variables.of(node).is_some_and(|variable| variable.sort == Sort::Other),
        _ => is_call_to(node, &["begin", "end", "substr", "substring", "slice"]),
    };
    let mut firsts = std::iter::successors(Some(operation.node), |&node| Some(Operation::of(node)?.left));
    firsts.any(|node| Operation::of(node).is_some_and(|inner| is_object(inner.left) || is_object(inner.right)))
}

fn of_operation(subject: &Subject, operation: &Operation, proposals: &mut Proposals) {
    let Operation { node, left, operator, right, ref operator_span } = *operation;
    if matches!(operator, "+" | "-" | "+=") && is_not_arithmetic(subject, operation) {
        if operator == "+" && !subject.is_typed() && !matches!(left.shape(), NodeShape::Text(_)) {
            let exchanged = format!("{} + {}", operation.right_text(), operation.left_text());
            proposals.replace(Remedy::Exchange, 9, node, exchanged);
        }
        return;
    }
    swap_operator(operator, operator_span.start, proposals);
    let mut use_operator = |cost, other: &str| {
        proposals.add(Remedy::Operator, cost, [Patch::new(operator_span.clone(), other)]);
    };
    let has_number =
        right.descendants().all(|part| matches!(part.shape(), NodeShape::Integer(_) | NodeShape::Unary { .. }));
    let is_whole = |node| subject.variables.of(node).is_some_and(|variable| variable.sort == Sort::Whole);
    match operator {
        "==" | "===" if has_number || is_whole(right) => {
            ["<=", ">="].into_iter().for_each(|other| use_operator(24, other))
        }
        "!=" | "!==" if has_number => use_operator(22, ">"),
        "=" if node
            .parent()
            .is_some_and(|parent| parent.shape() != NodeShape::Statement { expression: node } && !parent.is_loop()) =>
        {
            use_operator(10, "==");
        }
        "=" if is_whole(left) && loop_of(node).is_some() && !has_number => use_operator(24, "+="),
        "&&" | "||" | "and" | "or" => {
            proposals.replace(Remedy::DropTest, 21, node, operation.left_text());
            proposals.replace(Remedy::DropTest, 21, node, operation.right_text());
        }
        "*" if right.text() == "-1" => proposals.replace(Remedy::Negation, 14, node, operation.left_text()),
        "+" | "-" => of_sum(operation, proposals),
        _ => {}
    }
}

fn of_sum(sum: &Operation, proposals: &mut Proposals) {
    let Operation { node, operator, .. } = *sum;
    if matches!(sum.right.shape(), NodeShape::Integer(_)) {
        proposals.replace(Remedy::OffByOne, 12, node, sum.left_text());
    } else if operator == "-" {
        let exchanged = format!("{} - {}", sum.right_text(), operand(sum.left));
        proposals.replace(Remedy::Exchange, 27, node, exchanged);
    }
    let unbracketed_product = |part: Node<'_>, text: &str| {
        Operation::of(part).is_some_and(|inner| matches!(inner.operator, "*" | "/" | "%")) && part.text() == text
    };
    if unbracketed_product(sum.left, sum.left_text())
        && let Some(product) = Operation::of(sum.left)
    {
        let inner = format!("({} {operator} {})", product.right_text(), sum.right_text());
        proposals.replace(Remedy::Brackets, 13, node, format!("{} {} {inner}", product.left_text(), product.operator));
    }
    if unbracketed_product(sum.right, sum.right_text())
        && let Some(product) = Operation::of(sum.right)
    {
        let inner = format!("({} {operator} {})", sum.left_text(), product.left_text());
        proposals.replace(Remedy::Brackets, 11, node, format!("{inner} {} {}", product.operator, product.right_text()));
    }
}

fn of_chain(subject: &Subject, operands: &[Node], operators: &[&str], proposals: &mut Proposals) {
    for (pair, operator) in operands.windows(2).zip(operators) {
        let between = pair[0].span().end..pair[1].span().start;
        if let Some(offset) = subject.code[between.clone()].find(operator) {
            swap_operator(operator, between.start + offset, proposals);
        }
    }
}

fn of_integer<'a>(subject: &Subject<'a>, node: Node<'a>, value: i64, proposals: &mut Proposals) {
    if value > 1000 {
        return;
    }
    let Some(parent) = node.parent() else { return };
    let is_after_sign = subject.code[..node.span().start].trim_end().ends_with(['-', '+']);
    let is_index = matches!(parent.shape(), NodeShape::Index { .. } | NodeShape::Call { .. });
    proposals.replace(Remedy::Constant, 13, node, (value + 1).to_string());
    if value > 0 {
        proposals.replace(Remedy::Constant, 13, node, (value - 1).to_string());
    }
    if value <= 1 && !is_after_sign && (!is_index || subject.is_python()) {
        proposals.replace(if value == 1 { Remedy::Negation } else { Remedy::Constant }, 20, node, "-1");
    }
    if subject.problem.machine() == Machine::Gears && value <= 9 && (is_index || value > 1) {
        let usual: &[i64] = if is_index { &[0, 2, 6, 7] } else { &[4, 7, 8] };
        for other in usual {
            proposals.replace(Remedy::Constant, 24, node, other.to_string());
        }
    }
    if value > 1 {
        for size in subject.variables.sizes_at(node) {
            proposals.replace(Remedy::Variable, 20, node, size.name);
        }
    }
}

/// A test for equality is negated by its operator, and a negation by dropping it.
fn negate(subject: &Subject, condition: Node, proposals: &mut Proposals) {
    match condition.shape() {
        NodeShape::Unary { .. } => {}
        NodeShape::Binary { operator, .. } if !matches!(operator, "&&" | "||" | "and" | "or" | "%" | "&") => {}
        NodeShape::Binary { .. } => {
            proposals.replace(Remedy::Negation, 25, condition, subject.not(&operand(condition)))
        }
        _ => proposals.replace(Remedy::Negation, 14, condition, subject.not(&operand(condition))),
    }
}

fn of_method(subject: &Subject, member: Node, name: &str, proposals: &mut Proposals) {
    // A `vector` has no `push_front`. A program that mixes up the ends of a queue uses both.
    let is_used = |method| !subject.is_typed() || subject.outline.calls_of(method).next().is_some();
    let variable = member.children().next().and_then(|base| subject.variables.holding(base));
    if variable
        .and_then(|it| it.type_name)
        .is_some_and(|type_name| type_name.contains("vector") && !type_name.contains("deque"))
    {
        return;
    }
    let end = member.span().end;
    for &(last, first) in OPPOSITE_ENDS {
        let other = if name == last { first } else { last };
        if (name == last || name == first) && is_used(other) {
            proposals.add(Remedy::Operator, 26, [Patch::new(end - name.len()..end, other)]);
        }
    }
}
