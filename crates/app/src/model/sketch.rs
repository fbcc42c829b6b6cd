//! The tiny run that illustrates a rule.

use std::iter::successors;
use std::rc::Rc;

use dolligi_core::{Frame, Moment, Order, Problem, Timeline, paste};

use crate::i18n::machines::ExplainedRule;

/// From the start to the phase that shows the rule.
pub fn frames(problem: Problem, rule: &ExplainedRule) -> Option<Vec<Frame>> {
    let input = paste::read(rule.input, None).ok()?.inputs.pop()?.input;
    let timeline = Timeline::of_cases(Rc::new(input), problem).finish().pop()?;
    let moments = successors(Some(Moment::default()), |&moment| timeline.next(moment));
    Some(moments.take(rule.phases + 1).map(|moment| timeline.frame(moment, Order::Scan)).collect())
}
