//! Follows the board in a learner's program, and says where it leaves the truth.

use std::rc::Rc;

use crate::examine::{self, Fault, LineRole};
pub use crate::machine::Stage;
use crate::replay::Replay;
pub use crate::replay::{Board, Recording, ReplayDivergence as Parting, Shown, Treatment as Deed, UNREADABLE};
use crate::{Frame, Input, Moment};

const MOST_LEADS: usize = 5;

/// Why a line deserves a look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It wrote the wrong cell.
    Wrote,
    /// It writes to the board in the stage that went wrong.
    WritesInStage,
    /// It decides whether another of the lines runs.
    Decides,
    /// It computes a value that another of the lines uses.
    Feeds,
    /// It prints.
    Prints,
    /// The program was here when it crashed or was ended.
    Stopped,
    /// It indexes past an array.
    Overruns,
    /// With a small change to it, every input tried passes.
    Repairs,
    /// It runs in the stage that went wrong.
    RunsInStage,
    /// No more is known than that it runs on inputs that fail.
    RunsInFailures,
}

impl From<&examine::Reason> for Reason {
    fn from(reason: &examine::Reason) -> Self {
        match reason.part {
            LineRole::Stops | LineRole::DividesByZero => Self::Stopped,
            LineRole::Writes(_) => Self::Wrote,
            LineRole::Admits { .. } | LineRole::Blocks { .. } | LineRole::Leaves { .. } => Self::Decides,
            LineRole::Sets { .. } | LineRole::Alters { .. } | LineRole::Prepares(_) => Self::Feeds,
            LineRole::Prints => Self::Prints,
            _ => Self::RunsInStage,
        }
    }
}

/// A line to look at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lead {
    /// Its number, from 1.
    pub line: usize,
    /// Why.
    pub reason: Reason,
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
    /// Always empty, since lines are no longer ranked by coverage.
    pub by_coverage: Vec<usize>,
    replay: Rc<Replay>,
}

impl Following {
    pub(crate) fn new(replay: &Rc<Replay>, faults: &[Fault]) -> Self {
        let mut leads: Vec<Lead> = Vec::new();
        for blamed in faults.iter().flat_map(|fault| &fault.lines) {
            if leads.len() < MOST_LEADS && leads.iter().all(|earlier| earlier.line != blamed.line) {
                leads.push(Lead { line: blamed.line, reason: Reason::from(&blamed.reason) });
            }
        }
        Self {
            input: replay.input.clone(),
            recording: replay.recording.clone(),
            boards: replay.boards.clone(),
            parting: replay.divergence.clone(),
            leads,
            by_coverage: Vec::new(),
            replay: replay.clone(),
        }
    }

    /// Whether the board passes the true state after every command.
    pub fn is_right_throughout(&self) -> bool {
        self.replay.is_right_throughout()
    }

    /// For each stage of a case up to the parting: the true moment, and the step that ends it in the program.
    pub fn stages(&self, case: usize) -> Vec<(Moment, usize)> {
        self.replay.stages(case)
    }

    /// The program's board at a step, turning as `truth` does if that is what the program did since `earlier`.
    pub fn frame(&self, board: usize, earlier: Option<usize>, step: usize, truth: &Frame) -> Option<Frame> {
        self.replay.frame(board, earlier, step, truth)
    }
}
