//! The things that the library holds, in the form in which they are stored. `docs/storage.md` defines it.

use std::rc::Rc;

use dolligi_core::Problem;
use dolligi_core::code::{self, Language};
use dolligi_core::judge::Verdict;
use dolligi_core::machine::Stage;
use serde::{Deserialize, Serialize};

use super::{Id, Time, problem_id};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Item {
    Solution(Rc<Solution>),
    Version(Rc<Version>),
    Draft(Rc<Draft>),
}

/// What solutions and drafts have in common.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub id: Id,
    /// Given by the user or by a file. Without one, the page names it after its kind.
    pub name: Option<String>,
    /// Tells apart those that would have the same name. The first is 1.
    pub number: u32,
    /// When its text last changed.
    pub changed: Time,
    /// When it was last opened or changed. Lists are in this order.
    pub used: Time,
    /// A deleted one can be restored until it is removed for good.
    pub is_deleted: bool,
}

impl Cover {
    pub fn new(id: Id, now: Time) -> Self {
        Self { id, name: None, number: 1, changed: now, used: now, is_deleted: false }
    }
}

/// A program of the user's, as it stands now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    #[serde(flatten)]
    pub cover: Cover,
    pub code: Rc<str>,
    #[serde(with = "problem_id")]
    pub problem: Problem,
    /// The language that the user chose. Without one, it is detected.
    pub language: Option<Language>,
    /// That of its last attempt.
    pub standing: Option<Standing>,
}

impl Solution {
    pub fn language_in_force(&self) -> Language {
        code::detect(&self.code).language_in_force(self.language)
    }
}

/// An input of the user's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(flatten)]
    pub cover: Cover,
    pub text: Rc<str>,
    /// The problem that the user chose for it. Without one, it is detected.
    #[serde(default, with = "problem_id::optional")]
    pub problem: Option<Problem>,
}

/// The code that a solution once had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub id: Id,
    pub solution: Id,
    pub time: Time,
    pub code: Rc<str>,
    pub language: Language,
    pub occasion: Occasion,
    /// What came of running it, if that ended in a verdict.
    pub summary: Option<Summary>,
}

/// Why a version was kept. Each is a stronger reason than the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Occasion {
    /// The user paused while editing.
    Rested,
    /// Much of it was then deleted or written over at once.
    Replaced,
    /// It was run, which makes it an attempt.
    Run,
}

/// As much of a result as a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub verdict: Verdict,
    /// A judge would reject the code, whatever its logic.
    pub has_blocker: bool,
}

impl Standing {
    /// Whether its logic was right.
    pub fn has_passed(self) -> bool {
        self.verdict == Verdict::Passed
    }
}

/// As much of a result as outlasts the visit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(flatten)]
    pub standing: Standing,
    /// The problem that was tested.
    #[serde(with = "problem_id")]
    pub problem: Problem,
    pub counterexample: Option<Rc<str>>,
    /// The lines to look at, best first.
    pub lines: Vec<usize>,
    pub reason: Option<Sentence>,
    /// The right output for the counterexample, and the program's.
    #[serde(default)]
    pub expected: String,
    #[serde(default)]
    pub got: String,
    #[serde(default)]
    pub faults: Vec<FaultNote>,
    #[serde(default)]
    pub slowest_milliseconds: Option<u64>,
}

impl Summary {
    /// In the order in which they run.
    pub fn broken_stages(&self) -> impl Iterator<Item = Stage> {
        let stages = self.problem.machine().stages().iter().copied();
        stages.filter(|stage| self.faults.iter().any(|fault| fault.stage == stage.id()))
    }
}

/// A rule that an attempt broke.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FaultNote {
    /// The stage's id.
    pub stage: String,
    pub sentence: Sentence,
    pub lines: Vec<usize>,
    pub picture: Option<FaultPicture>,
}

/// What it takes to draw the moment that proves a fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FaultPicture {
    pub input: String,
    /// As in a link's `board`.
    pub board: String,
}

/// The same words in both of the page's languages, since the user may switch later.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    pub en: String,
    pub ko: String,
}
