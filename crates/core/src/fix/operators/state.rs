//! Flags, sums and marks that carry over from an earlier command, or are not set or heeded.

use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{
    Sort, Subject, Variable, assigned_values, body_statements, index_depth, is_call_to, is_written, loop_body, loop_of,
    siblings,
};

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for variable in subject.variables.all() {
        if variable.is_counter || variable.is_parameter() {
            continue;
        }
        reset(subject, variable, proposals);
        if is_flag(variable) {
            heed_flag(subject, variable, proposals);
            set_flag(subject, variable, proposals);
        }
        if subject.is_python() {
            make_global(subject, variable, proposals);
        }
    }
    for &node in subject.nodes.iter().filter(|&&node| is_call_to(node, &["memset"])) {
        if let NodeShape::Call { arguments, .. } = node.shape()
            && let [array, _, size] = arguments[..]
        {
            proposals.replace(Remedy::Reset, 6, size, format!("sizeof({})", array.text()));
        }
    }
}

/// The values that are assigned to the whole variable, in source order.
fn values<'a>(variable: &Variable<'a>) -> Vec<Node<'a>> {
    let mentions = [variable.first].into_iter().chain(variable.uses.iter().copied().filter(|&it| it != variable.first));
    let value_of = |name: Node<'a>| {
        name.ancestors().take(2).flat_map(assigned_values).find(|&(target, _)| target == name).map(|(_, value)| value)
    };
    mentions.filter_map(value_of).collect()
}

fn is_flag(variable: &Variable) -> bool {
    let values = values(variable);
    let is_bit = |value: &Node| matches!(value.shape(), NodeShape::Integer(0 | 1));
    let is_set = values.iter().any(|value| value.shape() == NodeShape::Integer(1));
    variable.sort == Sort::Truth || (variable.sort == Sort::Whole && is_set && values.iter().all(is_bit))
}

/// Whether it is made of constants and sizes alone, so that it gives a clean slate wherever it stands.
fn is_blank<'a>(subject: &Subject<'a>, value: Node<'a>) -> bool {
    value.descendants().all(|node| match node.shape() {
        NodeShape::Call { .. } => {
            is_call_to(node, &["range", "deque", "set", "list", "Array", "fill", "from", "map", "len"])
        }
        _ => subject.variables.of(node).is_none_or(|it| it.is_size || it.is_constant || value.contains(it.first)),
    })
}

/// The statements that would clear a variable, each with the value that must fit where it stands.
fn clearings<'a>(subject: &Subject<'a>, variable: &Variable<'a>) -> Vec<(String, Option<Node<'a>>)> {
    let name = variable.name;
    let type_name = variable.type_name.unwrap_or_default();
    let is_collection = matches!(variable.sort, Sort::Collection(_));
    let first = values(variable).into_iter().next();
    let mut clearings = Vec::new();
    match first {
        Some(value) if !is_blank(subject, value) => return clearings,
        Some(value) if !(variable.is_constant || is_collection && subject.language.is_c_family()) => {
            let is_initialiser = subject.is_typed() && matches!(value.shape(), NodeShape::List(_));
            if !is_initialiser {
                clearings.push((format!("{name} = {}", value.text()), Some(value)));
            }
        }
        _ => {}
    }
    let has_no_value = variable.value.is_none() && subject.is_typed();
    let is_plain_array =
        type_name.ends_with(']') && ["int[", "bool[", "char["].iter().any(|it| type_name.starts_with(it));
    let more = match (subject.language, variable.sort) {
        (_, Sort::Whole | Sort::Real) if has_no_value && first.is_none() => Some(format!("{name} = 0")),
        (_, Sort::Truth) if has_no_value => Some(format!("{name} = false")),
        (Language::C | Language::Cpp, _) if is_plain_array && !variable.is_constant => {
            Some(format!("memset({name}, 0, sizeof({name}))"))
        }
        (Language::Cpp, _)
            if type_name.ends_with('>') && ["vector", "deque", "set"].iter().any(|it| type_name.contains(it)) =>
        {
            Some(format!("{name}.clear()"))
        }
        (Language::JavaScript, Sort::Collection(1)) if variable.is_constant => match first.map(Node::shape) {
            Some(NodeShape::List(items)) if items.is_empty() => Some(format!("{name}.length = 0")),
            _ => Some(format!("{name}.fill(0)")),
        },
        (Language::JavaScript, Sort::Collection(2)) if variable.is_constant => {
            let filling = first.and_then(|value| value.descendants().rfind(|&node| is_call_to(node, &["fill"])));
            let blank = filling.and_then(|call| call.children().nth(1)).map_or("0", Node::text);
            Some(format!("{name}.forEach((row) => row.fill({blank}))"))
        }
        _ => None,
    };
    clearings.extend(more.map(|text| (text, None)));
    clearings
}

