//! The state of this tab, tied to the storage that all tabs share.

use std::rc::Rc;

use dolligi_core::link::Link;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HashChangeEvent, StorageEvent};
use yew::prelude::*;

use super::librarian::Librarian;
use crate::browser::storage::LocalStore;
use crate::browser::{self, address, calendar, page, tab, window};
use crate::library::Stamps;
use crate::same::Same;
use crate::state::saved::{Saved, version_2};
use crate::state::{Action, Arrival, State, StoreEvent};

#[derive(Clone, PartialEq)]
pub struct Session {
    pub state: Same<State>,
    pub librarian: Same<Librarian>,
}

pub enum Happening {
    Asked(Action),
    /// Another tab changed this key of local storage.
    Stored(String),
}

fn local_store(is_embed: bool) -> LocalStore {
    if is_embed { LocalStore::closed() } else { LocalStore::open() }
}

impl Session {
    /// Reads what earlier visits have left.
    pub async fn open() -> Self {
        let is_embed = Link::asks_for_embed(&address::fragment());
        let librarian = if is_embed { Librarian::absent() } else { Librarian::open().await };
        let stored = librarian.read_documents().await;
        let mut store = local_store(is_embed);
        let is_storage_blocked = !is_embed && (stored.is_none() || !store.is_open());

        let mut library = stored.unwrap_or_default();
        let mut stamps = Stamps::new(browser::random_seed() << 32 | browser::random_seed(), calendar::now());
        let mut saved = Saved::load(&mut store);
        let migrated = version_2::migrate(&saved, &mut library, &mut stamps);
        if librarian.store_now(&mut library).await {
            for key in migrated {
                saved.remove(key);
            }
            saved.flush(&mut store);
        }

        let browser_lang = page::preferred_lang();
        let fragment = address::fragment();
        let mut state = State::new(Arrival { saved, library, stamps, browser_lang, fragment, place: tab::place() });
        state.is_storage_blocked = is_storage_blocked;
        Self { state: Same(Rc::new(state)), librarian: Same(Rc::new(librarian)) }
    }
}

impl Reducible for Session {
    type Action = Happening;

    fn reduce(self: Rc<Self>, happening: Happening) -> Rc<Self> {
        let mut state = (*self.state).clone();
        let mut store = local_store(state.embed.is_some());
        state.set_clock(calendar::now());
        match happening {
            Happening::Asked(action) => state.apply(action),
            Happening::Stored(key) => state.saved.reread(&store, store.name_in(&key).unwrap_or_default()),
        }
        state.saved.flush(&mut store);
        self.librarian.store(&mut state.library);
        Rc::new(Self { state: Same(Rc::new(state)), librarian: self.librarian.clone() })
    }
}

#[hook]
pub fn use_session(opened: &Session) -> (Rc<State>, Callback<Action>) {
    let session = use_reducer(|| opened.clone());
    let dispatch =
        use_callback(session.dispatcher(), |action, dispatcher| dispatcher.dispatch(Happening::Asked(action)));
    let state = session.state.0.clone();

    use_effect_with(session.dispatcher(), |dispatcher| {
        let listeners = listen_to_window(dispatcher);
        || drop(listeners)
    });
    use_effect_with((session.librarian.clone(), dispatch.clone()), |(librarian, dispatch)| {
        let reporting = librarian.report_to(dispatch.reform(Action::Store));
        || drop(reporting)
    });
    use_effect_with((session.librarian.clone(), state.desk.id.clone()), |(librarian, solution)| {
        librarian.fetch_versions(solution.clone());
    });
    use_effect_with((session.librarian.clone(), state.group_solutions().len()), {
        let state = state.clone();
        move |(librarian, _)| {
            for solution in state.group_solutions() {
                librarian.fetch_versions(solution.cover.id.clone());
            }
        }
    });
    let place = state.embed.is_none().then(|| state.place());
    use_effect_with((place, dispatch.clone()), |(place, dispatch)| {
        if place.as_ref().is_some_and(|place| !tab::remember(place)) {
            dispatch.emit(Action::Store(StoreEvent::Blocked));
        }
    });
    (state, dispatch)
}

fn listen_to_window(dispatcher: &UseReducerDispatcher<Session>) -> [EventListener; 2] {
    let listen = |kind: &'static str, happening: fn(&Event) -> Happening| {
        let dispatcher = dispatcher.clone();
        EventListener::new(&window(), kind, move |event| dispatcher.dispatch(happening(event)))
    };
    [
        listen("storage", |event| Happening::Stored(event.unchecked_ref::<StorageEvent>().key().unwrap_or_default())),
        // By now the address may have been rewritten, but the event still knows what was asked for.
        listen("hashchange", |event| {
            let asked = event.unchecked_ref::<HashChangeEvent>().new_url();
            Happening::Asked(Action::OpenLink(asked.split_once('#').unwrap_or_default().1.to_owned()))
        }),
    ]
}
