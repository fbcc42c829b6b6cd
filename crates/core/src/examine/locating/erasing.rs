//! The lines of a fault in erasing.

use std::collections::BTreeSet;

use super::blame::{blame, blame_with};
use super::cells::Test;
use super::control::guards;
use super::inquiry::{Charge, Inquiry};
use super::sources::Provenance;
use super::statements::{anchor, condition, equality, indexing, operands, root_name};
use super::values::Datum;
use crate::Cell;
use crate::code::Node;
use crate::examine::fault::BlamedLine;
use crate::examine::reason::LineRole;
use crate::machine::Stage;

const STEPS_TO_NEIGHBOURS: [(i64, i64); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

fn is_erasing(charge: &Charge) -> impl Fn(usize) -> bool {
    |line| matches!(charge.line_stages.of_line(line), Some(Stage::Erase))
}

/// Two equal neighbours of which at least one stays.
pub(super) fn left_behind(inquiry: &Inquiry, charge: &Charge, pair: [Cell; 2]) -> Vec<BlamedLine> {
    let written = inquiry.written_like(Stage::Erase);
    let ever_erases =
        charge.experiments.iter().any(|experiment| experiment.board.end().is_some_and(|end| end.values.contains(&0)));
    if !ever_erases && let Some(uncalled) = written.iter().find_map(|&node| inquiry.never_called(node)) {
        return vec![uncalled];
    }
    let (tests, is_complete) = inquiry.tests(false);
    let mut lines = wrong_wraps(inquiry, pair);

    let walks = inquiry.walks(is_erasing(charge));
    let own = &charge.seen.passage.own;
    let left: Vec<Cell> = pair.into_iter().filter(|&cell| own[cell] != 0).collect();
    let short = inquiry.short_walks(&walks, &left);
    let (by_other_side, missing): (Vec<_>, Vec<_>) =
        short.into_iter().partition(|blamed| matches!(blamed.reason.part, LineRole::LoopsOtherSide { .. }));
    lines.extend(by_other_side);
    lines.extend(turned_away(inquiry, pair));
    if charge.seen.passage.command > 1 {
        let starts: Vec<_> = tests.iter().rev().take(1).flat_map(|test| inquiry.inputs_of(test.step)).collect();
        lines.extend(inquiry.leftover(&starts));
    }
    let table = short_table(inquiry, &tests);
    let early = erased_early(inquiry, &tests, pair);
    let compared = tests.iter().find(|test| test.is_of(pair));
    if early.is_empty() {
        lines.extend(missing);
    }
    lines.extend(early.into_iter().chain(table));

    if let Some(test) = compared {
        lines.push(blame_with(
            anchor(test.node),
            LineRole::Compares(test.cells),
            inquiry.values.readings(test.node, test.step),
        ));
        let erasure = pair.into_iter().find_map(|cell| inquiry.write_to(cell, |_, new| new == 0));
        lines.extend(erasure.into_iter().flat_map(|write| inquiry.writing_and_branches(write)));
    } else if is_complete {
        let is_along_disk = |cells: [Cell; 2]| cells[0].row == cells[1].row;
        let mut nearest: Vec<&Test> = tests.iter().collect();
        nearest.sort_by_key(|test| {
            (is_along_disk(test.cells) != is_along_disk(pair), !test.cells.iter().any(|cell| pair.contains(cell)))
        });
        lines.extend(nearest.first().into_iter().flat_map(|test| never_compared(inquiry, test, pair)));
        lines.extend(nearest.iter().map(|test| blame(anchor(test.node), LineRole::NeverCompares(pair))));
    }
    let target = inquiry.missed_statement(charge).or(written.first().copied());
    if let Some((blocker, target)) = target.and_then(|target| inquiry.blocker(target)).zip(target)
        && inquiry.steps(anchor(target)).is_empty()
    {
        lines.extend(inquiry.blocking(blocker, target));
    }
    if lines.is_empty() && written.is_empty() && !ever_erases {
        lines.extend(inquiry.end_of_command().map(|line| blame(line, LineRole::Missing(Stage::Erase))));
    }
    lines
}

/// A comparison that never gets to a pair, and what makes its indices.
fn never_compared<'a>(inquiry: &Inquiry<'a>, test: &Test<'a>, pair: [Cell; 2]) -> Vec<BlamedLine> {
    let line = anchor(test.node);
    let mut lines = vec![blame(line, LineRole::NeverCompares(pair))];
    let names: Vec<&str> =
        operands(test.node).into_iter().filter_map(root_name).filter(|name| !inquiry.is_board(name)).collect();
    let is_on_index = |condition: Node| {
        let own: Vec<&str> = operands(condition).into_iter().filter_map(root_name).collect();
        own.iter().any(|name| names.contains(name)) && !own.iter().any(|name| inquiry.is_board(name))
    };
    let bounds = inquiry.branches_of(test.step).into_iter().filter(|guard| guard.condition().is_some_and(is_on_index));
    lines.extend(bounds.take(1).map(|guard| inquiry.admitting(guard, line)));
    let mut sources = inquiry.computed([(test.node, test.step)]);
    // A pair on one disk is missed by the index of the position, not by that of the disk.
    if pair[0].row == pair[1].row {
        let positions = test.node.descendants().filter_map(|node| match inquiry.indices(node)? {
            (Some(_), position) => Some(position),
            (None, _) => None,
        });
        let position_names: Vec<&str> = positions.flat_map(operands).filter_map(root_name).collect();
        sources.sort_by_key(|source| !position_names.contains(&source.name));
    }
    lines.extend(sources.first().map(|&source| inquiry.setting(source)));
    lines
}

