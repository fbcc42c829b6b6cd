//! The text on stage, and what was read from it.

use std::cell::OnceCell;
use std::rc::Rc;

use dolligi_core::link::LinkText;
use dolligi_core::paste::{self, Notice, Pasted, ReadError, Reading};
use dolligi_core::{Input, Limit, Problem};
use serde::{Deserialize, Serialize};

use super::saved::{Record, SMALL_BYTES, fingerprint};
use crate::examples::Example;
use crate::library::{Draft, Id, problem_id};

/// Whose text it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Typed, pasted or edited, and so one of the drafts.
    #[default]
    User,
    /// Someone's, but not kept here until it is edited: a link's, or a draft that was deleted.
    Link,
    /// An untouched example, random input or counterexample. A paste replaces it.
    Page,
}

/// The text on stage, as one step of undo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    /// The draft that it is, or becomes at its first edit.
    pub draft: Id,
    pub text: Rc<str>,
    /// The user's choice of problem, which overrides detection and is kept with the draft.
    #[serde(with = "problem_id::optional")]
    pub chosen: Option<Problem>,
    /// The choice of an example or a Run. It overrides both, ends at a paste, and is never kept.
    #[serde(with = "problem_id::optional")]
    pub suggested: Option<Problem>,
    pub origin: Origin,
    /// It became `gears-many` by an edit, and goes back once it has four gears again.
    pub was_four_gears: bool,
}

impl Document {
    /// A clean input that the page offers. Only `darts` cannot be detected.
    pub fn offered(problem: Problem, text: &str) -> Self {
        let suggested = (problem == Problem::Darts).then_some(problem);
        Self { text: text.into(), suggested, origin: Origin::Page, ..Self::default() }
    }

    pub fn example(example: &Example) -> Self {
        Self::offered(example.problem, example.text)
    }

    pub fn of_draft(draft: &Draft) -> Self {
        Self { draft: draft.cover.id.clone(), text: draft.text.clone(), chosen: draft.problem, ..Self::default() }
    }

    /// The problem that it is read as, unless that is left to detection.
    pub fn named_problem(&self) -> Option<Problem> {
        self.suggested.or(self.chosen)
    }
}

/// The input that an output or prints are about, however its text was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub id: String,
    problem: Problem,
    small_input: Option<Rc<str>>,
}

impl Topic {
    pub fn of(input: &Input) -> Self {
        let problem = input.problem();
        let text = input.to_string();
        let id = format!("{}-{}", problem.id(), fingerprint(&text));
        Self { id, problem, small_input: (text.len() <= SMALL_BYTES).then(|| text.into()) }
    }

    /// Holds what is typed while no input can be read.
    pub fn none(problem: Problem) -> Self {
        Self { id: problem.id().to_owned(), problem, small_input: None }
    }

    pub fn record(&self, text: Rc<str>) -> Record {
        Record { problem: Some(self.problem.id().to_owned()), input: self.small_input.clone(), ..Record::of(text) }
    }
}

pub struct Entry {
    pub pasted: Pasted,
    pub input: Rc<Input>,
    pub beyond_judge: Vec<(Limit, usize)>,
    topic: OnceCell<Topic>,
}

impl Entry {
    pub fn topic(&self) -> &Topic {
        self.topic.get_or_init(|| Topic::of(&self.input))
    }
}

#[derive(Default)]
pub struct Content {
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
    pub error: Option<ReadError>,
    /// The text is long, and is still being read.
    pub is_unread: bool,
    text: Rc<str>,
    link_text: OnceCell<LinkText>,
    fingerprint: OnceCell<String>,
}

impl Content {
    pub fn read(document: &Document) -> Self {
        Self::of(document, paste::read(&document.text, document.named_problem()))
    }

    pub(super) fn unread(document: &Document) -> Self {
        Self { text: document.text.clone(), is_unread: true, ..Self::default() }
    }

    pub(super) fn of(document: &Document, reading: Result<Reading, ReadError>) -> Self {
        let entry = |pasted: Pasted| Entry {
            input: Rc::new(pasted.input.clone()),
            beyond_judge: pasted.input.beyond_judge(),
            topic: OnceCell::new(),
            pasted,
        };
        let blank = Self { text: document.text.clone(), ..Self::default() };
        match reading {
            Ok(reading) => {
                Self { entries: reading.inputs.into_iter().map(entry).collect(), notices: reading.notices, ..blank }
            }
            Err(error) => Self { error: Some(error), ..blank },
        }
    }

    /// The text that this was read from.
    pub fn text(&self) -> &Rc<str> {
        &self.text
    }

    /// The text encoded for links. That is done once, when first needed.
    pub fn link_text(&self) -> &LinkText {
        self.link_text.get_or_init(|| LinkText::new(&self.text))
    }

    /// Stands for the text. It is worked out once, when first needed.
    pub(super) fn fingerprint(&self) -> &str {
        self.fingerprint.get_or_init(|| fingerprint(&self.text))
    }

    /// Every case of every input, with its index within that input.
    pub fn cases(&self) -> impl Iterator<Item = (&Entry, usize)> {
        self.entries.iter().flat_map(|entry| (0..entry.input.cases().len()).map(move |case| (entry, case)))
    }
}
