//! Undo and redo.

use super::Document;

/// The oldest steps are forgotten past this much text.
const MOST_BYTES: usize = 16 * 1024 * 1024;
const MOST_STEPS: usize = 500;

#[derive(Clone, Default)]
pub struct History {
    past: Vec<Document>,
    future: Vec<Document>,
    /// The last change was a keystroke, which the next one joins.
    typing: bool,
}

impl History {
    /// Notes that `old` is about to be replaced.
    pub fn record(&mut self, old: &Document, is_keystroke: bool) {
        if !(is_keystroke && self.typing) {
            self.past.push(old.clone());
        }
        self.typing = is_keystroke;
        self.future.clear();
        while self.past.len() > MOST_STEPS
            || self.past.iter().skip(1).map(|step| step.text.len()).sum::<usize>() > MOST_BYTES
        {
            self.past.remove(0);
        }
    }

    pub fn undo(&mut self, current: &Document) -> Option<Document> {
        self.typing = false;
        self.past.pop().inspect(|_| self.future.push(current.clone()))
    }

    pub fn redo(&mut self, current: &Document) -> Option<Document> {
        self.typing = false;
        self.future.pop().inspect(|_| self.past.push(current.clone()))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
