//! Undo and redo.

use super::Document;
use crate::library::Id;

/// The oldest steps are forgotten past this much text.
const MOST_BYTES: usize = 16 * 1024 * 1024;
const MOST_STEPS: usize = 500;

/// Keystrokes of one kind in a row are undone together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    Typing,
    Erasing,
}

#[derive(Clone, Default)]
pub struct History {
    past: Vec<Document>,
    future: Vec<Document>,
    /// The last change, if it was a keystroke.
    keystroke: Option<Keystroke>,
}

impl History {
    /// Notes that `old` is about to be replaced.
    pub fn record(&mut self, old: &Document, keystroke: Option<Keystroke>) {
        if keystroke.is_none() || keystroke != self.keystroke {
            self.past.push(old.clone());
        }
        self.keystroke = keystroke;
        self.future.clear();
        while self.past.len() > MOST_STEPS
            || self.past.iter().skip(1).map(|step| step.text.len()).sum::<usize>() > MOST_BYTES
        {
            self.past.remove(0);
        }
    }

    pub fn undo(&mut self, current: &Document) -> Option<Document> {
        self.keystroke = None;
        self.past.pop().inspect(|_| self.future.push(current.clone()))
    }

    pub fn redo(&mut self, current: &Document) -> Option<Document> {
        self.keystroke = None;
        self.future.pop().inspect(|_| self.past.push(current.clone()))
    }

    /// The document as it was before the run of erasing that is going on, if one is.
    pub fn before_erasing(&self) -> Option<&Document> {
        match self.keystroke {
            Some(Keystroke::Erasing) => self.past.last(),
            Some(Keystroke::Typing) | None => None,
        }
    }

    /// Makes the steps of one draft those of another.
    pub fn hand_over(&mut self, original: &Id, copy: &Id) {
        for step in self.past.iter_mut().chain(&mut self.future).filter(|step| step.draft == *original) {
            step.draft = copy.clone();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
