//! The lines of a fault in averaging.

use super::blame::{blame, blame_with};
use super::inquiry::{Charge, Inquiry};
use super::order;
use super::sources::{Provenance, Source};
use super::statements::{anchor, bare, given, is_update, loop_of, root_name, targets};
use super::values::Datum;
use super::writes::Write;
use crate::code::{Language, Node, NodeShape};
use crate::examine::claim::{Claim, Rounding, Rule};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::machine::Stage;
use crate::{Cell, Grid};

const REAL_TYPES: [&str; 5] = ["double", "float", "long double", "Double", "Float"];

/// A write of the average's, to this cell if it got one.
fn some_write(inquiry: &Inquiry, before: &Grid, own: &Grid, cell: Option<Cell>) -> Option<Write> {
    let mut cells = cell.into_iter().chain(before.differences(own));
    cells.find_map(|cell| inquiry.write_to(cell, |_, new| new == own[cell] && new != before[cell]))
}

/// The numbers are moved, and some of them wrongly.
pub(super) fn wrong_move(inquiry: &Inquiry, charge: &Charge) -> Vec<BlamedLine> {
    let passage = &charge.seen.passage;
    let cell = charge.seen.cells.first().copied();
    let Some(write) = some_write(inquiry, &passage.before, &passage.own, cell) else { return Vec::new() };
    let branches = inquiry.branches_of(write.step);
    let is_in_sweep = |step: usize| inquiry.recording.call(step) == inquiry.recording.call(write.step);
    let nearest = inquiry
        .guards_of(write.step)
        .into_iter()
        .take_while(|guard| !guard.statement.is_loop() && is_in_sweep(guard.step));
    let own = inquiry.statement(write.step).map(|statement| (statement, write.step));
    let starts: Vec<(Node, usize)> =
        nearest.filter_map(|guard| Some((guard.condition()?, guard.step))).chain(own).collect();
    let sources = inquiry.sources(starts.iter().copied());
    let division = division(inquiry, &starts, &sources);
    let sum: i64 = passage.before.values.iter().map(|&value| i64::from(value)).sum();
    let count = passage.before.values.iter().filter(|&&value| value != 0).count() as i64;
    let dividing = division.map(|(node, step)| {
        blame_with(anchor(node), LineRole::Divides { sum, count }, inquiry.values.readings(node, step))
    });

    let mut moving = inquiry.writing_and_branches(write);
    if Some(write.cell) != cell {
        moving.rotate_left(1);
    }
    let rule = match &charge.fault.claim {
        Claim::Rule(rule) => Some(rule),
        _ => None,
    };
    let mut lines = Vec::new();
    match rule {
        Some(Rule::Moves { .. }) => return moving,
        Some(Rule::RecomputesAverage) => {}
        Some(Rule::Averages(formula)) if formula.rounding == Rounding::Down => {
            if let Some(rounding) = rounding(inquiry, division, &sources, sum, count) {
                lines.extend(rounding);
            }
        }
        _ => {}
    }
    if let Some((node, _)) = division
        && !matches!(rule, Some(Rule::Averages(_)))
    {
        let times = inquiry.evaluations(node).count();
        lines.extend(
            (times > 1 && times >= count as usize).then(|| blame(anchor(node), LineRole::DividesRepeatedly(times))),
        );
    }
    if passage.command > 1 {
        lines.extend(inquiry.leftover(&starts));
    }
    lines.extend(wrong_tallies(inquiry, &sources, &passage.before, sum, count));
    if Some(write.cell) != cell {
        let is_around = |looping: Node| looping.has_line(inquiry.line(write.step));
        let mut walks = inquiry.walks(|line| line == inquiry.line(write.step));
        walks.retain(|walk| is_around(walk.looping));
        lines.extend(inquiry.short_walks(&walks, cell.as_slice()));
    }
    if !lines.is_empty() {
        return lines;
    }
    // With `if` for `else if`, the second test meets a number that the first has moved, as if it were rounded up.
    match rule {
        Some(Rule::Averages(formula)) if formula.rounding != Rounding::Up => {
            lines.extend(dividing.into_iter().chain(moving))
        }
        _ => {
            lines.extend(branches.first().map(|&branch| inquiry.admitting(branch, inquiry.line(write.step))));
            lines.extend(moving.into_iter().take(1).chain(dividing));
        }
    }
    lines
}

