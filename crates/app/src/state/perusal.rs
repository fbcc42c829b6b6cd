//! How far the user has read a report: which fault is open, and how much they have asked to be told.

use std::rc::Rc;

use dolligi_core::Cell;
use dolligi_core::judge::Report;

/// How much of a report is given away. Each includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Degree {
    Input,
    Stage,
    Sentence,
    Line,
    #[default]
    Fix,
}

impl Degree {
    pub fn next(self) -> Option<Self> {
        [Self::Stage, Self::Sentence, Self::Line, Self::Fix].into_iter().find(|&degree| degree > self)
    }
}

#[derive(Clone)]
pub(super) struct Perusal {
    pub report: Rc<Report>,
    pub open_fault: usize,
    pub degree: Degree,
}

/// A click on a cell of the stage. Its count tells a second click from the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub cell: Cell,
    pub(super) count: u32,
}
