//! The lines of a fault in turning the gears.

use super::blame::{blame, blame_with};
use super::cells::Test;
use super::disk_turns;
use super::inquiry::{Charge, Inquiry};
use super::sources::{Provenance, Source};
use super::statements::{anchor, equality, indexing, operands, root_name, targets};
use super::values::Datum;
use super::writes::Write;
use crate::code::{Node, NodeShape};
use crate::examine::fault::BlamedLine;
use crate::examine::gears::TOUCHING;
use crate::examine::reason::LineRole;
use crate::machine::Stage;
use crate::replay::rotation::rotation;
use crate::{Cell, Grid};

/// The gear that is looked at, and its neighbour on the side of the named one.
#[derive(Clone, Copy)]
pub(super) struct Gears {
    pub own: usize,
    pub named: usize,
}

impl Gears {
    fn driver(self) -> Option<usize> {
        match self.own.cmp(&self.named) {
            std::cmp::Ordering::Less => Some(self.own + 1),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => Some(self.own - 1),
        }
    }
}

fn row_of(grid: &Grid, row: usize) -> &[u16] {
    grid.rows().nth(row).unwrap_or_default()
}

fn first_write(inquiry: &Inquiry, row: usize) -> Option<Write> {
    let (step, old, new) = inquiry.changes().find(|(_, old, new)| row_of(old, row) != row_of(new, row))?;
    let cell = old.differences(new).find(|cell| cell.row == row)?;
    Some(inquiry.before_copies(cell, step))
}

/// The line that turned a gear, in the innermost function that also has another step.
fn turning_step(inquiry: &Inquiry, write: usize, other: usize) -> usize {
    let calls: Vec<Option<usize>> = inquiry.recording.stack(other).map(|step| inquiry.recording.call(step)).collect();
    inquiry.recording.stack(write).find(|&step| calls.contains(&inquiry.recording.call(step))).unwrap_or(write)
}

fn comparing(inquiry: &Inquiry, test: &Test) -> BlamedLine {
    let mut cells = test.cells;
    cells.sort_by_key(|cell| cell.row);
    let indices = equality(test.node)
        .into_iter()
        .flatten()
        .filter_map(indexing)
        .flat_map(|(list, index)| indexing(list).map(|(_, outer)| outer).into_iter().chain([index]));
    let mut readings: Vec<_> = indices.flat_map(|index| inquiry.values.readings(index, test.step)).collect();
    readings.dedup();
    readings.truncate(2);
    blame_with(anchor(test.node), LineRole::Compares(cells), readings)
}

fn is_of_contact(test: &Test) -> bool {
    let mut cells = test.cells;
    cells.sort_by_key(|cell| cell.row);
    cells[0].row + 1 == cells[1].row && (cells[0].column, cells[1].column) == TOUCHING
}

/// The lines of a test that looks at the wrong teeth, or at a gear that has turned.
fn wrong_test(inquiry: &Inquiry, tests: &[Test], gears: Gears) -> Vec<BlamedLine> {
    let involves = |test: &&Test, row: usize| test.cells.iter().any(|cell| cell.row == row);
    let with_driver = tests
        .iter()
        .find(|test| involves(test, gears.own) && gears.driver().is_some_and(|driver| involves(test, driver)));
    let is_inwards =
        |test: &&Test| test.cells.iter().all(|cell| cell.row.abs_diff(gears.named) <= gears.own.abs_diff(gears.named));
    let Some(test) = with_driver.or_else(|| tests.iter().filter(is_inwards).find(|test| involves(test, gears.own)))
    else {
        return Vec::new();
    };
    let mut lines = Vec::new();
    let mut turned = test.cells.iter().zip(test.places).filter(|(_, place)| place.has_changed);
    if let Some((cell, _)) = turned.next()
        && let Some(write) = first_write(inquiry, cell.row)
    {
        let line = anchor(test.node);
        let early = blame(
            inquiry.line(turning_step(inquiry, write.step, test.step)),
            LineRole::TurnsEarly { row: cell.row, line },
        );
        let late = blame(line, LineRole::ReadsTurned { row: cell.row });
        // Where other tests read a copy from before the turn, this one is the odd one out.
        let reads_copy = |other: &Test| {
            let mut names = equality(other.node).into_iter().flatten().filter_map(root_name);
            names.any(|name| inquiry.is_board(name) && !inquiry.layout.names().iter().any(|own| own == name))
        };
        let has_copy = tests.iter().any(reads_copy);
        lines = if has_copy { vec![late, early] } else { vec![early, late] };
        lines.extend(
            inquiry
                .recording
                .call(test.step)
                .filter(|call| inquiry.window.contains(call))
                .map(|call| blame(inquiry.line(call), LineRole::Admits { line })),
        );
    }
    if !is_of_contact(test) {
        lines.insert(lines.len().min(1), comparing(inquiry, test));
        let sources = inquiry.computed([(test.node, test.step)]);
        lines.extend(sources.into_iter().map(|source| inquiry.setting(source)));
    }
    lines
}

