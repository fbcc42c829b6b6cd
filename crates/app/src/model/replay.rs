//! The place in the learner's own program that is being looked at.

use std::rc::Rc;

use dolligi_core::follow::Following;
use dolligi_core::{Frame, Moment};
use yew::prelude::*;

use super::Counterpart;
use super::Results;
use crate::same::Same;
use crate::state::{Action, Material, State, View};

/// A followed run of the input on stage.
#[derive(Clone, PartialEq)]
pub struct Replay {
    pub following: Same<Following>,
    /// Which of its boards is shown.
    pub board: usize,
    /// The true moments, each with the step that ends it in the program.
    pub stages: Rc<[(Moment, usize)]>,
    /// A step that the user went to, and the true moment beside it. Playing the true run leaves it.
    cursor: Option<(Moment, usize)>,
    moment: Moment,
    pub go_to: Callback<usize>,
    pub choose_board: Callback<usize>,
}

impl Replay {
    fn stage_at(&self, moment: Moment) -> Option<usize> {
        let is_reached = self.stages.last().is_some_and(|last| moment <= last.0);
        self.stages.iter().rposition(|stage| stage.0 <= moment).filter(|_| is_reached)
    }

    fn step_at(&self, moment: Moment) -> Option<usize> {
        let cursor = self.cursor.filter(|cursor| cursor.0 == moment).map(|cursor| cursor.1);
        cursor.or_else(|| Some(self.stages[self.stage_at(moment)?].1))
    }

    /// The step shown. Where the program's run has no counterpart of the true moment, its last.
    pub fn step(&self) -> usize {
        self.step_at(self.moment).unwrap_or(self.following.recording.last_step())
    }

    /// What tells one picture of it from another.
    pub(super) fn picture(&self) -> (usize, usize) {
        (self.board, self.step())
    }

    /// Whether the user has begun to step through the program.
    pub fn is_stepping(&self) -> bool {
        self.cursor.is_some()
    }

    /// Cells are marked only where both sides are at the same point.
    pub(super) fn beside(&self, truth: &Frame) -> Option<Counterpart> {
        let (step, stage) = (self.step_at(truth.moment())?, self.stage_at(truth.moment()));
        let level = stage.filter(|&stage| self.stages[stage] == (truth.moment(), step) && self.board == 0);
        let earlier = level.and_then(|stage| Some(self.stages[stage.checked_sub(1)?].1));
        let frame = self.following.frame(self.board, earlier, step, truth)?;
        let differences = truth.shown().differences(frame.shown()).filter(|_| level.is_some()).collect();
        Some(Counterpart { differences, frame: Rc::new(frame) })
    }
}

#[derive(Clone, PartialEq)]
struct Place {
    following: Same<Following>,
    board: usize,
    cursor: Option<(Moment, usize)>,
}

#[hook]
pub(super) fn use_replay(state: &State, results: &Results, dispatch: &Callback<Action>) -> Option<Replay> {
    let kept = use_state_eq(|| None::<Place>);
    let (entry, case) = state.on_stage().filter(|_| state.view == View::Debug(Material::Code))?;
    let following = Same(
        results
            .following()
            .filter(|following| following.input == entry.input && following.recording.line(0).is_some())?
            .clone(),
    );
    let fresh = Place { following: following.clone(), board: 0, cursor: None };
    let place = (*kept).clone().filter(|place| place.following == following).unwrap_or(fresh);
    let (stages, moment): (Rc<[_]>, _) = (following.stages(case).into(), state.playback.moment);
    let go_to = {
        let (kept, place, stages, dispatch) = (kept.clone(), place.clone(), stages.clone(), dispatch.clone());
        Callback::from(move |step| {
            // The true run shows what the program is working towards.
            let moment = stages.iter().find(|stage| stage.1 >= step).or(stages.last()).map_or(moment, |stage| stage.0);
            kept.set(Some(Place { cursor: Some((moment, step)), ..place.clone() }));
            dispatch.emit(Action::seek(moment));
        })
    };
    let (board, cursor) = (place.board, place.cursor);
    let choose_board = Callback::from(move |board| kept.set(Some(Place { board, ..place.clone() })));
    Some(Replay { following, board, stages, cursor, moment, go_to, choose_board })
}
