//! Small inputs in which every turn can be seen.

use super::rotation::rotated;
use crate::dice::Dice;
use crate::machine::Machine;
use crate::{Case, Command, Direction, Grid, Input, Problem, disks, gears};

const DISK_SHAPES: [(usize, usize); 6] = [(2, 3), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4)];
const GEAR_SHAPES: [(usize, usize); 4] = [(4, gears::TEETH); 4];
const INPUTS_PER_SHAPE: usize = 24;

/// Whether no row looks the same after a turn, and no two rows are alike.
pub(crate) fn is_legible(grid: &Grid) -> bool {
    let rows: Vec<&[u16]> = grid.rows().collect();
    let is_uneven = |row: &[u16]| (1..row.len()).all(|places| rotated(row, places) != row);
    grid.columns > 2 && rows.iter().enumerate().all(|(index, row)| is_uneven(row) && !rows[..index].contains(row))
}

fn any_case(machine: Machine, (rows, columns): (usize, usize), commands: usize, dice: &mut Dice) -> Case {
    match machine {
        Machine::Gears => gears::generate::sized(rows, commands, dice),
        Machine::Disks => {
            let most = dice.between(4, 9) + if dice.one_in(3) { 20 } else { 0 };
            let start = Grid::from_fn(rows, columns, |_| dice.between(1, most) as u16);
            Case { start, ..disks::generate::sized(rows, columns, commands, dice) }
        }
    }
}

fn legible_input(problem: Problem, shape: (usize, usize), commands: usize, dice: &mut Dice) -> Input {
    loop {
        let case = any_case(problem.machine(), shape, commands, dice);
        if is_legible(&case.start) {
            return Input { problem, cases: vec![case] };
        }
    }
}

/// Those with one command first, and the smallest first among them.
pub(crate) fn inputs(problem: Problem) -> impl Iterator<Item = Input> {
    let mut dice = Dice::new(0);
    let shapes: &[(usize, usize)] = match problem.machine() {
        Machine::Gears => &GEAR_SHAPES,
        Machine::Disks => &DISK_SHAPES,
    };
    let sizes = [1, 2].into_iter().flat_map(move |commands| shapes.iter().map(move |&shape| (shape, commands)));
    sizes
        .flat_map(|size| [size; INPUTS_PER_SHAPE])
        .map(move |(shape, commands)| legible_input(problem, shape, commands, &mut dice))
}

/// The inputs on which a program's board is looked for.
pub(super) fn calibration_inputs(problem: Problem) -> Vec<Input> {
    match problem.machine() {
        Machine::Gears => {
            let mut dice = Dice::new(1);
            [4, 3, 1, 2].map(|commands| legible_input(problem, GEAR_SHAPES[0], commands, &mut dice)).into()
        }
        Machine::Disks => calibration_disks().map(|case| Input { problem, cases: vec![case] }).into(),
    }
}

/// Between them they turn both ways, erase and take an average. Their numbers lie far apart, so that a turn
/// cannot pass for an average.
fn calibration_disks() -> [Case; 4] {
    let command = |number, direction| Command { number, direction, distance: 1 };
    let both_ways = |first: Direction| vec![command(2, first), command(3, first.opposite())];
    let square = Grid { columns: 3, values: vec![13, 23, 33, 43, 53, 63, 73, 63, 93] };
    let oblong = Grid { columns: 4, values: vec![10, 10, 20, 30, 40, 50, 60, 70, 80, 60, 90, 100] };
    let matching = Grid { columns: 3, values: vec![15, 15, 35, 45, 55, 65, 75, 85, 125] };
    // Whichever way the second disk goes, one of its numbers meets an equal one.
    let meeting = Grid { columns: 5, values: vec![10, 20, 30, 40, 50, 60, 70, 80, 30, 10] };
    [
        Case { start: square, commands: both_ways(Direction::Clockwise) },
        Case { start: oblong, commands: both_ways(Direction::CounterClockwise) },
        Case { start: matching, commands: vec![command(2, Direction::Clockwise)] },
        Case { start: meeting, commands: vec![command(2, Direction::Clockwise)] },
    ]
}
