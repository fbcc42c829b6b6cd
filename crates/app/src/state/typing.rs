//! What typing and pasting in the input's field do.

use std::rc::Rc;

use dolligi_core::paste::{MAX_TEXT_BYTES, ReadError, Reading};

use super::history::Keystroke;
use super::{Content, Document, Origin, State};
use crate::library::{Address, Id};
use crate::splice::Splice;

/// A longer paste is read between frames, by `model::reading`.
const MOST_BYTES_AT_ONCE: usize = 200_000;

impl State {
    pub(super) fn retype(&mut self, text: Rc<str>) {
        // A browser may report one paste once for each of its lines.
        if text == self.document.text {
            return;
        }
        let splice = Splice::between(&self.document.text, &text);
        let removes_most = splice.removed * 2 > self.document.text.len();
        let is_pasted_over = splice.removed > 0 && !splice.is_typed();
        if splice.inserted == 0 && !removes_most || splice.is_keystroke() {
            self.type_key(text, if splice.inserted == 0 { Keystroke::Erasing } else { Keystroke::Typing });
        } else if is_pasted_over || (removes_most && !has_whole_line(&text)) || self.document.text.trim().is_empty() {
            let case = if removes_most || self.content.cases().count() < 2 { 0 } else { self.wanted_case };
            self.replace_input(text, case);
        } else {
            self.history.record(&self.document, None);
            self.show_pasted(self.document.draft.clone(), text, self.wanted_case);
        }
    }

    /// The text takes the place of the one on stage as another input, and both are kept.
    pub(super) fn replace_input(&mut self, text: Rc<str>, case: usize) {
        if text != self.document.text {
            self.history.record(&self.document, None);
            let draft = self.draft_for(&text);
            self.show_pasted(draft, text, case);
        }
    }

    pub(super) fn finish_reading(&mut self, text: &Rc<str>, reading: Result<Reading, ReadError>) {
        if self.content.is_unread && Rc::ptr_eq(text, &self.document.text) {
            let (document, content) = or_detected(Content::of(&self.document, reading), self.document.clone());
            self.show(document, content, self.wanted_case);
            self.keep_draft();
        }
    }

    fn type_key(&mut self, text: Rc<str>, keystroke: Keystroke) {
        self.history.record(&self.document, Some(keystroke));
        let mut typed = Document { text, origin: Origin::User, ..self.document.clone() };
        if let Some(before) = self.history.before_erasing().cloned()
            && is_cleared(&before.text, &typed.text)
        {
            // The user is making room for another input. The one that they erased comes back as it was.
            if before.draft == typed.draft {
                self.give_back(&before);
                typed.draft = self.stamps.id();
            }
            typed.origin = Origin::Link;
        }
        let (document, content) = or_detected(Content::read(&typed), typed);
        self.show(document, content, self.wanted_case);
        self.keep_draft();
    }

    fn give_back(&mut self, erased: &Document) {
        if erased.origin == Origin::User {
            self.keep_as_draft(erased);
        } else if self.library.draft(&erased.draft).is_some() {
            // All that the user made of this example or link is what was left of it on the way.
            self.library.remove(Address::Draft(erased.draft.clone()));
        }
    }

    fn show_pasted(&mut self, draft: Id, text: Rc<str>, case: usize) {
        let kept_choice = self.library.draft(&draft).and_then(|draft| draft.problem);
        let pasted = Document { draft, text, chosen: self.document.chosen.or(kept_choice), ..Document::default() };
        let (document, content) = match pasted.text.len() {
            MOST_BYTES_AT_ONCE..=MAX_TEXT_BYTES => (pasted.clone(), Content::unread(&pasted)),
            _ => or_detected(Content::read(&pasted), pasted),
        };
        self.show(document, content, case);
        self.keep_draft();
    }
}

fn has_whole_line(text: &str) -> bool {
    text.trim().contains('\n')
}

/// Whether erasing has left nothing of a text, or no more than the first of its lines.
fn is_cleared(before: &str, left: &str) -> bool {
    left.trim().is_empty() || (has_whole_line(before) && !has_whole_line(left))
}

/// A choice of problem ends when the text no longer fits it, and fits another.
fn or_detected(content: Content, document: Document) -> (Document, Content) {
    if content.error.is_some() && document.named_problem().is_some() {
        let detected = Document { chosen: None, suggested: None, ..document.clone() };
        let other = Content::read(&detected);
        if other.error.is_none() {
            return (detected, other);
        }
    }
    (document, content)
}
