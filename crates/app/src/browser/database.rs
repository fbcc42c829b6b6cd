//! The library's place in IndexedDB, and the channel on which tabs tell each other of their writes.

use gloo_events::EventListener;
use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{KeyRange, Query, Transaction, TransactionMode};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

use super::{address, window, within};
use crate::library::{Address, Change, Id, Item};

const STORE: &str = "items";
/// Some browsers neither open a database nor refuse to.
const OPENING_MILLISECONDS: u32 = 10_000;

/// A part of the library that is read in one go.
#[derive(Clone, Copy)]
pub enum LibraryPart<'a> {
    Solutions,
    Drafts,
    VersionsOf(&'a Id),
    AllVersions,
}

impl LibraryPart<'_> {
    /// What its keys start with.
    fn prefix(self) -> String {
        match self {
            Self::Solutions => "solution/".to_owned(),
            Self::Drafts => "draft/".to_owned(),
            Self::VersionsOf(solution) => format!("version/{solution}/"),
            Self::AllVersions => "version/".to_owned(),
        }
    }

    fn keys(self) -> Result<Query, idb::Error> {
        let first = self.prefix();
        let last = format!("{first}{}", char::MAX);
        Ok(KeyRange::bound(&first.into(), &last.into(), None, None)?.into())
    }
}

fn key(address: &Address) -> JsValue {
    let (section, id) = match address {
        Address::Solution(id) => (LibraryPart::Solutions, id),
        Address::Draft(id) => (LibraryPart::Drafts, id),
        Address::Version { solution, version } => (LibraryPart::VersionsOf(solution), version),
    };
    format!("{}{id}", section.prefix()).into()
}

pub struct Database {
    database: idb::Database,
    channel: BroadcastChannel,
}

impl Database {
    /// `None` where the browser refuses.
    pub async fn open() -> Option<Self> {
        let name = format!("dolligi:3:{}", address::folder());
        let builder = DatabaseBuilder::new(&name).version(1).add_object_store(ObjectStoreBuilder::new(STORE));
        let mut database = within(OPENING_MILLISECONDS, builder.build()).await?.ok()?;
        // An open tab must not hold up a later release's upgrade. Its writes then fail, which it says.
        database.on_version_change(|event| {
            if let Some(database) = event.target().and_then(|target| idb::Database::try_from(target).ok()) {
                database.close();
            }
        });
        Some(Self { database, channel: BroadcastChannel::new(&name).ok()? })
    }

    /// An item that cannot be understood is left where it is.
    pub async fn read(&self, section: LibraryPart<'_>) -> Result<Vec<Item>, idb::Error> {
        let transaction = self.database.transaction(&[STORE], TransactionMode::ReadOnly)?;
        let values = transaction.object_store(STORE)?.get_all(Some(section.keys()?), None)?.await?;
        Ok(values.iter().filter_map(|value| serde_json::from_str(&value.as_string()?).ok()).collect())
    }

    /// Writes all of the changes or none, and says which. The browser has them before this returns, so a reload
    /// just after a keystroke loses nothing.
    pub fn write(&self, changes: &[Change]) -> impl Future<Output = bool> + use<> {
        let transaction = self.commit(changes);
        async move {
            let Ok(transaction) = transaction else { return false };
            transaction.await.is_ok_and(|result| result.is_committed())
        }
    }

    pub fn tell_other_tabs(&self, changes: &[Change]) {
        if let Ok(json) = serde_json::to_string(changes) {
            _ = self.channel.post_message(&json.into());
        }
    }

    pub fn hear_other_tabs(&self, hear: impl Fn(Vec<Change>) + 'static) -> EventListener {
        EventListener::new(&self.channel, "message", move |event| {
            let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            if let Ok(changes) = serde_json::from_str(&json) {
                hear(changes);
            }
        })
    }

    fn commit(&self, changes: &[Change]) -> Result<Transaction, idb::Error> {
        let transaction = self.database.transaction(&[STORE], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(STORE)?;
        for change in changes {
            match change {
                Change::Put(item) => {
                    let json = serde_json::to_string(item).unwrap_or_default();
                    store.put(&json.into(), Some(&key(&item.address())))?;
                }
                Change::Remove(address) => {
                    store.delete(key(address))?;
                    if let Address::Solution(id) = address {
                        store.delete(LibraryPart::VersionsOf(id).keys()?)?;
                    }
                }
            }
        }
        transaction.commit()
    }
}

/// Asks the browser not to clear this site's storage when the disk runs low.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    // Only secure pages have it.
    if Reflect::has(&navigator, &"storage".into()).unwrap_or(false) {
        _ = navigator.storage().persist();
    }
}
