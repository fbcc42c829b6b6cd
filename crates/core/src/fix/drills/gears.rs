//! The drills for gears.

use super::focus::{Focus, Recipe, any, until};
use crate::Direction::{Clockwise, CounterClockwise};
use crate::dice::Dice;
use crate::gears::TEETH;
use crate::{Case, Cell, Command, Grid, Problem, Step};

pub(super) const RECIPES: &[Recipe] = &[
    (Focus::Score, |_, dice| {
        let poles = [(); 4].map(|()| u16::from(dice.one_in(2)));
        Case { start: Grid::from_fn(4, TEETH, |cell| poles[cell.row]), ..random(1, dice) }
    }),
    (Focus::Clockwise, |problem, dice| {
        one(problem, dice, |step| is_alone(step) && step.command.direction == Clockwise)
    }),
    (Focus::CounterClockwise, |problem, dice| {
        one(problem, dice, |step| is_alone(step) && step.command.direction == CounterClockwise)
    }),
    (Focus::LeftNeighbour, |problem, dice| one(problem, dice, |step| reach(step) == (1, 0) && !stops_short(step))),
    (Focus::RightNeighbour, |problem, dice| one(problem, dice, |step| reach(step) == (0, 1) && !stops_short(step))),
    (Focus::LeftChain, |problem, dice| {
        one(problem, dice, |step| matches!(reach(step), (2.., 0)) && !stops_short(step))
    }),
    (Focus::RightChain, |problem, dice| {
        one(problem, dice, |step| matches!(reach(step), (0, 2..)) && !stops_short(step))
    }),
    (Focus::ChainStops, |problem, dice| one(problem, dice, |step| step.command.number == 4 && stops_short(step))),
    (Focus::ChainStops, |problem, dice| one(problem, dice, |step| step.command.number == 1 && stops_short(step))),
    (Focus::BothSides, |problem, dice| one(problem, dice, |step| matches!(reach(step), (1.., 1..)))),
    (Focus::SeveralCommands, |_, dice| random(2, dice)),
    (Focus::SeveralCommands, |_, dice| random(dice.between(3, 10), dice)),
    (Focus::Any, any),
];

fn random(commands: usize, dice: &mut Dice) -> Case {
    let start = Grid::from_fn(4, TEETH, |_| dice.one_in(2).into());
    let command = |_| Command { number: dice.between(1, 4), direction: dice.direction(), distance: 1 };
    Case { start, commands: (0..commands).map(command).collect() }
}

fn one(problem: Problem, dice: &mut Dice, is_wanted: fn(&Step) -> bool) -> Case {
    until(problem, || random(1, dice), |steps| steps.iter().all(is_wanted))
}

/// How many gears turn on the left of the named one, and on its right.
fn reach(step: &Step) -> (usize, usize) {
    let (left, from_named) = step.turns.split_at(step.command.number - 1);
    (left.iter().flatten().count(), from_named.iter().flatten().count() - 1)
}

/// Whether two gears rest although their poles differ, since the chain ended before them.
fn stops_short(step: &Step) -> bool {
    let differs = |row: usize| step.before[Cell { row, column: 2 }] != step.before[Cell { row: row + 1, column: 6 }];
    (0..step.turns.len() - 1).any(|row| step.turns[row].is_none() && differs(row))
}

fn is_alone(step: &Step) -> bool {
    reach(step) == (0, 0) && !stops_short(step)
}
