//! The judges' problems and their limits.

use std::fmt;

/// A judge's problem: a machine, an input format and a way to score it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// Four gears, scored 1, 2, 4 and 8 (BOJ 14891).
    Gears,
    /// Any number of gears, counted (BOJ 15662).
    GearsMany,
    /// Several cases of four gears (SWEA 4013).
    Magnets,
    /// Concentric disks with the exact average (BOJ 17822).
    Disks,
    /// Concentric disks with the average rounded down (CodeTree).
    Darts,
}

/// Something that an input counts or measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// Cases in one input.
    Cases,
    /// Gears in a train.
    Gears,
    /// Commands in a case.
    Commands,
    /// Disks on a board, N.
    Disks,
    /// Positions on a disk, M.
    Positions,
    /// A number on a disk.
    Number,
    /// The x of a disks command.
    Multiple,
    /// The k of a disks command.
    Distance,
}

/// The range that a quantity may take, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// What is limited.
    pub quantity: Quantity,
    /// The smallest value allowed.
    pub min: usize,
    /// The largest value allowed.
    pub max: usize,
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} must be from {} to {}", self.quantity, self.min, self.max)
    }
}

impl std::error::Error for Limit {}

impl Limit {
    pub(crate) fn allows(self, value: usize) -> bool {
        (self.min..=self.max).contains(&value)
    }

    pub(crate) fn check(self, value: usize) -> Result<(), Self> {
        if self.allows(value) { Ok(()) } else { Err(self) }
    }
}

impl Quantity {
    pub(crate) fn within(self, min: usize, max: usize) -> Limit {
        Limit { quantity: self, min, max }
    }
}

impl Problem {
    /// Every problem, in the order that settles a tie in detection.
    pub const ALL: [Self; 5] = [Self::Gears, Self::GearsMany, Self::Magnets, Self::Disks, Self::Darts];

    /// The name used in links and stored drafts.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gears => "gears",
            Self::GearsMany => "gears-many",
            Self::Magnets => "magnets",
            Self::Disks => "disks",
            Self::Darts => "darts",
        }
    }

    /// The problem with this [`id`](Self::id), if any.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|problem| problem.id() == id)
    }

    /// Whether the machine is a gear train rather than a board of disks.
    pub fn has_gears(self) -> bool {
        match self {
            Self::Gears | Self::GearsMany | Self::Magnets => true,
            Self::Disks | Self::Darts => false,
        }
    }

    /// What Dolligi simulates. Anything past it is refused.
    pub fn limit(self, quantity: Quantity) -> Limit {
        match quantity {
            Quantity::Cases | Quantity::Disks => quantity.within(1, 500),
            Quantity::Gears if self.has_four_gears() => quantity.within(4, 4),
            Quantity::Gears | Quantity::Number | Quantity::Multiple => quantity.within(1, 10_000),
            Quantity::Positions => quantity.within(2, 500),
            Quantity::Distance => quantity.within(0, 10_000),
            Quantity::Commands => match self {
                Self::Gears | Self::GearsMany | Self::Magnets => quantity.within(0, 10_000),
                Self::Disks | Self::Darts => quantity.within(0, 500),
            },
        }
    }

    /// What the judge may ask. On a given board, x and k are narrower still.
    pub fn judge_limit(self, quantity: Quantity) -> Limit {
        match quantity {
            Quantity::Cases => quantity.within(1, 50),
            Quantity::Gears if self.has_four_gears() => quantity.within(4, 4),
            Quantity::Gears | Quantity::Number => quantity.within(1, 1_000),
            Quantity::Disks | Quantity::Positions | Quantity::Multiple => quantity.within(2, 50),
            Quantity::Distance => quantity.within(1, 49),
            Quantity::Commands => match self {
                Self::Gears => quantity.within(1, 100),
                Self::GearsMany => quantity.within(1, 1_000),
                Self::Magnets => quantity.within(1, 20),
                Self::Disks | Self::Darts => quantity.within(1, 50),
            },
        }
    }

    fn has_four_gears(self) -> bool {
        matches!(self, Self::Gears | Self::Magnets)
    }

    /// Whether an input counts its cases, and an output numbers its answers.
    pub(crate) fn has_several_cases(self) -> bool {
        self == Self::Magnets
    }
}
