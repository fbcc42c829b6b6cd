//! The lines of a fault in turning the disks.

use super::blame::blame;
use super::control::guards;
use super::inquiry::{Charge, Inquiry};
use super::loops::BoardSide;
use super::sources::{Provenance, Source};
use super::statements::{anchor, indexing, is_update, loop_of, loop_variable, operands, root_name, targets};
use super::values::Datum;
use super::writes::Write;
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::machine::Stage;
use crate::{Cell, Grid};

/// Averaging moves a number by less than this, and the numbers of these experiments lie further apart.
const LEAST_MOVE: u16 = 3;

pub(super) fn is_move(old: u16, new: u16) -> bool {
    old.abs_diff(new) >= LEAST_MOVE
}

/// The steps that moved numbers, each with the first cell that it changed.
fn moves(inquiry: &Inquiry) -> Vec<(usize, Cell)> {
    let moved = |(step, old, new): (usize, &Grid, &Grid)| {
        old.differences(new).find(|&cell| new[cell] != 0 && is_move(old[cell], new[cell])).map(|cell| (step, cell))
    };
    inquiry.changes().filter_map(moved).collect()
}

fn some_move(inquiry: &Inquiry, row: usize) -> Option<Write> {
    let moves = moves(inquiry);
    let (step, cell) = moves.iter().find(|(_, cell)| cell.row == row).or(moves.first())?;
    Some(inquiry.before_copies(*cell, *step))
}

/// The index by which a step picks its disk.
fn disk_index<'a>(inquiry: &Inquiry<'a>, step: usize) -> Option<(Node<'a>, usize)> {
    inquiry.recording.stack(step).find_map(|step| {
        let is_of_board = |(list, _): &(Node, Node)| {
            let NodeShape::Name(name) = list.shape() else { return false };
            inquiry.layout.names().iter().any(|own| own == name) || inquiry.is_board(name)
        };
        inquiry.reached(step).filter_map(indexing).find(is_of_board).map(|(_, index)| (index, step))
    })
}

/// The wrong disks turn.
pub(super) fn selection(inquiry: &Inquiry, charge: &Charge, row: usize) -> Vec<BlamedLine> {
    let Some(write) = some_move(inquiry, row) else { return no_turn(inquiry, charge, row) };
    let sources = inquiry.sources(disk_index(inquiry, write.step));
    let loops: Vec<Node> = sources
        .iter()
        .filter_map(|source| match source.origin {
            Provenance::Loop(looping) => Some(looping),
            _ => None,
        })
        .collect();
    let mut walks = inquiry.walks(|_| true);
    walks.retain(|walk| walk.axis == BoardSide::Rows && loops.contains(&walk.looping));
    let mut lines = inquiry.short_walks(&walks, &[]);

    // The step to the next disk may come after the last turn.
    for node in inquiry.nodes_run().filter(|&node| loop_of(node).is_none()) {
        for target in targets(node).into_iter().filter(|&target| is_update(node, target)) {
            let Some(name) = root_name(target).filter(|name| sources.iter().any(|source| source.name == *name)) else {
                continue;
            };
            if !inquiry.guards_of(write.step).iter().any(|guard| guard.statement.contains(node)) {
                continue;
            }
            let Some(step) = inquiry.evaluations(node).next_back() else {
                continue;
            };
            let value = inquiry.values.after(name, step).and_then(Datum::shown);
            lines.push(blame(anchor(node), LineRole::Sets { name: name.to_owned(), value }));
        }
    }
    let names: Vec<&str> = sources.iter().map(|source| source.name).collect();
    let is_on_disk =
        |condition: Node| operands(condition).into_iter().filter_map(root_name).any(|name| names.contains(&name));
    let branches =
        inquiry.branches_of(write.step).into_iter().filter(|branch| branch.condition().is_some_and(is_on_disk));
    lines.extend(branches.map(|branch| inquiry.admitting(branch, inquiry.line(write.step))));
    let is_of_command = |source: &Source| inquiry.window.contains(&source.step) && inquiry.is_in_commands(source.step);
    for source in sources.into_iter().filter(is_of_command) {
        match source.origin {
            Provenance::Loop(looping) => lines.extend(inquiry.looping(looping)),
            _ if source.is_computed() => lines.push(inquiry.setting(source)),
            _ => {}
        }
    }
    lines.extend(
        inquiry
            .guards_of(write.step)
            .iter()
            .rfind(|guard| guard.statement.is_loop())
            .and_then(|guard| inquiry.looping(guard.statement)),
    );
    lines.extend(
        inquiry
            .recording
            .stack(write.step)
            .skip(1)
            .take(1)
            .map(|call| blame(inquiry.line(call), LineRole::Turns { row: write.cell.row })),
    );
    lines
}

