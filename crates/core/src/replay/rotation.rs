//! Rows that turn.

use crate::{Command, Direction, Grid};

/// A row after it has turned clockwise by fewer places than it has.
pub(crate) fn rotated<T: Clone>(row: &[T], places: usize) -> Vec<T> {
    let mut row = row.to_vec();
    row.rotate_right(places);
    row
}

/// The fewest places clockwise that take one row to the other, if any do.
pub(crate) fn rotation<T: Clone + PartialEq>(before: &[T], after: &[T]) -> Option<usize> {
    (0..before.len()).find(|&places| rotated(before, places) == after)
}

/// Whether each row of `after` is that of `before`, turned or not.
pub(crate) fn is_turned(before: &Grid, after: &Grid) -> bool {
    before.rows().zip(after.rows()).all(|(before, after)| rotation(before, after).is_some())
}

/// The turns by this distance that take one row to the other. `None` among them is standing still.
pub(super) fn turns_between(before: &[u16], after: &[u16], distance: usize) -> Vec<Option<Direction>> {
    let fits = |way: &Option<Direction>| {
        let places = way.map_or(0, |direction| clockwise_places(direction, distance, before.len()));
        rotated(before, places) == after
    };
    [None, Some(Direction::Clockwise), Some(Direction::CounterClockwise)].into_iter().filter(fits).collect()
}

/// A turn in either direction, as places clockwise on a row of this length.
pub(crate) fn clockwise_places(direction: Direction, distance: usize, length: usize) -> usize {
    match direction {
        Direction::Clockwise => distance % length,
        Direction::CounterClockwise => (length - distance % length) % length,
    }
}

impl Command {
    /// Its turn, as places clockwise on a row of this length.
    pub(crate) fn places(self, length: usize) -> usize {
        clockwise_places(self.direction, self.distance, length)
    }
}
