//! What is being judged, and what came of it: assignments and results go in, and nothing runs here.
//! `model::judging` carries out the first assignment of the queue.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use dolligi_core::judge::{Report, Trial};
use dolligi_core::runner::Trouble;
use dolligi_core::{Input, Problem};

use super::Program;
use crate::library::Id;

pub type Judged = Result<Rc<Report>, Trouble>;
pub type Tried = Result<Rc<Trial>, Trouble>;

/// One piece of work for the runtime.
#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    /// A result counts only if it names the ticket of the assignment in hand.
    pub ticket: Id,
    pub solution: Id,
    pub program: Program,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Run(RunDetails),
    /// One run on this input.
    Try(Rc<Input>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct RunDetails {
    /// The version that gets the verdict.
    pub attempt: Id,
    pub on_stage: Option<Rc<Input>>,
    /// The input that the attempt before failed on.
    pub last_counterexample: Option<Rc<Input>>,
    /// Whether the user named the problem, rather than the page.
    pub is_problem_chosen: bool,
}

#[derive(Clone, Debug)]
pub enum Finished {
    Run(Judged),
    Try(Tried),
}

/// A result, with the program that it is about.
#[derive(Clone, Debug)]
pub struct About<T> {
    pub program: Program,
    pub result: T,
}

/// What is known of one solution.
#[derive(Clone, Debug, Default)]
pub struct SolutionResults {
    pub run: Option<About<Judged>>,
    /// With its input. It came after `run`.
    pub trial: Option<(Rc<Input>, About<Tried>)>,
    /// A later Run than `run`, of this program, was stopped.
    pub stopped: Option<Program>,
}

#[derive(Clone, Default)]
pub struct Judging {
    queue: VecDeque<Rc<Assignment>>,
    results: BTreeMap<Id, SolutionResults>,
    /// The ticket of the last Run or Try that the user pressed.
    pub last_begun: Option<Id>,
}

impl Judging {
    pub fn in_hand(&self) -> Option<&Rc<Assignment>> {
        self.queue.front()
    }

    /// The assignment for a solution, whether it is in hand or waiting.
    pub fn assignment_for(&self, solution: &Id) -> Option<&Rc<Assignment>> {
        self.queue.iter().find(|assignment| assignment.solution == *solution)
    }

    pub fn results(&self, solution: &Id) -> SolutionResults {
        self.results.get(solution).cloned().unwrap_or_default()
    }

    pub(super) fn has_judged(&self, solution: &Id) -> bool {
        self.results.contains_key(solution)
    }

    /// Goes before all others, and takes the place of any for the same solution.
    pub(super) fn begin(&mut self, assignment: Assignment) {
        self.withdraw(&assignment.solution);
        self.last_begun = Some(assignment.ticket.clone());
        let results = self.results.entry(assignment.solution.clone()).or_default();
        results.trial = None;
        if matches!(assignment.purpose, Purpose::Run(_)) {
            results.stopped = None;
        }
        self.queue.push_front(Rc::new(assignment));
    }

    pub(super) fn enqueue(&mut self, assignment: Assignment) {
        self.queue.push_back(Rc::new(assignment));
    }

    pub(super) fn withdraw(&mut self, solution: &Id) {
        self.queue.retain(|assignment| assignment.solution != *solution);
    }

    /// Ends all work. No earlier result is lost by it.
    pub(super) fn stop(&mut self) {
        for assignment in std::mem::take(&mut self.queue) {
            if matches!(assignment.purpose, Purpose::Run(_)) {
                self.results.entry(assignment.solution.clone()).or_default().stopped = Some(assignment.program.clone());
            }
        }
    }

    /// Gives the assignment that this ends, unless the result is too late to count.
    pub(super) fn finish(&mut self, ticket: &Id, finished: &Finished) -> Option<Rc<Assignment>> {
        let assignment = self.in_hand().filter(|assignment| assignment.ticket == *ticket)?.clone();
        let results = self.results.entry(assignment.solution.clone()).or_default();
        let program = assignment.program.clone();
        match (&assignment.purpose, finished.clone()) {
            (Purpose::Run(_), Finished::Run(result)) => results.run = Some(About { program, result }),
            (Purpose::Try(input), Finished::Try(result)) => {
                results.trial = Some((input.clone(), About { program, result }));
            }
            _ => return None,
        }
        self.queue.pop_front()
    }

    /// The stage has gone to the problem that a solution's last Run tested, so the verdict is about that one.
    pub(super) fn move_verdict(&mut self, solution: &Id, problem: Problem) {
        if let Some(run) = self.results.get_mut(solution).and_then(|results| results.run.as_mut()) {
            run.program.problem = problem;
        }
    }

    /// This tab goes on with a copy of a solution, which takes its results and its assignment along.
    pub(super) fn hand_over(&mut self, original: &Id, copy: &Id) {
        if let Some(results) = self.results.remove(original) {
            self.results.insert(copy.clone(), results);
        }
        for assignment in self.queue.iter_mut().filter(|assignment| assignment.solution == *original) {
            Rc::make_mut(assignment).solution = copy.clone();
        }
    }
}
