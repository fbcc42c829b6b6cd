//! The drills for disks. Their numbers are far apart, so that the sum shows which of them were erased.

use super::focus::{Focus, Recipe, any, until};
use crate::Direction::{self, Clockwise, CounterClockwise};
use crate::dice::Dice;
use crate::{Case, Cell, Command, Grid, Step};

pub(super) const RECIPES: &[Recipe] = &[
    // The innermost disk never turns.
    (Focus::PairOnDisk, |_, dice| {
        let pair = along(0, dice.between(0, 2));
        planted((4, 4), command(4, 4, dice), &[pair], dice)
    }),
    (Focus::PairAcrossDisks, |_, dice| {
        let pair = across(dice.between(0, 1), dice.between(0, 3));
        planted((4, 4), Command { number: 4, ..command(4, 4, dice) }, &[pair], dice)
    }),
    (Focus::Clockwise, |_, dice| turning(Clockwise, dice)),
    (Focus::CounterClockwise, |_, dice| turning(CounterClockwise, dice)),
    (Focus::Average, |problem, dice| until(problem, || square(1, 99, dice), |steps| is_plain_average(&steps[0]))),
    (Focus::Seam, |_, dice| {
        let row = dice.between(0, 1);
        let pair = [Cell { row, column: 0 }, Cell { row, column: 3 }];
        planted((4, 4), Command { number: dice.between(3, 4), ..command(4, 4, dice) }, &[pair], dice)
    }),
    (Focus::Multiples, |_, dice| {
        let pairs = [across(4, dice.between(0, 5)), across(2, dice.between(0, 5))];
        planted((6, 6), Command { number: dice.between(2, 3), ..command(6, 6, dice) }, &pairs, dice)
    }),
    (Focus::InnerAndOuter, |_, dice| {
        let column = dice.between(0, 3);
        let pairs = [along(1, 1), [Cell { row: 0, column }, Cell { row: 3, column }]];
        planted((4, 4), command(4, 4, dice), &pairs, dice)
    }),
    (Focus::FractionalAverage, |problem, dice| {
        until(problem, || square(1, 30, dice), |steps| holds_whole_part(&steps[0]) == Some(false))
    }),
    (Focus::EqualToAverage, |problem, dice| {
        until(problem, || with_whole_average(square(1, 30, dice)), |steps| holds_whole_part(&steps[0]) == Some(true))
    }),
    (Focus::Groups, |problem, dice| {
        until(problem, || square(1, 3, dice), |steps| has_group(&steps[0]) && !has_seam(&steps[0]))
    }),
    (Focus::Oblong, |_, dice| oblong(dice.between(2, 3), dice.between(5, 7), dice)),
    (Focus::Oblong, |_, dice| oblong(dice.between(5, 7), dice.between(3, 4), dice)),
    (Focus::AverageAfterErasing, |problem, dice| {
        until(problem, || then_another(oblong(4, 4, dice), dice), |steps| is_plain_average(&steps[1]))
    }),
    (Focus::SeveralCommands, |problem, dice| {
        until(problem, || square(2, 999, dice), |steps| steps.iter().all(is_plain_average))
    }),
    (Focus::SeveralCommands, |problem, dice| {
        until(
            problem,
            || square(2, 6, dice),
            |steps| steps.iter().all(|step| !step.groups.is_empty() && !has_seam(step)),
        )
    }),
    (Focus::Seam, |problem, dice| {
        until(problem, || square(1, 3, dice), |steps| has_group(&steps[0]) && has_seam(&steps[0]))
    }),
    (Focus::EmptyBoard, |problem, dice| {
        let make = || {
            let side = dice.between(2, 3);
            random((side, side), 2, dice.between(1, 2), dice)
        };
        until(problem, make, |steps| steps[0].after.values.iter().all(|&value| value == 0))
    }),
    (Focus::SeveralCommands, |problem, dice| {
        let make = || random((dice.between(2, 5), dice.between(2, 6)), dice.between(3, 5), dice.between(4, 30), dice);
        until(problem, make, |steps| steps.iter().all(|step| step.after.values.iter().any(|&value| value > 0)))
    }),
    (Focus::Any, any),
];

