//! Random gear trains. Evenly random teeth stop most chains at once, so other styles are mixed in.

use super::rules::TEETH;
use crate::dice::{Ceilings, Dice};
use crate::{Case, Command, Grid, Problem, Quantity, Size};

pub(super) fn case(problem: Problem, size: Size, dice: &mut Dice) -> Case {
    let gears = dice.amount(problem, Quantity::Gears, size, Ceilings { tiny: 5, small: 7, medium: 30 });
    let count = dice.amount(problem, Quantity::Commands, size, Ceilings { tiny: 2, small: 8, medium: 30 });
    sized(gears, count, dice)
}

pub(crate) fn sized(gears: usize, count: usize, dice: &mut Dice) -> Case {
    let style = dice.between(0, 4);
    let start = Grid::from_fn(gears, TEETH, |cell| match style {
        // Every contact differs, however the gears turn together.
        0 => ((cell.row + cell.column) % 2) as u16,
        // Long chains that break somewhere.
        1 => u16::from((cell.row % 2 == 1) != dice.one_in(gears + 1)),
        _ => dice.one_in(2).into(),
    });
    let command = |_| Command { number: dice.between(1, gears), direction: dice.direction(), distance: 1 };
    Case { start, commands: (0..count).map(command).collect() }
}

/// Each gear has one pole all round, so no turn changes it.
pub(super) fn plain_train(index: usize) -> Grid {
    Grid::from_fn(4, TEETH, |cell| u16::from(cell.row <= index))
}
