//! Everything that the user can ask for.

use std::rc::Rc;

use dolligi_core::paste::{ReadError, Reading};
use dolligi_core::solution::Language;
use dolligi_core::{Cell, Edit, Input, Moment, Problem, Suspect};

use super::{Document, Material, Playback, QuizAction, Setting, State, View};
use crate::remark::Remark;

#[derive(Clone, Debug)]
pub enum Action {
    /// The input's field changed.
    TypeInput(Rc<str>),
    /// A long text has been read.
    FinishReading(Rc<str>, Rc<Result<Reading, ReadError>>),
    Choose(Option<Problem>),
    /// Goes to the latest draft for the machine of this problem, or else to its example.
    SwitchMachine(Problem),
    /// Shows an example or a draft.
    Visit(Document),
    /// Shows an input that the page made, beside a wrong rule if one is given.
    Offer(Rc<Input>, Option<Suspect>),
    OpenLink(String),
    Edit(Edit),
    Undo,
    Redo,
    Remark(Remark),

    PickCase(usize),
    Play(Playback),
    /// The clock moves playback on, unless the user has moved it since the clock was set.
    Tick {
        from: Playback,
        to: Playback,
    },
    Quiz(QuizAction),
    SetEditing(bool),
    Select(Option<Cell>),
    /// Shows a wrong rule beside the true one, from where they part.
    Compare(Option<Suspect>),

    TypeCode(Rc<str>),
    ChooseLanguage(Language),
    /// Makes the input's text the code, since that is what it is.
    MoveInputToEditor,
    /// Goes to another problem, and takes the code along.
    SwitchWithCode(Problem),
    RestoreEarlierCode,

    /// The output for the input on stage, or a test pack's block.
    TypeOutput(Rc<str>),
    /// The output for an input of the series. An empty one takes it out.
    TypeSeriesOutput(Rc<Input>, Rc<str>),
    /// Counts the outputs that were set aside again.
    ResumeSeries,
    ForgetOutputs,
    TypePrints(Rc<str>),

    Configure(Setting),
    Open(View),
}

impl Action {
    /// Jumps to a moment and pauses.
    pub fn seek(moment: Moment) -> Self {
        Self::Play(Playback::paused(moment))
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::TypeInput(text) => self.retype(text),
            Action::FinishReading(text, reading) => self.finish_reading(&text, Rc::unwrap_or_clone(reading)),
            Action::Choose(problem) => self.choose(problem),
            Action::SwitchMachine(problem) => self.switch_machine(problem),
            Action::Visit(document) => self.visit(document),
            Action::Offer(input, suspect) => self.offer(&input, suspect),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Edit(edit) => self.edit(edit),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Remark(remark) => self.remarks = vec![remark],
            Action::PickCase(case) => self.pick_case(case),
            Action::Play(playback) => self.play(playback),
            Action::Tick { from, to } if from == self.playback => self.play(to),
            Action::Tick { .. } => {}
            Action::Quiz(action) => self.quiz(action),
            Action::SetEditing(editing) => self.editing = editing,
            Action::Select(cell) => self.selected = cell,
            Action::Compare(suspect) => self.compare(suspect),
            Action::TypeCode(code) => self.type_code(code),
            Action::ChooseLanguage(language) => self.choose_language(language),
            Action::MoveInputToEditor => {
                self.move_input_to_editor();
                self.view = View::Debug(Material::Code);
            }
            Action::SwitchWithCode(problem) => self.switch_with_code(problem),
            Action::RestoreEarlierCode => self.restore_earlier_code(),
            Action::TypeOutput(text) => self.type_output(text),
            Action::TypeSeriesOutput(input, text) => self.type_series_output(&input, text),
            Action::ResumeSeries => self.resume_series(),
            Action::ForgetOutputs => self.forget_outputs(),
            Action::TypePrints(text) => self.type_prints(text),
            Action::Configure(setting) => self.configure(setting),
            Action::Open(view) => self.view = view,
        }
        if self.view != View::Watch || self.editing {
            self.quiz = None;
        }
    }

    pub(super) fn play(&mut self, mut playback: Playback) {
        if let Some(quiz) = &self.quiz {
            playback.moment = playback.moment.min(quiz.horizon(self.problem()));
        }
        if playback.moment != self.playback.moment {
            self.selected = None;
        }
        self.playback = playback;
        self.seeks_parting = false;
    }

    pub(super) fn compare(&mut self, suspect: Option<Suspect>) {
        self.compared = suspect;
        self.seeks_parting = suspect.is_some();
    }

    pub(super) fn pick_case(&mut self, case: usize) {
        let problem = self.problem();
        self.wanted_case = case;
        self.recent_problem = self.problem();
        self.compared = self.compared.filter(|_| self.recent_problem == problem);
        self.selected = None;
        self.play(Playback::default());
        if self.quiz.is_some() {
            self.ask(0, None);
        }
    }
}
