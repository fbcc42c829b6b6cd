//! One moment of a run: which phase of which command, and what is on the machine.

use crate::{Contact, Grid, Problem, Step};

/// Chains with more contacts than this are not shown one contact at a time.
const SHORT_CHAIN: usize = 7;
/// How many contacts of a long chain are still shown singly.
const LEAD_IN: usize = 2;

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
    pub(crate) fn arrange(self, step: &mut Step) {
        if self == Self::BreadthFirst {
            let driver = step.command.number - 1;
            let (right, left): (Vec<Contact>, Vec<Contact>) =
                step.contacts.iter().partition(|contact| contact.to.row > driver);
            let at_distance = |index| [right.get(index), left.get(index)];
            step.contacts = (0..step.contacts.len()).flat_map(at_distance).flatten().copied().collect();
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

impl Phase {
    /// How many phases a command has.
    pub fn count(problem: Problem, step: &Step) -> usize {
        Self::all(problem, step).len()
    }

    /// The phases of a command; never none.
    pub(crate) fn all(problem: Problem, step: &Step) -> Vec<Self> {
        if !problem.has_gears() {
            let is_empty = step.groups.is_empty() && step.average.is_none();
            return if is_empty { vec![Self::Turn, Self::Apply] } else { vec![Self::Turn, Self::Inspect, Self::Apply] };
        }
        let count = step.contacts.len();
        let singly = if count > SHORT_CHAIN { LEAD_IN } else { count };
        let singles = (0..singly).map(|first| Self::Compare { first, end: first + 1 });
        let rest = (singly < count).then_some(Self::Compare { first: singly, end: count });
        singles.chain(rest).chain([Self::Turn]).collect()
    }
}

#[derive(Debug, PartialEq, Eq)]
enum Content {
    Start(Grid),
    Command(Box<Step>),
}

/// Everything needed to draw and describe a moment.
#[derive(Debug, PartialEq, Eq)]
pub struct Frame {
    moment: Moment,
    phase: Phase,
    content: Content,
    answer: Option<i64>,
}

impl Frame {
    pub(crate) fn start(grid: Grid, answer: Option<i64>) -> Self {
        Self { moment: Moment::default(), phase: Phase::Start, content: Content::Start(grid), answer }
    }

    /// A state on its own, such as one that a program printed.
    pub fn still(grid: Grid) -> Self {
        Self::start(grid, None)
    }

    pub(crate) fn during(moment: Moment, phase: Phase, step: Step, answer: Option<i64>) -> Self {
        Self { moment, phase, content: Content::Command(Box::new(step)), answer }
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
        match &self.content {
            Content::Start(_) => None,
            Content::Command(step) => Some(step),
        }
    }

    /// What is on the machine once the phase has played.
    pub fn shown(&self) -> &Grid {
        match (&self.content, self.phase) {
            (Content::Start(grid), _) => grid,
            (Content::Command(step), Phase::Start | Phase::Compare { .. }) => &step.before,
            (Content::Command(step), Phase::Turn | Phase::Inspect) => &step.turned,
            (Content::Command(step), Phase::Apply) => &step.after,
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
        self.step().filter(|_| self.moment.phase > 0).map_or(self.shown(), |step| &step.before)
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
        reached[current.map_or(0, |index| index + 1)..].to_vec()
    }
}
