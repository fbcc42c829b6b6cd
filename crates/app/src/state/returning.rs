//! Noting where the user is, and going back there after a reload.

use super::saved::{SMALL_BYTES, fingerprint};
use super::{Content, Origin, Place, State};

impl State {
    pub fn place(&self) -> Place {
        let mut document = self.document.clone();
        let mut fingerprint = None;
        if document.text.len() > SMALL_BYTES {
            document.text = "".into();
            fingerprint = Some(self.content.fingerprint().to_owned());
        }
        let solution = self.desk.id.clone();
        let guest = self.desk.is_guest.then(|| (self.program().code, self.desk.language()));
        Place {
            view: self.view,
            page: self.page,
            solution,
            guest,
            group: self.group.clone(),
            document,
            fingerprint,
            case: self.case(),
            quiz: self.quiz.clone(),
        }
    }

    /// Comes after the address has been opened. `has_link` says whether that held a text.
    pub(super) fn return_to_place(&mut self, place: Place, has_link: bool) {
        let mut document = place.document;
        let stored = self.library.draft(&document.draft).filter(|draft| !draft.cover.is_deleted);
        if let Some(wanted) = &place.fingerprint {
            let mut texts = stored.map(|draft| &draft.text).into_iter().chain([&self.document.text]);
            document.text = texts.find(|text| fingerprint(text) == *wanted).unwrap_or(&self.document.text).clone();
        }
        if has_link && document.text != self.document.text {
            // The user went to another link, which starts afresh.
            return;
        }
        let is_changed_since =
            self.library.draft(&document.draft).is_some() && stored.is_none_or(|draft| draft.text != document.text);
        if is_changed_since {
            document.draft = self.stamps.id();
            if document.origin == Origin::User {
                document.origin = Origin::Link;
            }
        }
        if has_link {
            // The link has the moment too, which showing the document anew would lose.
            self.document = document;
        } else {
            let content = Content::read(&document);
            self.show(document, content, place.case);
        }
        self.view = place.view;
        self.page = place.page;
        self.group = place.group;
        match place.guest {
            Some((code, language)) if !self.desk.is_guest => self.receive_code(code, Some(language)),
            Some(_) => {}
            None => self.return_to_solution(&place.solution),
        }
        if let Some(quiz) = place.quiz {
            self.resume_quiz(quiz);
        }
    }
}
