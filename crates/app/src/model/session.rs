//! The state of this tab, tied to the storage that all tabs share.

use std::rc::Rc;

use dolligi_core::link::Link;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HashChangeEvent, StorageEvent};
use yew::prelude::*;

use crate::browser::storage::LocalStore;
use crate::browser::{address, page, window};
use crate::state::saved::Saved;
use crate::state::{Action, State};

#[derive(Clone)]
struct Session(Rc<State>);

enum Change {
    Asked(Action),
    /// Another tab changed this key.
    Stored(String),
}

fn store(is_embed: bool) -> LocalStore {
    if is_embed { LocalStore::closed() } else { LocalStore::open() }
}

impl Reducible for Session {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut state = (*self.0).clone();
        let mut store = store(state.embed.is_some());
        match change {
            Change::Asked(action) => state.apply(action),
            Change::Stored(key) => state.saved.reread(&store, store.name_in(&key).unwrap_or_default()),
        }
        state.saved.flush(&mut store);
        Rc::new(Self(Rc::new(state)))
    }
}

#[hook]
pub fn use_session() -> (Rc<State>, Callback<Action>) {
    let session = use_reducer(|| {
        let fragment = address::fragment();
        let saved = Saved::load(&mut store(Link::asks_for_embed(&fragment)));
        Session(Rc::new(State::new(saved, page::preferred_lang(), &fragment)))
    });
    let dispatch = use_callback(session.dispatcher(), |action, dispatcher| dispatcher.dispatch(Change::Asked(action)));
    use_effect_with(session.dispatcher(), |dispatcher| {
        let listen = |kind: &'static str, change: fn(&Event) -> Change| {
            let dispatcher = dispatcher.clone();
            EventListener::new(&window(), kind, move |event| dispatcher.dispatch(change(event)))
        };
        let listeners = [
            listen("storage", |event| Change::Stored(event.unchecked_ref::<StorageEvent>().key().unwrap_or_default())),
            // By now the address may have been rewritten, but the event still knows what was asked for.
            listen("hashchange", |event| {
                let asked = event.unchecked_ref::<HashChangeEvent>().new_url();
                Change::Asked(Action::OpenLink(asked.split_once('#').unwrap_or_default().1.to_owned()))
            }),
        ];
        || drop(listeners)
    });
    (session.0.clone(), dispatch)
}
