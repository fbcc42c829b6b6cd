//! Keeping the user's inputs. An edit changes the draft on stage; nothing else here makes one.

use std::rc::Rc;

use dolligi_core::paste::MAX_TEXT_BYTES;

use super::{Document, Origin, State};
use crate::library::{Cover, Draft, Id, Item};

impl State {
    /// Writes the document on stage to its draft, if it is the user's.
    pub(super) fn keep_draft(&mut self) {
        self.keep_as_draft(&self.document.clone());
    }

    pub(super) fn keep_as_draft(&mut self, document: &Document) {
        let Document { draft: id, text, chosen: problem, origin, .. } = document.clone();
        if origin != Origin::User || text.len() > MAX_TEXT_BYTES || text.trim().is_empty() {
            return;
        }
        let now = self.stamps.time();
        let Some(stored) = self.library.draft(&id) else {
            self.draft_written_here = Some(id.clone());
            return self.library.file_draft(Draft { cover: Cover::new(id, now), text, problem });
        };
        let mut cover = Cover { used: now, ..stored.cover.clone() };
        if stored.text != text {
            cover.changed = now;
            self.draft_written_here = Some(id);
        }
        self.library.put(Item::Draft(Rc::new(Draft { cover, text, problem })));
    }

    /// The id for a pasted text: that of the draft with this very text, or else a new one.
    pub(super) fn draft_for(&mut self, text: &str) -> Id {
        match self.library.drafts().find(|draft| *draft.text == *text) {
            Some(twin) => twin.cover.id.clone(),
            None => self.stamps.id(),
        }
    }

    /// From now on, nothing that this tab does or undoes writes to this draft.
    pub(super) fn part_from_draft(&mut self, id: &Id) {
        let copy = self.stamps.id();
        self.history.hand_over(id, &copy);
        if self.document.draft == *id {
            self.document.draft = copy;
            self.document.origin = Origin::Link;
        }
    }

    /// Another tab has written a draft, which was `before` until now. If it is on stage here and its text was
    /// written here, that text is kept as a copy.
    pub(super) fn meet_other_tabs_draft(&mut self, before: &Draft) {
        let id = &before.cover.id;
        let now = self.library.draft(id).filter(|now| !now.cover.is_deleted);
        if now.is_some_and(|now| now.text == before.text) {
            return;
        }
        let is_overwritten =
            now.is_some() && self.document.draft == *id && self.draft_written_here.as_ref() == Some(id);
        self.part_from_draft(id);
        if is_overwritten {
            self.document.origin = Origin::User;
            let cover = Cover { id: self.document.draft.clone(), ..before.cover.clone() };
            self.draft_written_here = Some(cover.id.clone());
            self.library.file_draft(Draft { cover, ..before.clone() });
        }
    }
}
