//! What the page did with the user's documents, and must tell them.

use std::rc::Rc;

use dolligi_core::code::Mend;

use crate::library::backup::{BackupError, Restored};
use crate::library::{Address, FileTrouble, Id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// What copying had done to this pasted code was mended.
    Cleaned {
        mends: Vec<Mend>,
        pasted: Rc<str>,
    },
    /// Another program was pasted over this solution, which is still there.
    KeptBoth(Id),
    /// An input was pasted as the whole of the code, and went where it belongs.
    MovedToInput,
    /// Another tab changed this solution, so this tab went on with a copy.
    Forked(Id),
    /// The code in the editor is a stranger's.
    CameWithLink,
    Deleted(Address),
    Restored(Restored),
    NotRestored(BackupError),
    /// The versions could not be read from the store, so no backup was made.
    NotBackedUp,
    /// These files had trouble as solutions.
    Files(Vec<(String, FileTrouble)>),
    TooManyFiles {
        most: usize,
    },
    /// A change was refused, since the code would have been too long.
    TooLong,
}

impl News {
    pub(super) fn outlasts_a_run(&self) -> bool {
        !matches!(self, Self::KeptBoth(_) | Self::MovedToInput)
    }

    pub(super) fn outlasts_an_edit(&self) -> bool {
        matches!(self, Self::Forked(_) | Self::Deleted(Address::Draft(_)))
    }
}
