//! The user's documents: solutions with their versions, and inputs. Nothing here is ever evicted.
//!
//! This is one tab's copy. It notes what it changes, for the browser's side to store and to pass on.

pub mod backup;
mod change;
mod code_file;
mod items;
pub mod problem_id;
mod shelves;
mod stamps;

pub use change::{Address, Change};
pub use code_file::{CodeFile, FileTrouble};
pub use items::{
    Cover, Draft, FaultNote, FaultPicture, Item, Occasion, Sentence, Solution, Standing, Summary, Version,
};
pub use shelves::Library;
pub use stamps::{Id, Stamps, Time};
