//! Finds the variable that holds the board: the one that passes the most true states in order.

use std::cmp::Reverse;

use serde_json::Value;

use super::Stage;
use super::layout::{Coding, Flags, Heads, Layout, entry, field};
use super::recording::{Changes, Name};
use super::roles::writes;
use super::witness::Witness;
use crate::{Cell, Grid};

/// The names of an object's fields, or of those of the objects in a list; and no field at all.
fn fields(changes: &Changes, of_entries: bool) -> Vec<Option<String>> {
    let values = changes.iter().filter_map(|(_, value)| value.as_ref());
    let mut objects = values.filter_map(|value| match value {
        Value::Array(entries) if of_entries => entries.iter().find_map(Value::as_object),
        Value::Object(entries) if of_entries => entries.values().find_map(Value::as_object),
        _ => value.as_object().filter(|_| !of_entries),
    });
    let names = objects.next_back().into_iter().flat_map(|object| object.keys());
    [None].into_iter().chain(names.filter(|name| name.parse::<i64>().is_err()).cloned().map(Some)).collect()
}

/// The names of the fields of a cell, if that is an object; and no field at all.
fn value_fields(changes: &Changes, shape: &Layout) -> Vec<Option<String>> {
    let cell = |all| {
        let row = entry(field(all, shape.rows_field.as_ref())?, 1)?;
        entry(field(row, shape.cells_field.as_ref())?, 1)?.as_object()
    };
    let last = changes.iter().rev().find_map(|(_, value)| cell(value.as_ref()?));
    [None].into_iter().chain(last.into_iter().flat_map(|object| object.keys().cloned().map(Some))).collect()
}

fn is_compound(changes: &Changes) -> bool {
    changes.iter().any(|(_, value)| value.as_ref().is_some_and(|value| value.is_array() || value.is_object()))
}

/// Every layout in which some variables hold the start of this witness.
fn holding_start(witness: &Witness) -> Vec<Layout> {
    let has_gears = witness.input.problem.has_gears();
    let codings = if has_gears { &Coding::GEARS[..] } else { &Coding::DISKS[..1] };
    let variables = &witness.recording.variables;
    let mut layouts = Vec::new();
    let mut consider = |fields: Layout| {
        for (&coding, shape) in codings.iter().flat_map(|coding| (0..8).map(move |shape| (coding, shape))) {
            let padding = Cell { row: shape & 1, column: shape >> 1 & 1 };
            let layout = Layout { padding, is_transposed: shape >= 4, coding, ..fields.clone() };
            layouts.extend(witness.board(&layout).find(witness.start(), 0).map(|_| layout));
        }
    };
    for (name, changes) in variables.iter().filter(|(_, changes)| is_compound(changes)) {
        for rows_field in fields(changes, false) {
            for cells_field in fields(changes, true) {
                let plain = Layout::plain(vec![name.clone()], codings[0]);
                let shape = Layout { rows_field: rows_field.clone(), cells_field, ..plain };
                for value_field in value_fields(changes, &shape) {
                    consider(Layout { value_field, ..shape.clone() });
                }
            }
        }
    }
    if has_gears {
        for (names, cells_field) in variables_per_gear(witness) {
            consider(Layout { cells_field, ..Layout::plain(names, Coding::Poles) });
        }
    }
    let codings = if has_gears { &[][..] } else { &Coding::DISKS[1..] };
    let recoded =
        codings.iter().flat_map(|&coding| layouts.iter().map(move |layout| Layout { coding, ..layout.clone() }));
    layouts.iter().cloned().chain(recoded).collect()
}