/// A gear rests that should turn.
pub(super) fn rests(inquiry: &Inquiry, charge: &Charge, gears: Gears) -> Vec<BlamedLine> {
    let (tests, is_complete) = inquiry.tests(true);
    let mut lines =
        if gears.driver().is_some() { wrong_test(inquiry, &tests, gears) } else { wrong_gear(inquiry, gears) };
    lines.extend(idle_turn(inquiry, charge, gears.own));
    let target = inquiry.missed_statement(charge).or_else(|| gears.driver().and_then(|_| unused_test(inquiry, &tests)));
    if let Some(target) = target
        && let Some(blocker) = inquiry.blocker(target)
    {
        lines.extend(inquiry.blocking(blocker, target));
        let sources = inquiry.computed(blocker.condition().map(|condition| (condition, blocker.step)));
        lines.extend(sources.into_iter().map(|source| inquiry.setting(source)));
    }
    if let Some(driver) = gears.driver() {
        let left = driver.min(gears.own);
        let contact = [Cell { row: left, column: TOUCHING.0 }, Cell { row: left + 1, column: TOUCHING.1 }];
        match tests.iter().find(|test| test.is_of(contact)) {
            Some(test) => lines.push(comparing(inquiry, test)),
            None if is_complete => {
                lines.extend(tests.last().map(|test| blame(anchor(test.node), LineRole::NeverCompares(contact))))
            }
            None => {}
        }
    } else if let Some(write) = (0..inquiry.size().0 as usize).find_map(|row| first_write(inquiry, row)) {
        let guards = inquiry.guards_of(write.step);
        lines.extend(
            guards
                .iter()
                .rev()
                .map(|guard| blame(guard.statement.line(), LineRole::MissingTurn { row: gears.own }))
                .take(2),
        );
    }
    lines
}

/// Where the cells that a test reads cannot be made out: the lines that run in every failure and name a tooth
/// that the program is known to compare wrongly.
pub(super) fn naming_teeth(inquiry: &Inquiry, charge: &Charge, teeth: (usize, usize)) -> Vec<BlamedLine> {
    let wrong = [(teeth.0, TOUCHING.0), (teeth.1, TOUCHING.1)].into_iter().filter(|(own, due)| own != due);
    let indices: Vec<i64> = wrong.map(|(own, _)| (own + inquiry.layout.padding.column) as i64).collect();
    let is_in_every_failure = |line: usize| {
        charge.fault.failures().all(|seen| seen.experiment().run.recording.steps_on(line).next().is_some())
    };
    let mut lines = Vec::new();
    for node in inquiry.nodes_run() {
        let is_last_part = node.parent().is_some_and(|outer| {
            matches!(outer.shape(), NodeShape::Index { .. } | NodeShape::Call { .. })
                && outer.children().last() == Some(node)
        });
        if let NodeShape::Integer(index) = node.shape()
            && index > 1
            && indices.contains(&index)
            && is_last_part
            && is_in_every_failure(anchor(node))
        {
            lines.push(blame(anchor(node), LineRole::NamesTooth(index)));
        }
    }
    lines
}