/// The statements before which a variable might be cleared: the first of a loop or a function that changes it, and
/// a loop that changes it after something else has.
fn fresh_starts<'a>(subject: &Subject<'a>, variable: &Variable<'a>) -> Vec<Node<'a>> {
    let is_collection = matches!(variable.sort, Sort::Collection(_));
    let changes: Vec<Node> =
        variable.uses.iter().copied().filter(|&it| it != variable.first && (is_collection || is_written(it))).collect();
    let is_changed_by_calls = changes.iter().any(|change| change.function() != variable.first.function());
    let is_own_call =
        |node: Node| node.called_name().is_some_and(|name| subject.outline.functions_named(name).next().is_some());
    let mut starts = Vec::new();
    for &head in subject.statements.iter().filter(|statement| statement.is_loop()) {
        let changes_it = changes.iter().any(|&change| head.contains(change));
        let is_deep = std::iter::successors(loop_of(head), |&outer| loop_of(outer)).count() > 1;
        if !is_deep && (changes_it || is_changed_by_calls && head.descendants().any(is_own_call)) {
            starts.extend(loop_body(head).and_then(|body| body_statements(body).first().copied()));
            if loop_of(head).is_some() || changes.iter().any(|change| change.span().end < head.span().start) {
                starts.push(head);
            }
        }
    }
    for function in changes.iter().filter_map(|change| change.function()) {
        if let NodeShape::Function { body, .. } = function.shape() {
            starts.extend(body.children().next().filter(|first| subject.statements.contains(first)));
        }
    }
    // A Python function would make a variable of its own.
    let assigns_same = |start: &Node| {
        !subject.is_python() || variable.uses.iter().any(|&it| is_written(it) && it.function() == start.function())
    };
    starts.retain(|start| subject.variables.is_usable(variable, *start) && assigns_same(start));
    starts
}

fn reset<'a>(subject: &Subject<'a>, variable: &Variable<'a>, proposals: &mut Proposals) {
    let clearings = clearings(subject, variable);
    if clearings.is_empty() {
        return;
    }
    for start in fresh_starts(subject, variable) {
        for (text, _) in clearings.iter().filter(|(_, value)| value.is_none_or(|value| subject.fits(value, start))) {
            let mut patches = vec![subject.before(start, &subject.statement(text))];
            if text.starts_with("memset(") {
                patches.extend(include_for_memset(subject));
            }
            proposals.add(Remedy::Reset, 18, patches);
        }
    }
}

fn include_for_memset(subject: &Subject) -> Option<Patch> {
    let includes: Vec<Node> =
        subject.outline.root().children().filter(|node| node.text().starts_with("#include")).collect();
    let headers = ["<cstring>", "<string.h>", "<memory.h>", "<bits/stdc++.h>"];
    let has_header = includes.iter().any(|include| headers.iter().any(|header| include.text().contains(header)));
    if has_header {
        return None;
    }
    let first = includes.first()?;
    Some(Patch::insert(first.span().start, "#include <string.h>\n"))
}

/// The average, as a call or a loop, is taken only if the flag allows it.
fn heed_flag<'a>(subject: &Subject<'a>, flag: &Variable<'a>, proposals: &mut Proposals) {
    let tests = match flag.sort {
        Sort::Truth => [subject.not(flag.name), flag.name.to_owned()],
        _ => [0, 1].map(|value| format!("{} {} {value}", flag.name, subject.equalities().0)),
    };
    for &statement in &subject.statements {
        let is_call =
            matches!(statement.shape(), NodeShape::Statement { expression } if expression.called_name().is_some());
        let is_shallow = loop_of(statement).and_then(loop_of).is_none();
        let is_candidate = (is_call || statement.is_loop()) && is_shallow && subject.can_leave(statement);
        if !is_candidate || !subject.variables.is_usable(flag, statement) {
            continue;
        }
        for test in &tests {
            let guarded = subject.in_place_of(statement, &subject.when(test, &subject.bare(statement)));
            proposals.add(Remedy::GuardByFlag, if is_call { 26 } else { 30 }, [guarded]);
        }
    }
}

/// Each branch that writes to the board may need to set the flag, as the others do.
fn set_flag<'a>(subject: &Subject<'a>, flag: &Variable<'a>, proposals: &mut Proposals) {
    let values = values(flag);
    let Some(first) = values.first() else { return };
    let set = match (values.iter().find(|value| value.text() != first.text()), first.shape()) {
        (Some(other), _) => other.text(),
        (None, NodeShape::Boolean(false)) if subject.is_python() => "True",
        (None, NodeShape::Boolean(false)) => "true",
        _ => return,
    };
    let setting = subject.statement(&format!("{} = {set}", flag.name));
    let writes_place =
        |statement: &Node| statement.children().flat_map(assigned_values).any(|(target, _)| index_depth(target) > 0);
    for &statement in subject.statements.iter().filter(|statement| writes_place(statement)) {
        let (earlier, later) = siblings(statement);
        let is_in_branch = statement.ancestors().take(2).any(|node| matches!(node.shape(), NodeShape::If { .. }));
        let is_set = earlier.iter().chain(&later).any(|other| flag.uses.iter().any(|&it| other.contains(it)));
        if is_in_branch && !is_set && !later.iter().any(writes_place) && subject.variables.is_usable(flag, statement) {
            proposals.add(Remedy::SetFlag, 21, [subject.after(statement, &setting)]);
        }
    }
}

fn make_global<'a>(subject: &Subject<'a>, local: &Variable<'a>, proposals: &mut Proposals) {
    let root = subject.outline.root();
    if let NodeShape::Function { body, .. } = local.scope.shape()
        && subject.variables.named(local.name, root).is_some()
        && let Some(patch) = subject.first_in(body, &format!("global {}", local.name))
    {
        proposals.add(Remedy::Global, 9, [patch]);
    }
}
