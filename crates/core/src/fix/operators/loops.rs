//! The direction, the range and the step of a loop.

use crate::code::{Language, Node, NodeShape};
use crate::fix::patch::{Patch, Proposals, patched};
use crate::fix::remedy::Remedy;
use crate::fix::source::{Operation, Sort, Subject, assigned_values, body_statements, loop_of, plus};
use crate::machine::Machine;

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        if let Some(counted) = CountedLoop::of(node) {
            counted.propose(subject, proposals);
        }
        match node.shape() {
            NodeShape::ForEach { iterable, .. } | NodeShape::Generator { iterable, .. } => {
                of_range(subject, iterable, proposals)
            }
            NodeShape::Loop { setup, condition: Some(condition), body, .. } if setup.is_empty() => {
                keep_count(subject, node, condition, body, proposals);
            }
            _ => {}
        }
        if subject.problem.machine() == Machine::Disks
            && let Some(operation) = Operation::of(node)
        {
            take_multiples(subject, &operation, proposals);
        }
    }
}

/// `for (i = start; i < limit; i++)`, or one that counts down.
struct CountedLoop<'a> {
    start: Node<'a>,
    test: Operation<'a>,
    step: Node<'a>,
    body: Node<'a>,
}

impl<'a> CountedLoop<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let NodeShape::Loop { setup, condition, steps, body } = node.shape() else { return None };
        let ([setup], [step]) = (&setup[..], &steps[..]) else { return None };
        let (counter, start) = setup.descendants().flat_map(assigned_values).next()?;
        let test = Operation::of(condition?).filter(|test| test.left.text() == counter.text())?;
        matches!(step.shape(), NodeShape::Increment { .. }).then_some(Self { start, test, step: *step, body })
    }

    fn propose(&self, subject: &Subject<'a>, proposals: &mut Proposals) {
        let Self { start, test, step, body } = self;
        let counter = test.left.text();
        let with_test = |operator: &str| Patch::new(test.operator_span.clone(), operator);
        let (last, backwards, step_back) = match test.operator {
            "<" => (plus(test.right, -1), ">=", "--"),
            "<=" => (test.right.text().to_owned(), ">=", "--"),
            ">" => (plus(test.right, 1), "<=", "++"),
            ">=" => (test.right.text().to_owned(), "<=", "++"),
            _ => return,
        };
        if is_short(*body) {
            let new_test = Patch::replace(test.node, format!("{counter} {backwards} {}", start.text()));
            let new_step = Patch::replace(*step, format!("{counter}{step_back}"));
            proposals.add(Remedy::ReverseLoop, 13, [Patch::replace(*start, last), new_test, new_step]);
        }
        match (start.shape(), test.operator) {
            (NodeShape::Integer(0), "<") => {
                proposals.add(Remedy::ShiftLoop, 19, [Patch::replace(*start, "1"), with_test("<=")])
            }
            (NodeShape::Integer(1), "<=") => {
                proposals.add(Remedy::ShiftLoop, 19, [Patch::replace(*start, "0"), with_test("<")])
            }
            _ => {}
        }
        for stride in strides(subject, *start) {
            proposals.replace(Remedy::Multiples, 13, *step, format!("{counter} += {stride}"));
        }
    }
}

/// Only in a loop that shifts a row does the direction matter.
fn is_short(body: Node) -> bool {
    body_statements(body).len() <= 2 && !body.descendants().any(Node::is_loop)
}

/// A loop that starts at x may be meant to go on by x.
fn strides<'a>(subject: &Subject<'a>, start: Node<'a>) -> Vec<&'a str> {
    let variables = start.descendants().filter_map(|name| subject.variables.of(name));
    let wholes = variables.filter(|variable| variable.sort == Sort::Whole).map(|variable| variable.name);
    if subject.problem.machine() == Machine::Disks { wholes.collect() } else { Vec::new() }
}