fn command(rows: usize, columns: usize, dice: &mut Dice) -> Command {
    Command { number: dice.between(2, rows), direction: dice.direction(), distance: dice.between(1, columns - 1) }
}

fn random((rows, columns): (usize, usize), commands: usize, largest: usize, dice: &mut Dice) -> Case {
    let start = Grid::from_fn(rows, columns, |_| dice.between(1, largest) as u16);
    Case { start, commands: (0..commands).map(|_| command(rows, columns, dice)).collect() }
}

/// N equals M, so that a program which mixes them up is not troubled.
fn square(commands: usize, largest: usize, dice: &mut Dice) -> Case {
    let side = dice.between(3, 4);
    random((side, side), commands, largest, dice)
}

fn along(row: usize, column: usize) -> [Cell; 2] {
    [Cell { row, column }, Cell { row, column: column + 1 }]
}

fn across(row: usize, column: usize) -> [Cell; 2] {
    [Cell { row, column }, Cell { row: row + 1, column }]
}

/// A board on which each of `pairs` holds equal numbers once `command` has turned it.
fn planted(size: (usize, usize), command: Command, pairs: &[[Cell; 2]], dice: &mut Dice) -> Case {
    let (rows, columns) = size;
    let mut turned = random(size, 0, 999, dice).start;
    for &[from, to] in pairs {
        turned.set(to, turned[from]);
    }
    let shift = if command.direction == Clockwise { command.distance } else { columns - command.distance };
    let start = Grid::from_fn(rows, columns, |cell| {
        let turns = (cell.row + 1) % command.number == 0;
        turned[Cell { column: (cell.column + if turns { shift } else { 0 }) % columns, ..cell }]
    });
    Case { start, commands: vec![command] }
}

fn turning(direction: Direction, dice: &mut Dice) -> Case {
    let side = dice.between(4, 5);
    let pair = across(dice.between(1, 2), dice.between(0, side - 1));
    planted((side, side), Command { number: 3, direction, distance: dice.between(1, side - 1) }, &[pair], dice)
}

fn oblong(rows: usize, columns: usize, dice: &mut Dice) -> Case {
    let pairs = [
        across(dice.between(0, rows - 2), dice.between(0, columns - 1)),
        along(dice.between(0, rows - 1), dice.between(0, columns - 2)),
    ];
    planted((rows, columns), command(rows, columns, dice), &pairs, dice)
}

fn then_another(mut case: Case, dice: &mut Dice) -> Case {
    case.commands.push(command(case.start.row_count(), case.start.columns, dice));
    case
}

fn with_whole_average(mut case: Case) -> Case {
    let count = case.start.values.len() as u16;
    case.start.values[0] += count - case.start.values.iter().sum::<u16>() % count;
    case
}

/// Whether the average is taken, and no way of rounding it would matter.
fn is_plain_average(step: &Step) -> bool {
    let Some(average) = step.average else { return false };
    let is_far = |&value: &u16| value == 0 || u64::from(value).abs_diff(average.sum / average.count) > 2;
    step.turned.values.iter().all(is_far)
}

/// If the average is taken and a number is its whole part: whether the average itself is whole.
fn holds_whole_part(step: &Step) -> Option<bool> {
    let average = step.average?;
    let is_held = step.turned.values.iter().any(|&value| u64::from(value) == average.sum / average.count);
    is_held.then_some(average.sum % average.count == 0)
}

fn has_group(step: &Step) -> bool {
    step.groups.iter().any(|group| group.len() > 2)
}

fn has_seam(step: &Step) -> bool {
    step.turned.rows().any(|row| row.first() == row.last() && row.first() != Some(&0))
}
