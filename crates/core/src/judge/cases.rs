//! The inputs that a solution is tested on.

use crate::diagnose::Probe;
use crate::dice::Dice;
use crate::generate::series;
use crate::machine::Machine;
use crate::{Case, Cell, Command, Direction, Grid, Input, Problem, Size, Suspect, disks, gears};

/// Small first, ending with the judge's largest.
const GENERATED: [(Size, u64); 4] = [(Size::Tiny, 400), (Size::Small, 450), (Size::Medium, 130), (Size::Largest, 20)];
const INPUTS_PER_SHAPE: usize = 16;
const PLAIN_INPUTS: usize = 3;

/// Every input that a right solution is tested on, small first.
pub fn all(problem: Problem) -> impl Iterator<Item = Input> {
    edge_cases(problem).into_iter().chain(generated(problem)).chain(extremes(problem))
}

/// A counterexample for every wrong rule, and the probes.
pub(super) fn edge_cases(problem: Problem) -> Vec<Input> {
    let counterexamples = Suspect::singles(problem).into_iter().filter_map(|suspect| suspect.counterexample(problem));
    let mut inputs = Vec::new();
    for input in counterexamples.chain(Probe::all(problem).into_iter().map(|probe| probe.input)) {
        if !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    inputs
}

fn generated(problem: Problem) -> impl Iterator<Item = Input> {
    let of_size = move |&(size, count): &(Size, u64)| series(problem, size, count);
    let (small, largest) = GENERATED.split_at(3);
    small.iter().flat_map(of_size).chain(in_between(problem)).chain(largest.iter().flat_map(of_size))
}

/// The shapes between the medium inputs and the largest.
fn in_between(problem: Problem) -> Vec<Input> {
    let shapes: &[[(usize, usize); 3]] = match problem {
        Problem::Gears => &[[(4, 4), (8, 8), (31, 99)]],
        Problem::Magnets => &[],
        Problem::GearsMany => {
            &[[(31, 999), (8, 8), (1, 30)], [(1, 30), (8, 8), (31, 999)], [(31, 300), (8, 8), (31, 300)]]
        }
        // Tall, wide, middling, and many commands on a small board.
        Problem::Disks | Problem::Darts => &[
            [(15, 50), (2, 8), (1, 10)],
            [(2, 8), (15, 50), (1, 10)],
            [(15, 49), (15, 49), (1, 6)],
            [(2, 6), (2, 6), (21, 50)],
        ],
    };
    let mut dice = Dice::new(0);
    let input = |shape: &[(usize, usize); 3]| {
        let [rows, columns, commands] = shape.map(|(least, most)| dice.between(least, most));
        let case = if problem.has_gears() {
            gears::generate::sized(rows, commands, &mut dice)
        } else {
            disks::generate::sized(rows, columns, commands, &mut dice)
        };
        Input { problem, cases: vec![case] }
    };
    shapes.iter().flat_map(|shape| [shape; INPUTS_PER_SHAPE]).map(input).collect()
}

/// Legal inputs that a judge's data may well lack.
pub(super) fn extremes(problem: Problem) -> Vec<Input> {
    if problem.has_gears() {
        return Vec::new();
    }
    // Four numbers tile these boards, so that nothing matches however the disks turn.
    let tiled =
        |side: usize, numbers: [u16; 4]| Grid::from_fn(side, side, |cell| numbers[cell.row % 2 * 2 + cell.column % 2]);
    let mut boards = vec![tiled(50, [997, 998, 999, 1_000])];
    for (side, hair) in [8, 16, 50].into_iter().flat_map(|side| [(side, 994), (side, 996)]) {
        // The average is 992 and one part in side², more or less.
        let mut board = tiled(side, [990, 991, 992, 995]);
        board.set(Cell { row: 1, column: 1 }, hair);
        boards.push(board);
    }
    boards.push(tiled(50, [7; 4]));
    boards.into_iter().map(|start| with_one_command(problem, start)).collect()
}

/// Inputs whose answers hardly depend on the rules, so that any program that reads them gets them right.
pub(super) fn plain(problem: Problem) -> impl Iterator<Item = Input> {
    (0..PLAIN_INPUTS).map(move |index| {
        let start = match problem.machine() {
            // Each gear has one pole all round, so no turn changes it.
            Machine::Gears => Grid::from_fn(4, gears::TEETH, |cell| u16::from(cell.row <= index)),
            // Nothing matches, and as many numbers go up as go down.
            Machine::Disks => Grid::from_fn(4, 4, |cell| (cell.row * 40 + cell.column * 10 + index + 10) as u16),
        };
        with_one_command(problem, start)
    })
}

/// Enough to tell that a program is meant for this problem.
pub(super) fn sample(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, 60).chain(series(problem, Size::Small, 60))
}

fn with_one_command(problem: Problem, start: Grid) -> Input {
    let commands = vec![Command { number: 2, direction: Direction::Clockwise, distance: 1 }];
    Input { problem, cases: vec![Case { start, commands }] }
}

/// Where a smaller failure of the same kind is looked for before shrinking.
pub(super) fn tiny(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, GENERATED[0].1)
}

/// What a program must agree with a wrong rule on, besides the edge cases, to be given its name.
pub(super) fn witnesses(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Small, 150).chain(series(problem, Size::Medium, 20))
}
