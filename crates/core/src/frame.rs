//! One moment of a run: which phase of which command, and what is on the machine.

use crate::{Contact, Grid, Step};

/// A place in a run. A command's last phase is phase 0 of the next step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// The number of commands completed.
    pub step: usize,
    /// The number of phases of the next command that have been shown.
    pub phase: usize,
}

impl Moment {
    /// The moment when `step` commands are complete.
    pub fn after(step: usize) -> Self {
        Self { step, phase: 0 }
    }
}

/// The order in which a chain's contacts are visited. The result is the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    /// All the way right, then all the way left.
    #[default]
    Scan,
    /// Nearest first, as a queue gives them.
    BreadthFirst,
}

impl Order {
    /// Puts the contacts of a step, which come in the order of a scan, in this order.
    pub(crate) fn arrange(self, step: &mut Step) {
        if self == Self::BreadthFirst {
            let driver = step.command.number - 1;
            // The sort is stable, so at each distance the right side stays first.
            step.contacts.sort_by_key(|contact| contact.to.row.abs_diff(driver));
        }
    }
}

/// What a frame shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Nothing has happened yet.
    Start,
    /// Gears: the step's contacts `first..end` are compared.
    Compare {
        /// The first contact of this phase.
        first: usize,
        /// One past its last.
        end: usize,
    },
    /// Gears or disks turn.
    Turn,
    /// Disks: the equal neighbours are found, or the average is taken.
    Inspect,
    /// Disks: the numbers vanish or change.
    Apply,
}

/// What a frame is drawn from.
#[derive(Debug, PartialEq, Eq)]
enum Showing {
    Start(Grid),
    Command(Box<Step>),
}

/// Everything needed to draw and describe a moment.
#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    moment: Moment,
    phase: Phase,
    showing: Showing,
    answer: Option<i64>,
}

impl Frame {
    pub(crate) fn start(grid: Grid, answer: Option<i64>) -> Self {
        Self { moment: Moment::default(), phase: Phase::Start, showing: Showing::Start(grid), answer }
    }

    /// A state on its own, such as one that a program printed.
    pub fn still(grid: Grid) -> Self {
        Self::start(grid, None)
    }

    pub(crate) fn during(moment: Moment, phase: Phase, step: Step, answer: Option<i64>) -> Self {
        Self { moment, phase, showing: Showing::Command(Box::new(step)), answer }
    }

    /// The moment shown, within the run's bounds.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// The phase that has just played.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The index (from 0) of the command that the phase belongs to; `None` at the start.
    pub fn command_index(&self) -> Option<usize> {
        if self.moment.phase > 0 { Some(self.moment.step) } else { self.moment.step.checked_sub(1) }
    }

    /// The events of that command; `None` at the start.
    pub fn step(&self) -> Option<&Step> {
        match &self.showing {
            Showing::Start(_) => None,
            Showing::Command(step) => Some(step),
        }
    }

    /// What is on the machine once the phase has played.
    pub fn shown(&self) -> &Grid {
        match (&self.showing, self.phase) {
            (Showing::Start(grid), _) => grid,
            (Showing::Command(step), Phase::Start | Phase::Compare { .. }) => &step.before,
            (Showing::Command(step), Phase::Turn | Phase::Inspect) => &step.turned,
            (Showing::Command(step), Phase::Apply) => &step.after,
        }
    }

    /// What was on the machine before the phase played.
    pub fn shown_before(&self) -> &Grid {
        match (self.step(), self.phase) {
            (Some(step), Phase::Turn) => &step.before,
            (Some(step), Phase::Apply) => &step.turned,
            _ => self.shown(),
        }
    }

    /// The state after the completed commands.
    pub fn completed(&self) -> &Grid {
        match self.step() {
            Some(step) if self.moment.phase > 0 => &step.before,
            _ => self.shown(),
        }
    }

    /// The score or sum after the completed commands; `None` once a wrong rule has crashed.
    pub fn answer(&self) -> Option<i64> {
        self.answer
    }

    /// Gears: the contacts of this command that have been compared so far.
    pub fn compared(&self) -> &[Contact] {
        match (self.step(), self.phase) {
            (Some(step), Phase::Compare { end, .. }) => step.contacts.get(..end).unwrap_or_default(),
            _ => &[],
        }
    }

    /// Gears: the indices of those known to turn whose own contacts are still to be compared.
    /// Under [`Order::BreadthFirst`] this is the queue.
    pub fn waiting(&self) -> Vec<usize> {
        let compared = self.compared();
        let reached: Vec<usize> =
            compared.iter().filter(|contact| contact.passes).map(|contact| contact.to.row).collect();
        let current = compared.last().and_then(|last| reached.iter().position(|&gear| gear == last.from.row));
        match current {
            Some(index) => reached[index + 1..].to_vec(),
            None => reached,
        }
    }
}
