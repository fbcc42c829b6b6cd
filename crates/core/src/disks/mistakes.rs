//! The wrong rules of the disks. Each replaces one part of the true rules.

use super::neighbours::{Seam, around, flood};
use super::rules::{DiskRules, Erasure, Pivot, mark_equal_neighbours, mark_pairs, mark_without_seam, totals};
use crate::mistake::{Form, Mistake::*, RulePart::*};
use crate::{Average, Direction, Grid};

/// Likeliest first: those that pass the judge's samples, then those met in public solutions.
pub(super) const CATALOGUE: &[Form<DiskRules>] = &[
    Form::new(DoublingMultiples, Select, |rules| {
        rules.turns = |disk, x| disk.is_multiple_of(x) && (disk / x).is_power_of_two()
    }),
    Form::new(OneWayWrap, Match, |rules| rules.mark = flood_one_way),
    Form::new(EmptyBoardDivision, Empty, |rules| rules.survives_empty_board = false),
    Form::new(SumBeforeLastAdjust, Answer, |rules| {
        rules.answer = |grid, last| last.map_or(totals(grid).sum, |average| average.sum)
    }),
    Form::new(FlooredAverage, Round, |rules| rules.pivot = Pivot::rounded_down),
    Form::new(ExactAverage, Round, |rules| rules.pivot = Pivot::exact),
    Form::new(NoRingWrap, Match, |rules| rules.mark = mark_without_seam),
    Form::new(RadialWrap, Match, |rules| rules.mark = wrap_radially),
    Form::new(EraseWhileScanning, Match, |rules| rules.mark = erase_while_scanning),
    Form::new(ErasedCellsMatch, Decide, |rules| rules.takes_average = unless_blanks_touch),
    Form::new(AverageCountsErased, Divide, |rules| rules.divisor = |_, cells| cells),
    Form::new(AverageRecomputed, Sweep, |rules| rules.adjust = recompute_after_each),
    Form::new(AdjustErased, Nudge, |rules| rules.nudge = |values, pivot| each(values, |value| towards(value, pivot))),
    Form::new(EqualToAverageMoves, Nudge, |rules| rules.nudge = raise_unless_above),
    Form::new(EqualToAverageMoves, Nudge, |rules| rules.nudge = lower_unless_below),
    Form::new(KMod4, Distance, |rules| rules.distance = |k| k % 4),
    Form::new(OnlyDiskX, Select, |rules| rules.turns = |disk, x| disk == x),
    Form::new(MultiplesZeroBased, Select, |rules| rules.turns = |disk, x| (disk - 1).is_multiple_of(x)),
    Form::new(DirectionSwapped, Shift, |rules| rules.direction = Direction::opposite),
    Form::new(ErasedFlagNotReset, Decide, |rules| rules.takes_average = |erasure, _| !erasure.ever),
    Form::new(AlwaysAdjust, Decide, |rules| rules.takes_average = |_, _| true),
    Form::new(AdjustTwice, Nudge, |rules| rules.nudge = lower_then_raise),
];

/// A search that steps from position M to position 1, but never back.
fn flood_one_way(grid: &Grid, marks: &mut [bool]) {
    let mut visited: Vec<bool> = grid.values.iter().map(|&value| value == 0).collect();
    for start in 0..marks.len() {
        if !visited[start] {
            let group = flood(grid, start, Seam::ForwardsOnly, &mut visited);
            for &index in &group {
                marks[index] = group.len() > 1;
            }
        }
    }
}

fn wrap_radially(grid: &Grid, marks: &mut [bool]) {
    mark_equal_neighbours(grid, marks);
    if grid.row_count() > 2 {
        mark_pairs(&grid.values, marks, grid.values.len() - grid.columns);
    }
}

fn erase_while_scanning(grid: &Grid, marks: &mut [bool]) {
    for (index, &value) in grid.values.iter().enumerate() {
        if value == 0 || marks[index] {
            continue;
        }
        for other in around(grid, index, Seam::BothWays) {
            if !marks[other] && grid.values[other] == value {
                marks[index] = true;
                marks[other] = true;
            }
        }
    }
}

/// Two erased places side by side count as a match, so no average is taken.
fn unless_blanks_touch(erasure: Erasure, grid: &Grid) -> bool {
    let blank = |index: usize| grid.values[index] == 0;
    let touches_another = |index: usize| blank(index) && around(grid, index, Seam::BothWays).any(blank);
    !erasure.now && !(0..grid.values.len()).any(touches_another)
}

fn recompute_after_each(rules: &DiskRules, grid: &mut Grid, mut average: Average) {
    for cell in grid.values.chunks_exact_mut(1) {
        let old = cell[0];
        (rules.nudge)(cell, (rules.pivot)(average));
        average.sum = average.sum + u64::from(cell[0]) - u64::from(old);
    }
}

fn each(values: &mut [u16], change: impl Fn(u16) -> u16) {
    for value in values {
        *value = change(*value);
    }
}

fn each_remaining(values: &mut [u16], change: impl Fn(u16) -> u16) {
    each(values, |value| if value == 0 { 0 } else { change(value) });
}

fn towards(value: u16, pivot: Pivot) -> u16 {
    value - u16::from(value > pivot.floor) + u16::from(value < pivot.ceiling)
}

fn raise_unless_above(values: &mut [u16], pivot: Pivot) {
    each_remaining(values, |value| if value > pivot.floor { value - 1 } else { value + 1 });
}

fn lower_unless_below(values: &mut [u16], pivot: Pivot) {
    each_remaining(values, |value| if value < pivot.ceiling { value + 1 } else { value - 1 });
}

fn lower_then_raise(values: &mut [u16], pivot: Pivot) {
    each_remaining(values, |value| {
        let lowered = value - u16::from(value > pivot.floor);
        lowered + u16::from(lowered < pivot.ceiling)
    });
}
