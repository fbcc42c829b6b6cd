//! Random boards, in styles that each favour one of the rules.

use crate::dice::{Ceilings, Dice};
use crate::{Case, Cell, Command, Grid, Problem, Quantity, Size};

const TINY_CELLS: usize = 16;

pub(super) fn case(problem: Problem, size: Size, dice: &mut Dice) -> Case {
    let disks = dice.amount(problem, Quantity::Disks, size, Ceilings { tiny: TINY_CELLS / 2, small: 7, medium: 14 });
    let positions =
        dice.amount(problem, Quantity::Positions, size, Ceilings { tiny: TINY_CELLS / disks, small: 7, medium: 14 });
    let count = dice.amount(problem, Quantity::Commands, size, Ceilings { tiny: 2, small: 7, medium: 20 });
    sized(disks, positions, count, dice)
}

pub(crate) fn sized(disks: usize, positions: usize, count: usize, dice: &mut Dice) -> Case {
    let mut start = board(disks, positions, dice);
    if dice.one_in(4) {
        make_average_whole(&mut start);
    }
    let command = |_| Command {
        // A small x turns the most disks.
        number: if dice.one_in(2) { 2 } else { dice.between(2, disks) },
        direction: dice.direction(),
        distance: dice.between(1, positions - 1),
    };
    Case { start, commands: (0..count).map(command).collect() }
}

fn board(disks: usize, positions: usize, dice: &mut Dice) -> Grid {
    let style = dice.between(0, 7);
    let cells = disks * positions;
    Grid::from_fn(disks, positions, |cell| {
        let value = match style {
            // Boards that empty.
            0 => dice.between(1, 2),
            // Large groups.
            1 => dice.between(1, 4),
            2 | 3 => dice.between(1, 9),
            // A few matches, and many numbers near the average.
            4 | 5 => dice.between(1, cells.min(1_000)),
            // No match for many commands: low and high disks alternate, and no disk repeats itself.
            6 => 1 + cell.row % 2 * 700 + cell.column * 5 + dice.between(0, 4),
            _ => dice.between(1, 1_000),
        };
        value as u16
    })
}

/// Lowers numbers until their sum is a multiple of their count. That always comes about, at the
/// latest when every number is 1.
fn make_average_whole(grid: &mut Grid) {
    let sum: usize = grid.values.iter().map(|&value| usize::from(value)).sum();
    let mut excess = sum % grid.values.len();
    for value in grid.values.iter_mut().rev() {
        let cut = excess.min(usize::from(*value) - 1);
        *value -= cut as u16;
        excess -= cut;
    }
}

/// The largest sums, averages a hair from a whole number, and the largest group.
pub(super) fn extreme_boards() -> Vec<Grid> {
    // Four different numbers tile a board so that nothing matches, however the disks turn.
    let tiled =
        |side: usize, numbers: [u16; 4]| Grid::from_fn(side, side, |cell| numbers[cell.row % 2 * 2 + cell.column % 2]);
    let mut boards = vec![tiled(50, [997, 998, 999, 1_000])];
    for side in [8, 16, 50] {
        for odd_one in [994, 996] {
            // The average is 992, less or plus one part in side².
            let mut board = tiled(side, [990, 991, 992, 995]);
            board.set(Cell { row: 1, column: 1 }, odd_one);
            boards.push(board);
        }
    }
    boards.push(tiled(50, [7; 4]));
    boards
}

/// Nothing matches, and as many numbers go up as go down.
pub(super) fn plain_board(index: usize) -> Grid {
    Grid::from_fn(4, 4, |cell| (cell.row * 40 + cell.column * 10 + index + 10) as u16)
}
