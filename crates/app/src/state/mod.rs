//! What the user has asked for, and the one reducer that changes it. No browser is known here.

mod action;
mod configuring;
mod document;
mod drafts;
mod editing;
mod evidence;
mod history;
mod inputs;
pub mod judging;
mod links;
mod news;
mod perusal;
mod perusing;
mod place;
mod playback;
mod playing;
mod predicting;
mod quiz;
mod returning;
mod runs;
pub mod saved;
mod settings;
mod shelving;
mod solutions;
mod stage_claim;
mod summaries;
#[cfg(test)]
pub mod tests;
mod typing;
mod view;

use std::rc::Rc;

pub use action::Action;
pub use document::{Content, Document, Entry, Origin, Topic};
use dolligi_core::link::{Link, LinkError};
use dolligi_core::still::Still;
use dolligi_core::{Cell, Moment, Problem, Suspect};
use history::History;
use judging::Judging;
pub use news::News;
use perusal::Perusal;
pub use perusal::{Degree, Pick};
pub use place::Place;
pub use playback::{Control, Playback, Track};
pub use quiz::{Quiz, QuizAction};
use saved::Saved;
pub use settings::{Setting, Settings, Theme};
pub use shelving::{LONGEST_NAME, Shelving, StoreEvent};
pub use solutions::{Desk, Entering, Program};
use stage_claim::StageClaim;
pub use summaries::{counterexample_of, lines_to_look_at, mended};
pub use view::{Material, Page, View};

use crate::i18n::Lang;
use crate::library::{Id, Library, Stamps, Time};
use crate::remark::Remark;

/// What the browser has to offer when the page loads.
pub struct Arrival {
    pub saved: Saved,
    pub library: Library,
    pub stamps: Stamps,
    pub browser_lang: Lang,
    pub fragment: String,
    /// Where this tab was, if it has been reloaded.
    pub place: Option<Place>,
}

/// The commands that an embed plays, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub from: Option<usize>,
    pub to: Option<usize>,
}

#[derive(Clone)]
pub struct State {
    pub saved: Saved,
    pub library: Library,
    /// The browser does not let the page keep things.
    pub is_storage_blocked: bool,
    stamps: Stamps,
    pub news: Vec<News>,
    browser_lang: Lang,
    /// What a link asked for. It holds for this visit only.
    link_settings: Vec<Setting>,
    pub link_error: Option<LinkError>,
    pub embed: Option<Embed>,
    pub view: View,
    pub page: Page,

    pub desk: Desk,
    /// How many of the editor's changes have arrived. The editor ignores a state that lags behind it.
    pub editor_changes: u32,
    pub judging: Judging,
    /// The solutions of the files that were last opened together.
    group: Vec<Id>,
    stage_claim: Option<StageClaim>,
    perusal: Option<Perusal>,

    pub document: Document,
    pub content: Rc<Content>,
    pub history: History,
    /// The draft whose text this tab wrote last.
    draft_written_here: Option<Id>,
    pub remarks: Vec<Remark>,
    /// Counts through the cases of all inputs in the text. It outlasts a text that is being mended.
    wanted_case: usize,
    /// The problem last on stage, which stays in force while the text is being mended.
    recent_problem: Problem,

    pub playback: Playback,
    pub editing: bool,
    pub selected: Option<Cell>,
    pub pick: Option<Pick>,
    /// The wrong rule that the user asked to see beside the true one.
    pub compared: Option<Suspect>,
    /// The program's board that a link showed beside the true one.
    pub still: Option<Rc<Still>>,
    /// The stage should go to where that rule parts, once that is known.
    pub seeks_parting: bool,
    /// Present while the user predicts each command before seeing it.
    pub quiz: Option<Quiz>,
}

impl State {
    pub fn new(Arrival { saved, library, mut stamps, browser_lang, fragment, place }: Arrival) -> Self {
        let mut state = Self {
            saved,
            library,
            desk: Desk::blank(stamps.id()),
            is_storage_blocked: false,
            stamps,
            news: Vec::new(),
            page: Page::Editor,
            editor_changes: 0,
            judging: Judging::default(),
            group: Vec::new(),
            stage_claim: None,
            perusal: None,
            browser_lang,
            link_settings: Vec::new(),
            link_error: None,
            embed: None,
            view: View::Watch,
            document: Document::default(),
            content: Rc::default(),
            history: History::default(),
            draft_written_here: None,
            remarks: Vec::new(),
            wanted_case: 0,
            recent_problem: Problem::Gears,
            playback: Playback::default(),
            editing: false,
            selected: None,
            pick: None,
            compared: None,
            still: None,
            seeks_parting: false,
            quiz: None,
        };
        state.open_link(&fragment);
        state.follow_problem();
        if let Some(place) = place
            && state.embed.is_none()
            && let Ok((text, _)) = Link::parse(&fragment)
        {
            state.return_to_place(place, text.is_some());
        }
        state.history = History::default();
        state
    }

    /// Whether all that the user has written would outlast the visit.
    pub fn is_saved(&self) -> bool {
        !self.is_storage_blocked && self.library.is_saved() && self.saved.is_whole()
    }

    pub fn set_clock(&mut self, now: Time) {
        self.stamps.set_clock(now);
    }

    /// The index of the case on stage, among those of all inputs in the text.
    pub fn case(&self) -> usize {
        self.wanted_case.min(self.content.cases().count().saturating_sub(1))
    }

    /// The input on stage, and the index of the case within it.
    pub fn on_stage(&self) -> Option<(&Entry, usize)> {
        self.content.cases().nth(self.case())
    }

    /// The problem in force, even while the text cannot be read.
    pub fn problem(&self) -> Problem {
        let on_stage = self.on_stage().map(|(entry, _)| entry.input.problem());
        on_stage.or(self.document.named_problem()).unwrap_or(self.recent_problem)
    }

    /// The first and last moments that may be played of a case with this many commands.
    pub fn bounds(&self, commands: usize) -> (Moment, Moment) {
        if let Some(quiz) = &self.quiz {
            return (Moment::default(), quiz.horizon(self.problem()).min(Moment::after(commands)));
        }
        let Embed { from, to } = self.embed.unwrap_or_default();
        let from = from.unwrap_or(1);
        let to = to.unwrap_or(commands);
        let last = from.max(to).max(1).min(commands);
        (Moment::after(from.min(to).min(last).saturating_sub(1)), Moment::after(last))
    }
}
