//! Where the user is, so that a reload returns there.

use std::rc::Rc;

use dolligi_core::code::Language;
use serde::{Deserialize, Serialize};

use super::{Document, Page, Quiz, View};
use crate::library::Id;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub(super) view: View,
    pub(super) page: Page,
    pub(super) solution: Id,
    /// The code of a link, which the library does not have.
    pub(super) guest: Option<(Rc<str>, Language)>,
    pub(super) group: Vec<Id>,
    /// Without its text if that is long. The draft or the address has that.
    pub(super) document: Document,
    /// Stands for a text that was left out.
    pub(super) fingerprint: Option<String>,
    pub(super) case: usize,
    pub(super) quiz: Option<Quiz>,
}