/// What a later case finds in a variable of the board, which reading does not replace.
pub(super) fn not_cleared(inquiry: &Inquiry) -> Vec<BlamedLine> {
    let variable = inquiry.layout.heads.as_ref().map_or(&inquiry.layout.variables[0], |heads| &heads.variable);
    let read_at = inquiry.end_of_reading();
    let mut lines = vec![blame(inquiry.line(read_at), LineRole::NotCleared { name: variable.name.clone() })];
    let loops = inquiry.all_guards_of(read_at).into_iter().rev().filter(|guard| guard.statement.is_loop());
    lines.extend(loops.take(2).map(|guard| blame(guard.statement.line(), LineRole::Missing(Stage::Read))));
    lines
}

/// A test of two teeth that never ran.
fn unused_test<'a>(inquiry: &Inquiry<'a>, made: &[Test]) -> Option<Node<'a>> {
    let is_tooth = |side: Node| indexing(side).is_some() && root_name(side).is_some_and(|name| inquiry.is_board(name));
    let is_unused = |node: &Node| {
        // Its line may run all the same, if the loop stands on it too.
        let last_step = inquiry.steps(anchor(*node)).last();
        last_step.is_none_or(|&step| inquiry.values.refusal(*node, step).is_some())
            && made.iter().all(|test| test.node != *node)
    };
    let is_of_teeth = |node: &Node| equality(*node).is_some_and(|sides| sides.into_iter().all(is_tooth));
    inquiry.outline.nodes().filter(is_of_teeth).find(is_unused)
}

/// Another gear turns first, in place of the named one: the lines that its index came from.
fn wrong_gear(inquiry: &Inquiry, gears: Gears) -> Vec<BlamedLine> {
    let writes = (0..inquiry.size().0 as usize).filter_map(|row| first_write(inquiry, row));
    let Some(write) = writes.min_by_key(|write| write.step) else { return Vec::new() };
    let Some((row, _)) =
        inquiry.reached(write.step).find_map(|node| inquiry.indices(node).filter(|(row, _)| row.is_some()))
    else {
        return Vec::new();
    };
    let sources = inquiry.sources(row.map(|row| (row, write.step)));
    let is_handed_on = |source: &Source| {
        source.is_copy() || source.origin == Provenance::Input || !inquiry.window.contains(&source.step)
    };
    if write.cell.row != gears.named + 1 || !sources.iter().all(is_handed_on) {
        return Vec::new();
    }
    let mut lines: Vec<BlamedLine> = sources
        .iter()
        .rev()
        .filter(|source| source.value.and_then(Datum::integer).is_some())
        .map(|&source| inquiry.setting(source))
        .collect();
    lines.truncate(2);
    lines.push(inquiry.writing(write));
    lines
}

/// A statement beside those that turn gears, which is given this gear and leaves it as it is.
fn idle_turn(inquiry: &Inquiry, charge: &Charge, row: usize) -> Option<BlamedLine> {
    let turning_lines = charge.experiments.iter().flat_map(|experiment| {
        let changes = experiment.board.since(experiment.run.start()).iter().skip(1).take(1);
        changes.filter_map(|(step, _)| experiment.run.recording.line(*step))
    });
    let functions: Vec<Option<Node>> = turning_lines
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .map(|line| inquiry.outline.function_around(line))
        .collect();
    inquiry.nodes_run().filter(|node| functions.contains(&node.function())).find_map(|node| {
        let list = match node.shape() {
            NodeShape::Statement { expression } => match expression.shape() {
                NodeShape::Call { callee, .. } => callee.children().next()?,
                _ => indexing(*targets(expression).first()?)?.0,
            },
            _ => return None,
        };
        let is_given_gear = |&step: &usize| {
            let cells = inquiry.layout.cells(inquiry.recording, step, row);
            cells.is_some() && inquiry.values.of(list, step) == cells.map(Datum::of)
        };
        inquiry.evaluations(node).find(is_given_gear).map(|_| blame(anchor(node), LineRole::ChangesNothing { row }))
    })
}

