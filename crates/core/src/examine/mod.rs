//! Finds the rules that a program breaks, by experiment. `docs/examining.md` has the method.
#![allow(missing_docs, reason = "a name says what it is, or its type's comment does")]

mod claim;
mod fact;
mod fault;
mod reason;

pub use claim::{
    Amount, Band, Claim, Comparison, Dividend, Divisor, Formula, Reach, Rounding, Rule, Selection, Side, Symptom,
    Total, When,
};
pub use fact::Fact;
pub use fault::{BlamedLine, Examination, Example, Fault, Proof, StageCheck, StageResult};
pub use reason::Reason;
