//! The true rules of the disks, in named parts that a wrong rule can replace.

use crate::{Average, Command, Direction, Grid};

/// Whether anything was erased.
#[derive(Clone, Copy)]
pub(super) struct Erasure {
    /// In this command.
    pub(super) now: bool,
    /// In this command or any before it.
    pub(super) ever: bool,
}

/// The whole numbers on either side of the average; the same twice if it is whole.
#[derive(Clone, Copy)]
pub(super) struct Pivot {
    pub(super) floor: u16,
    pub(super) ceiling: u16,
}

impl Pivot {
    pub(super) fn exact(Average { sum, count }: Average) -> Self {
        Self { floor: (sum / count) as u16, ceiling: sum.div_ceil(count) as u16 }
    }

    pub(super) fn rounded_down(average: Average) -> Self {
        let floor = Self::exact(average).floor;
        Self { floor, ceiling: floor }
    }
}

#[derive(Clone, Copy)]
pub(super) struct DiskRules {
    /// Whether a disk turns, from its number and x.
    pub(super) turns: fn(usize, usize) -> bool,
    pub(super) direction: fn(Direction) -> Direction,
    pub(super) distance: fn(usize) -> usize,
    /// Marks the cells to erase. The marks start clear.
    pub(super) mark: fn(&Grid, &mut [bool]),
    pub(super) takes_average: fn(Erasure, &Grid) -> bool,
    /// What the sum is divided by, from the numbers that remain and the size of the board.
    pub(super) divisor: fn(u64, u64) -> u64,
    pub(super) pivot: fn(Average) -> Pivot,
    /// Applies `nudge` to the board.
    pub(super) adjust: fn(&Self, &mut Grid, Average),
    /// Moves numbers towards the average.
    pub(super) nudge: fn(&mut [u16], Pivot),
    pub(super) survives_empty_board: bool,
    /// What is printed, from the board and the last command's average.
    pub(super) answer: fn(&Grid, Option<Average>) -> u64,
}

impl DiskRules {
    pub(super) const DISKS: Self = Self {
        turns: |disk, x| disk.is_multiple_of(x),
        direction: |direction| direction,
        distance: |k| k,
        mark: mark_equal_neighbours,
        takes_average: |erasure, _| !erasure.now,
        divisor: |remaining, _| remaining,
        pivot: Pivot::exact,
        adjust: |rules, grid, average| (rules.nudge)(&mut grid.values, (rules.pivot)(average)),
        nudge,
        survives_empty_board: true,
        answer: |grid, _| totals(grid).sum,
    };

    pub(super) const DARTS: Self = Self { pivot: Pivot::rounded_down, ..Self::DISKS };

    /// How many places a command turns its disks, less than a full circle.
    pub(super) fn places(&self, command: Command, positions: usize) -> usize {
        (self.distance)(command.distance) % positions
    }

    pub(super) fn turn(&self, grid: &mut Grid, command: Command) {
        let places = self.places(command, grid.columns);
        let leftwards = match (self.direction)(command.direction) {
            Direction::Clockwise => grid.columns - places,
            Direction::CounterClockwise => places,
        };
        for (index, disk) in grid.values.chunks_exact_mut(grid.columns).enumerate() {
            if (self.turns)(index + 1, command.number) {
                disk.rotate_left(leftwards);
            }
        }
    }

    /// Erases every marked cell at once, and says whether there was any.
    pub(super) fn erase(&self, grid: &mut Grid, marks: &mut [bool]) -> bool {
        marks.fill(false);
        (self.mark)(grid, marks);
        let any = marks.contains(&true);
        if any {
            for (value, &marked) in grid.values.iter_mut().zip(&*marks) {
                *value = if marked { 0 } else { *value };
            }
        }
        any
    }

    /// `None` when no number remains.
    pub(super) fn average(&self, grid: &Grid) -> Option<Average> {
        let Totals { sum, remaining } = totals(grid);
        (remaining > 0).then(|| Average { sum, count: (self.divisor)(remaining, grid.values.len() as u64) })
    }
}

pub(super) struct Totals {
    pub(super) sum: u64,
    /// How many numbers have not been erased.
    remaining: u64,
}

pub(super) fn totals(grid: &Grid) -> Totals {
    // The largest board, 500 × 500 numbers of about 10,000, still sums within 32 bits.
    let mut sum = 0_u32;
    let mut remaining = 0_u32;
    for &value in &grid.values {
        sum += u32::from(value);
        remaining += u32::from(value != 0);
    }
    Totals { sum: sum.into(), remaining: remaining.into() }
}

pub(super) fn mark_equal_neighbours(grid: &Grid, marks: &mut [bool]) {
    mark_without_seam(grid, marks);
    for (disk, marks) in grid.rows().zip(marks.chunks_exact_mut(grid.columns)) {
        mark_pairs(disk, marks, disk.len() - 1);
    }
}

pub(super) fn mark_without_seam(grid: &Grid, marks: &mut [bool]) {
    for (disk, marks) in grid.rows().zip(marks.chunks_exact_mut(grid.columns)) {
        mark_pairs(disk, marks, 1);
    }
    mark_pairs(&grid.values, marks, grid.columns);
}

/// Marks both cells of every equal pair that lies `gap` apart.
pub(super) fn mark_pairs(values: &[u16], marks: &mut [bool], gap: usize) {
    for index in gap..values.len() {
        if values[index] == values[index - gap] && values[index] != 0 {
            marks[index] = true;
            marks[index - gap] = true;
        }
    }
}

fn nudge(values: &mut [u16], pivot: Pivot) {
    for value in values {
        // Without a branch (`&`, not `&&`), the compiler can nudge many numbers at once.
        let above = *value > pivot.floor;
        let below = (*value < pivot.ceiling) & (*value != 0);
        *value = *value - u16::from(above) + u16::from(below);
    }
}
