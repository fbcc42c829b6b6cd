//! Everything that the user can ask for.

use std::rc::Rc;

use dolligi_core::code::Language;
use dolligi_core::judge::Report;
use dolligi_core::paste::{ReadError, Reading};
use dolligi_core::{Cell, Edit, Input, Moment, Problem, Suspect};

use super::judging::Finished;
use super::{
    Control, Document, Entering, Material, News, Page, Playback, QuizAction, Setting, Shelving, State, StoreEvent,
    Track, View,
};
use crate::library::backup::Backup;
use crate::library::{Address, CodeFile, Id, Version};
use crate::remark::Remark;

#[derive(Clone, Debug)]
pub enum Action {
    /// The input's field changed.
    TypeInput(Rc<str>),
    /// A text was pasted over all of it, or a file was opened.
    ReplaceInput(Rc<str>),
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
    /// Moves on from where the player is now, which may be ahead of what has been drawn.
    Press(Control, Track),
    /// The clock moves playback on, unless the user has moved it since the clock was set.
    Tick {
        from: Playback,
        to: Playback,
    },
    Quiz(QuizAction),
    SetEditing(bool),
    Select(Option<Cell>),
    /// A click on a cell of the drawing.
    PickCell(Cell),
    /// Shows a wrong rule beside the true one, from where they part.
    Compare(Option<Suspect>),

    WriteCode(Rc<str>, Entering),
    /// The editor has made its nth change of the visit.
    EditorChanged {
        code: Rc<str>,
        entering: Entering,
        count: u32,
    },
    /// The user has paused while editing.
    Rest,
    UndoCleaning,
    ChooseLanguage(Language),
    /// Makes the input's text the code, since that is what it is.
    MoveInputToEditor,
    NewSolution,
    OpenSolution(Id),
    OpenVersion(Rc<Version>),
    OpenCodeFiles(Vec<CodeFile>),
    CloseGroup,
    RestoreBackup(Rc<Backup>),
    Shelve(Address, Shelving),
    Store(StoreEvent),
    Tell(News),
    Dismiss(News),
    AcknowledgeEviction,

    Run,
    /// Chooses another problem, keeping the code, and runs.
    RunAs(Problem),
    Try,
    Stop,
    OpenFault(Rc<Report>, usize),
    /// Gives away one degree more of a report.
    GiveHint(Rc<Report>),
    /// Opens the model solution beside the user's own, and tries it on the input on stage.
    OpenModelSolution,
    /// The runtime has carried out the assignment with this ticket.
    Finish(Id, Finished),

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
    TurnTo(Page),
}

impl Action {
    /// Jumps to a moment and pauses.
    pub fn seek(moment: Moment) -> Self {
        Self::Play(Playback::paused(moment))
    }
}

impl State {
    pub fn apply(&mut self, action: Action) {
        let problem_before = self.problem();
        match action {
            Action::TypeInput(text) => self.retype(text),
            Action::ReplaceInput(text) => self.replace_input(text, 0),
            Action::FinishReading(text, reading) => self.finish_reading(&text, Rc::unwrap_or_clone(reading)),
            Action::Choose(problem) => {
                self.choose(problem);
                self.open_latest_solution();
            }
            Action::SwitchMachine(problem) => {
                self.switch_machine(problem);
                self.open_latest_solution();
            }
            Action::Visit(document) => self.visit(document),
            Action::Offer(input, suspect) => self.offer(&input, suspect),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::Edit(edit) => self.edit(edit),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Remark(remark) => self.remarks = vec![remark],
            Action::PickCase(case) => self.pick_case(case),
            Action::Play(playback) => self.play(playback),
            Action::Press(control, track) => self.press(control, track.timeline()),
            Action::Tick { from, to } if from == self.playback => self.play(to),
            Action::Tick { .. } => {}
            Action::Quiz(action) => self.quiz(action),
            Action::SetEditing(editing) => self.editing = editing,
            Action::Select(cell) => self.selected = cell,
            Action::PickCell(cell) => self.pick_cell(cell),
            Action::Compare(suspect) => self.compare(suspect),
            Action::WriteCode(code, entering) => self.write_code(code, entering),
            Action::EditorChanged { code, entering, count } => {
                self.editor_changes = count;
                self.write_code(code, entering);
            }
            Action::Rest => self.rest(),
            Action::UndoCleaning => self.undo_cleaning(),
            Action::ChooseLanguage(language) => self.choose_language(language),
            Action::MoveInputToEditor => {
                self.move_input_to_editor();
                self.open(View::Debug(Material::Code));
            }
            Action::NewSolution => self.new_solution(),
            Action::OpenSolution(id) => {
                self.open_solution_by_id(&id);
                self.stage_last_report();
            }
            Action::OpenVersion(version) => self.open_version(&version),
            Action::OpenCodeFiles(files) => {
                self.open(View::Debug(Material::Code));
                self.open_code_files(files);
            }
            Action::CloseGroup => self.group.clear(),
            Action::RestoreBackup(backup) => self.restore_backup(&backup),
            Action::Shelve(address, shelving) => self.shelve(address, shelving),
            Action::Store(event) => self.hear_from_store(event),
            Action::Tell(news) => self.tell(news),
            Action::Dismiss(news) => self.news.retain(|other| *other != news),
            Action::AcknowledgeEviction => self.saved.has_evicted = false,
            Action::Run => self.run(),
            Action::RunAs(problem) => self.run_as(problem),
            Action::Try => self.try_on_stage(),
            Action::Stop => self.judging.stop(),
            Action::OpenFault(report, index) => self.turn_to_fault(&report, index),
            Action::GiveHint(report) => self.give_hint(&report),
            Action::OpenModelSolution => self.open_model_solution(),
            Action::Finish(ticket, finished) => self.finish(&ticket, &finished),
            Action::TypeOutput(text) => self.type_output(text),
            Action::TypeSeriesOutput(input, text) => self.type_series_output(&input, text),
            Action::ResumeSeries => self.resume_series(),
            Action::ForgetOutputs => self.forget_outputs(),
            Action::TypePrints(text) => self.type_prints(text),
            Action::Configure(setting) => self.configure(setting),
            Action::Open(view) => self.open(view),
            Action::TurnTo(page) => self.page = page,
        }
        self.stage_what_was_found();
        if self.problem() != problem_before {
            self.follow_problem();
        }
        if matches!(self.view, View::Debug(_)) || self.editing {
            self.quiz = None;
        }
    }

    fn open(&mut self, view: View) {
        self.view = view;
        self.page = Page::Editor;
    }

    pub(super) fn compare(&mut self, suspect: Option<Suspect>) {
        self.compared = suspect;
        self.still = None;
        self.seeks_parting = suspect.is_some();
    }

    pub(super) fn pick_case(&mut self, case: usize) {
        let problem = self.problem();
        self.wanted_case = case;
        self.recent_problem = self.problem();
        if self.recent_problem != problem {
            self.compared = None;
        }
        self.selected = None;
        self.play(Playback::default());
        if self.quiz.is_some() {
            self.ask(0, None);
        }
    }
}
