//! Why a text could not be read. The app puts these into words.

use std::fmt;

use super::span::Span;
use crate::{Limit, Quantity};

/// Where and why reading failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// What was found there.
    pub span: Span,
    /// What is wrong with it.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "cannot read line {}: {}", self.span.line, self.cause)
    }
}

impl std::error::Error for ReadError {}

/// A kind of line in an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A number that announces how many of something follow.
    Count(Quantity),
    /// `N M T`.
    Header,
    /// A gear's 8 digits.
    Gear,
    /// A disk's numbers.
    Disk,
    /// `gear direction`.
    GearCommand,
    /// `x d k`.
    DiskCommand,
}

/// What is wrong at a [`ReadError`]'s span.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The text is longer than [`MAX_TEXT_BYTES`](crate::paste::MAX_TEXT_BYTES).
    TextTooLong,
    /// The text is prose.
    NoInput,
    /// The text is a program with no input in it.
    SourceCode,
    /// Something else stands where this part should.
    Expected(Part),
    /// The input stops before this part.
    Missing(Part),
    /// There are more or fewer of something than the input announced.
    Miscounted {
        /// What was counted.
        quantity: Quantity,
        /// How many there should be.
        announced: usize,
        /// How many there are.
        found: usize,
    },
    /// A line holds too many or too few numbers.
    LineLength {
        /// The kind of line.
        part: Part,
        /// How many it should hold.
        expected: usize,
        /// How many it holds.
        found: usize,
    },
    /// A gear has this many digits instead of 8.
    ToothCount(usize),
    /// A gear has a digit other than 0 and 1.
    ToothDigit,
    /// A command names gear 0.
    GearZero,
    /// A command names none of this many gears.
    NoSuchGear(usize),
    /// A gear's direction is neither 1 nor -1.
    GearDirection,
    /// A disk's direction is neither 0 nor 1.
    DiskDirection,
    /// A number on a disk is 0, negative or a fraction.
    NotPositive,
    /// A value is outside what Dolligi simulates.
    OutOfRange(Limit),
    /// Numbers follow a complete input and are neither its output nor another input.
    Trailing,
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TextTooLong => write!(out, "the text is too long"),
            Self::NoInput => write!(out, "there is no input"),
            Self::SourceCode => write!(out, "this is source code with no input in it"),
            Self::Expected(part) => write!(out, "expected {part:?}"),
            Self::Missing(part) => write!(out, "the input ends before {part:?}"),
            Self::Miscounted { quantity, announced, found } => {
                write!(out, "{announced} {quantity:?} announced, {found} found")
            }
            Self::LineLength { part, expected, found } => write!(out, "{part:?} needs {expected} numbers, not {found}"),
            Self::ToothCount(count) => write!(out, "a gear has 8 digits, not {count}"),
            Self::ToothDigit => write!(out, "a gear's digits are 0 and 1"),
            Self::GearZero => write!(out, "gears count from 1"),
            Self::NoSuchGear(gears) => write!(out, "there are only {gears} gears"),
            Self::GearDirection => write!(out, "a gear's direction is 1 or -1"),
            Self::DiskDirection => write!(out, "a disk's direction is 0 or 1"),
            Self::NotPositive => write!(out, "a disk holds whole numbers from 1"),
            Self::OutOfRange(limit) => limit.fmt(out),
            Self::Trailing => write!(out, "numbers follow a complete input"),
        }
    }
}
