//! The text that the user is working on, and what was read from it.

use std::cell::OnceCell;
use std::rc::Rc;

use dolligi_core::link::LinkText;
use dolligi_core::paste::{self, Notice, Pasted, ReadError};
use dolligi_core::{Input, Limit, Problem};
use serde::{Deserialize, Serialize};

use super::stored::StoredDocument;

/// What undo, a draft and a link all hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredDocument", into = "StoredDocument")]
pub struct Document {
    pub text: Rc<str>,
    /// Overrides detection.
    pub chosen: Option<Problem>,
}

impl Document {
    /// A clean input of a problem. Only `darts` needs choosing.
    pub fn of(problem: Problem, text: &str) -> Self {
        Self { text: text.into(), chosen: (problem == Problem::Darts).then_some(problem) }
    }
}

pub struct Entry {
    pub pasted: Pasted,
    pub input: Rc<Input>,
    pub beyond_judge: Vec<(Limit, usize)>,
}

#[derive(Default)]
pub struct Content {
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
    pub error: Option<ReadError>,
    link_text: OnceCell<LinkText>,
}

impl Content {
    pub fn read(document: &Document) -> Self {
        let entry = |pasted: Pasted| Entry {
            input: Rc::new(pasted.input.clone()),
            beyond_judge: pasted.input.beyond_judge(),
            pasted,
        };
        match paste::read(&document.text, document.chosen) {
            Ok(reading) => Self {
                entries: reading.inputs.into_iter().map(entry).collect(),
                notices: reading.notices,
                ..Self::default()
            },
            Err(error) => Self { error: Some(error), ..Self::default() },
        }
    }

    /// `text`, which this was read from, encoded for links. That is done once, when first needed.
    pub fn link_text(&self, text: &str) -> &LinkText {
        self.link_text.get_or_init(|| LinkText::new(text))
    }

    /// Every case of every input, with its index within that input.
    pub fn cases(&self) -> impl Iterator<Item = (&Entry, usize)> {
        self.entries.iter().flat_map(|entry| (0..entry.input.cases().len()).map(move |case| (entry, case)))
    }
}
