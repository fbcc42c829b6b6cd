//! Follows the board in a learner's program, and says where it leaves the truth.
//! `docs/following.md` has the method. A runtime only records; all reasoning is here.

mod board;
mod dependence;
mod finder;
mod following;
mod guesses;
mod layout;
pub(crate) mod lively;
mod loops;
mod parting;
mod ranking;
mod recording;
mod roles;
pub(crate) mod search;
mod survey;
mod witness;

pub use board::{Board, UNREADABLE};
pub(crate) use finder::Finder;
pub use following::Following;
pub use parting::{Deed, Parting, Stage};
pub(crate) use ranking::Evidence;
pub use ranking::{Lead, Reason};
pub use recording::{Recording, Shown};
pub(crate) use roles::Roles;
pub(crate) use survey::Survey;
pub(crate) use witness::Witness;