/// Sets such as `t1` to `t4`: in one function, the variables that have held each gear of the start.
fn variables_per_gear(witness: &Witness) -> Vec<(Vec<Name>, Option<String>)> {
    let (variables, mut sets) = (&witness.recording.variables, Vec::new());
    let first_held = |name: &Name, cells_field: &Option<String>, gear: &[u16]| {
        let twice = Grid::from_fn(2, gear.len(), |cell| gear[cell.column]);
        (0..2).find_map(|column| {
            let plain = Layout::plain(vec![name.clone(); 2], Coding::Poles);
            let layout = Layout { cells_field: cells_field.clone(), padding: Cell { row: 0, column }, ..plain };
            let board = layout.board(&witness.recording, &twice);
            board.find(&twice, 0).map(|index| board.states[index].0)
        })
    };
    let gears: Vec<&[u16]> = witness.start().rows().collect();
    for (first, changes) in variables {
        for field in fields(changes, false).into_iter().filter(|field| first_held(first, field, gears[0]).is_some()) {
            let mut names = vec![first.clone()];
            for gear in &gears[1..] {
                // A variable that has held several gears only passes them on.
                let is_own =
                    |name: &&Name| name.function == first.function && first_held(name, &field, gears[0]).is_none();
                let holders =
                    variables.keys().filter(is_own).filter_map(|name| Some((first_held(name, &field, gear)?, name)));
                names.extend(holders.min().map(|(_, name)| name.clone()));
            }
            sets.extend((names.len() == gears.len()).then_some((names, field)));
        }
    }
    sets
}

/// `layout` with each list that might say how far the rows have turned.
fn with_heads(layout: &Layout, witness: &Witness) -> Vec<Layout> {
    // A gear's head may also point at one of the teeth that touch.
    let rests: &[i64] = if witness.input.problem.has_gears() { &[0, 2, 6] } else { &[0] };
    let mut layouts = Vec::new();
    for (variable, changes) in witness.recording.variables.iter().filter(|(_, changes)| is_compound(changes)) {
        for field in fields(changes, true) {
            for (&rest, (padding, sign)) in
                rests.iter().flat_map(|rest| [(0, 1), (1, 1), (0, -1), (1, -1)].map(|way| (rest, way)))
            {
                let heads = Heads { variable: variable.clone(), field: field.clone(), padding, rest, sign };
                layouts.push(Layout { heads: Some(heads), ..layout.clone() });
            }
        }
    }
    layouts
}

/// `layout` with each grid that might say which numbers are erased.
fn with_flags(layout: &Layout, witness: &Witness) -> Vec<Layout> {
    let grids = witness.recording.variables.iter().filter(|(_, changes)| is_compound(changes));
    let places =
        grids.flat_map(|(variable, changes)| fields(changes, true).into_iter().map(move |field| (variable, field)));
    let flags = places.flat_map(|(variable, field)| {
        [1, 0].map(|erased| Flags { variable: variable.clone(), field: field.clone(), erased })
    });
    flags.map(|flags| Layout { flags: Some(flags), ..layout.clone() }).collect()
}

/// How well a layout does over all the witnesses.
struct Candidate {
    layout: Layout,
    /// True states passed: in all, and in the run with most.
    passed: usize,
    most_passed: usize,
    /// Runs whose output is the answer for the board.
    explained: usize,
    /// The steps at which the board last changed, added up. A copy changes after its original.
    lateness: usize,
    has_erased: bool,
    /// Runs that end in the true board.
    ends_rightly: usize,
    /// Runs in which gears turn, if not always the right ones.
    only_turns: usize,
}

impl Candidate {
    fn new(layout: Layout, witnesses: &[&Witness]) -> Self {
        let mut candidate = Self {
            layout,
            passed: 0,
            most_passed: 0,
            explained: 0,
            lateness: 0,
            has_erased: false,
            ends_rightly: 0,
            only_turns: 0,
        };
        for witness in witnesses {
            let board = witness.board(&candidate.layout);
            let passed = witness.milestones(&board);
            candidate.passed += passed;
            candidate.most_passed = candidate.most_passed.max(passed);
            candidate.explained += usize::from(witness.is_explained_by(&board));
            candidate.only_turns += usize::from(witness.input.problem.has_gears() && witness.only_turns(&board));
            let end = witness.true_end();
            candidate.ends_rightly += usize::from(board.states.last().map(|(_, grid)| grid) == end.as_ref());
            candidate.lateness += board.changes().next_back().unwrap_or(0);
            let mut after_start = board.states.iter().skip_while(|(_, grid)| grid != witness.start());
            candidate.has_erased |= after_start.any(|(_, grid)| grid.values.contains(&0));
        }
        candidate
    }

