//! What is particular to gears and disks: indices that go round, the teeth that touch, and what each gear is worth.

use crate::Problem;
use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{
    Operation, Sort, Subject, assigned_values, is_call_to, is_comparison, loop_of, operand, plus,
};
use crate::gears::TEETH;
use crate::machine::Machine;

/// The teeth at 3 and at 9 o'clock, counted from 0 and from 1.
const TOUCHING: [(i64, i64); 4] = [(2, 6), (6, 2), (3, 7), (7, 3)];

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        if let NodeShape::Index { index, .. } = node.shape() {
            let is_row = node
                .parent()
                .is_some_and(|parent| matches!(parent.shape(), NodeShape::Index { base, .. } if base == node));
            if !is_row {
                wrap(subject, index, 22, proposals);
            }
        }
        for (target, value) in assigned_values(node) {
            let variable = subject.variables.of(target).filter(|it| it.sort == Sort::Whole && !it.is_counter);
            if variable.is_some() || matches!(target.shape(), NodeShape::Index { .. } | NodeShape::Member { .. }) {
                wrap(subject, value, 19, proposals);
            }
            if subject.problem.machine() == Machine::Gears {
                oppose_neighbour(subject, target, value, proposals);
            }
        }
        let Some(operation) = Operation::of(node) else { continue };
        if operation.operator == "%" && is_sum(operation.left) && !subject.is_python() {
            let kept_positive = format!("{} + {}", operation.left.text(), operation.right_text());
            proposals.replace(Remedy::Wrap, 14, operation.left, kept_positive);
        }
        if subject.problem.machine() == Machine::Gears {
            compare_touching_teeth(&operation, proposals);
            convert_pole(subject, &operation, proposals);
            if subject.problem != Problem::GearsMany && operation.operator == "+=" {
                weigh(subject, &operation, proposals);
            }
        }
    }
}

fn is_sum(node: Node) -> bool {
    matches!(node.shape(), NodeShape::Binary { operator: "+" | "-", .. })
}

fn wrap<'a>(subject: &Subject<'a>, position: Node<'a>, cost: u32, proposals: &mut Proposals) {
    let is_arithmetic = |node: Node| {
        !matches!(
            node.shape(),
            NodeShape::Text(_) | NodeShape::Character(_) | NodeShape::Call { .. } | NodeShape::Slice { .. }
        )
    };
    if !is_sum(position) || !position.descendants().all(is_arithmetic) {
        return;
    }
    let sizes: Vec<String> = match subject.problem.machine() {
        Machine::Gears => vec![TEETH.to_string()],
        Machine::Disks => subject.variables.sizes_at(position).map(|size| size.name.to_owned()).collect(),
    };
    for size in sizes {
        // Only Python's remainder is never negative.
        let offset = if subject.is_python() { String::new() } else { format!(" + {size}") };
        proposals.replace(Remedy::Wrap, cost, position, format!("({}{offset}) % {size}", position.text()));
        proposals.replace(Remedy::Wrap, cost + 2, position, format!("({}{offset}) % {size} + 1", plus(position, -1)));
    }
}

/// The number by which one side of a comparison picks its tooth.
fn tooth(side: Node) -> Option<Node> {
    let place = match side.shape() {
        NodeShape::Index { index, .. } => index,
        NodeShape::Call { arguments, .. } if is_call_to(side, &["get", "charAt", "at"]) => *arguments.first()?,
        _ => return None,
    };
    let has_only_numbers =
        place.descendants().all(|node| matches!(node.shape(), NodeShape::Integer(_) | NodeShape::Unary { .. }));
    if has_only_numbers {
        return Some(place);
    }
    // As in `(top + 2) % 8`.
    let sum = place.descendants().filter_map(Operation::of).find(|operation| operation.operator == "+")?;
    matches!(sum.right.shape(), NodeShape::Integer(_)).then_some(sum.right)
}

fn compare_touching_teeth(comparison: &Operation, proposals: &mut Proposals) {
    if is_comparison(comparison.operator)
        && let Some((left, right)) = tooth(comparison.left).zip(tooth(comparison.right))
    {
        for (first, second) in TOUCHING {
            let patches = [Patch::replace(left, first.to_string()), Patch::replace(right, second.to_string())];
            proposals.add(Remedy::Teeth, 12, patches);
        }
    }
}

/// A pole that was read as text equals no number.
fn convert_pole(subject: &Subject, test: &Operation, proposals: &mut Proposals) {
    let conversion = match subject.language {
        Language::Python => "int",
        Language::JavaScript => "Number",
        Language::Java | Language::C | Language::Cpp => return,
    };
    let is_of_pole =
        matches!(test.left.shape(), NodeShape::Index { .. }) && matches!(test.right.shape(), NodeShape::Integer(0 | 1));
    if is_comparison(test.operator) && is_of_pole {
        proposals.replace(Remedy::ToNumber, 8, test.left, format!("{conversion}({})", test.left.text()));
    }
}

/// `turns[i] = -direction` becomes `turns[i] = -turns[i - 1]`: a gear turns against its neighbour, not the command.
fn oppose_neighbour<'a>(subject: &Subject<'a>, target: Node<'a>, value: Node<'a>, proposals: &mut Proposals) {
    let NodeShape::Index { base, index } = target.shape() else { return };
    let is_list = matches!(base.shape(), NodeShape::Name(_));
    let is_index = |node: Node| matches!(node.shape(), NodeShape::Index { .. } | NodeShape::Call { .. });
    let names_a_number = value.descendants().any(|node| subject.variables.of(node).is_some());
    if is_list && loop_of(target).is_some() && names_a_number && !value.descendants().any(is_index) {
        for side in [-1, 1] {
            proposals.replace(Remedy::Opposite, 16, value, format!("-{}[{}]", base.text(), plus(index, side)));
        }
    }
}

fn weigh<'a>(subject: &Subject<'a>, addition: &Operation<'a>, proposals: &mut Proposals) {
    let Some(head) = loop_of(addition.node) else { return };
    let counters = subject.variables.usable_at(addition.node).filter(|it| it.is_counter && it.sort == Sort::Whole);
    for counter in counters.filter(|counter| counter.uses.iter().any(|&it| loop_of(it) == Some(head))) {
        for exponent in [counter.name.to_owned(), format!("({} - 1)", counter.name)] {
            let has_power = matches!(subject.language, Language::Python | Language::JavaScript);
            let worth = if has_power { format!("2 ** {exponent}") } else { format!("1 << {exponent}") };
            let factor = if has_power { worth.clone() } else { format!("({worth})") };
            proposals.replace(Remedy::Weight, 18, addition.right, worth);
            match Operation::of(addition.right) {
                Some(product) if product.operator == "*" => {
                    proposals.replace(Remedy::Weight, 18, product.node, format!("{} * {factor}", product.left_text()));
                    proposals.replace(Remedy::Weight, 18, product.node, format!("{factor} * {}", product.right_text()));
                }
                _ => proposals.replace(
                    Remedy::Weight,
                    19,
                    addition.right,
                    format!("{} * {factor}", operand(addition.right)),
                ),
            }
        }
    }
}
