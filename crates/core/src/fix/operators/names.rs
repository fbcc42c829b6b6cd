//! Another variable in place of one, two that change places, and a variable that is one off.

use crate::code::{Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Operation, Sort, Subject, Variable, is_comparison, is_written, loop_body};

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        match (node.shape(), subject.variables.of(node)) {
            (NodeShape::Name(_), Some(variable)) if variable.uses.contains(&node) => {
                substitute(subject, node, variable, proposals);
                if variable.sort == Sort::Whole && !is_written(node) {
                    adjust(node, variable, proposals);
                }
            }
            (NodeShape::Index { base, index }, _) => {
                if let NodeShape::Index { index: outer, .. } = base.shape() {
                    exchange(outer, index, 25, proposals);
                }
            }
            _ => {}
        }
    }
    for &statement in &subject.statements {
        exchange_neighbours(subject, statement, proposals);
        if !subject.is_typed() {
            define(subject, statement, proposals);
        }
    }
}

fn exchange(one: Node, other: Node, cost: u32, proposals: &mut Proposals) {
    proposals.add(Remedy::Exchange, cost, [Patch::replace(one, other.text()), Patch::replace(other, one.text())]);
}

/// How many letters two names share at their starts and ends, in percent of the longer.
fn likeness(one: &str, other: &str) -> usize {
    let start = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let end = one.chars().rev().zip(other.chars().rev()).take_while(|(a, b)| a == b).count();
    100 * (start + end) / one.chars().count().max(other.chars().count()).max(1)
}

/// What it costs to take `other` for `variable`. Those that play like parts are the likeliest to be mixed up.
fn confusion_cost(variable: &Variable, other: &Variable) -> u32 {
    let are_declared_together = variable.first.line().abs_diff(other.first.line()) <= 1;
    if variable.is_size && other.is_size {
        if are_declared_together { 13 } else { 22 }
    } else if variable.is_counter && other.is_counter {
        18
    } else if are_declared_together || likeness(variable.name, other.name) >= 50 || variable.sort != Sort::Whole {
        22
    } else if variable.first.function() == other.first.function() {
        32
    } else {
        38
    }
}

fn substitute<'a>(subject: &Subject<'a>, name: Node<'a>, variable: &Variable<'a>, proposals: &mut Proposals) {
    if variable.sort == Sort::Other && !subject.is_typed() {
        return;
    }
    let is_target = is_written(name);
    let is_never_read = variable.uses.iter().all(|&mention| is_written(mention));
    if is_target && is_never_read && !subject.is_typed() {
        // A misspelt target makes a new variable, and the one that was meant may be assigned only further down.
        let alike = subject.variables.all().iter().filter(|other| likeness(variable.name, other.name) >= 60);
        alike.for_each(|other| proposals.replace(Remedy::Variable, 2, name, other.name));
    }
    if is_target && variable.first == name {
        return;
    }
    for other in subject.variables.usable_at(name) {
        if other == variable || !variable.is_like(other) || (is_target && other.is_constant) {
            continue;
        }
        let cost = confusion_cost(variable, other);
        proposals.replace(Remedy::Variable, cost, name, other.name);
        if cost <= 22 {
            substitute_throughout(name, variable, other, cost, proposals);
        }
    }
}

/// The same substitution in the whole of a condition, a statement or a function that `name` is the first of.
fn substitute_throughout(name: Node, variable: &Variable, other: &Variable, cost: u32, proposals: &mut Proposals) {
    let head = name.ancestors().take_while(|node| !node.is_statement() || loop_body(*node).is_none()).find(|node| {
        node.is_statement() || node.parent().is_some_and(|parent| matches!(parent.shape(), NodeShape::If { .. }))
    });
    let is_worth_a_function = variable.is_size && other.is_size && !is_written(name);
    let function = if is_worth_a_function { name.function() } else { None };
    for region in head.into_iter().chain(function) {
        let mentions: Vec<Node> = variable.uses.iter().copied().filter(|&it| region.contains(it)).collect();
        let can_write = !other.is_constant || !mentions.iter().copied().any(is_written);
        if mentions.len() > 1 && mentions[0] == name && can_write && other.scope.contains(region) {
            proposals.add(Remedy::Variable, cost + 3, mentions.iter().map(|&it| Patch::replace(it, other.name)));
        }
    }
}

