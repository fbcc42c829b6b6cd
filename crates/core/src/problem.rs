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

    /// What stands between the values of a row when a state is printed.
    pub fn separator(self) -> &'static str {
        if self.has_gears() { "" } else { " " }
    }

    /// What Dolligi simulates. Anything past it is refused.
    pub fn limit(self, quantity: Quantity) -> Limit {
        let (min, max) = match (quantity, self) {
            (Quantity::Cases | Quantity::Disks, _) => (1, 500),
            (Quantity::Gears, Self::Gears | Self::Magnets) => (4, 4),
            (Quantity::Commands, Self::Disks | Self::Darts) => (0, 500),
            (Quantity::Positions, _) => (2, 500),
            (Quantity::Commands | Quantity::Distance, _) => (0, 10_000),
            (Quantity::Gears | Quantity::Number | Quantity::Multiple, _) => (1, 10_000),
        };
        quantity.within(min, max)
    }

    /// What the judge may ask. On a given board, x and k are narrower still.
    pub fn judge_limit(self, quantity: Quantity) -> Limit {
        let (min, max) = match (quantity, self) {
            (Quantity::Gears, Self::Gears | Self::Magnets) => (4, 4),
            (Quantity::Commands, Self::Gears) => (1, 100),
            (Quantity::Commands, Self::Magnets) => (1, 20),
            (Quantity::Commands, Self::GearsMany) | (Quantity::Gears | Quantity::Number, _) => (1, 1_000),
            (Quantity::Cases | Quantity::Commands, _) => (1, 50),
            (Quantity::Disks | Quantity::Positions | Quantity::Multiple, _) => (2, 50),
            (Quantity::Distance, _) => (1, 49),
        };
        quantity.within(min, max)
    }

    /// What a row of the state counts as.
    pub(crate) fn rows(self) -> Quantity {
        if self.has_gears() { Quantity::Gears } else { Quantity::Disks }
    }

    /// The judge's output for these answers, one per case, without a final line end.
    pub fn print_answers(self, answers: &[i64]) -> String {
        let line = |(index, answer): (usize, &i64)| match self {
            Self::Magnets => format!("#{} {answer}", index + 1),
            _ => answer.to_string(),
        };
        answers.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
    }
}
