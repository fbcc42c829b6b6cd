use super::fault::{BlamedLine, Fault};
use super::lab::LineStages;
use super::notebook::{Diagnosed, Experiment, Observation};
use crate::code::Outline;
use crate::replay::{Layout, Replay};
use crate::runner::Ending;
#[allow(dead_code)]
pub(super) struct Charge<'a> {
    pub(super) fault: &'a Diagnosed,
    pub(super) seen: &'a Observation,
    pub(super) experiments: &'a [std::rc::Rc<Experiment>],
    pub(super) line_stages: &'a LineStages,
}
pub(super) fn lines(_: &Outline, _: &Replay, _: &Layout, _: &Charge) -> Vec<BlamedLine> {
    Vec::new()
}
pub(super) fn lines_of_divergence(_: &Outline, _: &Replay, _: &Layout) -> Vec<BlamedLine> {
    Vec::new()
}
pub(super) fn stop_in_reading(_: Option<&Outline>, _: &Ending, _: Option<&Replay>) -> Option<Fault> {
    None
}
pub(crate) fn last_print(_: &Outline, _: &Replay) -> Option<usize> {
    None
}