/// The division that the numbers are compared with, and its step.
fn division<'a>(
    inquiry: &Inquiry<'a>,
    starts: &[(Node<'a>, usize)],
    sources: &[Source<'a>],
) -> Option<(Node<'a>, usize)> {
    let steps = starts.iter().map(|(_, step)| *step).chain(sources.iter().map(|source| source.step));
    let near = steps.flat_map(|step| inquiry.reached(step).map(move |node| (node, step)));
    let anywhere = inquiry.nodes_run().filter_map(|node| Some((node, *inquiry.steps(anchor(node)).last()?)));
    near.chain(anywhere).find(|(node, _)| sides(*node).is_some())
}

fn sides(division: Node<'_>) -> Option<(Node<'_>, &str, Node<'_>)> {
    match division.shape() {
        NodeShape::Binary { left, operator: operator @ ("/" | "//"), right }
        | NodeShape::Assign { target: left, operator: operator @ ("/=" | "//="), value: right } => {
            Some((left, operator, right))
        }
        _ => None,
    }
}

/// Whether an expression of C, C++ or Java is sure to have an integer type.
fn is_integer(node: Node) -> bool {
    match node.shape() {
        NodeShape::Integer(_) => true,
        NodeShape::Binary { left, right, .. } => is_integer(left) && is_integer(right),
        NodeShape::Call { .. } => node.called_name() == Some("size"),
        NodeShape::Name(_) => node.declaration().is_some_and(|variable| {
            let NodeShape::Variable { type_name: Some(name), .. } = variable.shape() else { return false };
            !REAL_TYPES.contains(&name) && name != "auto" && name != "var"
        }),
        _ => false,
    }
}

/// The line at which the exact average is lost.
fn rounding<'a>(
    inquiry: &Inquiry<'a>,
    division: Option<(Node<'a>, usize)>,
    sources: &[Source<'a>],
    sum: i64,
    count: i64,
) -> Option<Vec<BlamedLine>> {
    if count == 0 || sum % count == 0 {
        return None;
    }
    if let Some((node, step)) = division
        && let Some((left, operator, right)) = sides(node)
    {
        let is_typed = !matches!(inquiry.outline.language(), Language::Python | Language::JavaScript);
        if operator.starts_with("//") || (is_typed && is_integer(left) && is_integer(right)) {
            return Some(vec![blame_with(
                anchor(node),
                LineRole::DividesIntegers,
                inquiry.values.readings(node, step),
            )]);
        }
    }
    let floor = sum / count;
    let is_exact = |value: f64| (value - sum as f64 / count as f64).abs() < 1e-4;
    for source in sources.iter().filter(|source| source.value.and_then(Datum::number).is_some_and(is_exact)) {
        let rounds = |outer: &Node| {
            matches!(outer.shape(), NodeShape::Cast { type_name, .. } if !REAL_TYPES.contains(&type_name))
                || matches!(outer.called_name(), Some("int" | "floor" | "trunc" | "parseInt"))
        };
        if let Some(call) = source.operand.parent().filter(rounds) {
            let part = LineRole::Rounds {
                name: call.text().replace('`', ""),
                from: format!("{sum}/{count}"),
                to: floor.to_string(),
            };
            return Some(vec![blame(anchor(call), part)]);
        }
    }
    let rounded = sources.iter().filter(|source| source.value.and_then(Datum::integer) == Some(floor));
    let source = rounded
        .filter(|source| matches!(source.origin, Provenance::Argument(_) | Provenance::Assignment { .. }))
        .min_by_key(|source| source.step)?;
    let part = LineRole::Rounds { name: source.name.to_owned(), from: format!("{sum}/{count}"), to: floor.to_string() };
    let declared = source.operand.declaration().map(|variable| blame(variable.line(), part.clone()));
    let set = blame(inquiry.line(source.step), part);
    Some(match source.origin {
        Provenance::Argument(_) => declared.into_iter().chain([set]).collect(),
        _ => [set].into_iter().chain(declared).collect(),
    })
}

/// The lines that add up a sum or a count that is not the board's.
fn wrong_tallies<'a>(
    inquiry: &Inquiry<'a>,
    sources: &[Source<'a>],
    board: &Grid,
    sum: i64,
    count: i64,
) -> Vec<BlamedLine> {
    let mut lines = Vec::new();
    let mut judged = Vec::new();
    for source in sources.iter().filter(|source| matches!(source.origin, Provenance::Assignment { .. })) {
        let is_in_scope =
            |node: &Node| node.function() == source.operand.function() || !inquiry.steps(anchor(*node)).is_empty();
        let is_tally = |node: &Node<'a>| {
            let is_of_source =
                |&target: &Node| target.shape() == NodeShape::Name(source.name) && is_update(*node, target);
            targets(*node).iter().any(is_of_source) && sides(*node).is_none() && loop_of(*node).is_none()
        };
        let is_quotient = inquiry.reached(source.step).any(|node| sides(node).is_some());
        let tallies = inquiry.outline.nodes().filter(is_tally).filter(is_in_scope);
        let Some(tally) = tallies.min_by_key(|node| anchor(*node).abs_diff(inquiry.line(source.step))) else {
            continue;
        };
        if is_quotient || judged.contains(&tally) {
            continue;
        }
        judged.push(tally);
        let added = targets(tally).first().and_then(|&target| given(tally, target));
        let reads_board = |part: Node| root_name(bare(part)).is_some_and(|name| name != source.name);
        let due = if added.is_some_and(|added| added.descendants().any(reads_board)) { sum } else { count };
        let Some(value) = source.value.and_then(Datum::integer).filter(|&value| value != sum && value != count) else {
            continue;
        };
        let mut walks = inquiry.walks(|_| true);
        walks.retain(|walk| walk.looping.contains(tally));
        let live: Vec<Cell> = board.cells().filter(|&cell| board[cell] != 0).collect();
        lines.extend(inquiry.short_walks(&walks, &live));
        let part = LineRole::AddsUp { name: source.name.to_owned(), to: value.to_string(), due };
        let guards = super::control::guards(tally);
        let branch = guards.first().filter(|guard| !guard.is_loop());
        if due == count {
            lines.extend(branch.map(|branch| blame(branch.line(), LineRole::Admits { line: anchor(tally) })));
        }
        lines.insert(
            lines.len().saturating_sub(usize::from(branch.is_some() && due == count)),
            blame(anchor(tally), part),
        );
        lines.extend(
            guards.iter().filter(|guard| guard.is_loop()).take(2).filter_map(|&looping| inquiry.looping(looping)),
        );
    }
    lines
}

/// Nothing is erased, and nothing is moved.
pub(super) fn skipped(inquiry: &Inquiry, charge: &Charge) -> Vec<BlamedLine> {
    let written = inquiry.written_like(Stage::Average);
    let is_passed_over = written.iter().all(|&node| inquiry.evaluations(node).next().is_none());
    let known = if is_passed_over { written.first().copied() } else { None };
    let Some(target) = known.or_else(|| inquiry.missed_statement(charge)) else {
        return match written.first() {
            Some(&node) => vec![blame(anchor(node), LineRole::HasNoEffect)],
            None if has_step_of_one(inquiry) => Vec::new(),
            None => inquiry
                .end_of_command()
                .map(|line| blame(line, LineRole::Missing(Stage::Average)))
                .into_iter()
                .collect(),
        };
    };
    if let Some(uncalled) = inquiry.never_called(target) {
        return vec![uncalled];
    }
    let Some(blocker) = inquiry.blocker(target) else { return Vec::new() };
    let starts: Vec<(Node, usize)> =
        blocker.condition().map(|condition| (condition, blocker.step)).into_iter().collect();
    let mut lines = Vec::new();
    let board = &charge.seen.passage.before;
    let (tests, _) = inquiry.tests(false);
    let of_empty = tests.iter().find(|test| test.cells.iter().all(|&cell| board[cell] == 0));
    let leftover = if charge.seen.passage.command > 1 { inquiry.leftover(&starts) } else { Vec::new() };
    let sources = inquiry.computed(starts);
    if leftover.is_empty()
        && let Some(test) = of_empty
        && sources.iter().any(|source| source.step >= test.step)
    {
        lines.push(blame(anchor(test.node), LineRole::ComparesEmptyPlaces));
    }
    lines.extend(leftover);
    lines.extend(inquiry.blocking(blocker, target));
    lines.extend(sources.into_iter().flat_map(|source| inquiry.setting_and_branch(source)));
    lines
}

/// Whether any entry of any list is moved by one, as an average would through a name that is not the board's.
fn has_step_of_one(inquiry: &Inquiry) -> bool {
    let is_step = |node: Node| {
        let adds_to_slice = |target| match given(node, target).map(Node::shape) {
            Some(NodeShape::Binary { left, .. }) => matches!(left.shape(), NodeShape::Slice { .. }),
            _ => false,
        };
        targets(node).into_iter().any(|target| {
            !matches!(target.shape(), NodeShape::Name(_)) && is_update(node, target) && !adds_to_slice(target)
        })
    };
    inquiry.outline.nodes().any(is_step)
}

/// Something is erased, and the rest is moved too.
pub(super) fn after_erasing(inquiry: &Inquiry, charge: &Charge) -> Vec<BlamedLine> {
    let passage = &charge.seen.passage;
    let Some(write) = some_write(inquiry, &passage.before, &passage.own, charge.seen.cells.first().copied()) else {
        return Vec::new();
    };
    let guards = inquiry.guards_of(write.step);
    let around_sweep =
        guards.iter().skip_while(|guard| !guard.statement.is_loop()).filter(|guard| !guard.statement.is_loop());
    let line = inquiry.line(write.step);
    let mut lines = Vec::new();
    let erased = passage.before.cells().find_map(|cell| inquiry.write_to(cell, |_, new| new == 0));
    if let Some(erased) = erased.filter(|erased| write.step < erased.step) {
        lines.extend(order::misplaced(inquiry, (Stage::Average, write.step), (Stage::Erase, erased.step)));
    }
    if let Some(&decision) = around_sweep.last() {
        let flags = inquiry.computed(decision.condition().map(|condition| (condition, decision.step)));
        // A flag that was last set before the erasure has missed it.
        if let Some(erased) =
            erased.filter(|erased| !flags.is_empty() && flags.iter().all(|flag| flag.step < erased.step))
        {
            lines.extend(inquiry.branches_of(erased.step).first().map(|&branch| {
                blame(branch.statement.line(), LineRole::ForgetsFlag { name: flags[0].name.to_owned() })
            }));
        }
        let is_late = |flag: &Source| erased.is_some_and(|erased| flag.step > erased.step);
        lines.extend(flags.iter().filter(|flag| is_late(flag)).take(1).map(|&flag| inquiry.setting(flag)));
        lines.push(inquiry.admitting(decision, line));
        lines.extend(flags.into_iter().map(|flag| inquiry.setting(flag)));
    }
    lines.extend(
        inquiry
            .recording
            .stack(write.step)
            .skip(1)
            .take(1)
            .map(|call| blame(inquiry.line(call), LineRole::Admits { line })),
    );
    lines.push(inquiry.writing(write));
    lines
}

pub(super) fn filled(inquiry: &Inquiry, cell: Option<Cell>) -> Vec<BlamedLine> {
    let Some(write) = cell.and_then(|cell| inquiry.write_to(cell, |old, _| old == 0)) else { return Vec::new() };
    let mut lines = inquiry.writing_and_branches(write);
    if lines.len() > 1 {
        lines.swap(0, 1);
    }
    lines
}