fn of_range<'a>(subject: &Subject<'a>, range: Node<'a>, proposals: &mut Proposals) {
    let NodeShape::Call { arguments, .. } = range.shape() else { return };
    if range.called_name() != Some("range") {
        return;
    }
    let mut propose =
        |remedy, cost, arguments: String| proposals.replace(remedy, cost, range, format!("range({arguments})"));
    match arguments[..] {
        [end] => {
            propose(Remedy::ShiftLoop, 19, format!("1, {}", plus(end, 1)));
            propose(Remedy::OffByOne, 22, format!("1, {}", end.text()));
            propose(Remedy::ReverseLoop, 23, format!("{}, -1, -1", plus(end, -1)));
        }
        [start, end] => {
            propose(Remedy::ShiftLoop, 19, format!("{}, {}", plus(start, -1), plus(end, -1)));
            propose(Remedy::ReverseLoop, 20, format!("{}, {}, -1", plus(end, -1), plus(start, -1)));
            for stride in strides(subject, start) {
                propose(Remedy::Multiples, 13, format!("{}, {}, {stride}", start.text(), end.text()));
            }
        }
        [start, end, step] if step.text() == "-1" => {
            propose(Remedy::ReverseLoop, 20, format!("{}, {}", plus(end, 1), plus(start, 1)));
        }
        _ => {}
    }
}

/// `while (k--)` inside another loop leaves nothing of k for the next pass.
fn keep_count(subject: &Subject, head: Node, condition: Node, body: Node, proposals: &mut Proposals) {
    let decrement = |node: Node<'_>| {
        matches!(node.shape(), NodeShape::Increment { operator: "--", .. } | NodeShape::Assign { operator: "-=", .. })
    };
    let Some(count) = condition.descendants().find(|node| matches!(node.shape(), NodeShape::Name(_))) else { return };
    let counts_down =
        |node: &Node| decrement(*node) && node.children().next().is_some_and(|it| it.text() == count.text());
    if loop_of(head).is_none() {
        return;
    }
    let Some(decrement) = head.descendants().find(counts_down) else { return };
    let Some(name) = subject.fresh_name(["step", "pass_", "turn_"]) else { return };
    let count = count.text();
    let new_head = match subject.language {
        Language::Python => format!("for _ in range({count})"),
        Language::JavaScript => format!("for (let {name} = 0; {name} < {count}; {name}++)"),
        _ => format!("for (int {name} = 0; {name} < {count}; {name}++)"),
    };
    let old_head = subject.code[head.span().start..body.span().start].trim_end().trim_end_matches(':');
    let mut patches = vec![Patch::new(head.span().start..head.span().start + old_head.len(), new_head)];
    patches.extend(decrement.statement().filter(|&statement| statement != head).map(|it| subject.removal(it)));
    proposals.add(Remedy::KeepCount, 9, patches);
}

/// The disks that turn are the multiples of x, not x alone and not its doublings.
fn take_multiples<'a>(subject: &Subject<'a>, operation: &Operation<'a>, proposals: &mut Proposals) {
    let Operation { node, left, operator, right, .. } = *operation;
    let Some(variable) = subject.variables.of(left).filter(|variable| variable.sort == Sort::Whole) else { return };
    let name = variable.name;
    if matches!(operator, "==" | "===") && variable.is_counter && subject.variables.of(right).is_some() {
        proposals.replace(Remedy::Multiples, 22, node, format!("{name} % {} {operator} 0", right.text()));
    }
    let doubles = match operator {
        "*=" => true,
        "+=" => right.text() == name,
        "=" => Operation::of(right)
            .is_some_and(|it| it.operator == "*" && it.node.children().any(|factor| factor.text() == name)),
        _ => false,
    };
    if !doubles {
        return;
    }
    let Some(head) = node.ancestors().find(|it| it.is_loop()) else { return };
    let known_strides = variable.value.map(|value| strides(subject, value)).unwrap_or_default();
    for stride in &known_strides {
        proposals.replace(Remedy::Multiples, 7, node, format!("{name} += {stride}"));
    }
    if let Some(stride) = subject.fresh_name(["step", "stride", "step_"])
        && subject.variables.is_usable(variable, head)
    {
        let keyword = match subject.language {
            Language::Python => "",
            Language::JavaScript => "const ",
            _ => "int ",
        };
        let saved = subject.statement(&format!("{keyword}{stride} = {name}"));
        let stepping = patched(subject.code, head.span(), [&Patch::replace(node, format!("{name} += {stride}"))]);
        let unindented = stepping.replace(&format!("\n{}", subject.indent(head)), "\n");
        proposals.add(Remedy::Multiples, 9, [subject.in_place_of(head, &format!("{saved}\n{unindented}"))]);
    }
}
