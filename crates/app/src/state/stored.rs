//! What is kept in the browser. `docs/links.md` defines the format; released forms must keep opening.

use std::rc::Rc;

use dolligi_core::Problem;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::i18n::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the browser, as does `theme`.
    pub language: Option<Lang>,
    pub theme: Option<Theme>,
    /// In per cent.
    pub speed: u32,
    pub repeat: bool,
    pub unrolled: bool,
    pub breadth_first: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, theme: None, speed: 100, repeat: false, unrolled: false, breadth_first: false }
    }
}

/// What the user typed in the diagnosis tabs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub answer: Rc<str>,
    pub prints: Rc<str>,
    pub code: Rc<str>,
}

/// The user's own input, and the one that an edited link or example displaced.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    pub current: Option<Document>,
    pub earlier: Option<Document>,
}

/// Each part has a key of its own, so that one that is corrupt or too large spares the others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stored {
    pub settings: Settings,
    pub drafts: Drafts,
    pub work: Work,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredDocument {
    text: Rc<str>,
    problem: Option<String>,
}

impl From<Document> for StoredDocument {
    fn from(Document { text, chosen }: Document) -> Self {
        Self { text, problem: chosen.map(|problem| problem.id().to_owned()) }
    }
}

impl From<StoredDocument> for Document {
    fn from(StoredDocument { text, problem }: StoredDocument) -> Self {
        Self { text, chosen: problem.as_deref().and_then(Problem::from_id) }
    }
}
