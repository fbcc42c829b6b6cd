//! This tab's working copy of one solution.

use std::rc::Rc;

use dolligi_core::Problem;
use dolligi_core::code::{self, Detection, Language};

use crate::library::{Id, Solution};
use crate::starters;

/// What a verdict is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub code: Rc<str>,
    pub language: Language,
    pub problem: Problem,
}

/// Why this solution is the open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tie {
    /// It is merely the problem's latest, and gives way when the problem changes.
    Following,
    /// It is another problem's, shown because this one has none. An edit makes a copy.
    Borrowed,
    /// The user opened, edited or ran it.
    Held,
}

#[derive(Clone)]
pub struct Desk {
    /// The library has a solution of this id once there is code worth keeping.
    pub id: Id,
    /// What the editor holds. While that is blank, the library still has the last real code.
    pub(super) code: Rc<str>,
    pub(super) chosen_language: Option<Language>,
    pub detection: Detection,
    pub(super) tie: Tie,
    /// It came with a link, and is no solution of the user's until they edit or run it.
    pub is_guest: bool,
    /// Whether this tab wrote the code that the library has.
    pub(super) is_written_here: bool,
}

impl Desk {
    pub(in crate::state) fn blank(id: Id) -> Self {
        Self {
            id,
            code: Rc::default(),
            chosen_language: None,
            detection: Detection::Unknown,
            tie: Tie::Following,
            is_guest: false,
            is_written_here: false,
        }
    }

    pub(super) fn of(solution: &Solution, tie: Tie) -> Self {
        Self {
            id: solution.cover.id.clone(),
            code: solution.code.clone(),
            chosen_language: solution.language,
            detection: code::detect(&solution.code),
            tie,
            is_guest: false,
            is_written_here: false,
        }
    }

    pub fn language(&self) -> Language {
        self.detection.language_in_force(self.chosen_language)
    }

    /// A choice of language lasts until the code is plainly in another.
    pub(super) fn set_code(&mut self, code: Rc<str>) {
        let detection = code::detect(&code);
        let overrules = |chosen: Language| match detection {
            Detection::Sure(detected) => detected != chosen,
            Detection::Likely(detected) => detected != chosen && !(detected.is_c_family() && chosen.is_c_family()),
            Detection::Foreign(_) | Detection::Unknown => false,
        };
        if detection.language() != self.detection.language() && self.chosen_language.is_some_and(overrules) {
            self.chosen_language = None;
        }
        // Half-typed code may look like nothing, and should not change its colours for that.
        if detection != Detection::Unknown {
            self.detection = detection;
        }
        self.code = code;
    }
}

/// Whether the user would miss this code.
pub(super) fn is_worth_keeping(code: &str) -> bool {
    !code.trim().is_empty() && !starters::is_starter(code)
}