/// No disk turns in this run.
fn no_turn(inquiry: &Inquiry, charge: &Charge, row: usize) -> Vec<BlamedLine> {
    let written = inquiry.written_like(Stage::Turn);
    let is_own =
        |node: &&Node| targets(**node).into_iter().any(|target| root_name(target) == Some(inquiry.board.name()));
    let mut ran: Vec<(usize, Node)> =
        written.iter().filter(is_own).filter_map(|&node| Some((inquiry.evaluations(node).next()?, node))).collect();
    ran.sort_by_key(|(step, _)| *step);
    if let Some(&(step, node)) = ran.first() {
        let mut lines = vec![blame(anchor(node), LineRole::ChangesNothing { row })];
        lines.extend(inquiry.computed([(node, step)]).into_iter().map(|source| inquiry.setting(source)));
        return lines;
    }
    let Some(target) = inquiry.missed_statement(charge).or(written.first().copied()) else { return Vec::new() };
    if let Some(uncalled) = inquiry.never_called(target) {
        return vec![uncalled];
    }
    let Some(blocker) = inquiry.blocker(target) else { return Vec::new() };
    let mut lines = inquiry.blocking(blocker, target);
    let loops = guards(blocker.statement).into_iter().filter(|guard| guard.is_loop());
    let around = loops.take(1).filter_map(|looping| inquiry.looping(looping));
    if blocker.statement.is_loop() {
        lines.extend(
            inquiry
                .computed(blocker.condition().map(|bound| (bound, blocker.step)))
                .into_iter()
                .map(|source| inquiry.setting(source)),
        );
    } else {
        lines.splice(0..0, around);
    }
    lines
}

/// A disk turns, to the wrong place. With `is_reversed`, that is as far the other way.
pub(super) fn amount(inquiry: &Inquiry, row: usize, is_reversed: bool) -> Vec<BlamedLine> {
    let Some(write) = some_move(inquiry, row) else { return Vec::new() };
    let of_disk: Vec<&str> =
        inquiry.sources(disk_index(inquiry, write.step)).iter().map(|source| source.name).collect();
    let is_on_disk = |node: Node| operands(node).into_iter().filter_map(root_name).all(|name| of_disk.contains(&name));
    let line = inquiry.line(write.step);
    let mut guards = inquiry.guards_of(write.step);
    guards.retain(|guard| !guard.condition().is_some_and(is_on_disk));
    let bounds = guards
        .iter()
        .filter(|guard| guard.statement.is_loop())
        .filter_map(|guard| Some((guard.condition()?, guard.step)));
    let own = inquiry.statement(write.step).map(|statement| (statement, write.step));
    let mut sources = inquiry.computed(own.into_iter().chain(bounds));
    sources.retain(|source| !of_disk.contains(&source.name) && source.value.and_then(Datum::integer).is_some());

    let mut lines: Vec<BlamedLine> = sources.iter().filter_map(|&source| altering(inquiry, source)).collect();
    let branch = guards.iter().find(|guard| !guard.statement.is_loop()).map(|&branch| inquiry.admitting(branch, line));
    if is_reversed {
        lines.extend(branch.clone());
    }
    lines.extend(sources.first().map(|&source| inquiry.setting(source)));
    let repeating = guards.iter().filter(|guard| guard.statement.is_loop()).filter(|guard| {
        let variable = loop_variable(guard.statement);
        !guard
            .statement
            .descendants()
            .filter_map(indexing)
            .any(|(_, index)| index.descendants().any(|part| part.variable_name() == variable))
    });
    if !is_reversed {
        lines.extend(repeating.take(1).map(|guard| blame(guard.statement.line(), LineRole::Admits { line })));
    }
    lines.push(inquiry.writing(write));
    lines.extend(
        inquiry
            .recording
            .stack(write.step)
            .skip(1)
            .take(1)
            .map(|call| blame(inquiry.line(call), LineRole::Turns { row })),
    );
    lines.extend(branch);
    lines
}

/// A change that a statement makes to a number of the command.
fn altering<'a>(inquiry: &Inquiry<'a>, source: Source<'a>) -> Option<BlamedLine> {
    let Provenance::Assignment { is_update: true, .. } = source.origin else { return None };
    let from = inquiry.values.before(source.name, source.step)?.shown()?;
    let to = source.value?.shown().filter(|to| *to != from)?;
    Some(blame(inquiry.line(source.step), LineRole::Alters { name: source.name.to_owned(), from, to }))
}

