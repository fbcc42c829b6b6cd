//! Small inputs in which every turn can be seen.

use crate::dice::Dice;
use crate::{Case, Command, Direction, Grid, Input, Problem, disks, gears};

const DISK_SHAPES: [(usize, usize); 6] = [(2, 3), (2, 4), (3, 3), (3, 4), (4, 3), (4, 4)];
const INPUTS_PER_SHAPE: usize = 24;

/// Whether no row looks the same after a turn, and no two rows are alike.
pub(crate) fn is_lively(grid: &Grid) -> bool {
    let rows: Vec<&[u16]> = grid.rows().collect();
    let is_uneven = |row: &[u16]| (1..row.len()).all(|by| !row[by..].iter().chain(&row[..by]).eq(row));
    grid.columns > 2 && rows.iter().enumerate().all(|(index, row)| is_uneven(row) && !rows[..index].contains(row))
}

fn lively(problem: Problem, (rows, columns): (usize, usize), commands: usize, dice: &mut Dice) -> Input {
    let mut generate = || {
        if problem.has_gears() {
            return gears::generate::sized(rows, commands, dice);
        }
        let most = dice.between(4, 9) + if dice.one_in(3) { 20 } else { 0 };
        let start = Grid::from_fn(rows, columns, |_| dice.between(1, most) as u16);
        Case { start, ..disks::generate::sized(rows, columns, commands, dice) }
    };
    let case = std::iter::repeat_with(&mut generate).find(|case| is_lively(&case.start));
    Input { problem, cases: case.into_iter().collect() }
}

/// Those with one command first, and the smallest first among them.
pub(crate) fn inputs(problem: Problem) -> impl Iterator<Item = Input> {
    let mut dice = Dice::new(0);
    let shapes = if problem.has_gears() { &[(4, gears::TEETH); 4][..] } else { &DISK_SHAPES };
    let sizes = [1, 2].into_iter().flat_map(move |commands| shapes.iter().map(move |&shape| (shape, commands)));
    sizes
        .flat_map(|size| [size; INPUTS_PER_SHAPE])
        .map(move |(shape, commands)| lively(problem, shape, commands, &mut dice))
}

/// Some inputs of one command, of every shape.
pub(crate) fn samples(problem: Problem) -> impl Iterator<Item = Input> {
    const SAMPLES: usize = 18;
    inputs(problem).step_by(if problem.has_gears() { 5 } else { 8 }).take(SAMPLES)
}

/// The inputs from which a program's layout is learnt. Between them they turn both ways, erase and
/// take an average; and their numbers lie far apart, so that a turn cannot pass for an average.
pub(crate) fn lessons(problem: Problem) -> Vec<Input> {
    if problem.has_gears() {
        let mut dice = Dice::new(1);
        return [4, 3].map(|commands| lively(problem, (4, gears::TEETH), commands, &mut dice)).into();
    }
    let commands = |first: Direction| {
        vec![
            Command { number: 2, direction: first, distance: 1 },
            Command { number: 3, direction: first.opposite(), distance: 1 },
        ]
    };
    let square = Grid { columns: 3, values: vec![13, 23, 33, 43, 53, 63, 73, 63, 93] };
    let matching = Grid { columns: 4, values: vec![10, 10, 20, 30, 40, 50, 60, 70, 80, 60, 90, 100] };
    let cases = [(square, Direction::Clockwise), (matching, Direction::CounterClockwise)];
    cases.map(|(start, first)| Input { problem, cases: vec![Case { start, commands: commands(first) }] }).into()
}
