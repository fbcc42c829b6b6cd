//! The state to and from a link.

use dolligi_core::link::Link;
use dolligi_core::{Order, Problem, Suspect};

use super::{Document, Embed, State};
use crate::examples::Example;
use crate::i18n::Lang;

impl State {
    pub(super) fn open_link(&mut self, fragment: &str) {
        let (text, link) = match Link::parse(fragment) {
            Ok(parts) => parts,
            Err(error) => {
                self.visit(Document::default());
                self.link_error = Some(error);
                return;
            }
        };
        let example = || Example::of(link.problem.unwrap_or(Problem::Gears)).document();
        let draft = self.stored.drafts.current.clone().filter(|_| !link.embed && link.problem.is_none());
        self.visit(match text {
            Some(text) => Document { text: text.into(), chosen: link.problem },
            None => draft.unwrap_or_else(example),
        });
        self.case = link.case.min(self.content.cases().count().saturating_sub(1));
        self.moment = link.moment;
        self.compared = link.compare.and_then(|suspect| Suspect::parse(self.problem(), &suspect));
        self.lang = link.language.as_deref().and_then(Lang::from_code).unwrap_or(self.lang);
        self.embed = link.embed.then_some(Embed { from: link.from, to: link.to });
        if link.moment.phase > 0 {
            self.stored.settings.breadth_first = link.order == Order::BreadthFirst;
        }
    }

    /// The link to what is on stage. It leaves the language to whoever opens it.
    pub fn link(&self) -> Link {
        let mut link = Link::default();
        (link.problem, link.case, link.moment) = (self.document.chosen, self.case, self.moment);
        link.order = if self.moment.phase > 0 { self.order() } else { Order::Scan };
        link.compare = self.compared.map(|suspect| suspect.to_string());
        link
    }
}
