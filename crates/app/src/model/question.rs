//! The command that the user is predicting, and what it really does.

use dolligi_core::predict::{Guess, Miss};
use dolligi_core::{Moment, Order, Problem, Step, Timeline};

use crate::state::Quiz;

pub struct Question {
    /// The index of the command.
    pub index: usize,
    /// What is on stage while the user guesses.
    pub moment: Moment,
    pub truth: Step,
    /// Present once the user has asked for the truth.
    pub misses: Option<Vec<Miss>>,
}

impl Question {
    /// `None` if the run has no such command.
    pub(super) fn new(quiz: &Quiz, problem: Problem, timeline: &Timeline) -> Option<Self> {
        let truth = timeline.frame(Moment::after(quiz.command + 1), Order::Scan).step()?.clone();
        let misses = |guess: Guess| guess.misses(problem, &truth).collect();
        let misses = quiz.is_revealed.then(|| misses(quiz.guess(problem)));
        Some(Self { index: quiz.command, moment: quiz.question(problem), truth, misses })
    }
}
