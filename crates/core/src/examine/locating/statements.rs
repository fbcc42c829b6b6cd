//! What a piece of code does, as far as its outline shows.

use crate::code::{Node, NodeShape, Outline};

const READERS: [&str; 14] = [
    "cin",
    "scanf",
    "scanf_s",
    "getchar",
    "input",
    "readline",
    "readLine",
    "readFileSync",
    "stdin",
    "next",
    "nextInt",
    "nextLine",
    "nextToken",
    "split",
];
const PRINTERS: [&str; 9] = ["cout", "print", "println", "printf", "puts", "log", "write", "writeSync", "append"];
/// Calls whose value is that of their receiver or their first argument, in another form.
const CONVERSIONS: [&str; 14] = [
    "int",
    "float",
    "double",
    "list",
    "Number",
    "parseInt",
    "toArray",
    "toCharArray",
    "clone",
    "copy",
    "deepcopy",
    "copyOf",
    "intValue",
    "valueOf",
];

/// The line on which the steps of a node are recorded: that of its statement.
pub(super) fn anchor(node: Node) -> usize {
    node.statement().unwrap_or(node).line()
}

/// The nodes that are evaluated when a line runs.
pub(super) fn evaluated_on(outline: &Outline, line: usize) -> Vec<Node<'_>> {
    let mut nodes = Vec::new();
    for statement in outline.statements_on(line).filter(|statement| !statement.is_function()) {
        nodes.extend(statement.descendants().filter(|node| node.statement() == Some(statement)));
    }
    nodes
}

fn mentions(node: Node, names: &[&str]) -> bool {
    matches!(node.shape(), NodeShape::Name(name) | NodeShape::Member { name, .. } if names.contains(&name))
}

pub(super) fn reads_input(nodes: &[Node]) -> bool {
    let is_stream =
        |node: Node| matches!(node.shape(), NodeShape::Name("cin" | "stdin") | NodeShape::Member { name: "stdin", .. });
    nodes.iter().any(|&node| is_stream(node) || node.called_name().is_some_and(|name| READERS.contains(&name)))
}

pub(super) fn prints(nodes: &[Node]) -> bool {
    let is_building_text = |node: Node| node.descendants().any(|part| matches!(part.shape(), NodeShape::Text(_)));
    let is_print = |&node: &Node| match node.called_name() {
        Some("append") => is_building_text(node),
        Some(name) => PRINTERS.contains(&name),
        None => mentions(node, &["cout"]),
    };
    nodes.iter().any(is_print)
}

/// An expression without the casts and conversions around it.
pub(super) fn bare(node: Node) -> Node {
    match node.shape() {
        NodeShape::Cast { operand, .. } => bare(operand),
        NodeShape::Slice { base, start: None, end: None, step: None } => bare(base),
        NodeShape::Binary { left, operator: "-", right } if right.shape() == NodeShape::Character('0') => bare(left),
        NodeShape::Call { callee, arguments } if node.called_name().is_some_and(|name| CONVERSIONS.contains(&name)) => {
            match (arguments.first(), callee.shape()) {
                (Some(&argument), _) => bare(argument),
                (None, NodeShape::Member { base, .. }) => bare(base),
                (None, _) => node,
            }
        }
        _ => node,
    }
}

/// The list and the index of `list[index]`, in any of its spellings.
pub(super) fn indexing(node: Node) -> Option<(Node, Node)> {
    match bare(node).shape() {
        NodeShape::Index { base, index } => Some((bare(base), index)),
        NodeShape::Call { callee, arguments } => match (callee.shape(), &arguments[..]) {
            (NodeShape::Member { base, name: "get" | "at" | "charAt" }, &[index]) => Some((bare(base), index)),
            _ => None,
        },
        _ => None,
    }
}

/// The variable that an expression is a piece of, through indices and methods.
pub(super) fn root_name<'a>(node: Node<'a>) -> Option<&'a str> {
    match indexing(node) {
        Some((list, _)) => root_name(list),
        None => bare(node).variable_name(),
    }
}

/// The two sides of a test for equality or inequality.
pub(super) fn equality(node: Node) -> Option<[Node; 2]> {
    match node.shape() {
        NodeShape::Binary { left, operator: "==" | "!=" | "===" | "!==" | "^" | "is" | "is not", right } => {
            Some([left, right])
        }
        NodeShape::Call { callee, arguments } => match (callee.shape(), &arguments[..]) {
            (NodeShape::Member { base, name: "equals" }, &[other]) => Some([base, other]),
            _ => None,
        },
        _ => None,
    }
}