/// One more, one less, or the opposite sign.
fn adjust(name: Node, variable: &Variable, proposals: &mut Proposals) {
    let Some(parent) = name.parent() else { return };
    let text = variable.name;
    let needs_brackets = match parent.shape() {
        NodeShape::Binary { operator, .. } if is_comparison(operator) => false,
        NodeShape::Binary { operator: "%" | "*" | "/" | "<<" | "**", .. } => true,
        NodeShape::Binary { operator: "+" | "-", right, .. }
            if !matches!(right.shape(), NodeShape::Integer(_)) && right == name =>
        {
            let is_outermost =
                parent.parent().and_then(Operation::of).is_none_or(|it| !matches!(it.operator, "+" | "-"));
            if is_outermost {
                proposals.replace(Remedy::OffByOne, 24, name, format!("{text} + 1"));
                proposals.replace(Remedy::OffByOne, 24, name, format!("{text} - 1"));
            }
            return;
        }
        NodeShape::Binary { .. }
        | NodeShape::Unary { .. }
        | NodeShape::Cast { .. }
        | NodeShape::Member { .. }
        | NodeShape::If { .. } => {
            return;
        }
        _ => false,
    };
    let cost = if variable.is_size { 17 } else { 23 };
    for sign in ["+", "-"] {
        let sum = format!("{text} {sign} 1");
        proposals.replace(Remedy::OffByOne, cost, name, if needs_brackets { format!("({sum})") } else { sum });
    }
    let is_passed_on = matches!(
        parent.shape(),
        NodeShape::Call { .. }
            | NodeShape::Assign { .. }
            | NodeShape::Variable { .. }
            | NodeShape::List(_)
            | NodeShape::Slice { .. }
    );
    if is_passed_on {
        let cost = if variable.is_counter { 23 } else { 19 };
        proposals.replace(Remedy::Negation, cost, name, format!("-{text}"));
    }
}

/// Two arguments, or two variables that are read one after the other, change places.
fn exchange_neighbours<'a>(subject: &Subject<'a>, statement: Node<'a>, proposals: &mut Proposals) {
    if !matches!(statement.shape(), NodeShape::Statement { .. } | NodeShape::Declaration) {
        return;
    }
    let is_listed = |name: &Node| {
        is_written(*name) && statement.shape() != NodeShape::Declaration
            || name.parent().is_some_and(|parent| matches!(parent.shape(), NodeShape::Call { .. } | NodeShape::List(_)))
    };
    let own = statement.descendants().filter(|&node| node.statement() == Some(statement));
    let listed: Vec<_> = own.filter(is_listed).filter_map(|name| Some((name, subject.variables.of(name)?))).collect();
    for pair in listed.windows(2) {
        let [(one, first), (other, second)] = *pair else { continue };
        if first != second && first.is_like(second) && is_written(one) == is_written(other) {
            exchange(one, other, if first.is_size && second.is_size { 9 } else { 22 }, proposals);
        }
    }
}

/// Names that mean nothing, as after a renaming that missed them, become those that they are most like.
fn define<'a>(subject: &Subject<'a>, statement: Node<'a>, proposals: &mut Proposals) {
    let is_undefined = |node: &Node<'a>| {
        let is_value = node.parent().is_some_and(|parent| match parent.shape() {
            NodeShape::Member { .. } | NodeShape::Other => false,
            NodeShape::Call { callee, .. } => callee != *node,
            _ => true,
        });
        matches!(node.shape(), NodeShape::Name(_))
            && is_value
            && subject.variables.of(*node).is_none()
            && node.statement() == Some(statement)
    };
    let meanings = |name: Node<'a>| {
        let mut usable: Vec<&str> = subject.variables.usable_at(name).map(|variable| variable.name).collect();
        usable.retain(|other| likeness(name.text(), other) >= 30 || other.eq_ignore_ascii_case(name.text()));
        usable.sort_by_key(|other| std::cmp::Reverse(likeness(name.text(), other)));
        usable.into_iter().take(4).map(move |other| Patch::replace(name, other))
    };
    let undefined: Vec<Node> = statement.descendants().filter(is_undefined).collect();
    for &name in &undefined {
        meanings(name).for_each(|patch| proposals.add(Remedy::Variable, 3, [patch]));
    }
    if let [one, other] = undefined[..] {
        for first in meanings(one) {
            meanings(other).for_each(|second| proposals.add(Remedy::Variable, 4, [first.clone(), second]));
        }
    }
}
