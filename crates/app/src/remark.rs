//! Notices about the last thing that the user did.

use dolligi_core::Limit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    BecameGearsMany,
    BecameGearsAgain,
    DroppedCommands(usize),
    Refused(Limit),
    WentToStart,
    FileTooLarge,
    FileUnreadable,
}
