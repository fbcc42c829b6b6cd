//! A program's recorded run, lined up with the true one.

use std::rc::Rc;

use super::board::Board;
use super::parting::{Parting, turns_between};
use super::ranking::Lead;
use super::recording::Recording;
use super::witness::true_steps;
use crate::{Frame, Input, Moment, Phase, Step};

pub(super) const MOST_LEADS: usize = 5;

/// A true state, and where the program's board equals it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Milestone {
    pub(crate) case: usize,
    pub(crate) moment: Moment,
    pub(crate) state: usize,
}

/// What was learnt by following a program on one input.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Following {
    /// The input.
    pub input: Rc<Input>,
    /// What the program did.
    pub recording: Recording,
    /// The variables that hold the board. All findings are about the first. Empty if none was found.
    pub boards: Vec<Board>,
    /// Where it first goes wrong, if that is known.
    pub parting: Option<Parting>,
    /// At most five lines to look at, best first.
    pub leads: Vec<Lead>,
    /// The first five lines by coverage alone, which the benchmark compares `leads` with.
    pub by_coverage: Vec<usize>,
    pub(crate) milestones: Vec<Milestone>,
}

impl Following {
    /// Lines the first board up with the true states, as far as it passes them.
    pub(crate) fn new(input: Rc<Input>, recording: Recording, boards: Vec<Board>) -> Self {
        let mut following = Self {
            input,
            recording,
            boards,
            parting: None,
            leads: Vec::new(),
            by_coverage: Vec::new(),
            milestones: Vec::new(),
        };
        following.line_up();
        following
    }

    fn line_up(&mut self) -> Option<()> {
        let (board, mut state) = (self.boards.first()?, 0);
        for (case, given) in self.input.cases.iter().enumerate() {
            state = board.find(&given.start, state)?;
            self.milestones.push(Milestone { case, moment: Moment::default(), state });
            for (index, step) in true_steps(&self.input, case).iter().enumerate() {
                let turned = board.find(&step.turned, state).filter(|_| !self.input.problem.has_gears());
                let after = turned
                    .and_then(|turned| board.find(&step.after, turned))
                    .or_else(|| board.find(&step.after, state));
                let turned = turned.filter(|&turned| after.is_none_or(|after| turned <= after));
                self.milestones.extend(turned.map(|state| Milestone {
                    case,
                    moment: Moment { step: index, phase: 1 },
                    state,
                }));
                state = after?;
                self.milestones.push(Milestone { case, moment: Moment::after(index + 1), state });
            }
        }
        Some(())
    }

    /// Keeps the first few of these, each line once.
    pub(crate) fn suggest(&mut self, leads: impl Iterator<Item = Lead>) {
        for lead in leads {
            if self.leads.len() < MOST_LEADS && self.leads.iter().all(|earlier| earlier.line != lead.line) {
                self.leads.push(lead);
            }
        }
    }

    /// Whether the board passes the true state after every command.
    pub fn is_right_throughout(&self) -> bool {
        let end = self.input.cases.last().map(|last| (self.input.cases.len() - 1, Moment::after(last.commands.len())));
        self.milestones.last().map(|last| (last.case, last.moment)) == end
    }

    /// For each stage of a case up to the parting: the true moment, and the step that ends it in the program.
    pub fn stages(&self, case: usize) -> Vec<(Moment, usize)> {
        let Some(board) = self.boards.first() else { return Vec::new() };
        let parting = self.parting.as_ref().map(|parting| (parting.case, parting.moment, parting.step));
        let is_before = |milestone: &&Milestone| {
            parting.is_none_or(|(case, moment, _)| (milestone.case, milestone.moment) < (case, moment))
        };
        let right = self
            .milestones
            .iter()
            .filter(is_before)
            .map(|milestone| (milestone.case, milestone.moment, board.states[milestone.state].0));
        right.chain(parting).filter(|stage| stage.0 == case).map(|(_, moment, step)| (moment, step)).collect()
    }

    /// The program's board at a step, turning as `truth` does if that is what the program did since `earlier`.
    pub fn frame(&self, board: usize, earlier: Option<usize>, step: usize, truth: &Frame) -> Option<Frame> {
        let board = self.boards.get(board)?;
        let own = board.at(step)?;
        let turning = || {
            let (before, true_step) = (board.at(earlier?)?, truth.step().filter(|_| truth.phase() == Phase::Turn)?);
            let turns = before.rows().zip(own.rows()).zip(&true_step.turns).map(|((before, after), truth)| {
                let ways = turns_between(before, after, true_step.distance);
                ways.iter().find(|&way| way == truth).or(ways.first()).copied()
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
        };
        Some(turning().unwrap_or_else(|| Frame::still(own.clone())))
    }
}
