//! Follows the board in a learner's program, and says where it leaves the truth.
//! `docs/following.md` has the method. A runtime only records; all reasoning is here.

mod board;
mod dependence;
mod following;
mod layout;
pub(crate) mod lively;
pub(crate) mod parting;
pub(crate) mod ranking;
mod recording;
pub(crate) mod search;

pub use board::{Board, UNREADABLE};
pub use following::Following;
pub(crate) use layout::Layout;
pub use parting::{Deed, Parting, Stage};
pub use ranking::{Lead, Reason};
pub use recording::{Recording, Shown};
