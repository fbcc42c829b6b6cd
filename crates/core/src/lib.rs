//! The rules of the gears and disks problems, with everything that reasons about them.
//!
//! There is no browser, clock or I/O here, and no prose for users beyond the files of a test pack.
//! Randomness comes in as a seed.
//!
//! ```
//! let text = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
//! let reading = dolligi_core::paste::read(text, None).unwrap();
//! assert_eq!(reading.inputs[0].input.answers(), [7]);
//! ```
#![warn(missing_docs)]

pub mod diagnose;
pub mod link;
pub mod pack;
pub mod paste;
pub mod predict;

// These serve the app alone. They are not part of the released surface, and may change.
#[doc(hidden)]
pub mod code;
#[doc(hidden)]
pub mod examine;
#[doc(hidden)]
pub mod fix;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod machine;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod still;
#[doc(hidden)]
pub mod zip;

mod catalogue;
mod checksum;
mod description;
mod dice;
mod disks;
mod edit;
mod fate;
mod frame;
mod gears;
mod generate;
mod grid;
mod input;
mod job;
mod language;
mod limits;
mod mistake;
mod output;
mod printing;
mod problem;
mod released;
mod skill;
mod stage;
mod step;
mod timeline;
mod tokens;

pub use dice::Size;
pub use edit::Edit;
pub use frame::{Frame, Moment, Order, Phase};
pub use grid::{Cell, Grid};
pub use input::{Case, Command, Direction, Input};
pub use job::Job;
pub use machine::Output;
pub use mistake::{Mistake, Suspect};
pub use problem::{Limit, Problem, Quantity};
pub use released::{follow, solution};
pub use step::{Average, Contact, Step};
pub use timeline::{Comparison, Timeline};
