//! Guessing what becomes of each number once the disks have turned.

use std::cmp::Ordering;

use crate::description::Predicting;
use crate::fate::{Fate, Ground};
use crate::{Cell, Step};

pub(super) const PREDICTING: Predicting = Predicting {
    fates: &[Fate::Erased, Fate::Falls, Fate::Rises],
    is_about_rows: false,
    phases_shown: 1,
    is_asked: |step, cell| step.turned[cell] > 0,
    fate,
    ground,
};

fn fate(step: &Step, cell: Cell) -> Option<Fate> {
    if step.after[cell] == 0 {
        return Some(Fate::Erased);
    }
    match step.after[cell].cmp(&step.turned[cell]) {
        Ordering::Less => Some(Fate::Falls),
        Ordering::Equal => None,
        Ordering::Greater => Some(Fate::Rises),
    }
}

fn ground(step: &Step, cell: Cell) -> Ground {
    let board = &step.turned;
    let equal_neighbour = board.neighbours(cell).into_iter().find(|&other| board[other] == board[cell]);
    match (equal_neighbour, step.average) {
        (Some(neighbour), _) => Ground::EqualTo(neighbour),
        (None, Some(average)) => Ground::Average(average),
        (None, None) => Ground::OthersErased,
    }
}
