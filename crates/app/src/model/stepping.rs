//! The place in the learner's own program that is being looked at.

use std::rc::Rc;

use dolligi_core::judge::Verdict;
use dolligi_core::replay::Replay;
use dolligi_core::{Cell, Frame, Moment};
use yew::prelude::*;

use super::results::Results;
use crate::same::Same;
use crate::state::{Action, Material, State, View};

/// A recorded run of the input on stage, and where the user is in it.
#[derive(Clone, PartialEq)]
pub struct Stepping {
    pub replay: Same<Replay>,
    /// Which of its boards is shown.
    pub board: usize,
    /// The true moments, each with the step that ends it in the program.
    pub stages: Rc<[(Moment, usize)]>,
    /// Whether the run ended in anything but the right answer.
    pub has_failed: bool,
    bookmark: Option<Bookmark>,
    moment: Moment,
    pub go_to: Callback<usize>,
    pub choose_board: Callback<usize>,
}

/// A step that the user went to, and the true moment beside it. Playing the true run leaves it.
#[derive(Clone, Copy, PartialEq)]
struct Bookmark {
    moment: Moment,
    step: usize,
}

/// What stands beside the true run at one moment.
pub struct Counterpart {
    pub frame: Rc<Frame>,
    pub differences: Rc<[Cell]>,
}

impl Stepping {
    fn stage_at(&self, moment: Moment) -> Option<usize> {
        let &(last, _) = self.stages.last()?;
        if moment > last {
            return None;
        }
        self.stages.iter().rposition(|&(stage, _)| stage <= moment)
    }

    fn step_at(&self, moment: Moment) -> Option<usize> {
        match self.bookmark {
            Some(bookmark) if bookmark.moment == moment => Some(bookmark.step),
            _ => Some(self.stages[self.stage_at(moment)?].1),
        }
    }

    /// The step shown. Where the program's run has no counterpart of the true moment, its last.
    pub fn step(&self) -> usize {
        self.step_at(self.moment).unwrap_or(self.replay.recording.last_step())
    }

    /// The line that has just run.
    pub fn line(&self) -> Option<usize> {
        self.replay.recording.line(self.step())
    }

    /// What tells one picture of it from another.
    pub(super) fn picture(&self) -> (usize, usize) {
        (self.board, self.step())
    }

    /// Whether the user has begun to step through the program.
    pub fn has_begun(&self) -> bool {
        self.bookmark.is_some()
    }

    /// Cells are marked only where both sides are at the same point.
    pub(super) fn beside(&self, truth: &Frame) -> Option<Counterpart> {
        let step = self.step_at(truth.moment())?;
        let is_level = |&stage: &usize| self.stages[stage] == (truth.moment(), step) && self.board == 0;
        let level_stage = self.stage_at(truth.moment()).filter(is_level);
        let earlier = level_stage.and_then(|stage| Some(self.stages[stage.checked_sub(1)?].1));
        let frame = self.replay.frame(self.board, earlier, step, truth)?;
        let differences = match level_stage {
            Some(_) => truth.shown().differences(frame.shown()).collect(),
            None => Rc::default(),
        };
        Some(Counterpart { differences, frame: Rc::new(frame) })
    }
}

/// What the user has chosen in one replay.
#[derive(Clone, PartialEq)]
struct Choices {
    replay: Same<Replay>,
    board: usize,
    bookmark: Option<Bookmark>,
}

#[hook]
pub(super) fn use_stepping(state: &State, results: &Results, dispatch: &Callback<Action>) -> Option<Stepping> {
    let kept = use_state_eq(|| None::<Choices>);
    let on_stage = if state.view == View::Debug(Material::Code) { state.on_stage() } else { None };
    let is_on_stage = |replay: &&Rc<Replay>| on_stage.is_some_and(|(entry, _)| entry.input == replay.input);
    let replay = results.replay().filter(is_on_stage).cloned().map(Same);
    use_wrong_case(replay.clone(), state, dispatch);

    let replay = replay?;
    let (_, case) = on_stage?;
    let choices = match &*kept {
        Some(choices) if choices.replay == replay => choices.clone(),
        _ => Choices { replay: replay.clone(), board: 0, bookmark: None },
    };
    let stages: Rc<[_]> = replay.stages(case).into();
    let moment = state.playback.moment;
    let go_to = {
        let kept = kept.clone();
        let choices = choices.clone();
        let stages = stages.clone();
        dispatch.reform(move |step| {
            // The true run shows what the program is working towards.
            let ahead = stages.iter().find(|&&(_, end)| end >= step).or(stages.last());
            let moment = ahead.map_or(moment, |&(moment, _)| moment);
            kept.set(Some(Choices { bookmark: Some(Bookmark { moment, step }), ..choices.clone() }));
            Action::seek(moment)
        })
    };
    let Choices { board, bookmark, .. } = choices;
    let choose_board = Callback::from(move |board| kept.set(Some(Choices { board, ..choices.clone() })));
    let has_failed = results.tried().is_none_or(|trial| trial.verdict != Verdict::Passed);
    Some(Stepping { replay, board, stages, has_failed, bookmark, moment, go_to, choose_board })
}

/// Of several cases, a new replay opens on the one that goes wrong.
#[hook]
fn use_wrong_case(replay: Option<Same<Replay>>, state: &State, dispatch: &Callback<Action>) {
    let case = state.on_stage().map_or(0, |(_, case)| case);
    let first_case = state.case() - case;
    let dispatch = dispatch.clone();
    use_effect_with(replay, move |replay| {
        if let Some(divergence) = replay.as_ref().and_then(|replay| replay.divergence.as_ref())
            && divergence.case != case
        {
            dispatch.emit(Action::PickCase(first_case + divergence.case));
        }
    });
}
