//! Carries the library's changes to the database and the other tabs, and theirs back.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use gloo_events::EventListener;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::Task;
use crate::browser::database::{self, Database, LibraryPart};
use crate::library::{Address, Change, Id, Item, Library};
use crate::state::StoreEvent;

pub struct Librarian {
    database: Option<Rc<Database>>,
    events: UnboundedSender<StoreEvent>,
    /// The events wait here until the page has started.
    unreported: RefCell<Option<UnboundedReceiver<StoreEvent>>>,
    has_asked_to_persist: Cell<bool>,
    _other_tabs: Option<EventListener>,
}

impl Librarian {
    pub async fn open() -> Self {
        Self::new(Database::open().await)
    }

    /// For an embed, which neither reads nor leaves anything.
    pub fn absent() -> Self {
        Self::new(None)
    }

    fn new(database: Option<Database>) -> Self {
        let (events, unreported) = unbounded();
        let heard = events.clone();
        let hear = move |changes| _ = heard.unbounded_send(StoreEvent::Heard(changes));
        Self {
            _other_tabs: database.as_ref().map(|database| database.hear_other_tabs(hear)),
            database: database.map(Rc::new),
            events,
            unreported: RefCell::new(Some(unreported)),
            has_asked_to_persist: Cell::new(false),
        }
    }

    pub(super) fn report_to(&self, listener: Callback<StoreEvent>) -> Option<Task> {
        let mut events = self.unreported.take()?;
        Some(Task::spawn(async move {
            while let Some(event) = events.next().await {
                listener.emit(event);
            }
        }))
    }

    /// The solutions and drafts, without versions. `None` if they cannot be read.
    pub(super) async fn read_documents(&self) -> Option<Library> {
        let database = self.database.as_ref()?;
        let mut library = Library::default();
        for section in [LibraryPart::Solutions, LibraryPart::Drafts] {
            library.load(database.read(section).await.ok()?);
        }
        Some(library)
    }

    /// A copy of the library with the versions of every solution. `None` if they cannot be read.
    pub async fn completed(&self, mut library: Library) -> Option<Library> {
        if let Some(database) = &self.database {
            library.load(database.read(LibraryPart::AllVersions).await.ok()?);
        }
        Some(library)
    }

    pub(super) fn fetch_versions(&self, solution: Id) {
        let Some(database) = self.database.clone() else { return };
        let events = self.events.clone();
        spawn_local(async move {
            let versions = database.read(LibraryPart::VersionsOf(&solution)).await;
            _ = events.unbounded_send(versions.map_or(StoreEvent::Blocked, StoreEvent::Loaded));
        });
    }

    /// Stores what has changed, and says whether that worked.
    pub(super) async fn store_now(&self, library: &mut Library) -> bool {
        let changes = library.take_changes();
        let Some(database) = &self.database else { return false };
        if changes.is_empty() {
            return true;
        }
        database.tell_other_tabs(&changes);
        let is_kept = database.write(&changes).await;
        library.note_written(addresses(&changes), is_kept);
        is_kept
    }

    /// Starts to store what has changed. What failed before is tried again, apart from it.
    pub(super) fn store(&self, library: &mut Library) {
        let changes = library.take_changes();
        let Some(database) = &self.database else { return };
        if changes.is_empty() {
            return;
        }
        let has_solution = changes.iter().any(|change| matches!(change, Change::Put(Item::Solution(_))));
        if has_solution && !self.has_asked_to_persist.replace(true) {
            database::ask_to_persist();
        }
        database.tell_other_tabs(&changes);
        let is_all_well = library.is_saved();
        self.write(database, &changes, is_all_well);
        if !is_all_well {
            self.write(database, &library.unsaved_changes(), is_all_well);
        }
    }

    /// While all is well, a write that works is no news.
    fn write(&self, database: &Database, changes: &[Change], is_all_well: bool) {
        let writing = database.write(changes);
        let addresses = addresses(changes);
        let events = self.events.clone();
        spawn_local(async move {
            let is_kept = writing.await;
            if !is_kept || !is_all_well {
                _ = events.unbounded_send(StoreEvent::Written { addresses, is_kept });
            }
        });
    }
}

fn addresses(changes: &[Change]) -> Vec<Address> {
    changes.iter().map(Change::address).collect()
}