/// A row becomes something that no turn makes of it. This serves the gears too.
pub(super) fn garbled(inquiry: &Inquiry, own: &Grid, due: &Grid, row: usize) -> Vec<BlamedLine> {
    let wrong: Vec<Cell> = due.differences(own).filter(|cell| cell.row == row).collect();
    let writes = wrong.iter().filter_map(|&cell| inquiry.write_to(cell, |_, new| new == own[cell]));
    let first = writes.min_by_key(|write| write.step);
    let mut others: Vec<Write> = Vec::new();
    for (step, old, new) in inquiry.changes() {
        let cell = old.differences(new).find(|&cell| {
            cell.row == row && (old.values.iter().all(|&value| value <= 1) || is_move(old[cell], new[cell]))
        });
        others.extend(cell.map(|cell| inquiry.before_copies(cell, step)));
    }
    let Some(write) = first.or(others.first().copied()) else { return Vec::new() };
    let innermost = inquiry.guards_of(write.step).into_iter().find(|guard| guard.statement.is_loop());
    let is_along_row = |looping: Node| {
        let mut indices = inquiry.nodes(write.step).iter().filter_map(|&node| indexing(node));
        indices
            .any(|(_, index)| operands(index).into_iter().any(|operand| root_name(operand) == loop_variable(looping)))
    };
    let innermost = innermost.filter(|guard| is_along_row(guard.statement));
    let mut walks = inquiry.walks(|line| line == inquiry.line(write.step));
    walks.retain(|walk| walk.axis == BoardSide::Columns);
    let mut lines = inquiry.short_walks(&walks, &[]);
    let looping = innermost.and_then(|guard| inquiry.looping(guard.statement));
    if first.is_none() {
        lines.extend(looping.clone());
    }
    lines.push(inquiry.writing(write));
    let sources = inquiry.computed(inquiry.statement(write.step).map(|statement| (statement, write.step)));
    let is_near = |source: &&Source| inquiry.recording.call(source.step) == inquiry.recording.call(write.step);
    lines.extend(sources.iter().filter(is_near).take(1).map(|&source| inquiry.setting(source)));
    lines.extend(looping);
    lines.extend(others.into_iter().map(|other| inquiry.writing(other)));
    lines
}

/// The first steps that differ on the ways to two steps, from the outermost call inwards.
pub(super) fn parting_steps(inquiry: &Inquiry, first: usize, second: usize) -> Option<(usize, usize)> {
    let earlier: Vec<usize> = inquiry.recording.stack(first).collect();
    let later: Vec<usize> = inquiry.recording.stack(second).collect();
    earlier.into_iter().rev().zip(later.into_iter().rev()).find(|(ours, theirs)| ours != theirs)
}

/// The two calls from which one row is turned.
pub(super) fn twice(inquiry: &Inquiry, first: usize, second: usize, row: usize) -> Vec<BlamedLine> {
    let Some((once, again)) = parting_steps(inquiry, first, second) else { return Vec::new() };
    let mut lines: Vec<BlamedLine> = fall_through(inquiry, once, again).into_iter().collect();
    lines.push(blame(inquiry.line(again), LineRole::TurnsAgain { row }));
    lines.push(blame(inquiry.line(once), LineRole::Turns { row }));
    lines.extend(inquiry.guards_of(again).first().map(|&guard| inquiry.admitting(guard, inquiry.line(again))));
    lines
}

/// A label of a `switch` that the run went past between two steps.
fn fall_through(inquiry: &Inquiry, first: usize, second: usize) -> Option<BlamedLine> {
    let earlier = inquiry.statement(first)?;
    let later = inquiry.statement(second)?;
    let switch = earlier.ancestors().find(|outer| matches!(outer.shape(), NodeShape::Switch { .. }))?;
    if !switch.contains(later) || !inquiry.steps_in(switch.line(), &(first..second)).is_empty() {
        return None;
    }
    let is_between = |label: &Node| (earlier.span().end..later.span().start).contains(&label.span().start);
    let label = switch.descendants().filter(is_between).find(|node| matches!(node.shape(), NodeShape::Case { .. }))?;
    Some(blame(label.line(), LineRole::FallsThrough))
}

pub(super) fn repeated(inquiry: &Inquiry) -> Vec<BlamedLine> {
    let moves = moves(inquiry);
    let Some((&(first, cell), &(last, _))) = moves.first().zip(moves.last()) else { return Vec::new() };
    twice(inquiry, first, last, cell.row)
}

/// A later command turns otherwise than it would alone.
pub(super) fn carried(inquiry: &Inquiry, cell: Option<Cell>) -> Vec<BlamedLine> {
    let Some(write) = cell.and_then(|cell| inquiry.write_to(cell, is_move).or_else(|| some_move(inquiry, cell.row)))
    else {
        return Vec::new();
    };
    let mut lines = inquiry.leftover(&inquiry.inputs_of(write.step));
    // A second board that has fallen behind the first was last brought up to date somewhere.
    let read = inquiry.statement(write.step).into_iter().flat_map(operands).filter_map(root_name);
    for name in read.filter(|&name| inquiry.is_board(name) && name != inquiry.board.name()) {
        let changes = inquiry.values.changes(name, write.step).into_iter().flatten();
        let last = changes.map(|(step, _)| *step).rfind(|&step| step < write.step && step > inquiry.end_of_reading());
        lines.extend(last.map(|step| blame(inquiry.line(step), LineRole::LeavesOver { name: name.to_owned() })));
    }
    lines.push(inquiry.writing(write));
    lines
}
