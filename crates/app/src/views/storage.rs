//! Says at once, in every view, when the browser is not keeping the user's work.

use yew::prelude::*;

use super::controls::Button;
use super::workbench::save_all_button;
use super::{Ui, icons};
use crate::i18n::library;
use crate::model::Librarian;
use crate::same::Same;
use crate::state::saved::{MOST_OUTPUTS, MOST_PRINTS};
use crate::state::{Action, State};

pub fn warnings(ui: &Ui, state: &Same<State>, librarian: &Same<Librarian>) -> Html {
    html! {
        <div class="storage-warnings" role="alert">
            if !state.is_saved() {
                <div class="news-item refusal">
                    <p data-testid="notice">{ ui.t(library::NOT_SAVED) }</p>
                    if state.library.solutions().next().is_some() { { save_all_button(ui, state, librarian) } }
                </div>
            }
            if state.saved.has_evicted {
                <div class="news-item">
                    <p>{ library::evicted(ui.lang, MOST_OUTPUTS, MOST_PRINTS) }</p>
                    <Button label={ui.t(library::DISMISS)} icon={icons::CLOSE} class="quiet" onclick={ui.on(Action::AcknowledgeEviction)} />
                </div>
            }
        </div>
    }
}
