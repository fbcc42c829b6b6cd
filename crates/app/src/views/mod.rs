//! The page. A view is a plain function of [`Ui`]; only those that need hooks are components.

mod app;
mod controls;
mod drawing;
mod fields;
mod gesture;
mod header;
mod icons;
mod input_card;
mod keyboard;
mod messages;
mod player;
mod run;
mod share;
mod stage;
mod tabs;

use std::rc::Rc;

use dolligi_core::link::Link;
use yew::prelude::*;

use crate::browser::address;
use crate::i18n::{Lang, Text};
use crate::state::{Action, Settings, State};
pub use app::App;
pub use run::Run;

/// What every view reads, and its way to ask for a change.
#[derive(Clone)]
pub struct Ui {
    state: Rc<State>,
    dispatcher: UseReducerDispatcher<State>,
    /// `None` while there is no input, or it is still being run.
    run: Option<Rc<Run>>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state) && self.run.as_ref().map(Rc::as_ptr) == other.run.as_ref().map(Rc::as_ptr)
    }
}

#[derive(PartialEq, Properties)]
pub struct UiProps {
    ui: Ui,
}

impl Ui {
    fn lang(&self) -> Lang {
        self.state.lang
    }

    fn t(&self, text: Text) -> &'static str {
        self.lang().of(text)
    }

    fn send(&self, action: Action) {
        self.dispatcher.dispatch(action);
    }

    /// A click handler that sends an action.
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.on_all(vec![action])
    }

    fn on_all(&self, actions: Vec<Action>) -> Callback<MouseEvent> {
        let dispatcher = self.dispatcher.clone();
        Callback::from(move |_| actions.iter().for_each(|action| dispatcher.dispatch(action.clone())))
    }

    /// The full address of a link to the text on stage.
    fn address_of(&self, link: &Link) -> String {
        format!("{}#{}", address::base(), link.fragment(self.state.content.link_text(&self.state.document.text)))
    }

    /// What stands between the values of a printed row.
    fn separator(&self) -> &'static str {
        if self.state.problem().has_gears() { "" } else { " " }
    }

    /// The action that changes the settings.
    fn configure(&self, change: impl FnOnce(&mut Settings)) -> Action {
        let mut settings = self.state.stored.settings.clone();
        change(&mut settings);
        Action::Configure(settings)
    }
}
