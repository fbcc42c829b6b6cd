//! A browser's storage, and tabs on it, without a browser.

use std::collections::BTreeMap;

use crate::i18n::Lang;
use crate::library::{Address, Change, Item, Library, Stamps, Time};
use crate::state::saved::{Saved, Store, version_2};
use crate::state::{Action, Arrival, Place, State, StoreEvent};

/// Local storage, with a quota and a log of the names that changed.
pub struct Memory {
    entries: BTreeMap<(u32, String), String>,
    quota: usize,
    pub changed: Vec<String>,
}

impl Memory {
    pub fn new(quota: usize) -> Self {
        Self { entries: BTreeMap::new(), quota, changed: Vec::new() }
    }
}

impl Store for Memory {
    fn names(&self, version: u32) -> Vec<String> {
        self.entries.keys().filter(|(other, _)| *other == version).map(|(_, name)| name.clone()).collect()
    }

    fn get(&self, version: u32, name: &str) -> Option<String> {
        self.entries.get(&(version, name.to_owned())).cloned()
    }

    fn set(&mut self, version: u32, name: &str, json: &str) -> bool {
        let key = (version, name.to_owned());
        let others: usize = self.entries.iter().filter(|(other, _)| **other != key).map(|(_, json)| json.len()).sum();
        let fits = others + json.len() <= self.quota;
        if fits {
            self.entries.insert(key, json.to_owned());
            self.changed.push(name.to_owned());
        }
        fits
    }

    fn remove(&mut self, version: u32, name: &str) {
        self.entries.remove(&(version, name.to_owned()));
        self.changed.push(name.to_owned());
    }
}

pub struct Browser {
    pub local: Memory,
    /// As JSON, so that every test also checks that items come back as they went in.
    database: BTreeMap<Address, String>,
    /// Every change, with the number of the tab that made it.
    broadcast: Vec<(u64, Change)>,
    clock: u64,
}

pub struct Tab {
    pub state: State,
    number: u64,
    heard_changes: usize,
    heard_names: usize,
}

impl Browser {
    pub fn new() -> Self {
        Self::with_quota(5_000_000)
    }

    pub fn with_quota(quota: usize) -> Self {
        Self { local: Memory::new(quota), database: BTreeMap::new(), broadcast: Vec::new(), clock: 0 }
    }

    pub fn open(&mut self) -> Tab {
        self.arrive(None)
    }

    pub fn reload(&mut self, tab: &Tab) -> Tab {
        let json = serde_json::to_string(&tab.state.place()).unwrap();
        self.arrive(Some(serde_json::from_str(&json).unwrap()))
    }

    pub fn act(&mut self, tab: &mut Tab, actions: impl IntoIterator<Item = Action>) {
        for action in actions {
            self.clock += 1_000;
            tab.state.set_clock(Time(self.clock));
            tab.state.apply(action);
            self.store(tab);
        }
    }

    /// The tab gets word of what the others have written.
    pub fn tell(&mut self, tab: &mut Tab) {
        for name in &self.local.changed[tab.heard_names..] {
            tab.state.saved.reread(&self.local, name);
        }
        tab.heard_names = self.local.changed.len();
        let news = self.broadcast[tab.heard_changes..].iter().filter(|(number, _)| *number != tab.number);
        let changes = news.map(|(_, change)| change.clone()).collect();
        tab.heard_changes = self.broadcast.len();
        self.act(tab, [Action::Store(StoreEvent::Heard(changes))]);
    }

    pub fn library(&self) -> Library {
        let mut library = Library::default();
        library.load(self.database.values().map(|json| serde_json::from_str::<Item>(json).unwrap()));
        library
    }

    fn arrive(&mut self, place: Option<Place>) -> Tab {
        self.clock += 1_000;
        let mut library = self.library();
        let mut stamps = Stamps::new(self.clock, Time(self.clock));
        let mut saved = Saved::load(&mut self.local);
        for key in version_2::migrate(&saved, &mut library, &mut stamps) {
            saved.remove(key);
        }
        let arrival = Arrival { saved, library, stamps, browser_lang: Lang::English, fragment: String::new(), place };
        let mut tab = Tab {
            state: State::new(arrival),
            number: self.clock,
            heard_changes: self.broadcast.len(),
            heard_names: self.local.changed.len(),
        };
        self.store(&mut tab);
        tab
    }

    fn store(&mut self, tab: &mut Tab) {
        tab.state.saved.flush(&mut self.local);
        for change in tab.state.library.take_changes() {
            match &change {
                Change::Put(item) => self.database.insert(item.address(), serde_json::to_string(item).unwrap()),
                Change::Remove(address) => self.database.remove(address),
            };
            self.broadcast.push((tab.number, change));
        }
    }
}
