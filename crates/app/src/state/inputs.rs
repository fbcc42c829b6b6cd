//! Putting a text on stage.

use std::rc::Rc;

use dolligi_core::{Input, Problem, Suspect};

use super::{Content, Document, Entering, Origin, State};
use crate::examples::Example;
use crate::library::{Address, Id};

impl State {
    /// Puts a document on stage, at the start of a case.
    pub(super) fn show(&mut self, document: Document, content: Content, case: usize) {
        self.document = document;
        self.content = Rc::new(content);
        self.link_error = None;
        self.remarks.clear();
        self.compare(None);
        self.pick_case(case);
    }

    /// Opens a document. One that is no draft yet gets the id that it would have as one.
    pub(super) fn visit(&mut self, mut document: Document) {
        if document.draft == Id::default() {
            document.draft = self.document.draft.clone();
            if document != self.document {
                document.draft = self.stamps.id();
            }
        }
        if document != self.document {
            self.history.record(&self.document, None);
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
            let chosen = self.document.chosen.filter(|&chosen| chosen == input.problem());
            self.visit(Document { chosen, ..Document::offered(input.problem(), &input.to_string()) });
        }
        self.compare(suspect);
    }

    pub(super) fn choose(&mut self, chosen: Option<Problem>) {
        let mut document = Document { chosen, suggested: None, was_four_gears: false, ..self.document.clone() };
        let mut content = Content::read(&document);
        if let Some(problem) = chosen
            && document.origin == Origin::Page
            && content.error.is_some()
        {
            document = Document { draft: self.stamps.id(), chosen, ..Document::example(Example::of(problem)) };
            content = Content::read(&document);
        }
        self.history.record(&self.document, None);
        self.show(document, content, 0);
        self.keep_draft();
    }

    /// Makes a problem the one in force, without that counting as the user's choice. The text stays if it fits.
    pub(super) fn show_problem(&mut self, problem: Problem) {
        if self.problem() == problem {
            return;
        }
        let reread = Document { suggested: Some(problem), was_four_gears: false, ..self.document.clone() };
        if Content::read(&reread).entries.is_empty() {
            self.visit(Document::example(Example::of(problem)));
        } else {
            self.visit(reread);
        }
    }

    pub(super) fn switch_machine(&mut self, problem: Problem) {
        let is_of_machine = |draft: &Document| {
            let content = Content::read(draft);
            content.entries.first().is_some_and(|entry| entry.input.problem().machine() == problem.machine())
        };
        let latest = self.library.drafts().map(|draft| Document::of_draft(&draft)).find(is_of_machine);
        self.visit(latest.unwrap_or_else(|| Document::example(Example::of(problem))));
    }

    /// Makes the input's text the code, since that is what it is.
    pub(super) fn move_input_to_editor(&mut self) {
        let Document { draft, text: code, .. } = self.document.clone();
        self.undo();
        if self.document.text == code || self.on_stage().is_none() {
            self.visit(Document::example(Example::of(self.problem())));
        }
        if self.library.draft(&draft).is_some_and(|draft| draft.text == code) {
            self.library.remove(Address::Draft(draft));
        }
        self.write_code(code, Entering::Pasted);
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
