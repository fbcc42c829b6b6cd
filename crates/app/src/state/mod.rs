//! What the user has asked for, and the one reducer that changes it. No browser is known here.

mod action;
mod code;
mod document;
mod editing;
mod evidence;
mod history;
mod inputs;
mod links;
mod quiz;
pub mod saved;
mod settings;
#[cfg(test)]
pub mod tests;

use std::rc::Rc;

pub use action::Action;
pub use code::Program;
pub use document::{Content, Document, Entry, Origin, Topic};
use dolligi_core::link::LinkError;
use dolligi_core::{Cell, Moment, Problem, Suspect};
use history::History;
pub use quiz::{Quiz, QuizAction};
use saved::Saved;
pub use settings::{Setting, Settings, Theme};

use crate::i18n::Lang;
use crate::remark::Remark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Problem,
    Watch,
    Debug(Material),
}

/// What the user has brought to debug.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Code,
    Output,
    Prints,
}

/// The commands that an embed plays, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub from: Option<usize>,
    pub to: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub moment: Moment,
    /// The phase that leads to `moment` is being animated.
    pub moving: bool,
    pub playing: bool,
}

impl Playback {
    pub fn paused(moment: Moment) -> Self {
        Self { moment, ..Self::default() }
    }
}

#[derive(Clone)]
pub struct State {
    pub saved: Saved,
    browser_lang: Lang,
    /// What a link asked for. It holds for this visit only.
    link_settings: Vec<Setting>,
    pub link_error: Option<LinkError>,
    pub embed: Option<Embed>,
    pub view: View,

    pub document: Document,
    pub content: Rc<Content>,
    pub history: History,
    /// The id of the draft that this tab's last small edit made. The next one takes its place.
    passing_draft: Option<String>,
    pub remarks: Vec<Remark>,
    /// Counts through the cases of all inputs in the text. It outlasts a text that is being mended.
    wanted_case: usize,
    /// The problem last on stage, which stays in force while the text is being mended.
    recent_problem: Problem,

    pub playback: Playback,
    pub editing: bool,
    pub selected: Option<Cell>,
    /// The wrong rule that the user asked to see beside the true one.
    pub compared: Option<Suspect>,
    /// The stage should go to where that rule parts, once that is known.
    pub seeks_parting: bool,
    /// Present while the user predicts each command before seeing it.
    pub quiz: Option<Quiz>,
}

impl State {
    pub fn new(saved: Saved, browser_lang: Lang, fragment: &str) -> Self {
        let mut state = Self {
            saved,
            browser_lang,
            link_settings: Vec::new(),
            link_error: None,
            embed: None,
            view: View::Watch,
            document: Document::default(),
            content: Rc::default(),
            history: History::default(),
            passing_draft: None,
            remarks: Vec::new(),
            wanted_case: 0,
            recent_problem: Problem::Gears,
            playback: Playback::default(),
            editing: false,
            selected: None,
            compared: None,
            seeks_parting: false,
            quiz: None,
        };
        state.open_link(fragment);
        state.history = History::default();
        state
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
        self.on_stage().map(|(entry, _)| entry.input.problem()).or(self.document.chosen).unwrap_or(self.recent_problem)
    }

    /// The first and last moments that may be played of a case with this many commands.
    pub fn bounds(&self, commands: usize) -> (Moment, Moment) {
        if let Some(quiz) = &self.quiz {
            return (Moment::default(), quiz.horizon(self.problem()).min(Moment::after(commands)));
        }
        let Embed { from, to } = self.embed.unwrap_or_default();
        let (from, to) = (from.unwrap_or(1), to.unwrap_or(usize::MAX));
        let last = from.max(to).max(1).min(commands);
        (Moment::after(from.min(to).min(last).saturating_sub(1)), Moment::after(last))
    }
}
