//! Predicting a command before seeing it.

use dolligi_core::Moment;

use super::playback::Playback;
use super::quiz::{Quiz, QuizAction};
use super::{Document, State};
use crate::traps::Trap;

impl State {
    pub(super) fn quiz(&mut self, action: QuizAction) {
        let problem = self.problem();
        let commands = self.commands_on_stage();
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
            (QuizAction::Tap(cell), Some(quiz)) if !quiz.is_revealed => quiz.taps.push((cell.row, cell.column)),
            (QuizAction::Reveal, Some(quiz)) => {
                quiz.is_revealed = true;
                let question = quiz.question(problem);
                self.play(Playback {
                    moment: Moment { phase: question.phase + 1, ..question },
                    moving: true,
                    playing: true,
                });
            }
            (QuizAction::NextCommand, Some(quiz)) if quiz.is_revealed => {
                let next = quiz.command + 1;
                self.ask(if next < commands { next } else { 0 }, None);
            }
            (QuizAction::Tap(_) | QuizAction::Reveal | QuizAction::NextCommand, _) => {}
        }
    }

    /// Takes up a quiz after a reload. If it does not fit what is on stage, the first command is asked.
    pub(super) fn resume_quiz(&mut self, quiz: Quiz) {
        let problem = self.problem();
        self.ask(0, None);
        let has_its_trap = quiz.trap.is_none_or(|trap| trap < Trap::series(problem).len());
        if quiz.command < self.commands_on_stage() && has_its_trap {
            self.playback = Playback::paused(quiz.horizon(problem));
            self.quiz = Some(quiz);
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
