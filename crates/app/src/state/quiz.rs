//! Predicting a command before seeing it.

use dolligi_core::predict::Guess;
use dolligi_core::{Cell, Moment, Problem};

use super::{Document, Playback, State};
use crate::traps::Trap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    /// The index of the command that is asked about.
    pub command: usize,
    pub guess: Guess,
    pub is_revealed: bool,
    /// The place in the series of traps, if the input is one of those.
    pub trap: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub enum QuizAction {
    Start,
    Stop,
    Tap(Cell),
    Reveal,
    NextCommand,
    OpenTrap(usize),
}

impl Quiz {
    /// The moment that is on stage while the user guesses.
    pub fn question(&self, problem: Problem) -> Moment {
        problem.machine().moment_of_question(self.command)
    }

    /// The last moment that may be seen.
    pub(super) fn horizon(&self, problem: Problem) -> Moment {
        if self.is_revealed { Moment::after(self.command + 1) } else { self.question(problem) }
    }
}

impl State {
    pub(super) fn quiz(&mut self, action: QuizAction) {
        let problem = self.problem();
        let commands = self.on_stage().map_or(0, |(entry, case)| entry.input.cases()[case].commands().len());
        match (action, &mut self.quiz) {
            (QuizAction::Start, _) => {
                let step = self.playback.moment.step;
                self.ask(if step < commands { step } else { 0 }, None);
            }
            (QuizAction::Stop, _) => self.quiz = None,
            (QuizAction::OpenTrap(index), _) => {
                if let Some(trap) = Trap::series(problem).get(index) {
                    self.visit(Document::offered(Trap::problem(problem), trap.text));
                    self.ask(0, Some(index));
                }
            }
            (QuizAction::Tap(cell), Some(quiz)) if !quiz.is_revealed => quiz.guess.cycle(problem, cell),
            (QuizAction::Reveal, Some(quiz)) => {
                quiz.is_revealed = true;
                let question = quiz.question(problem);
                self.play(Playback {
                    moment: Moment { phase: question.phase + 1, ..question },
                    moving: true,
                    playing: true,
                });
            }
            (QuizAction::NextCommand, Some(quiz)) => {
                let next = quiz.command + 1;
                self.ask(if next < commands { next } else { 0 }, None);
            }
            (QuizAction::Tap(_) | QuizAction::Reveal | QuizAction::NextCommand, _) => {}
        }
    }

    pub(super) fn ask(&mut self, command: usize, trap: Option<usize>) {
        let quiz = Quiz { command, trap, ..Quiz::default() };
        let moment = quiz.question(self.problem());
        self.quiz = Some(quiz);
        self.editing = false;
        self.selected = None;
        self.compare(None);
        self.play(Playback { moment, moving: moment.phase > 0, playing: false });
    }
}