/// The variables that an assignment writes to, or to a piece of.
pub(super) fn targets(assignment: Node) -> Vec<Node> {
    let target = match assignment.shape() {
        NodeShape::ForEach { target, .. } => Some(target),
        _ => assignment.assignment().map(|(target, _)| target),
    };
    match target.map(Node::shape) {
        Some(NodeShape::List(items)) => items,
        _ => target.into_iter().collect(),
    }
}

/// What an assignment gives to one of its targets.
pub(super) fn given<'a>(assignment: Node<'a>, target: Node<'a>) -> Option<Node<'a>> {
    if let NodeShape::ForEach { iterable, .. } = assignment.shape() {
        return Some(iterable);
    }
    let (whole, value) = assignment.assignment()?;
    match (whole.shape(), value?.shape()) {
        (NodeShape::List(targets), NodeShape::List(values)) => {
            values.get(targets.iter().position(|&other| other == target)?).copied()
        }
        _ => value,
    }
}

/// Whether the new value of a target is made from its old one.
pub(super) fn is_update(assignment: Node, target: Node) -> bool {
    match assignment.shape() {
        NodeShape::Increment { .. } => true,
        NodeShape::Assign { operator, .. } => {
            let value = given(assignment, target);
            operator != "=" || value.is_some_and(|value| value.descendants().any(|part| part.text() == target.text()))
        }
        _ => false,
    }
}

/// The variables and entries that an expression reads, the outermost first.
pub(super) fn operands(expression: Node) -> Vec<Node> {
    let is_callee = |node: Node| {
        node.parent().is_some_and(|parent| matches!(parent.shape(), NodeShape::Call { callee, .. } if callee == node))
    };
    let is_indexed = |node: Node| {
        node.parent().is_some_and(|parent| match parent.shape() {
            NodeShape::Index { base, .. } => base == node,
            NodeShape::Member { .. } => !is_callee(parent),
            _ => false,
        })
    };
    let is_operand = |node: &Node| {
        let is_place = matches!(node.shape(), NodeShape::Name(_) | NodeShape::Index { .. } | NodeShape::Member { .. });
        is_place && !is_callee(*node) && !is_indexed(*node)
    };
    expression.descendants().filter(is_operand).collect()
}

/// The part of a loop or a branch that decides whether its body runs.
pub(super) fn condition(statement: Node) -> Option<Node> {
    match statement.shape() {
        NodeShape::If { condition, .. } => Some(condition),
        NodeShape::Loop { condition, .. } => condition,
        NodeShape::ForEach { iterable, .. } => Some(iterable),
        NodeShape::Switch { subject, .. } => Some(subject),
        _ => None,
    }
}

pub(super) fn body(statement: Node) -> Option<Node> {
    match statement.shape() {
        NodeShape::Loop { body, .. } | NodeShape::ForEach { body, .. } => Some(body),
        _ => None,
    }
}

/// The loop whose head has this assignment.
pub(super) fn loop_of(assignment: Node) -> Option<Node> {
    let looping = [assignment].into_iter().chain(assignment.ancestors()).find(|node| node.is_loop())?;
    (!body(looping)?.contains(assignment)).then_some(looping)
}

/// The variable that a loop's head sets.
pub(super) fn loop_variable<'a>(looping: Node<'a>) -> Option<&'a str> {
    let in_head = looping.descendants().filter(|&node| loop_of(node) == Some(looping));
    in_head.flat_map(targets).find_map(Node::variable_name)
}

/// The `break`, `continue` and `return` statements that leave a statement.
pub(super) fn exits(statement: Node) -> Vec<Node> {
    let leaves = |jump: &Node| {
        let mut between = jump.ancestors().take_while(|&outer| statement.contains(outer));
        match jump.shape() {
            NodeShape::Return { .. } => !between.any(Node::is_function),
            NodeShape::Break | NodeShape::Continue => {
                !between.any(|outer| outer.is_loop() || matches!(outer.shape(), NodeShape::Switch { .. }))
            }
            _ => false,
        }
    };
    statement.descendants().filter(leaves).collect()
}

pub(super) fn function_name<'a>(function: Node<'a>) -> Option<&'a str> {
    match function.shape() {
        NodeShape::Function { name, .. } => name,
        _ => None,
    }
}
