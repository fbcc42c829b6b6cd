//! A result together with what it is about.

use std::rc::Rc;

/// The value can be had only by naming its subject, so it cannot be shown as being about another.
pub struct About<Subject, T> {
    subject: Subject,
    value: Rc<T>,
}

impl<Subject: PartialEq, T> About<Subject, T> {
    pub fn new(subject: Subject, value: T) -> Self {
        Self { subject, value: Rc::new(value) }
    }

    pub fn get(&self, subject: &Subject) -> Option<Rc<T>> {
        (self.subject == *subject).then(|| self.value.clone())
    }
}
