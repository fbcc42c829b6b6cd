//! What the user has asked for, and the one reducer that changes it. All else is derived.

mod document;
mod history;
mod links;
mod reducer;
mod stored;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use dolligi_core::diagnose::Observation;
use dolligi_core::link::LinkError;
use dolligi_core::{Case, Cell, Edit, Input, Limit, Moment, Order, Problem, Suspect};

use crate::i18n::Lang;
use crate::scene::{Camera, Point};
pub use document::{Content, Document, Entry};
use history::History;
pub use stored::{Settings, Stored, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Commands,
    Array,
    Rules,
    Edit,
    Answer,
    Trace,
    Code,
}

/// A text area of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Input,
    Answer,
    Prints,
    Code,
}

/// A notice about the last thing that the user did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    BecameGearsMany,
    DroppedCommands(usize),
    Refused(Limit),
    WentToStart,
    FileTooLarge,
    FileUnreadable,
}

/// The commands that an embed plays, counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Embed {
    pub from: Option<usize>,
    pub to: Option<usize>,
}

#[derive(Clone)]
pub enum Action {
    /// A text area changed.
    Type(Field, Rc<str>),
    Choose(Option<Problem>),
    /// Shows an example without replacing the draft.
    Visit(Document),
    /// Shows a counterexample, beside a wrong rule if one is given.
    VisitCounterexample(Rc<Input>, Option<Suspect>),
    OpenLink(String),
    RestoreDraft,
    Edit(Edit),
    Undo,
    Redo,
    Remark(Remark),
    PickCase(usize),
    /// Jumps to a moment and pauses.
    Seek(Moment),
    /// Goes to a moment, animating into it if `moving`.
    Show {
        moment: Moment,
        moving: bool,
        playing: bool,
    },
    /// Jumps to a moment, and marks cells until the stage moves on.
    Mark(Moment, Rc<[Cell]>),
    Pause,
    /// The animation has ended.
    Settle,
    Look(Camera),
    /// The stage has this many pixels for each machine.
    Resize(Point),
    Point(Option<Cell>),
    /// Picks a cell of the starting state for editing.
    Select(Cell),
    /// Shows a wrong rule beside the true one, from where they part.
    Compare(Option<Suspect>),
    /// The comparison is ready, and this is where the two part.
    FoundParting(Option<usize>),
    Observe(Observation),
    ForgetObservations,
    Configure(Settings),
    SetLanguage(Lang),
    OpenTab(Tab),
    Share(bool),
    Help(bool),
}

#[derive(Clone)]
pub struct State {
    pub document: Document,
    pub content: Rc<Content>,
    pub history: History,
    pub stored: Stored,
    pub lang: Lang,
    pub link_error: Option<LinkError>,
    pub embed: Option<Embed>,
    pub remarks: Vec<Remark>,
    /// Counts through the cases of all inputs in the text.
    pub case: usize,
    /// The problem last on stage, which stays in force while the text is being mended.
    recent_problem: Problem,
    pub moment: Moment,
    pub playing: bool,
    /// The phase that leads to `moment` is being animated.
    pub moving: bool,
    pub camera: Camera,
    pub viewport: Point,
    pub pointed: Option<Cell>,
    pub selected: Option<Cell>,
    pub marks: Option<Rc<[Cell]>>,
    pub compared: Option<Suspect>,
    /// The stage should go to where the compared rule parts, once that is known.
    pub seeks_parting: bool,
    /// The user's outputs for inputs other than the one on stage.
    pub observations: Rc<Vec<Observation>>,
    pub tab: Tab,
    pub sharing: bool,
    pub helping: bool,
}

impl State {
    pub fn new(stored: Stored, browser_lang: Lang, fragment: &str) -> Self {
        let mut state = Self {
            document: Document::default(),
            content: Rc::default(),
            history: History::default(),
            lang: stored.settings.language.unwrap_or(browser_lang),
            stored,
            link_error: None,
            embed: None,
            remarks: Vec::new(),
            case: 0,
            recent_problem: Problem::Gears,
            moment: Moment::default(),
            playing: false,
            moving: false,
            camera: Camera::default(),
            viewport: Point::default(),
            pointed: None,
            selected: None,
            marks: None,
            compared: None,
            seeks_parting: false,
            observations: Rc::default(),
            tab: Tab::Commands,
            sharing: false,
            helping: false,
        };
        state.open_link(fragment);
        state.history = History::default();
        state
    }

    /// The input on stage, and the index of the case within it.
    pub fn on_stage(&self) -> Option<(&Entry, usize)> {
        self.content.cases().nth(self.case)
    }

    pub fn case_on_stage(&self) -> Option<&Case> {
        self.on_stage().map(|(entry, case)| &entry.input.cases()[case])
    }

    /// The problem in force, even while the text cannot be read.
    pub fn problem(&self) -> Problem {
        self.on_stage().map(|(entry, _)| entry.input.problem()).or(self.document.chosen).unwrap_or(self.recent_problem)
    }

    pub fn order(&self) -> Order {
        if self.stored.settings.breadth_first { Order::BreadthFirst } else { Order::Scan }
    }

    /// Whether a link or an example is on stage in place of the user's draft.
    pub fn hides_draft(&self) -> bool {
        self.stored
            .drafts
            .current
            .as_ref()
            .is_some_and(|draft| draft.text != self.document.text && !draft.text.trim().is_empty())
    }

    /// The first and last moments that may be played of a case with this many commands.
    pub fn bounds(&self, commands: usize) -> (Moment, Moment) {
        let Embed { from, to } = self.embed.unwrap_or_default();
        let last = to.unwrap_or(commands).min(commands);
        (Moment::after(from.unwrap_or(1).saturating_sub(1).min(last)), Moment::after(last))
    }

    pub fn text_of(&self, field: Field) -> &Rc<str> {
        match field {
            Field::Input => &self.document.text,
            Field::Answer => &self.stored.work.answer,
            Field::Prints => &self.stored.work.prints,
            Field::Code => &self.stored.work.code,
        }
    }
}
