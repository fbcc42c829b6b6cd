//! The state to and from a link.

use std::rc::Rc;

use dolligi_core::code::Language;
use dolligi_core::link::Link;
use dolligi_core::still::Still;
use dolligi_core::{Order, Problem, Suspect};

use super::{Document, Embed, Material, Origin, Page, Playback, Setting, Settings, State, View};
use crate::examples::{EXAMPLES, Example};
use crate::i18n::{Base, Lang};
use crate::scene::{Labels, OtherLook, portrayal};

impl State {
    pub(super) fn open_link(&mut self, fragment: &str) {
        self.quiz = None;
        let (text, link) = match Link::parse(fragment) {
            Ok(parts) => parts,
            Err(error) => {
                self.visit(Document::default());
                self.link_error = Some(error);
                self.embed = Link::asks_for_embed(fragment).then(Embed::default);
                return;
            }
        };
        self.visit(self.linked_document(text, &link));
        self.pick_case(link.case);
        if link.problem.is_some() {
            self.open_latest_solution();
        }
        if let Some(code) = link.code.as_deref()
            && !link.embed
        {
            self.receive_code(code.into(), link.code_language.as_deref().and_then(Language::from_id));
            self.view = View::Debug(Material::Code);
            self.page = Page::Editor;
        }
        self.play(Playback::paused(link.moment));
        self.still = link.board.as_deref().and_then(Still::parse).map(Rc::new);
        self.compared = link.compare.and_then(|suspect| Suspect::parse(self.problem(), &suspect));
        self.embed = link.embed.then_some(Embed { from: link.from, to: link.to });
        self.link_settings.retain(|setting| matches!(setting, Setting::Language(_)));
        self.link_settings.extend(link.language.as_deref().and_then(Lang::from_code).map(Setting::Language));
        self.link_settings.extend(link.labels.as_deref().and_then(Labels::from_id).map(Setting::Labels));
        self.link_settings.extend(link.counts_from_one.then_some(Setting::CountFromOne(true)));
        self.link_settings.extend(link.unrolled.then_some(Setting::Unrolled(true)));
        if link.moment.phase > 0 || link.order == Order::BreadthFirst {
            self.link_settings.push(Setting::BreadthFirst(link.order == Order::BreadthFirst));
        }
    }

    fn linked_document(&self, text: Option<String>, link: &Link) -> Document {
        let Some(text) = text else {
            return match (link.problem, self.library.drafts().next()) {
                (Some(problem), _) => Document { chosen: Some(problem), ..Document::example(Example::of(problem)) },
                (None, Some(latest)) if !link.embed => Document::of_draft(&latest),
                (None, _) => Document::example(Example::of(Problem::Gears)),
            };
        };
        // The address follows the stage, so it may hold one of the drafts or an example.
        let drafts = self.library.drafts().map(|draft| Document::of_draft(&draft));
        let mut known = drafts.chain(EXAMPLES.iter().map(Document::example));
        match known.find(|known| *known.text == text && known.named_problem() == link.problem) {
            Some(known) => Document { chosen: link.problem, ..known },
            None => Document { text: text.into(), chosen: link.problem, origin: Origin::Link, ..Document::default() },
        }
    }

    /// The link to what is on stage. It leaves the language to whoever opens it.
    pub fn link(&self) -> Link {
        let mut link = Link::default();
        link.problem = self.document.named_problem();
        link.case = self.case();
        link.moment = self.playback.moment;
        let Settings { order, labels, base, unrolled, .. } = self.settings();
        let other_look = portrayal(self.problem()).alternative;
        link.order = if other_look == OtherLook::BreadthFirst { order } else { Order::Scan };
        link.labels = (labels != Labels::Plain).then(|| labels.id().to_owned());
        link.counts_from_one = base == Base::One;
        link.unrolled = unrolled && other_look == OtherLook::Unrolled;
        link.compare = self.compared.map(|suspect| suspect.to_string());
        link.board = self.still.as_ref().map(ToString::to_string);
        link
    }
}
