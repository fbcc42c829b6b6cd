//! What every part of a report needs, and where the parts go.

use yew::prelude::*;

use crate::browser::editor;
use crate::views::Ui;

/// What stands above the stage, and what follows it.
#[derive(Default)]
pub struct Sections {
    pub conclusion: Html,
    pub details: Html,
}

impl Sections {
    /// These lead, and the whole of `other` follows their details.
    pub fn before(self, other: Self) -> Self {
        Self {
            conclusion: self.conclusion,
            details: html! { <>{ self.details }{ other.conclusion }{ other.details }</> },
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct ReportUi {
    pub ui: Ui,
    /// Present when the report is about earlier code. It gives where one of its lines is now, unless that is gone.
    pub moved: Option<Callback<usize, Option<usize>>>,
}

impl ReportUi {
    /// A report on earlier code carries no test ids, since scripts take them for news of the present code.
    pub(super) fn test_id(&self, id: &'static str) -> Option<&'static str> {
        self.moved.is_none().then_some(id)
    }

    /// Where a line of the report is in the editor.
    pub(super) fn line(&self, line: usize) -> Option<usize> {
        match &self.moved {
            Some(moved) => moved.emit(line),
            None => Some(line),
        }
    }

    /// A click handler that puts the caret on a line of the editor.
    pub(super) fn go_to(&self, line: usize) -> Callback<MouseEvent> {
        Callback::from(move |_| editor::go_to_line(line))
    }
}
