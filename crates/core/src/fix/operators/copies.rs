//! Lists that are shared where they should be copied, and arrays that are too small.

use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Sort, Subject, assigned_values, index_depth, is_call_to, plus};

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        for (_, value) in assigned_values(node) {
            if let Some(text) = copy_of(subject, value) {
                proposals.replace(Remedy::Copy, 12, value, text);
            }
        }
        if let Some(text) = with_own_rows(subject, node) {
            proposals.replace(Remedy::Copy, 3, node, text);
        }
    }
    proposals.add(Remedy::Room, 20, enlarged_arrays(subject));
}

/// The list that `value` is, or is a shallow copy of.
fn shared(value: Node) -> Node {
    match value.shape() {
        NodeShape::Slice { base, start: None, end: None, step: None } => base,
        NodeShape::Call { arguments, .. } if arguments.len() == 1 && is_call_to(value, &["list", "copy", "from"]) => {
            arguments[0]
        }
        NodeShape::Call { callee, arguments }
            if arguments.is_empty() && is_call_to(value, &["copy", "slice", "clone"]) =>
        {
            callee.children().next().unwrap_or(value)
        }
        NodeShape::List(items) => match items.first().map(|item| item.shape()) {
            Some(NodeShape::Unary { operator: "..." | "*", operand }) if items.len() == 1 => operand,
            _ => value,
        },
        _ => value,
    }
}

fn copy_of<'a>(subject: &Subject<'a>, value: Node<'a>) -> Option<String> {
    let list = shared(value);
    let variable = subject.variables.holding(list)?;
    let Sort::Collection(depth) = variable.sort else { return None };
    let text = list.text();
    let array_type = variable.type_name.and_then(|name| name.strip_suffix("[]"));
    Some(match (subject.language, depth.checked_sub(index_depth(list))?) {
        (Language::Python, 1) if list == value => format!("{text}.copy()"),
        (Language::Python, 2) => format!("[row.copy() for row in {text}]"),
        (Language::JavaScript, 1) if list == value => format!("[...{text}]"),
        (Language::JavaScript, 2) => format!("{text}.map((row) => [...row])"),
        (Language::Java, 1) if list == value && array_type.is_some() => format!("{text}.clone()"),
        (Language::Java, 2) => {
            let row = array_type?;
            format!("java.util.Arrays.stream({text}).map({row}::clone).toArray({row}[]::new)")
        }
        _ => return None,
    })
}

/// `[[0] * m] * n` and `Array(n).fill(row)` hold one row many times.
fn with_own_rows(subject: &Subject, node: Node) -> Option<String> {
    let is_row = |item: Node| {
        item.descendants()
            .any(|part| matches!(part.shape(), NodeShape::List(_) | NodeShape::Call { .. } | NodeShape::New { .. }))
    };
    match node.shape() {
        NodeShape::Binary { left, operator: "*", right } if subject.is_python() => {
            let NodeShape::List(items) = left.shape() else { return None };
            let [row] = items[..] else { return None };
            is_row(row).then(|| format!("[{} for _ in range({})]", row.text(), right.text()))
        }
        NodeShape::Call { callee, arguments }
            if subject.language == Language::JavaScript && is_call_to(node, &["fill"]) =>
        {
            let [row] = arguments[..] else { return None };
            is_row(row).then(|| format!("{}().map(() => {})", callee.text(), row.text()))
        }
        _ => None,
    }
}

/// Two more places in each array that is sized by one of the judges' limits, for programs that count from 1.
fn enlarged_arrays<'a>(subject: &Subject<'a>) -> Vec<Patch> {
    let mut patches = Vec::new();
    for node in &subject.nodes {
        let (NodeShape::Variable { sizes, .. } | NodeShape::New { sizes, .. }) = node.shape() else { continue };
        for size in sizes {
            let constant = subject.variables.of(size).and_then(|variable| variable.value).unwrap_or(size);
            let patch = Patch::replace(constant, plus(constant, 2));
            if matches!(constant.shape(), NodeShape::Integer(50 | 100 | 1000)) && !patches.contains(&patch) {
                patches.push(patch);
            }
        }
    }
    patches
}