    /// A copy may pass more states than the board of a wrong program does, but only the board explains the output.
    fn merit(&self) -> impl Ord + use<> {
        let extras = usize::from(self.layout.heads.is_some()) + usize::from(self.layout.flags.is_some());
        (self.passed + 2 * self.explained, Reverse(extras), Reverse(self.lateness))
    }
}

/// The index of the best, and the first among equals.
fn best(candidates: &[Candidate]) -> Option<usize> {
    (0..candidates.len()).rev().max_by_key(|&index| candidates[index].merit())
}

/// The best layout of each variable that holds the board, best first. Empty unless the best can be
/// trusted: it always explains what the program prints, or it is seen to do each kind of thing.
/// A board that goes wrong while every output is right has most likely been misread.
pub(crate) fn layouts(witnesses: &[&Witness]) -> Vec<Layout> {
    let Some((first, plain)) =
        witnesses.iter().map(|witness| (witness, holding_start(witness))).find(|(_, found)| !found.is_empty())
    else {
        return Vec::new();
    };
    let explains = |candidate: &Candidate| candidate.explained == witnesses.len();
    let is_always_right = witnesses.iter().all(|witness| witness.is_right());
    let is_trusted = |candidate: &Candidate| {
        let is_contradicted = is_always_right && candidate.ends_rightly < witnesses.len();
        let turns = candidate.layout.heads.is_none() && candidate.only_turns == witnesses.len();
        !is_contradicted && (explains(candidate) || turns || (candidate.most_passed > 2 && candidate.has_erased))
    };
    let assess = |layouts: Vec<Layout>| {
        let holding = layouts.into_iter().filter(|layout| first.board(layout).find(first.start(), 0).is_some());
        holding.map(|layout| Candidate::new(layout, witnesses))
    };
    let mut candidates: Vec<Candidate> = assess(plain.clone()).collect();
    // A sum does not show whether rows have turned, so explaining it does not rule out head offsets.
    // But offsets stand in for turning, so a program whose answer comes from rows that turn has none.
    let turns =
        |layout: &Layout, witness: &Witness| writes(layout, witness).iter().any(|(_, stage)| *stage == Stage::Turn);
    let is_turning_board = |candidate: &Candidate| {
        explains(candidate) && witnesses.iter().any(|witness| turns(&candidate.layout, witness))
    };
    if candidates.iter().all(|candidate| candidate.ends_rightly < witnesses.len() && !is_turning_board(candidate)) {
        let still = plain.iter().filter(|layout| !witnesses.iter().any(|witness| turns(layout, witness)));
        let headed = assess(still.flat_map(|layout| with_heads(layout, first)).collect());
        // Some list or other always fits a little, so offsets must last, be borne out, and do better than none.
        let (has_explained, passed) =
            (candidates.iter().any(explains), candidates.iter().map(|candidate| candidate.passed).max());
        let is_lasting = |headed: &Candidate| headed.only_turns > 0 || !first.input.problem.has_gears();
        let is_borne_out = |headed: &Candidate| explains(headed) || headed.ends_rightly == witnesses.len();
        candidates.extend(headed.filter(is_lasting).filter(is_borne_out).filter(|headed| {
            (Some(headed.passed) > passed && (headed.most_passed > 2 || explains(headed)))
                || (explains(headed) && !has_explained)
        }));
    }
    if let Some(index) =
        best(&candidates).filter(|_| !first.input.problem.has_gears() && !candidates.iter().any(is_trusted))
    {
        let flagged = assess(with_flags(&candidates[index].layout, first));
        candidates.extend(flagged.filter(explains));
    }
    if !best(&candidates).is_some_and(|index| is_trusted(&candidates[index])) {
        return Vec::new();
    }
    let mut layouts = Vec::new();
    while let Some(index) = best(&candidates) {
        let Candidate { layout, .. } = candidates.remove(index);
        candidates.retain(|other| other.layout.variables[0].variable != layout.variables[0].variable);
        layouts.push(layout);
    }
    layouts
}
