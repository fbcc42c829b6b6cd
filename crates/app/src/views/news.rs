//! Tells the user what the page did with their documents.

use yew::prelude::*;

use super::controls::Button;
use super::{Ui, icons, shelf};
use crate::i18n::{code, label, library, verdicts, write_up};
use crate::library::{Address, Id};
use crate::state::{Action, News, Shelving, State};

pub fn of_solutions(ui: &Ui, state: &State) -> Html {
    state.news.iter().filter(|news| !is_of_input(news)).filter_map(|news| item(ui, state, news)).collect()
}

pub fn of_inputs(ui: &Ui, state: &State) -> Html {
    state.news.iter().filter(|news| is_of_input(news)).filter_map(|news| item(ui, state, news)).collect()
}

fn is_of_input(news: &News) -> bool {
    matches!(news, News::Deleted(Address::Draft(_)))
}

/// `None` if what it is about has been removed.
fn item(ui: &Ui, state: &State, news: &News) -> Option<Html> {
    let lang = ui.lang;
    let name_of = |id: &Id| Some(library::solution_name(lang, state.library.solution(id)?));
    let open =
        |id: &Id| html! { <Button label={ui.t(library::OPEN_IT)} onclick={ui.on(Action::OpenSolution(id.clone()))} /> };
    let undo = |onclick: Callback<MouseEvent>| html! { <Button label={ui.t(label::UNDO)} {onclick} /> };
    let (words, remedy) = match news {
        News::Cleaned { mends, .. } => (code::mended(lang, mends), undo(ui.on(Action::UndoCleaning))),
        News::KeptBoth(id) => (library::kept_both(lang, &name_of(id)?), open(id)),
        News::MovedToInput => (ui.t(library::MOVED_TO_INPUT).to_owned(), Html::default()),
        News::Forked(id) => (library::forked(lang, &name_of(id)?), open(id)),
        News::Deleted(address) => {
            let (name, home) = match address {
                Address::Solution(id) => (name_of(id)?, "solutions"),
                Address::Draft(id) => (library::draft_name(lang, state.library.draft(id)?), "drafts"),
                Address::Version { .. } => return None,
            };
            (library::deleted(lang, &name), undo(shelf::shelving(ui, address, Shelving::Restore, home)))
        }
        News::CameWithLink => (ui.t(write_up::CAME_WITH_LINK).to_owned(), Html::default()),
        News::Restored(restored) => (library::restored(lang, *restored), Html::default()),
        News::NotRestored(error) => (library::not_restored(lang, *error), Html::default()),
        News::NotBackedUp => (ui.t(library::NOT_BACKED_UP).to_owned(), Html::default()),
        News::Files(troubles) => {
            let lines: Vec<_> =
                troubles.iter().map(|(name, trouble)| library::file_trouble(lang, name, *trouble)).collect();
            (lines.join("\n"), Html::default())
        }
        News::TooManyFiles { most } => (library::too_many_files(lang, *most), Html::default()),
        News::TooLong => (ui.t(verdicts::TOO_LONG).to_owned(), Html::default()),
    };
    let is_refusal =
        matches!(news, News::NotRestored(_) | News::NotBackedUp | News::TooManyFiles { .. } | News::TooLong);
    Some(html! {
        <div class={classes!("news-item", is_refusal.then_some("refusal"))} data-testid="news">
            <p tabindex={matches!(news, News::Files(_)).then_some("0")}>{ words }</p>
            { remedy }
            <Button label={ui.t(library::DISMISS)} icon={icons::CLOSE} class="quiet" onclick={ui.on(Action::Dismiss(news.clone()))} />
        </div>
    })
}
