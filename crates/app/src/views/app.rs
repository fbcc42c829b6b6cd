//! The root: holds the state, ties it to the browser, and lays out the page.

use std::rc::Rc;

use dolligi_core::link::Link;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;
use yew::prelude::*;

use super::header::{Help, footer, header};
use super::input_card::{input_card, open_file};
use super::keyboard::use_keyboard;
use super::player::use_clock;
use super::run::use_run;
use super::share::Share;
use super::stage::stage;
use super::tabs::tabs;
use super::{Ui, messages};
use crate::browser::{address, page, storage, window};
use crate::hooks::{Same, use_saved};
use crate::i18n::reading;
use crate::state::{Action, State};

const LONGEST_ADDRESS: usize = 100_000;
/// Slow enough for browsers' limits on changing the address.
const ADDRESS_DELAY: u32 = 350;

#[component]
pub fn App() -> Html {
    let state = use_reducer(|| State::new(storage::load_all(), page::preferred_lang(), &address::fragment()));
    let ui = Ui { run: use_run(&state), dispatcher: state.dispatcher(), state: Rc::new((*state).clone()) };
    let (stored, is_page) = (&ui.state.stored, ui.state.embed.is_none());

    let saved = [
        use_saved(storage::SETTINGS, &stored.settings, is_page),
        use_saved(storage::DRAFTS, &stored.drafts, is_page),
        use_saved(storage::WORK, &stored.work, is_page),
    ];
    let address_follows = use_address(&ui.state);
    use_effect_with((ui.lang(), stored.settings.theme), |&(lang, theme)| page::dress(lang, theme));
    use_effect_with(ui.dispatcher.clone(), |dispatcher| {
        let listeners = listen_to_window(dispatcher);
        || drop(listeners)
    });
    use_clock(&ui);
    use_keyboard(&ui);

    if !is_page {
        return html! { <main class="embed">{ stage(&ui) }</main> };
    }
    let troubles = [(saved.contains(&false), reading::NOT_SAVED), (!address_follows, reading::ADDRESS_TOO_LONG)];
    let troubles: Html = troubles
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, text)| messages::notice(ui.t(text).into()))
        .collect();
    html! {
        <>
            { header(&ui) }
            <main class="page">
                { stage(&ui) }
                <div class="side">
                    if ui.state.sharing { <Share ui={ui.clone()} /> }
                    { input_card(&ui, troubles) }
                    { tabs(&ui) }
                </div>
            </main>
            { footer(&ui) }
            if ui.state.helping { <Help ui={ui.clone()} /> }
        </>
    }
}

fn listen_to_window(dispatcher: &UseReducerDispatcher<State>) -> [EventListener; 3] {
    let (for_links, for_files) = (dispatcher.clone(), dispatcher.clone());
    // By now the address may have been rewritten, but the event still knows what was asked for.
    let on_hash_change = move |event: &Event| {
        let asked = event.unchecked_ref::<HashChangeEvent>().new_url();
        for_links.dispatch(Action::OpenLink(asked.split_once('#').unwrap_or_default().1.to_owned()));
    };
    let on_drag = move |event: &Event| {
        let Some(transfer) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
        if transfer.types().includes(&"Files".into(), 0) {
            event.prevent_default();
            open_file(&for_files, transfer.files().filter(|_| event.type_() == "drop"));
        }
    };
    let [over, dropped] = ["dragover", "drop"].map(|kind| {
        EventListener::new_with_options(
            &window(),
            kind,
            EventListenerOptions::enable_prevent_default(),
            on_drag.clone(),
        )
    });
    [over, dropped, EventListener::new(&window(), "hashchange", on_hash_change)]
}

/// Keeps the address at the moment on stage, and says whether it can.
#[hook]
fn use_address(state: &State) -> bool {
    let follows = use_state_eq(|| true);
    let last = use_mut_ref(|| None::<Same<str>>);
    let mut link: Link = state.link();
    let usual_lang = state.stored.settings.language.unwrap_or_else(page::preferred_lang);
    link.language = (state.lang != usual_lang).then(|| state.lang.code().to_owned());
    let is_ours = state.embed.is_none() && state.link_error.is_none();
    let (content, set_follows) = (state.content.clone(), follows.setter());
    use_effect_with((Same(state.document.text.clone()), link), move |(text, link)| {
        // The address that opened the page stays as it was written until something changes.
        let timer = last.replace(Some(text.clone())).filter(|_| is_ours).map(|earlier| {
            if earlier != *text {
                // Until the new address is ready, a reload must find the draft and not the old link.
                address::replace_fragment(None);
            }
            let (text, link) = (text.clone(), link.clone());
            Timeout::new(ADDRESS_DELAY, move || {
                let fragment =
                    Some(link.fragment(content.link_text(&text))).filter(|fragment| fragment.len() <= LONGEST_ADDRESS);
                address::replace_fragment(fragment.as_deref());
                set_follows.set(fragment.is_some());
            })
        });
        || drop(timer)
    });
    *follows
}
