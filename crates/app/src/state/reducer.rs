//! How each action changes the state.

use std::rc::Rc;

use dolligi_core::diagnose::{Observation, read_output};
use dolligi_core::{Edit, Input, Moment, Problem, Suspect};
use yew::Reducible;

use super::{Action, Content, Document, Field, Remark, State};
use crate::examples::{EXAMPLES, Example};
use crate::scene::Camera;

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let changes_nothing = match &action {
            Action::Point(cell) => *cell == self.pointed,
            Action::Resize(size) => *size == self.viewport,
            // A browser may report one paste once for each of its lines.
            Action::Type(Field::Input, text) => *text == self.document.text,
            _ => false,
        };
        if changes_nothing {
            return self;
        }
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        Rc::new(state)
    }
}

impl State {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Type(Field::Input, text) => self.retype(text),
            Action::Type(Field::Answer, text) => self.stored.work.answer = text,
            Action::Type(Field::Prints, text) => self.stored.work.prints = text,
            Action::Type(Field::Code, text) => self.stored.work.code = text,
            Action::Choose(problem) => self.choose(problem),
            Action::Visit(document) => self.visit(document),
            Action::VisitCounterexample(input, suspect) => self.visit_counterexample(&input, suspect),
            Action::OpenLink(fragment) => self.open_link(&fragment),
            Action::RestoreDraft => self.restore_draft(),
            Action::Edit(edit) => self.edit(edit),
            Action::Undo => self.travel(true),
            Action::Redo => self.travel(false),
            Action::Remark(remark) => self.remarks = vec![remark],
            Action::PickCase(case) => self.pick_case(case),
            Action::Seek(moment) => self.go(moment, false, false),
            Action::Show { moment, moving, playing } => self.go(moment, moving, playing),
            Action::Mark(moment, cells) => {
                self.go(moment, false, false);
                self.marks = Some(cells);
            }
            Action::Pause => self.playing = false,
            Action::Settle => self.moving = false,
            Action::Look(camera) => self.camera = camera,
            Action::Resize(viewport) => self.viewport = viewport,
            Action::Point(cell) => self.pointed = cell,
            Action::Select(cell) => self.selected = Some(cell),
            Action::Compare(suspect) => (self.compared, self.seeks_parting) = (suspect, suspect.is_some()),
            Action::FoundParting(command) => {
                self.seeks_parting = false;
                self.go(Moment::after(command.unwrap_or(0)), false, false);
            }
            Action::Observe(observation) => self.observe(observation),
            Action::ForgetObservations => (self.observations, self.stored.work.answer) = Default::default(),
            Action::Configure(settings) => self.stored.settings = settings,
            Action::SetLanguage(lang) => (self.lang, self.stored.settings.language) = (lang, Some(lang)),
            Action::OpenTab(tab) => self.tab = tab,
            Action::Share(open) => self.sharing = open,
            Action::Help(open) => self.helping = open,
        }
    }

    fn go(&mut self, moment: Moment, moving: bool, playing: bool) {
        (self.moment, self.moving, self.playing, self.marks) = (moment, moving, playing, None);
        if self.problem().has_gears() {
            // A gear train follows the action again.
            self.camera.centre = None;
        }
    }

    fn pick_case(&mut self, case: usize) {
        let problem = self.problem();
        self.case = case.min(self.content.cases().count().saturating_sub(1));
        (self.camera, self.pointed, self.selected) = (Camera::default(), None, None);
        self.recent_problem = self.problem();
        self.compared = self.compared.filter(|_| self.problem() == problem);
        self.go(Moment::default(), false, false);
    }

    /// Puts a document on stage, at its start.
    fn show(&mut self, document: Document, content: Content) {
        (self.document, self.content) = (document, Rc::new(content));
        (self.link_error, self.compared, self.seeks_parting) = (None, None, false);
        self.remarks.clear();
        self.pick_case(0);
    }

    pub(super) fn visit(&mut self, document: Document) {
        if document != self.document {
            self.history.record(&self.document, false);
        }
        let content = Content::read(&document);
        self.show(document, content);
    }

    /// Makes a document the draft. A draft that was hidden behind a link is set aside, not lost.
    fn commit(&mut self, document: Document, content: Content) {
        let was_hidden = self.hides_draft();
        let displaced = self.stored.drafts.current.replace(document.clone());
        if let Some(displaced) = displaced.filter(|draft| was_hidden && draft.text != document.text) {
            self.stored.drafts.earlier = Some(displaced);
        }
        self.show(document, content);
    }

    fn retype(&mut self, text: Rc<str>) {
        self.history.record(&self.document, text.len().abs_diff(self.document.text.len()) == 1);
        let mut document = Document { text, chosen: self.document.chosen };
        let mut content = Content::read(&document);
        if content.error.is_some() && document.chosen.is_some() {
            let detected = Document { chosen: None, ..document.clone() };
            let other = Content::read(&detected);
            if other.error.is_none() {
                (document, content) = (detected, other);
            }
        }
        self.commit(document, content);
    }

    fn choose(&mut self, chosen: Option<Problem>) {
        let document = Document { chosen, ..self.document.clone() };
        let content = Content::read(&document);
        let is_draft = self.stored.drafts.current.as_ref() == Some(&self.document);
        let is_example = EXAMPLES.iter().any(|example| example.document().text == document.text);
        self.history.record(&self.document, false);
        match chosen {
            Some(problem) if is_example && !is_draft && content.error.is_some() => {
                let example = Example::of(problem).document();
                self.show(example.clone(), Content::read(&example));
            }
            _ if is_draft => self.commit(document, content),
            _ => self.show(document, content),
        }
    }

    fn travel(&mut self, back: bool) {
        let document = if back { self.history.undo(&self.document) } else { self.history.redo(&self.document) };
        if let Some(document) = document {
            let (case, content) = (self.case, Content::read(&document));
            self.commit(document, content);
            self.pick_case(case);
        }
    }

    fn restore_draft(&mut self) {
        let is_hidden = self.hides_draft();
        let drafts = &mut self.stored.drafts;
        if !is_hidden && drafts.earlier.is_some() {
            std::mem::swap(&mut drafts.current, &mut drafts.earlier);
        }
        if let Some(draft) = drafts.current.clone() {
            self.visit(draft);
        }
    }

    fn edit(&mut self, edit: Edit) {
        let Some((entry, index)) = self.on_stage() else { return };
        let edited = match entry.input.edited(index, edit) {
            Ok(edited) => edited,
            Err(limit) => return self.remarks = vec![Remark::Refused(limit)],
        };
        let [before, after] = [&*entry.input, &edited].map(|input| input.cases()[index].commands().len());
        let changed_problem = edited.problem() != entry.input.problem();
        let document = Document {
            text: entry.pasted.rewrite(&self.document.text, &edited).into(),
            chosen: self.document.chosen.filter(|_| !changed_problem),
        };
        let (case, camera, content) = (self.case, self.camera, Content::read(&document));
        self.history.record(&self.document, false);
        self.commit(document, content);
        self.pick_case(case);
        self.camera = camera;
        self.remarks.extend(changed_problem.then_some(Remark::BecameGearsMany));
        match edit {
            Edit::RemoveRow(_) if after < before => self.remarks.push(Remark::DroppedCommands(before - after)),
            Edit::Append(_) if self.problem().has_gears() => self.go(Moment::after(after), true, false),
            Edit::Append(_) => self.go(Moment { step: before, phase: 1 }, true, false),
            Edit::Replace(command, _) => self.go(Moment::after(command + 1), false, false),
            _ => {}
        }
    }

    /// The typed answer was for the input that is leaving the stage, so it is kept with that input.
    fn visit_counterexample(&mut self, input: &Input, suspect: Option<Suspect>) {
        let on_stage = self.on_stage().map(|(entry, _)| entry.input.clone());
        if let Some((Ok(output), input)) = on_stage.map(|input| (read_output(&self.stored.work.answer, &input), input))
        {
            self.observe(Observation { input, output });
            self.stored.work.answer = Rc::default();
        }
        self.visit(Document::of(input.problem(), &input.to_string()));
        self.apply(Action::Compare(suspect));
    }

    fn observe(&mut self, observation: Observation) {
        let observations = Rc::make_mut(&mut self.observations);
        observations.retain(|earlier| earlier.input != observation.input);
        observations.push(observation);
    }
}
