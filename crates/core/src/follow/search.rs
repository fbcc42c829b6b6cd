//! Finds the variable that holds the board: the one that passes the most true states in order.

use std::rc::Rc;

use serde_json::Value;

use super::board::Board;
use super::layout::{Coding, Heads, Layout};
use super::recording::{Changes, Name, Recording};
use crate::machine::Machine;
use crate::{Cell, Grid, Input, Output, Step};

/// A recorded run on an input.
pub(crate) struct Witness {
    pub(crate) input: Rc<Input>,
    pub(crate) recording: Recording,
    /// `None` if what it printed is no answer.
    pub(crate) output: Option<Output>,
}

/// The true events of each command of a case.
pub(crate) fn true_steps(input: &Input, case: usize) -> Vec<Step> {
    let mut machine = Machine::new(input.problem, &input.cases[case].start, None);
    input.cases[case].commands.iter().map(|&command| machine.record(command)).collect()
}

impl Witness {
    fn start(&self) -> &Grid {
        &self.input.cases[0].start
    }

    pub(crate) fn board(&self, layout: &Layout) -> Board {
        layout.board(&self.recording, self.start())
    }

    /// How many of the first case's true states the board passes, and how many there are.
    fn milestones(&self, layout: &Layout) -> (usize, usize) {
        let (board, steps) = (self.board(layout), true_steps(&self.input, 0));
        let mut states: Vec<&Grid> = vec![self.start()];
        states.extend(steps.iter().flat_map(|step| [&step.turned, &step.after]));
        states.dedup();
        let mut next = 0;
        let passed = states.iter().filter_map(|state| board.find(state, next).map(|index| next = index));
        (passed.count(), states.len())
    }

    /// Whether what it printed is the right answer for the board that it ended with.
    fn is_explained_by(&self, layout: &Layout) -> bool {
        let last = self.board(layout).states.pop();
        let answer = last.and_then(|(_, grid)| Machine::new(self.input.problem, &grid, None).answer());
        matches!(&self.output, Some(Output::Answers(printed)) if printed.last() == answer.as_ref())
    }
}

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

fn is_compound(changes: &Changes) -> bool {
    changes.iter().any(|(_, value)| value.as_ref().is_some_and(|value| value.is_array() || value.is_object()))
}

/// Every layout in which some variables hold the start of this witness.
fn holding_start(witness: &Witness) -> Vec<Layout> {
    let has_gears = witness.input.problem.has_gears();
    let codings = if has_gears { &Coding::GEARS[..] } else { &Coding::DISKS[..1] };
    let variables = &witness.recording.variables;
    let mut layouts = Vec::new();
    let mut consider = |names: Vec<Name>, rows_field: &Option<String>, cells_field: &Option<String>| {
        for (&coding, shape) in codings.iter().flat_map(|coding| (0..8).map(move |shape| (coding, shape))) {
            let layout = Layout {
                variables: names.clone(),
                rows_field: rows_field.clone(),
                cells_field: cells_field.clone(),
                padding: Cell { row: shape & 1, column: shape >> 1 & 1 },
                is_transposed: shape >= 4,
                coding,
                heads: None,
            };
            layouts.extend(witness.board(&layout).find(witness.start(), 0).map(|_| layout));
        }
    };
    for (name, changes) in variables.iter().filter(|(_, changes)| is_compound(changes)) {
        for rows_field in fields(changes, false) {
            fields(changes, true).iter().for_each(|cells_field| consider(vec![name.clone()], &rows_field, cells_field));
        }
    }
    if has_gears {
        for (names, cells_field) in variables_per_gear(witness) {
            consider(names, &None, &cells_field);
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
    let holds = |name: &Name, cells_field: &Option<String>, gear: &[u16]| {
        let twice = Grid::from_fn(2, gear.len(), |cell| gear[cell.column]);
        (0..2).any(|column| {
            let (variables, cells_field, padding) =
                (vec![name.clone(); 2], cells_field.clone(), Cell { row: 0, column });
            let layout = Layout {
                variables,
                rows_field: None,
                cells_field,
                padding,
                is_transposed: false,
                coding: Coding::Poles,
                heads: None,
            };
            layout.board(&witness.recording, &twice).find(&twice, 0).is_some()
        })
    };
    let gears: Vec<&[u16]> = witness.start().rows().collect();
    for (first, changes) in variables {
        for field in fields(changes, false).into_iter().filter(|field| holds(first, field, gears[0])) {
            let mut names = vec![first.clone()];
            for gear in &gears[1..] {
                // A variable that has held several gears only passes them on.
                let is_own = |name: &&Name| name.function == first.function && !holds(name, &field, gears[0]);
                names.extend(variables.keys().filter(is_own).find(|name| holds(name, &field, gear)).cloned());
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

/// The best layout of each variable that holds the board, best first. Empty unless the best can be
/// trusted: it follows some commands rightly, or it always explains what the program prints.
pub(crate) fn layouts(witnesses: &[&Witness]) -> Vec<Layout> {
    let Some((first, mut candidates)) =
        witnesses.iter().map(|witness| (witness, holding_start(witness))).find(|(_, found)| !found.is_empty())
    else {
        return Vec::new();
    };
    let passed = |layout: &Layout| witnesses.iter().map(|witness| witness.milestones(layout).0).sum::<usize>();
    let explained = |layout: &Layout| witnesses.iter().filter(|witness| witness.is_explained_by(layout)).count();
    let all: usize = witnesses.iter().map(|witness| witness.milestones(&candidates[0]).1).sum();
    if candidates.iter().all(|layout| passed(layout) < all && explained(layout) < witnesses.len()) {
        let headed: Vec<Layout> = candidates.iter().flat_map(|layout| with_heads(layout, first)).collect();
        let is_better = |layout: &Layout| {
            first.board(layout).find(first.start(), 0).is_some()
                && (first.milestones(layout).0 > 2 || explained(layout) == witnesses.len())
        };
        candidates.extend(headed.into_iter().filter(is_better));
    }
    // A copy may pass more states than the board of a wrong program does, but only the board explains the output.
    let mut scored: Vec<(usize, Layout)> =
        candidates.into_iter().map(|layout| (passed(&layout) + 2 * explained(&layout), layout)).collect();
    let mut best: Vec<Layout> = Vec::new();
    while let Some(index) = (0..scored.len()).rev().max_by_key(|&index| scored[index].0) {
        let (_, layout) = scored.remove(index);
        scored.retain(|(_, other)| other.variables[0].variable != layout.variables[0].variable);
        best.push(layout);
    }
    let is_trusted = |layout: &Layout| {
        let most = witnesses.iter().map(|witness| witness.milestones(layout).0).max().unwrap_or(0);
        explained(layout) == witnesses.len() || most > 2
    };
    if best.first().is_some_and(is_trusted) { best } else { Vec::new() }
}
