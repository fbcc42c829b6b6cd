//! What is true of a board of disks, of a command, and of some places.

use super::geometry::{
    Dimensions, Pair, are_neighbours, crosses_seam, equal_neighbours, holds, live_cells, pairs, size, sum,
};
use crate::examine::fact::{Fact, Facts};
use crate::{Cell, Command, Direction, Grid};

pub(super) fn of_size((n, m): Dimensions) -> Facts {
    Facts::default().with([
        (Fact::NotSquare, n != m),
        (Fact::Square, n == m),
        (Fact::MoreDisksThanPositions, n > m),
        (Fact::FewerDisksThanPositions, n < m),
        (Fact::MIsTwo, m == 2),
        (Fact::MAboveTwo, m > 2),
        (Fact::MIsNotFour, m != 4),
        (Fact::MAboveFour, m > 4),
        (Fact::NIsTwo, n == 2),
        (Fact::NAboveTwo, n > 2),
    ])
}

pub(super) fn of_command(size: Dimensions, command: Command) -> Facts {
    of_size(size).with([
        (Fact::Clockwise, command.direction == Direction::Clockwise),
        (Fact::CounterClockwise, command.direction == Direction::CounterClockwise),
        (Fact::KIsOne, command.distance == 1),
        (Fact::KAboveOne, command.distance > 1),
        (Fact::KAboveThree, command.distance > 3),
        (Fact::KAboveHalfOfM, 2 * command.distance > size.1),
    ])
}

/// `number` counts the commands from 1, and `board` has been turned.
pub(super) fn of_turned_board(board: &Grid, command: Command, number: usize, is_last: bool) -> Facts {
    let columns = board.columns;
    let matches = equal_neighbours(board);
    let empty: Vec<Cell> = board.cells().filter(|&cell| board[cell] == 0).collect();
    let count = (board.values.len() - empty.len()) as i64;
    let is_matched = |cell| matches.iter().any(|&pair| holds(pair, cell));
    let is_on_one_disk = |(one, other): &Pair| one.row == other.row;
    let has_matches = !matches.is_empty();
    of_command(size(board), command).with([
        (Fact::FirstCommand, number == 1),
        (Fact::LaterCommand, number > 1),
        (Fact::LastCommand, is_last),
        (Fact::NotLastCommand, !is_last),
        (Fact::NothingRemains, live_cells(board).all(is_matched)),
        (Fact::ErasedEarlier, !empty.is_empty()),
        (Fact::EmptyPlacesTouch, pairs(&empty).into_iter().any(|pair| are_neighbours(pair, columns))),
        (Fact::ADiskIsEmpty, board.rows().any(|disk| disk.iter().all(|&value| value == 0))),
        (Fact::SomethingToErase, has_matches),
        (Fact::NothingToErase, !has_matches),
        (Fact::PairsOnlyAcrossSeam, has_matches && matches.iter().all(|&pair| crosses_seam(pair, columns))),
        (Fact::NoPairOnOneDisk, has_matches && !matches.iter().any(is_on_one_disk)),
        (Fact::NoPairBetweenDisks, has_matches && matches.iter().all(is_on_one_disk)),
        (Fact::AverageIsWhole, !has_matches && count > 0 && sum(board) % count == 0),
        (Fact::AverageIsFraction, !has_matches && count > 0 && sum(board) % count != 0),
    ])
}

pub(super) fn of_disk(facts: Facts, (n, m): Dimensions, row: usize) -> Facts {
    facts.with([(Fact::OnFirstDisk, row == 0), (Fact::OnLastDisk, row + 1 == n), (Fact::DiskPastM, row >= m)])
}

pub(super) fn of_place(facts: Facts, (n, m): Dimensions, cell: Cell) -> Facts {
    of_disk(facts, (n, m), cell.row).with([
        (Fact::AtFirstPosition, cell.column == 0),
        (Fact::AtLastPosition, cell.column + 1 == m),
        (Fact::PositionPastN, cell.column >= n),
    ])
}

pub(super) fn of_pair((n, m): Dimensions, pair: Pair) -> Facts {
    let (one, other) = pair;
    let rows_apart = one.row.abs_diff(other.row);
    let both = |test: &dyn Fn(Cell) -> bool| test(one) && test(other);
    let either = |test: &dyn Fn(Cell) -> bool| test(one) || test(other);
    of_size((n, m)).with([
        (Fact::AcrossSeam, crosses_seam(pair, m)),
        (Fact::OnFirstAndLastDisk, n > 2 && rows_apart + 1 == n && one.column == other.column),
        (Fact::OnOneDisk, rows_apart == 0),
        (Fact::OnNeighbouringDisks, rows_apart == 1),
        (Fact::Diagonal, rows_apart == 1 && are_neighbours((one, Cell { row: one.row, ..other }), m)),
        (Fact::TouchesFirstDisk, either(&|cell| cell.row == 0)),
        (Fact::TouchesLastDisk, either(&|cell| cell.row + 1 == n)),
        (Fact::TouchesFirstPosition, either(&|cell| cell.column == 0)),
        (Fact::TouchesLastPosition, either(&|cell| cell.column + 1 == m)),
        (Fact::OnFirstDisk, both(&|cell| cell.row == 0)),
        (Fact::OnLastDisk, both(&|cell| cell.row + 1 == n)),
        (Fact::AtFirstPosition, both(&|cell| cell.column == 0)),
        (Fact::AtLastPosition, both(&|cell| cell.column + 1 == m)),
        (Fact::PositionPastN, both(&|cell| cell.column >= n)),
        (Fact::DiskPastM, both(&|cell| cell.row >= m)),
    ])
}
