//! The user's solutions, one for each problem.

use std::rc::Rc;

use dolligi_core::Problem;
use dolligi_core::solution::Language;

use super::saved::{Key, Kind, Record, fingerprint};
use super::{Document, State};
use crate::examples::Example;
use crate::starters;

/// What a verdict is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub code: Rc<str>,
    pub language: Language,
    pub problem: Problem,
}

fn is_blank(record: &Record) -> bool {
    record.text.trim().is_empty()
}

fn chosen_language(record: &Record) -> Option<Language> {
    Language::from_id(record.language.as_deref()?)
}

impl State {
    /// The problem's own code. While it has none, the latest of any problem carries over.
    fn code_record(&self) -> Record {
        let own = self.saved.get(Kind::Code, self.problem().id()).filter(|own| !is_blank(own));
        let latest = self.saved.all(Kind::Code).next().map(|(_, record)| record);
        own.or(latest).map(|record| (**record).clone()).unwrap_or_default()
    }

    pub fn program(&self) -> Program {
        let (record, problem) = (self.code_record(), self.problem());
        let language = chosen_language(&record).or_else(|| Language::detect(&record.text)).unwrap_or(Language::Python);
        // An untouched starter follows the problem and the language.
        let code = if starters::is_starter(&record.text) {
            starters::starter(language.into(), problem).into()
        } else {
            record.text
        };
        Program { code, language, problem }
    }

    pub fn has_earlier_code(&self) -> bool {
        self.saved.get(Kind::EarlierCode, self.problem().id()).is_some()
    }

    pub(super) fn type_code(&mut self, code: Rc<str>) {
        let old = self.code_record();
        // A choice of language lasts until the code is plainly in another.
        let detected = Language::detect(&code);
        let language = old.language.filter(|_| detected.is_none() || detected == Language::detect(&old.text));
        self.put_code(self.problem(), Record { language, ..Record::of(code) });
        self.compare(None);
    }

    pub(super) fn choose_language(&mut self, language: Language) {
        self.put_code(self.problem(), Record { language: Some(language.id().to_owned()), ..self.code_record() });
    }

    pub(super) fn move_input_to_editor(&mut self) {
        let code = self.document.text.clone();
        self.undo();
        if self.document.text == code || self.on_stage().is_none() {
            self.visit(Document::example(Example::of(self.problem())));
        }
        self.saved.remove(Key::new(Kind::Draft, &fingerprint(&code)));
        self.displace_code(Record::of(code));
    }

    pub(super) fn switch_with_code(&mut self, problem: Problem) {
        let code = self.code_record();
        self.choose(Some(problem));
        if self.on_stage().is_none() {
            // The choice is not for the user's own input, which it does not fit.
            self.undo();
            self.visit(Document::offered(problem, Example::of(problem).text));
        }
        self.displace_code(code);
    }

    pub(super) fn restore_earlier_code(&mut self) {
        let key = Key::new(Kind::EarlierCode, self.problem().id());
        if let Some(earlier) = self.saved.get(key.kind, &key.id).cloned() {
            self.saved.remove(key);
            self.displace_code((*earlier).clone());
        }
    }

    /// Replaces the problem's code other than by typing, and keeps what was there.
    fn displace_code(&mut self, code: Record) {
        let problem = self.problem();
        let old = self.saved.get(Kind::Code, problem.id()).filter(|old| !is_blank(old) && old.text != code.text);
        if let Some(old) = old.cloned() {
            self.saved.put(Key::new(Kind::EarlierCode, problem.id()), (*old).clone());
        }
        self.put_code(problem, code);
    }

    fn put_code(&mut self, problem: Problem, code: Record) {
        self.saved.put(Key::new(Kind::Code, problem.id()), code);
    }
}
