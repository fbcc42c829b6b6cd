//! Changes to the code in the editor. None of them may cost the user a program.

use std::rc::Rc;

use dolligi_core::code::{self, Language};
use dolligi_core::paste;
use serde::Deserialize;

use super::desk::{Desk, Tie, is_worth_keeping};
use crate::library::{Cover, Item, Occasion, Solution, Version};
use crate::splice::Splice;
use crate::state::{News, State};

/// How a change got into the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entering {
    Typed,
    Pasted,
    /// By undo or redo.
    Recalled,
}

impl State {
    pub(in crate::state) fn write_code(&mut self, code: Rc<str>, entering: Entering) {
        let old = self.program().code;
        if code == old {
            return;
        }
        self.news.retain(News::outlasts_an_edit);
        if entering == Entering::Pasted && is_input(&code) {
            self.replace_input(code, 0);
            return self.tell(News::MovedToInput);
        }
        self.compare(None);
        let code = if entering == Entering::Pasted { self.cleaned(code) } else { code };
        if entering != Entering::Typed && self.turn_to_other_program(&code) {
            return;
        }
        if self.desk.tie == Tie::Borrowed {
            self.desk.id = self.stamps.id();
            self.desk.code = Rc::default();
        }

        let splice = Splice::between(&old, &code);
        let is_sweeping = !splice.is_keystroke() && splice.removed * 2 > old.len();
        if is_sweeping && entering != Entering::Recalled {
            self.keep_version(Occasion::Replaced);
        } else if entering == Entering::Pasted || !self.desk.is_written_here {
            self.keep_version(Occasion::Rested);
        }
        self.put_code(code);
    }

    pub(in crate::state) fn choose_language(&mut self, language: Language) {
        self.desk.chosen_language = Some(language);
        if let Some(solution) = self.open_solution() {
            self.library.put(Item::Solution(Rc::new(Solution { language: Some(language), ..(*solution).clone() })));
        }
    }

    /// Takes back the mending of the last paste.
    pub(in crate::state) fn undo_cleaning(&mut self) {
        let pasted = self.news.iter().find_map(|news| match news {
            News::Cleaned { pasted, .. } => Some(pasted.clone()),
            _ => None,
        });
        if let Some(pasted) = pasted {
            self.news.retain(News::outlasts_an_edit);
            self.put_code(pasted);
        }
    }

    /// Takes off what copying from a blog adds, and says so.
    pub(super) fn cleaned(&mut self, pasted: Rc<str>) -> Rc<str> {
        let cleaned = code::clean(&pasted);
        if cleaned.mends.is_empty() {
            return pasted;
        }
        self.tell(News::Cleaned { mends: cleaned.mends, pasted });
        cleaned.code.into()
    }

    /// A different program is another solution, and the open one stays as it was. Says whether this is one.
    fn turn_to_other_program(&mut self, code: &Rc<str>) -> bool {
        let Some(left) = self.open_solution() else { return false };
        if !is_worth_keeping(code) || !code::is_another_program(&left.code, code) {
            return false;
        }
        match self.library.solutions().find(|solution| solution.code == *code) {
            Some(twin) => self.take_up(&twin),
            None => {
                self.desk.id = self.stamps.id();
                self.put_code(code.clone());
                self.tell(News::KeptBoth(left.cover.id.clone()));
            }
        }
        true
    }

    /// Puts code in the editor, and in the library if it is worth keeping.
    pub(super) fn put_code(&mut self, code: Rc<str>) {
        self.desk.set_code(code);
        self.desk.tie = Tie::Held;
        if is_worth_keeping(&self.desk.code) {
            self.store_desk();
        }
    }

    pub(super) fn store_desk(&mut self) {
        let now = self.stamps.time();
        let code = self.program().code;
        let language = self.desk.chosen_language;
        match self.open_solution() {
            Some(stored) => {
                let cover = Cover { changed: now, used: now, ..stored.cover.clone() };
                self.library.put(Item::Solution(Rc::new(Solution { cover, code, language, ..(*stored).clone() })));
            }
            None => {
                let cover = Cover::new(self.desk.id.clone(), now);
                self.library.file_solution(Solution { cover, code, language, problem: self.problem(), standing: None });
            }
        }
        self.desk.is_guest = false;
        self.desk.is_written_here = true;
    }

    /// Another tab has written the open solution, which was `before` until now. If that code was written here,
    /// this tab goes on with it as a copy. If not, it shows the new code.
    pub(in crate::state) fn meet_other_tabs_solution(&mut self, before: &Solution) {
        match self.open_solution() {
            Some(now) if now.cover.is_deleted => self.close_solution(),
            None => self.close_solution(),
            Some(now) if now.code == before.code => {}
            Some(_) if self.desk.is_written_here => self.go_on_with_copy(before),
            Some(now) => self.desk = Desk::of(&now, self.desk.tie),
        }
    }

    fn go_on_with_copy(&mut self, original: &Solution) {
        let id = self.stamps.id();
        let versions = self.library.versions(&original.cover.id);
        for attempt in versions.iter().filter(|version| version.occasion == Occasion::Run) {
            self.library.put(Item::Version(Rc::new(Version { solution: id.clone(), ..(**attempt).clone() })));
        }
        let mut copy = original.clone();
        copy.cover.id = id.clone();
        self.library.file_solution(copy);
        self.judging.hand_over(&original.cover.id, &id);
        self.desk.id = id;
        self.tell(News::Forked(original.cover.id.clone()));
    }
}

fn is_input(text: &str) -> bool {
    !code::looks_like_code(text) && paste::read(text, None).is_ok_and(|reading| !reading.inputs.is_empty())
}