/// The cell of a pair on one disk that a column past either end of the disk stands for.
fn past_the_end(inquiry: &Inquiry, pair: [Cell; 2], column: i64) -> Option<Cell> {
    let columns = inquiry.size().1;
    let is_across_seam = columns > 2 && pair[0].column.abs_diff(pair[1].column) as i64 == columns - 1;
    // Python takes -1 for the last position, so a search may get one step further before it is turned away.
    let is_reached_so =
        if column == -1 || column == columns { is_across_seam } else { !(0..columns).contains(&column) };
    if pair[0].row != pair[1].row || !is_reached_so {
        return None;
    }
    pair.into_iter().find(|cell| cell.column as i64 == column.rem_euclid(columns))
}

/// The tests that turn an index away that should have been wrapped.
fn turned_away<'a>(inquiry: &Inquiry<'a>, pair: [Cell; 2]) -> Vec<BlamedLine> {
    let mut lines = Vec::new();
    for node in inquiry.comparisons() {
        for side in equality(node).into_iter().flatten() {
            let Some((_, column)) = inquiry.indices(side) else { continue };
            let names: Vec<&str> = operands(column).into_iter().filter_map(root_name).collect();
            let mentions_column = |test: Node| {
                operands(test).into_iter().any(|operand| root_name(operand).is_some_and(|name| names.contains(&name)))
            };
            let branches = guards(node).into_iter().take_while(|guard| !guard.is_loop());
            for guard in node.statement().into_iter().chain(branches) {
                let Some(test) = condition(guard).filter(|&test| mentions_column(test)) else { continue };
                for &step in inquiry.steps(guard.line()) {
                    let Some(place) = inquiry.place(side, step) else { continue };
                    let Some(cell) =
                        past_the_end(inquiry, pair, place.column).filter(|cell| cell.row as i64 == place.row)
                    else {
                        continue;
                    };
                    let is_refused = match guard.shape() {
                        _ if test.contains(node) => inquiry.values.refusal(node, step).is_some(),
                        crate::code::NodeShape::If { then, .. } => {
                            inquiry.values.truth(test, step) == Some(!then.contains(node))
                        }
                        _ => false,
                    };
                    let is_by_index = inquiry.values.refusal(node, step).is_none_or(mentions_column);
                    if is_refused && is_by_index {
                        lines.push(blame_with(
                            guard.line(),
                            LineRole::Skips(cell),
                            inquiry.values.readings(column, step),
                        ));
                    }
                }
            }
        }
    }
    lines
}

/// The assignments that take an index from past the end of a disk to another place than the far end.
fn wrong_wraps(inquiry: &Inquiry, pair: [Cell; 2]) -> Vec<BlamedLine> {
    let columns = inquiry.size().1;
    let first = inquiry.layout.padding.column as i64;
    let mut lines = Vec::new();
    for node in inquiry.comparisons() {
        for (_, column) in equality(node).into_iter().flatten().filter_map(|side| inquiry.indices(side)) {
            for step in inquiry.evaluations(node) {
                let Some(source) =
                    inquiry.source(column, step).filter(|source| source.is_computed() || source.is_copy())
                else {
                    continue;
                };
                let is_guarded = inquiry
                    .guards_of(source.step)
                    .first()
                    .and_then(|guard| guard.condition())
                    .is_some_and(|test| operands(test).iter().any(|operand| operand.text() == column.text()));
                let is_wrap = is_guarded || matches!(source.origin, Provenance::Assignment { is_update: true, .. });
                let Some((from, to)) =
                    inquiry.values.integer(column, source.step).zip(source.value.and_then(Datum::integer))
                else {
                    continue;
                };
                let due = (from - first).rem_euclid(columns) + first;
                let is_relevant = pair.iter().any(|cell| [due, to].contains(&(cell.column as i64 + first)));
                if is_wrap && is_relevant && (from == first - 1 || from == first + columns) && to != due && to != from {
                    lines.push(blame(
                        inquiry.line(source.step),
                        LineRole::WrapsWrongly { name: column.text().to_owned(), from, to, due },
                    ));
                    break;
                }
            }
        }
    }
    lines
}

