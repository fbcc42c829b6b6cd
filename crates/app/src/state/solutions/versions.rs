//! The earlier versions of the open solution.

use std::rc::Rc;

use super::Program;
use super::desk::{Tie, is_worth_keeping};
use crate::library::{Address, Id, Item, Occasion, Version};
use crate::state::{News, State};

impl State {
    /// Latest first.
    pub fn versions(&self) -> Rc<Vec<Rc<Version>>> {
        self.library.versions(&self.desk.id)
    }

    /// The latest attempt that got a verdict.
    pub fn last_judged(&self) -> Option<Rc<Version>> {
        self.versions().iter().find(|version| version.summary.is_some()).cloned()
    }

    /// Keeps the editor's code, unless it is kept already for as good a reason.
    pub(in crate::state) fn keep_version(&mut self, occasion: Occasion) {
        let program = self.program();
        if !is_worth_keeping(&program.code) || self.open_solution().is_none() {
            return;
        }
        let is_kept = |version: &Rc<Version>| version.code == program.code && version.occasion >= occasion;
        if !self.versions().iter().any(is_kept) {
            self.add_version(&self.desk.id.clone(), &program, occasion);
        }
    }

    /// The user has paused with this code in the editor.
    pub(in crate::state) fn rest(&mut self) {
        if self.desk.is_written_here {
            self.keep_version(Occasion::Rested);
        }
    }

    /// Notes that the editor's code is being run, and gives the attempt's id.
    pub(in crate::state) fn begin_attempt(&mut self) -> Id {
        let program = self.program();
        if self.open_solution().is_none_or(|solution| solution.code != program.code) {
            self.store_desk();
        }
        if self.desk.tie == Tie::Following {
            self.desk.tie = Tie::Held;
        }
        self.mark_used();
        self.add_attempt(&self.desk.id.clone(), &program)
    }

    /// Running the same code again is the same attempt.
    pub(in crate::state) fn add_attempt(&mut self, solution: &Id, program: &Program) -> Id {
        let versions = self.library.versions(solution);
        let last = versions.iter().find(|version| version.occasion == Occasion::Run);
        match last {
            Some(last) if last.code == program.code && last.language == program.language => {
                self.library.put(Item::Version(Rc::new(Version { time: self.stamps.time(), ..(**last).clone() })));
                last.id.clone()
            }
            _ => self.add_version(solution, program, Occasion::Run),
        }
    }

    /// It takes the place of any version of the same code that was never run.
    fn add_version(&mut self, solution: &Id, program: &Program, occasion: Occasion) -> Id {
        for version in self.library.versions(solution).iter() {
            if version.code == program.code && version.occasion != Occasion::Run {
                self.library.remove(Address::Version { solution: solution.clone(), version: version.id.clone() });
            }
        }
        let id = self.stamps.id();
        self.library.put(Item::Version(Rc::new(Version {
            id: id.clone(),
            solution: solution.clone(),
            time: self.stamps.time(),
            code: program.code.clone(),
            language: program.language,
            occasion,
            summary: None,
        })));
        id
    }

    /// Puts an earlier version in the editor. The code that was there becomes a version too.
    pub(in crate::state) fn open_version(&mut self, version: &Version) {
        if version.solution != self.desk.id || version.code == self.desk.code {
            return;
        }
        self.news.retain(News::outlasts_an_edit);
        self.keep_version(Occasion::Replaced);
        self.put_code(version.code.clone());
        if self.desk.language() != version.language {
            self.choose_language(version.language);
        }
    }
}
