//! Naming and deleting documents, and keeping in step with the store and the other tabs.

use std::mem::discriminant;
use std::rc::Rc;

use super::{News, State};
use crate::library::backup::{self, Backup};
use crate::library::{Address, Change, Cover, Item};

/// In characters.
pub const LONGEST_NAME: usize = 100;

/// What the user can do with a solution or an input in its list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelving {
    /// A blank name brings the default back.
    Rename(String),
    Delete,
    Restore,
    /// Removes a deleted one for good.
    Discard,
}

/// What the browser's side reports about the library.
#[derive(Clone, Debug)]
pub enum StoreEvent {
    Loaded(Vec<Item>),
    /// Another tab made these changes.
    Heard(Vec<Change>),
    Written {
        addresses: Vec<Address>,
        is_kept: bool,
    },
    /// The browser does not let the page keep things.
    Blocked,
}

impl State {
    /// It takes the place of older news of its kind.
    pub(super) fn tell(&mut self, news: News) {
        self.news.retain(|older| discriminant(older) != discriminant(&news));
        self.news.push(news);
    }

    pub(super) fn shelve(&mut self, address: Address, shelving: Shelving) {
        let was_just_deleted = self.news.contains(&News::Deleted(address.clone()));
        self.news.retain(|news| *news != News::Deleted(address.clone()));
        match shelving {
            Shelving::Rename(name) => self.rename(&address, &name),
            Shelving::Delete => self.delete(address),
            Shelving::Restore => {
                self.change_cover(&address, |cover| cover.is_deleted = false);
                if let Address::Solution(id) = &address
                    && was_just_deleted
                    && self.open_solution().is_none()
                {
                    self.open_solution_by_id(id);
                }
            }
            Shelving::Discard => self.library.remove(address),
        }
    }

    fn rename(&mut self, address: &Address, name: &str) {
        let name: String = name.trim().chars().take(LONGEST_NAME).collect();
        let name = (!name.is_empty()).then_some(name);
        match self.library.get(address) {
            Some(Item::Solution(solution)) => {
                let mut renamed = Rc::unwrap_or_clone(solution);
                renamed.cover.name = name;
                self.library.file_solution(renamed);
            }
            Some(Item::Draft(draft)) => {
                let mut renamed = Rc::unwrap_or_clone(draft);
                renamed.cover.name = name;
                self.library.file_draft(renamed);
            }
            Some(Item::Version(_)) | None => {}
        }
    }

    fn delete(&mut self, address: Address) {
        self.change_cover(&address, |cover| cover.is_deleted = true);
        match &address {
            Address::Solution(id) => {
                self.judging.withdraw(id);
                if *id == self.desk.id {
                    self.close_solution();
                }
            }
            Address::Draft(id) => self.part_from_draft(id),
            Address::Version { .. } => {}
        }
        self.tell(News::Deleted(address));
    }

    fn change_cover(&mut self, address: &Address, change: impl FnOnce(&mut Cover)) {
        let Some(mut item) = self.library.get(address) else { return };
        match &mut item {
            Item::Solution(solution) => change(&mut Rc::make_mut(solution).cover),
            Item::Draft(draft) => change(&mut Rc::make_mut(draft).cover),
            Item::Version(_) => return,
        }
        self.library.put(item);
    }

    pub(super) fn restore_backup(&mut self, backup: &Backup) {
        let restored = backup::restore(&mut self.library, backup);
        self.news.retain(News::outlasts_an_edit);
        self.tell(News::Restored(restored));
    }

    pub(super) fn hear_from_store(&mut self, event: StoreEvent) {
        match event {
            StoreEvent::Loaded(items) => self.library.load(items),
            StoreEvent::Written { addresses, is_kept } => self.library.note_written(addresses, is_kept),
            StoreEvent::Blocked => self.is_storage_blocked = true,
            StoreEvent::Heard(changes) => {
                for change in changes {
                    self.hear_from_other_tab(change);
                }
            }
        }
    }

    fn hear_from_other_tab(&mut self, change: Change) {
        let before = self.library.get(&change.address());
        self.library.hear(change);
        match before {
            Some(Item::Solution(before)) if before.cover.id == self.desk.id => self.meet_other_tabs_solution(&before),
            Some(Item::Draft(before)) => self.meet_other_tabs_draft(&before),
            _ => {}
        }
    }
}