/// The table of steps to the neighbours, if the comparisons never take one of the four.
fn short_table<'a>(inquiry: &Inquiry<'a>, tests: &[Test<'a>]) -> Option<BlamedLine> {
    let test = tests.first()?;
    let sides = equality(test.node)?;
    let is_table = |source: &super::sources::Source| {
        source.step < inquiry.window.start && source.origin != Provenance::Input && indexing(source.operand).is_some()
    };
    let table_for = |index: Node<'a>| inquiry.sources([(index, test.step)]).into_iter().find(is_table);
    let (rows, columns) = sides.into_iter().find_map(|side| {
        let (row, column) = inquiry.indices(side)?;
        table_for(row?).zip(table_for(column))
    })?;
    let entries = |name: &str| match inquiry.values.before(name, test.step)? {
        Datum::Other(table) => table.as_array()?.iter().map(serde_json::Value::as_i64).collect::<Option<Vec<i64>>>(),
        _ => None,
    };
    let steps: BTreeSet<(i64, i64)> = entries(rows.name)?.into_iter().zip(entries(columns.name)?).collect();
    let (disks, positions) = STEPS_TO_NEIGHBOURS.into_iter().find(|step| !steps.contains(step))?;
    let table = if disks == 0 { columns } else { rows };
    let declared = indexing(table.operand).and_then(|(name, _)| name.declaration());
    Some(blame(declared.map_or(inquiry.line(table.step), Node::line), LineRole::LacksStep(disks, positions)))
}

/// The write that erased one of a pair, and the test that then found it gone.
fn erased_early(inquiry: &Inquiry, tests: &[Test], [left, partner]: [Cell; 2]) -> Vec<BlamedLine> {
    let Some(write) = inquiry.write_to(partner, |_, new| new == 0).filter(|write| !write.is_copied) else {
        return Vec::new();
    };
    let is_late = |test: &&Test| {
        let read_at =
            test.cells.iter().zip(test.places).find(|(cell, _)| **cell == partner).map(|(_, place)| place.step);
        test.is_of([left, partner]) && read_at.is_some_and(|step| step > write.step)
    };
    if tests.iter().any(|test| test.is_of([left, partner]) && test.step <= write.step) {
        return Vec::new();
    }
    let Some(test) = tests.iter().find(is_late) else {
        return Vec::new();
    };
    let line = anchor(test.node);
    vec![
        blame(inquiry.line(write.step), LineRole::ErasesEarly { cell: partner, line }),
        blame(line, LineRole::ReadsErased(partner)),
    ]
}

/// A number is erased that should stay. `cells` has it, and the one that it was taken to match if that is known.
pub(super) fn erased_wrongly(inquiry: &Inquiry, charge: &Charge) -> Vec<BlamedLine> {
    let cells = &charge.seen.cells;
    let Some(write) = cells.iter().find_map(|&cell| inquiry.write_to(cell, |_, new| new == 0)) else {
        return Vec::new();
    };
    let (tests, _) = inquiry.tests(false);
    let mut lines = Vec::new();
    let test = match cells[..] {
        [one, other] => {
            lines = wrong_wraps(inquiry, [one, other]);
            tests.iter().find(|test| test.is_of([one, other]))
        }
        _ => tests.iter().find(|test| test.cells == [write.cell; 2] && test.step < write.step),
    };
    if charge.seen.passage.command > 1 {
        lines.extend(inquiry.leftover(&inquiry.inputs_of(write.step)));
    }
    if let Some(test) = test {
        let indices = equality(test.node).into_iter().flatten().filter_map(|side| inquiry.indices(side));
        let starts: Vec<_> =
            indices.flat_map(|(row, column)| row.into_iter().chain([column])).map(|index| (index, test.step)).collect();
        let mut computed = inquiry.computed(starts);
        // An index that was made by wrapping is more suspect than one that was made by a step.
        computed.retain(|source| {
            source.expression().is_some_and(|value| {
                value.descendants().all(|part| indexing(part).is_none()) || value.text().contains('%')
            })
        });
        lines.extend(computed.first().map(|&source| inquiry.setting(source)));
        lines.push(blame_with(
            anchor(test.node),
            LineRole::Compares(test.cells),
            inquiry.values.readings(test.node, test.step),
        ));
        lines.extend(
            inquiry.branches_of(test.step).into_iter().take(1).map(|guard| inquiry.admitting(guard, anchor(test.node))),
        );
    }
    lines.extend(inquiry.writing_and_branches(write).into_iter().take(2));
    let marks = inquiry.computed(inquiry.inputs_of(write.step).into_iter().take(2));
    lines.extend(marks.into_iter().flat_map(|mark| inquiry.setting_and_branch(mark)));
    lines
}
