//! What the page knows about a report that the report does not.

use std::rc::Rc;

use dolligi_core::Input;
use yew::prelude::*;

use crate::library::Version;
use crate::model::Timing;
use crate::scene::Viewpoint;
use crate::state::Degree;

pub struct Situation<'a> {
    pub on_stage: Option<&'a Rc<Input>>,
    /// Whether a later Try is shown too. Its run is then the one that is replayed.
    pub has_trial: bool,
    pub open_fault: usize,
    pub degree: Degree,
    pub hints_by_degrees: bool,
    pub viewpoint: Viewpoint,
    /// The solution's versions, the latest first.
    pub versions: Rc<Vec<Rc<Version>>>,
    pub timing: Timing,
    /// The offer of a fix.
    pub fix: Html,
}
