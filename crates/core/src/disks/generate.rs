//! Random boards, in styles that each favour one of the rules.

use crate::dice::Dice;
use crate::{Case, Command, Grid, Problem, Quantity, Size};

const TINY_CELLS: usize = 16;

pub(crate) fn case(problem: Problem, size: Size, dice: &mut Dice) -> Case {
    let disks = dice.amount(problem, Quantity::Disks, size, [TINY_CELLS / 2, 7, 14]);
    let positions = dice.amount(problem, Quantity::Positions, size, [TINY_CELLS / disks, 7, 14]);
    let count = dice.amount(problem, Quantity::Commands, size, [2, 7, 20]);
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

/// Lowers numbers until their sum is a multiple of their count. All ones would be.
fn make_average_whole(grid: &mut Grid) {
    let mut excess = grid.values.iter().map(|&value| usize::from(value)).sum::<usize>() % grid.values.len();
    for value in grid.values.iter_mut().rev() {
        let cut = excess.min(usize::from(*value) - 1);
        *value -= cut as u16;
        excess -= cut;
    }
}
