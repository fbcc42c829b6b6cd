//! What a Run may still put on stage.

use std::rc::Rc;

use dolligi_core::{Input, Problem};

use super::Content;
use crate::library::Id;
use crate::same::Same;

/// The stage, as a Run may still change it.
#[derive(Clone)]
pub(super) struct StageClaim {
    pub(super) solution: Id,
    /// What was on stage when Run was pressed.
    pub(super) content: Same<Content>,
    /// What the Run found, once it has ended.
    pub(super) found: Option<RunOutcome>,
}

#[derive(Clone)]
pub(super) struct RunOutcome {
    pub(super) code: Rc<str>,
    pub(super) problem: Problem,
    pub(super) counterexample: Option<Rc<Input>>,
}
