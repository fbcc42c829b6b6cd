//! Putting a text on stage, and keeping the user's own among the drafts.

use std::rc::Rc;

use dolligi_core::paste::{MAX_TEXT_BYTES, ReadError, Reading};
use dolligi_core::{Input, Problem, Suspect};

use super::saved::{Key, Kind, Record, fingerprint};
use super::{Content, Document, Origin, State};
use crate::examples::Example;
use crate::splice::Splice;

/// A longer paste is read between frames, by `model::reading`.
const MOST_BYTES_AT_ONCE: usize = 200_000;

impl State {
    /// The user's own inputs, latest first.
    pub fn drafts(&self) -> impl Iterator<Item = Document> {
        self.saved.all(Kind::Draft).map(|(_, record)| Document::draft(record))
    }

    /// Puts a document on stage, at the start of a case.
    pub(super) fn show(&mut self, document: Document, content: Content, case: usize) {
        self.document = document;
        self.content = Rc::new(content);
        self.link_error = None;
        self.passing_draft = None;
        self.remarks.clear();
        self.compare(None);
        self.pick_case(case);
    }

    /// Makes the document on stage the latest draft, if it is the user's. Gives its id if it is new.
    pub(super) fn keep_draft(&mut self) -> Option<String> {
        let Document { text, chosen, origin, .. } = &self.document;
        if *origin != Origin::User || text.len() > MAX_TEXT_BYTES || text.trim().is_empty() {
            return None;
        }
        let id = fingerprint(text);
        let is_new = self.saved.get(Kind::Draft, &id).is_none();
        let record = Record { problem: chosen.map(|problem| problem.id().to_owned()), ..Record::of(text.clone()) };
        self.saved.put(Key::new(Kind::Draft, &id), record);
        is_new.then_some(id)
    }

    /// Shows the result of a small edit. A run of those leaves one draft beside the text it began with.
    pub(super) fn revise(&mut self, document: Document, content: Content) {
        if let Some(id) = self.passing_draft.take() {
            self.saved.remove(Key::new(Kind::Draft, &id));
        }
        self.show(document, content, self.wanted_case);
        self.passing_draft = self.keep_draft();
    }

    pub(super) fn visit(&mut self, document: Document) {
        if document != self.document {
            self.history.record(&self.document, false);
        }
        let content = Content::read(&document);
        self.show(document, content, 0);
        self.keep_draft();
    }

    pub(super) fn offer(&mut self, input: &Input, suspect: Option<Suspect>) {
        if suspect.is_some() {
            self.add_output_to_series();
        }
        if self.on_stage().is_none_or(|(entry, _)| *entry.input != *input) {
            let is_examples_choice = self.document.is_examples_choice && self.problem() == input.problem();
            self.visit(Document { is_examples_choice, ..Document::offered(input.problem(), &input.to_string()) });
        }
        self.compare(suspect);
    }

    pub(super) fn retype(&mut self, text: Rc<str>) {
        // A browser may report one paste once for each of its lines.
        if text == self.document.text {
            return;
        }
        let splice = Splice::between(&self.document.text, &text);
        self.history.record(&self.document, splice.is_keystroke());
        let typed = Document { text, origin: Origin::User, ..self.document.clone() };
        if splice.is_keystroke() {
            let (document, content) = or_detected(Content::read(&typed), typed);
            return self.revise(document, content);
        }
        let chosen = typed.chosen.filter(|_| !typed.is_examples_choice);
        let pasted = Document { text: typed.text, chosen, ..Document::default() };
        let (document, content) = match pasted.text.len() {
            MOST_BYTES_AT_ONCE..=MAX_TEXT_BYTES => (pasted.clone(), Content::unread(&pasted)),
            _ => or_detected(Content::read(&pasted), pasted),
        };
        let is_replaced = splice.removed * 2 > self.document.text.len() || self.content.cases().count() < 2;
        self.show(document, content, if is_replaced { 0 } else { self.wanted_case });
        self.passing_draft = self.keep_draft().filter(|_| splice.is_typed());
    }

    pub(super) fn finish_reading(&mut self, text: &Rc<str>, reading: Result<Reading, ReadError>) {
        if self.content.is_unread && Rc::ptr_eq(text, &self.document.text) {
            let (document, content) = or_detected(Content::of(&self.document, reading), self.document.clone());
            self.show(document, content, self.wanted_case);
            self.keep_draft();
        }
    }

    pub(super) fn choose(&mut self, chosen: Option<Problem>) {
        let mut document =
            Document { chosen, is_examples_choice: false, was_four_gears: false, ..self.document.clone() };
        let mut content = Content::read(&document);
        if let Some(problem) = chosen.filter(|_| document.origin == Origin::Page && content.error.is_some()) {
            document = Document::offered(problem, Example::of(problem).text);
            content = Content::read(&document);
        }
        self.history.record(&self.document, false);
        self.show(document, content, 0);
        self.keep_draft();
    }

    pub(super) fn switch_machine(&mut self, problem: Problem) {
        let is_of_machine = |draft: &Document| {
            Content::read(draft)
                .entries
                .first()
                .is_some_and(|entry| entry.input.problem().has_gears() == problem.has_gears())
        };
        let latest = self.drafts().find(is_of_machine);
        self.visit(latest.unwrap_or_else(|| Document::example(Example::of(problem))));
    }

    pub(super) fn undo(&mut self) {
        if let Some(document) = self.history.undo(&self.document) {
            self.return_to(document);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(document) = self.history.redo(&self.document) {
            self.return_to(document);
        }
    }

    fn return_to(&mut self, document: Document) {
        let content = Content::read(&document);
        self.show(document, content, self.wanted_case);
        self.keep_draft();
    }
}

/// A choice of problem ends when the text no longer fits it, and fits another.
fn or_detected(content: Content, document: Document) -> (Document, Content) {
    if content.error.is_some() && document.chosen.is_some() {
        let detected = Document { chosen: None, ..document.clone() };
        let other = Content::read(&detected);
        if other.error.is_none() {
            return (detected, other);
        }
    }
    (document, content)
}
