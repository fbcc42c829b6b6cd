//! What the page says differently of each machine. `gears` and `disks` each fill in one [`Words`].

use dolligi_core::machine::Stage;
use dolligi_core::{Command, Grid, Order, Problem, Step};

use crate::i18n::{Base, Lang, Text};

pub struct Words {
    /// The problem in a paragraph.
    pub task: Text,
    pub rules: fn(Problem) -> Vec<ExplainedRule>,
    /// How the words of the rules count indices.
    pub base_of_rules: Base,
    pub outline: fn(Order) -> &'static [OutlineLine],
    /// The name of the row with this number, from 1.
    pub row: fn(Lang, usize) -> String,
    pub command: fn(Lang, Command) -> String,
    /// The sentence for the starting state.
    pub start: fn(Lang, &Grid) -> String,
    /// The sentence for the phase in which rows turn.
    pub turn: fn(Lang, &Step) -> String,
    /// What predicting asks.
    pub question: Text,
    /// Follows a diagnosis that rests on very few outputs.
    pub may_be_chance: Text,
    pub how_to_edit: Text,
    pub add_row: Text,
    pub go_to_row: Text,
}

/// A rule, what people misread in it, and a tiny run whose first `phases` show it.
#[derive(Clone, Copy, PartialEq)]
pub struct ExplainedRule {
    pub stage: Stage,
    pub text: Text,
    pub pitfall: Text,
    pub input: &'static str,
    pub phases: usize,
}

/// A line of the algorithm, and when it is the current one.
pub type OutlineLine = (Cue, Text);

/// When a line of an outline is the current one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Start,
    Right,
    Left,
    Turn,
    Match,
    Erase,
    Average,
    Adjust,
    Never,
}

pub(super) const READ: OutlineLine = (Cue::Start, Text("read the starting state", "처음 상태를 읽는다"));
pub(super) const PRINT: OutlineLine = (Cue::Never, Text("print the answer", "답을 출력한다"));
