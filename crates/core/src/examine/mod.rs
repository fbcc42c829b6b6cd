//! Finds the rules that a program breaks, by experiment. `docs/examining.md` has the method.
#![allow(missing_docs, reason = "a name says what it is, or its type's comment does")]

mod catalogued;
mod claim;
mod condition;
mod disks;
mod examining;
mod example;
mod fact;
mod fault;
mod gears;
mod lab;
mod locating;
mod notebook;
mod reason;

pub use claim::{
    Amount, Band, Claim, DiskSelection, Dividend, Divisor, Formula, Remoteness, Rounding, Rule, Symptom,
    ToothComparison, Total, TrainSide, When,
};
pub use disks::{Fraction, true_formula};
pub(crate) use examining::{Failing, examine};
pub use fact::Fact;
pub use fault::{BlamedLine, Examination, FailingInput, Fault, Proof, StageCheck, StageResult};
pub(crate) use locating::{last_print, stop_in_reading};
pub use reason::{LineRole, Reason, ShownValue};
