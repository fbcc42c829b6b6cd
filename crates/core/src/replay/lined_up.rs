//! A program's recorded run, lined up with the true one.

use std::rc::Rc;

use super::board::Board;
use super::divergence::ReplayDivergence;
use super::naming::Naming;
use super::recording::Recording;
use super::rotation::turns_between;
use crate::machine::Machine;
use crate::{Frame, Grid, Input, Moment, Phase, Step};

/// A true state, and where the program's board equals it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Milestone {
    pub(super) case: usize,
    pub(super) moment: Moment,
    /// The index among the board's states.
    pub(super) state: usize,
}

/// A run of the program on one input, to be stepped through.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Replay {
    pub input: Rc<Input>,
    pub recording: Recording,
    /// The variables that hold the board. All that is said is about the first. Empty if none was found.
    pub boards: Vec<Board>,
    /// Where it first goes wrong, if that is known.
    pub divergence: Option<ReplayDivergence>,
    /// How the program indexes its board.
    pub naming: Naming,
    pub(super) milestones: Vec<Milestone>,
}

/// The true states that a board passes, up to the first that it misses.
fn milestones(input: &Input, board: &Board) -> Vec<Milestone> {
    let shows_the_turn_apart = match input.problem.machine() {
        Machine::Gears => false,
        Machine::Disks => true,
    };
    let mut milestones = Vec::new();
    let mut state = 0;
    for (case, given) in input.cases.iter().enumerate() {
        let Some(start) = board.find(&given.start, state) else { return milestones };
        state = start;
        milestones.push(Milestone { case, moment: Moment::default(), state });
        for (index, step) in input.true_steps(case).iter().enumerate() {
            let turned = if shows_the_turn_apart { board.find(&step.turned, state) } else { None };
            let after_turning = turned.and_then(|turned| board.find(&step.after, turned));
            let after = after_turning.or_else(|| board.find(&step.after, state));
            if let Some(turned) = turned
                && after.is_none_or(|after| turned <= after)
            {
                milestones.push(Milestone { case, moment: Moment { step: index, phase: 1 }, state: turned });
            }
            let Some(after) = after else { return milestones };
            state = after;
            milestones.push(Milestone { case, moment: Moment::after(index + 1), state });
        }
    }
    milestones
}

impl Replay {
    pub(crate) fn new(input: Rc<Input>, recording: Recording, boards: Vec<Board>, naming: Naming) -> Self {
        let milestones = boards.first().map(|board| milestones(&input, board)).unwrap_or_default();
        Self { input, recording, boards, divergence: None, naming, milestones }
    }

    /// The same run with no claim about a board.
    pub(crate) fn without_board(&self) -> Self {
        Self::new(self.input.clone(), self.recording.clone(), Vec::new(), Naming::PLAIN)
    }

    /// The line that ran last: where a program crashed, or was when its recording was cut.
    pub fn stopped_line(&self) -> Option<usize> {
        self.recording.line(self.recording.last_begun())
    }

    /// Whether the board passes the true state after every command.
    pub fn is_right_throughout(&self) -> bool {
        let last_case = self.input.cases.len() - 1;
        let end = Moment::after(self.input.cases[last_case].commands.len());
        self.milestones.last().is_some_and(|last| last.case == last_case && last.moment == end)
    }

    /// For each stage of a case up to the divergence: the true moment, and the step that ends it in the program.
    pub fn stages(&self, case: usize) -> Vec<(Moment, usize)> {
        let Some(board) = self.boards.first() else { return Vec::new() };
        let mut stages = Vec::new();
        for milestone in self.milestones.iter().filter(|milestone| milestone.case == case) {
            let is_before = |wrong: &ReplayDivergence| (case, milestone.moment) < (wrong.case, wrong.moment);
            if self.divergence.as_ref().is_none_or(is_before) {
                stages.push((milestone.moment, board.states[milestone.state].0));
            }
        }
        if let Some(wrong) = &self.divergence
            && wrong.case == case
        {
            stages.push((wrong.moment, wrong.step));
        }
        stages
    }

    /// The program's board at a step, turning as `truth` does if that is what the program did since `earlier`.
    pub fn frame(&self, board: usize, earlier: Option<usize>, step: usize, truth: &Frame) -> Option<Frame> {
        let board = self.boards.get(board)?;
        let own = board.at(step)?;
        let before = earlier.and_then(|earlier| board.at(earlier));
        let turning = before.and_then(|before| turning_frame(before, own, truth));
        Some(turning.unwrap_or_else(|| Frame::still(own.clone())))
    }
}

/// The turn from one board to the next, if the true frame shows a turn and each row has made one like it or none.
fn turning_frame(before: &Grid, own: &Grid, truth: &Frame) -> Option<Frame> {
    if truth.phase() != Phase::Turn {
        return None;
    }
    let true_step = truth.step()?;
    let turns = before.rows().zip(own.rows()).zip(&true_step.turns).map(|((before, after), true_turn)| {
        let ways = turns_between(before, after, true_step.distance);
        if ways.contains(true_turn) { Some(*true_turn) } else { ways.first().copied() }
    });
    let step = Step {
        before: before.clone(),
        turns: turns.collect::<Option<_>>()?,
        turned: own.clone(),
        after: own.clone(),
        contacts: Vec::new(),
        groups: Vec::new(),
        average: None,
        ..*true_step
    };
    Some(Frame::during(truth.moment(), Phase::Turn, step, None))
}
