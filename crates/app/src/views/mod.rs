//! The page. A view takes what it shows and nothing more; it is a component only if it needs hooks.

mod address;
mod app;
mod comparison;
mod confined;
mod controls;
mod debug;
mod dropping;
mod fields;
mod group;
mod header;
mod icons;
mod input;
mod keyboard;
mod news;
mod paging;
mod panel;
mod problem;
mod share;
mod shelf;
mod stage;
mod storage;
mod watch;
mod workbench;

pub use app::{App, AppProps};
use yew::prelude::*;

use crate::i18n::{Base, Lang, Text};
use crate::state::Action;

/// What every view needs: the language to speak, how to count, and a way to ask for a change.
#[derive(Clone, PartialEq)]
pub struct Ui {
    lang: Lang,
    base: Base,
    dispatch: Callback<Action>,
}

impl Ui {
    fn t(&self, text: Text) -> &'static str {
        self.lang.of(text)
    }

    fn send(&self, action: Action) {
        self.dispatch.emit(action);
    }

    /// A click handler that sends an action.
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }
}