/// What decided that a write should happen: the marks that it read, with their branches, and its own guards.
fn decided<'a>(inquiry: &Inquiry<'a>, write: Write) -> Vec<BlamedLine> {
    let marks = inquiry.computed(inquiry.inputs_of(write.step));
    let is_mark =
        |source: &&Source| indexing(source.operand).is_some() || matches!(source.value, Some(Datum::Truth(_)));
    let mut lines: Vec<BlamedLine> =
        marks.iter().filter(is_mark).take(1).flat_map(|&mark| inquiry.setting_and_branch(mark)).collect();
    let line = inquiry.line(write.step);
    lines.extend(
        inquiry
            .recording
            .stack(write.step)
            .skip(1)
            .take(2)
            .filter(|call| inquiry.window.contains(call))
            .map(|call| blame(inquiry.line(call), LineRole::Turns { row: write.cell.row })),
    );
    lines.extend(inquiry.branches_of(write.step).into_iter().map(|branch| inquiry.admitting(branch, line)));
    lines
}

/// A gear turns that should rest. With `is_undriven`, its driver rests.
pub(super) fn turns(inquiry: &Inquiry, gears: Gears, is_undriven: bool) -> Vec<BlamedLine> {
    let (tests, _) = inquiry.tests(true);
    let Some(write) = first_write(inquiry, gears.own) else { return Vec::new() };
    let mut lines = Vec::new();
    if is_undriven {
        let inner = Gears { own: gears.driver().unwrap_or(gears.own), ..gears };
        let is_before_driver = |test: &&Test| {
            is_of_contact(test)
                && [Some(inner.own), inner.driver()]
                    .iter()
                    .all(|row| test.cells.iter().any(|cell| Some(cell.row) == *row))
        };
        let stopped =
            tests.iter().find(is_before_driver).filter(|test| test.places.iter().all(|place| !place.has_changed));
        if let Some(test) = stopped.filter(|test| {
            inquiry.board.at(inquiry.window.start).is_some_and(|board| board[test.cells[0]] == board[test.cells[1]])
        }) {
            let going_on = inquiry
                .recording
                .stack(write.step)
                .find(|&call| call > test.step && inquiry.recording.call(call) == inquiry.recording.call(test.step));
            if inquiry.recording.call(test.step).is_some_and(|call| inquiry.window.contains(&call)) {
                lines.extend(going_on.map(|call| blame(inquiry.line(call), LineRole::Turns { row: gears.own })));
            }
            lines.push(blame(anchor(test.node), LineRole::FindsEqualPoles { row: gears.own }));
        }
    } else {
        lines = wrong_test(inquiry, &tests, gears);
        let with_driver = tests.iter().find(|test| {
            is_of_contact(test)
                && [Some(gears.own), gears.driver()]
                    .iter()
                    .all(|row| test.cells.iter().any(|cell| Some(cell.row) == *row))
        });
        lines.extend(with_driver.map(|test| comparing(inquiry, test)));
    }
    lines.extend(decided(inquiry, write));
    lines
}

