//! `else` and `else if`, missing exits, and erased places that must be passed over.

use std::collections::BTreeSet;

use crate::code::{Node, NodeShape};
use crate::fix::patch::{Patch, Proposals};
use crate::fix::remedy::Remedy;
use crate::fix::source::{
    Operation, Sort, Subject, assigned_values, body_statements, index_depth, is_jump, loop_body, loop_of, siblings,
};
use crate::machine::Machine;

pub(super) fn propose(subject: &Subject, proposals: &mut Proposals) {
    for &node in &subject.nodes {
        let NodeShape::If { condition, then, otherwise } = node.shape() else { continue };
        match otherwise {
            Some(next) if matches!(next.shape(), NodeShape::If { .. }) => {
                separate(subject, node, then, next, proposals)
            }
            Some(otherwise) => narrow(subject, condition, then, otherwise, proposals),
            None => join(subject, node, proposals),
        }
        add_exits(subject, node, then, otherwise.is_some(), proposals);
    }
    if subject.problem.machine() == Machine::Disks {
        skip_erased(subject, proposals);
    }
}

/// Where the keyword `else` starts.
fn else_keyword(subject: &Subject, then: Node, otherwise: Node) -> Option<usize> {
    let between = subject.code.get(then.span().end..otherwise.span().start)?;
    Some(then.span().end + between.find("else")?)
}

/// `if (a > b) … else …` also takes the equal case in its `else`.
fn narrow(subject: &Subject, condition: Node, then: Node, otherwise: Node, proposals: &mut Proposals) {
    let Some(start) = else_keyword(subject, then, otherwise) else { return };
    for comparison in condition.descendants().filter_map(Operation::of) {
        let mirrored = match comparison.operator {
            "<" => ">",
            ">" => "<",
            _ => continue,
        };
        let test = format!("{} {mirrored} {}", comparison.left_text(), comparison.right_text());
        let text = if subject.is_python() { format!("elif {test}") } else { format!("else if ({test})") };
        proposals.add(Remedy::NarrowElse, 8, [Patch::new(start..start + "else".len(), text)]);
    }
}

fn separate(subject: &Subject, branch: Node, then: Node, next: Node, proposals: &mut Proposals) {
    let start = next.span().start;
    if subject.is_python() {
        proposals.add(Remedy::SeparateIf, 18, [Patch::new(start..start + "elif".len(), "if")]);
    } else if subject.is_in_block(branch) && else_keyword(subject, then, next).is_some() {
        let text = format!("\n{}if", subject.indent(branch));
        proposals.add(Remedy::SeparateIf, 18, [Patch::new(then.span().end..start + "if".len(), text)]);
    }
}

fn join(subject: &Subject, branch: Node, proposals: &mut Proposals) {
    let (_, later) = siblings(branch);
    let Some(next) = later.first().filter(|next| matches!(next.shape(), NodeShape::If { .. })) else { return };
    // The patch starts in the first `if`, since the two become one statement.
    let start = branch.span().start;
    let first = &subject.code[start..next.span().start];
    let text = format!("{first}{}", if subject.is_python() { "elif" } else { "else if" });
    proposals.add(Remedy::JoinIf, 15, [Patch::new(start..next.span().start + "if".len(), text)]);
}

fn add_exits<'a>(subject: &Subject<'a>, branch: Node<'a>, then: Node<'a>, has_else: bool, proposals: &mut Proposals) {
    let Some(&last) = body_statements(then).last().filter(|&&last| !is_jump(last)) else { return };
    for exit in subject.exits(branch) {
        proposals.add(Remedy::Exit, 27, [subject.after(last, &exit)]);
        if !has_else && subject.is_in_block(branch) && !exit.starts_with("continue") {
            let lines = format!("{}\n{}", subject.bare(branch), subject.otherwise(&exit));
            proposals.add(Remedy::Exit, 17, [subject.in_place_of(branch, &lines)]);
        }
    }
}

/// A list that may be the board, how many indices a place on it takes, and what marks an erased one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ErasedMark<'a> {
    board: &'a str,
    depth: usize,
    mark: &'a str,
}

fn erased_marks<'a>(subject: &Subject<'a>) -> BTreeSet<ErasedMark<'a>> {
    let is_mark = |value: Node<'a>| match value.shape() {
        NodeShape::Integer(number) => number == 0 || number > 1000,
        NodeShape::Unary { operator: "-", operand } => matches!(operand.shape(), NodeShape::Integer(_)),
        NodeShape::Name(name) => name.len() > 1 && !name.chars().any(char::is_lowercase),
        NodeShape::Text(_) | NodeShape::Character(_) => true,
        _ => matches!(value.text(), "None" | "null"),
    };
    let mut marks = BTreeSet::new();
    for (target, value) in subject.nodes.iter().flat_map(|&node| assigned_values(node)) {
        if let Some(board) = target.variable_name()
            && index_depth(target) >= 2
            && is_mark(value)
        {
            marks.insert(ErasedMark { board, depth: index_depth(target), mark: value.text() });
        }
    }
    marks
}

fn skip_erased(subject: &Subject, proposals: &mut Proposals) {
    let (equal, unequal) = subject.equalities();
    for ErasedMark { board, depth, mark } in erased_marks(subject) {
        let is_place = |node: &Node| node.variable_name() == Some(board) && index_depth(*node) == depth;
        for &node in &subject.nodes {
            if let NodeShape::If { condition, .. } = node.shape()
                && let Some(place) = condition.descendants().find(is_place)
            {
                let test = format!("{} {unequal} {mark}", place.text());
                proposals.replace(Remedy::SkipErased, 18, condition, subject.and(condition, &test));
            }
            if loop_of(node).is_none() {
                continue;
            }
            let Some(body) = loop_body(node) else { continue };
            let Some(&first) = body_statements(body).first() else { continue };
            let mut places = body.descendants().filter(is_place);
            let own = places.find(|&place| subject.fits(place, first)).map(|place| place.text().to_owned());
            for place in own.into_iter().chain(place_of_counters(subject, node, board)) {
                let skip = subject.when(&format!("{place} {equal} {mark}"), &subject.statement("continue"));
                proposals.add(Remedy::SkipErased, 17, [subject.before(first, &skip)]);
            }
        }
    }
}

/// `board[i][j]` for the counters of two nested loops, whose body may only pass them on.
fn place_of_counters<'a>(subject: &Subject<'a>, inner: Node<'a>, board: &str) -> Option<String> {
    let counter = |head: Node<'a>| {
        let first = head.descendants().find_map(|name| subject.variables.of(name))?;
        (first.is_counter && first.sort == Sort::Whole).then_some(first.name)
    };
    subject.variables.named(board, inner)?;
    Some(format!("{board}[{}][{}]", counter(loop_of(inner)?)?, counter(inner)?))
}
