//! What is derived from the state by simulation.

use std::rc::Rc;

use dolligi_core::{Case, Cell, Comparison, Frame, Input, Moment, Suspect, Timeline};
use yew::prelude::*;

use crate::hooks::{Same, use_job};
use crate::state::State;

pub struct Run {
    pub input: Rc<Input>,
    timelines: Rc<Vec<Timeline>>,
    /// The index of the case on stage within `input`.
    pub case_index: usize,
    /// The first and last moments that may be shown.
    pub bounds: (Moment, Moment),
    pub frame: Rc<Frame>,
    pub wrong: Option<Wrong>,
}

/// A wrong rule's run beside the true one.
pub struct Wrong {
    pub suspect: Suspect,
    pub comparison: Rc<Comparison>,
    pub frame: Rc<Frame>,
    pub differences: Rc<[Cell]>,
}

impl Run {
    pub fn case(&self) -> &Case {
        &self.input.cases()[self.case_index]
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timelines[self.case_index]
    }

    pub fn answers(&self) -> Vec<i64> {
        self.timelines.iter().filter_map(Timeline::answer).collect()
    }

    pub fn is_at_start(&self) -> bool {
        self.frame.moment() <= self.bounds.0
    }

    pub fn is_at_end(&self) -> bool {
        self.frame.moment() >= self.bounds.1
    }

    pub fn next(&self) -> Option<Moment> {
        self.timeline().next(self.frame.moment()).filter(|_| !self.is_at_end())
    }

    pub fn previous(&self) -> Option<Moment> {
        self.timeline().previous(self.frame.moment()).filter(|_| !self.is_at_start())
    }
}

#[hook]
pub fn use_run(state: &State) -> Option<Rc<Run>> {
    let on_stage = state.on_stage().map(|(entry, case)| (Same(entry.input.clone()), case));
    let input = on_stage.as_ref().map(|(input, _)| input.clone());
    let timelines =
        use_job(input, |input| input.as_ref().map(|input| Timeline::of_cases(input.0.clone(), input.problem())));
    let comparison = use_job(on_stage.clone().zip(state.compared), |key| {
        key.as_ref().map(|((input, case), suspect)| Timeline::compare(input.0.clone(), *case, *suspect))
    });
    let key = (timelines.map(Same), comparison.map(Same), state.case, state.moment, state.order(), state.embed);
    let run = use_memo(key, |(timelines, comparison, _, moment, order, _)| {
        let (timelines, (input, case_index)) = (timelines.clone()?.0, on_stage?);
        let bounds = state.bounds(input.cases()[case_index].commands().len());
        let frame = Rc::new(timelines[case_index].frame((*moment).max(bounds.0).min(bounds.1), *order));
        let wrong = comparison.clone().zip(state.compared).map(|(Same(comparison), suspect)| {
            let beside = Rc::new(comparison.timeline.frame_beside(&frame));
            Wrong {
                suspect,
                comparison,
                differences: frame.shown().differences(beside.shown()).collect(),
                frame: beside,
            }
        });
        Some(Rc::new(Run { input: input.0, timelines, case_index, bounds, frame, wrong }))
    });
    (*run).clone()
}