/// A gear turns the wrong way: the lines that its direction came from.
pub(super) fn wrong_way(inquiry: &Inquiry, gears: Gears) -> Vec<BlamedLine> {
    let Some(write) = first_write(inquiry, gears.own) else { return Vec::new() };
    let line = inquiry.line(write.step);
    let is_direction = |value: Option<Datum>| {
        matches!(value, Some(Datum::Truth(_)))
            || matches!(value, Some(Datum::Other(text)) if *text == "1" || *text == "-1")
            || value.and_then(Datum::integer).is_some_and(|value| value.abs() <= 1)
    };
    let is_queue = |source: &Source| {
        source.expression().is_some_and(|added| added.called_name().is_some())
            && matches!(source.value, Some(Datum::Other(_)))
    };
    // A gear's number may be 0 or 1 too, and is known by its use as an index.
    let indices = inquiry.nodes(write.step).iter().filter_map(|&node| indexing(node)).map(|(_, index)| index);
    let gear_numbers: Vec<&str> = indices.filter_map(Node::variable_name).collect();
    let picks_gear = |operand: Node| {
        let is_index = |outer: Node| indexing(outer).is_some_and(|(_, index)| index.contains(operand));
        operand.ancestors().any(is_index) || gear_numbers.contains(&operand.text())
    };
    let branch = inquiry.branches_of(write.step).into_iter().find(|branch| {
        let reads_direction = |operand: Node| {
            is_direction(inquiry.values.of(operand, branch.step))
                && !root_name(operand).is_some_and(|name| inquiry.is_board(name))
                && !picks_gear(operand)
        };
        branch
            .condition()
            .is_some_and(|condition| operands(condition).first().is_some_and(|&operand| reads_direction(operand)))
    });
    let start = match branch {
        Some(branch) => branch.condition().map(|condition| (condition, branch.step)),
        None => inquiry.statement(write.step).map(|statement| (statement, write.step)),
    };
    let mut sources = inquiry.sources(start);
    sources.retain(|source| {
        let may_be_direction = is_direction(source.value) || is_queue(source);
        inquiry.window.contains(&source.step) && may_be_direction && !picks_gear(source.operand)
    });

    let mut lines = Vec::new();
    let is_chosen = |source: &Source| {
        matches!(source.origin, Provenance::Assignment { .. }) && inquiry.setting_and_branch(*source).len() > 1
    };
    let computed: Vec<Source> =
        sources.iter().copied().filter(|source| source.is_computed() || is_chosen(source)).collect();
    // A search that hands its direction on to itself unchanged does not alternate, whatever it began with.
    let is_handed_to_itself = sources.first().is_some_and(|nearest| {
        let function = nearest.expression().and_then(Node::function);
        let is_argument = matches!(nearest.origin, Provenance::Argument(_));
        is_argument && nearest.is_copy() && function.is_some() && function == nearest.operand.function()
    });
    if gears.driver().is_some() && (computed.is_empty() || is_handed_to_itself) {
        lines.extend(sources.iter().find(|source| source.is_copy()).map(|&source| inquiry.setting(source)));
    }
    lines.extend(computed.iter().take(1).flat_map(|&source| {
        let mut both = inquiry.setting_and_branch(source);
        if gears.driver().is_none() {
            both.reverse();
        }
        both
    }));
    lines.extend(computed.iter().skip(1).map(|&source| inquiry.setting(source)));
    lines.extend(branch.map(|branch| inquiry.admitting(branch, line)));
    lines.push(inquiry.writing(write));
    lines
}

pub(super) fn again(inquiry: &Inquiry, before: &Grid, row: usize) -> Vec<BlamedLine> {
    let mut last = row_of(before, row);
    let mut turns = Vec::new();
    for (step, _, new) in inquiry.changes() {
        if rotation(last, row_of(new, row)).is_some_and(|places| places > 0) {
            last = row_of(new, row);
            turns.push(step);
        }
    }
    match turns[..] {
        [first, second, ..] => disk_turns::twice(inquiry, first, second, row),
        _ => Vec::new(),
    }
}

/// A later command, or a later case, treats a gear otherwise than it would alone.
pub(super) fn carried(inquiry: &Inquiry, row: usize) -> Vec<BlamedLine> {
    let write = first_write(inquiry, row);
    let mut lines = write.map(|write| inquiry.leftover(&inquiry.inputs_of(write.step))).unwrap_or_default();
    if lines.is_empty() {
        let tested = inquiry.nodes_run().filter_map(super::statements::condition);
        let starts: Vec<(Node, usize)> =
            tested.filter_map(|condition| Some((condition, *inquiry.steps(anchor(condition)).first()?))).collect();
        lines =
            starts.iter().map(|&start| inquiry.leftover(&[start])).find(|lines| !lines.is_empty()).unwrap_or_default();
    }
    for (step, old, new) in inquiry.changes().rev() {
        let cell = old.differences(new).find(|cell| cell.row == row);
        lines.extend(cell.map(|cell| inquiry.writing(inquiry.before_copies(cell, step))));
    }
    if let Some(write) = write {
        lines.extend(inquiry.computed(inquiry.inputs_of(write.step)).into_iter().map(|source| inquiry.setting(source)));
    }
    lines
}
