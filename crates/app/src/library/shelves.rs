//! Holds the items, and keeps track of which have yet to be stored.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Address, Change, Cover, Draft, Id, Item, Solution, Version};

/// Cheap to clone, as the state is for every action.
#[derive(Clone, Default)]
pub struct Library {
    solutions: Rc<BTreeMap<Id, Rc<Solution>>>,
    drafts: Rc<BTreeMap<Id, Rc<Draft>>>,
    /// By solution, latest first. A solution's versions are loaded only once it has been opened.
    versions: Rc<BTreeMap<Id, Rc<Vec<Rc<Version>>>>>,
    /// Changed here, and not yet handed to the store.
    pending: BTreeSet<Address>,
    /// Handed to the store, which failed to keep them.
    unsaved: BTreeSet<Address>,
}

impl Library {
    pub fn solution(&self, id: &Id) -> Option<&Rc<Solution>> {
        self.solutions.get(id)
    }

    pub fn draft(&self, id: &Id) -> Option<&Rc<Draft>> {
        self.drafts.get(id)
    }

    /// Last used first, with the deleted ones.
    pub fn all_solutions(&self) -> Vec<Rc<Solution>> {
        let mut solutions: Vec<_> = self.solutions.values().cloned().collect();
        solutions.sort_by_key(|solution| Reverse(solution.cover.used));
        solutions
    }

    /// Last used first, with the deleted ones.
    pub fn all_drafts(&self) -> Vec<Rc<Draft>> {
        let mut drafts: Vec<_> = self.drafts.values().cloned().collect();
        drafts.sort_by_key(|draft| Reverse(draft.cover.used));
        drafts
    }

    /// Last used first.
    pub fn solutions(&self) -> impl Iterator<Item = Rc<Solution>> + use<> {
        self.all_solutions().into_iter().filter(|solution| !solution.cover.is_deleted)
    }

    /// Last used first.
    pub fn drafts(&self) -> impl Iterator<Item = Rc<Draft>> + use<> {
        self.all_drafts().into_iter().filter(|draft| !draft.cover.is_deleted)
    }

    /// Latest first.
    pub fn versions(&self, solution: &Id) -> Rc<Vec<Rc<Version>>> {
        self.versions.get(solution).cloned().unwrap_or_default()
    }

    pub fn put(&mut self, item: Item) {
        self.pending.insert(item.address());
        self.hold(item);
    }

    /// Puts a solution whose name or problem is new, under a number that none of its namesakes has.
    pub fn file_solution(&mut self, mut solution: Solution) {
        let is_namesake = |other: &&Rc<Solution>| match solution.cover.name {
            Some(_) => other.cover.name == solution.cover.name,
            None => other.cover.name.is_none() && other.problem == solution.problem,
        };
        let namesakes = self.solutions.values().filter(is_namesake).map(|other| &other.cover);
        solution.cover.number = free_number(&solution.cover.id, namesakes);
        self.put(Item::Solution(Rc::new(solution)));
    }

    /// Puts a draft whose name is new, under a number that none of its namesakes has.
    pub fn file_draft(&mut self, mut draft: Draft) {
        let namesakes = self.drafts.values().map(|other| &other.cover).filter(|other| other.name == draft.cover.name);
        draft.cover.number = free_number(&draft.cover.id, namesakes);
        self.put(Item::Draft(Rc::new(draft)));
    }

    pub fn remove(&mut self, address: Address) {
        self.release(&address);
        self.pending.insert(address);
    }

    /// Takes in what the store holds. What this tab holds already is newer.
    pub fn load(&mut self, items: impl IntoIterator<Item = Item>) {
        for item in items {
            if self.get(&item.address()).is_none() {
                self.hold(item);
            }
        }
    }

    /// Takes over what another tab has written.
    pub fn hear(&mut self, change: Change) {
        match change {
            Change::Put(item) => self.hold(item),
            Change::Remove(address) => self.release(&address),
        }
    }

    /// What has changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        let addresses = std::mem::take(&mut self.pending);
        addresses.into_iter().map(|address| self.change_at(address)).collect()
    }

    /// What the store failed to keep, as it stands now.
    pub fn unsaved_changes(&self) -> Vec<Change> {
        self.unsaved.iter().map(|address| self.change_at(address.clone())).collect()
    }

    pub fn note_written(&mut self, addresses: Vec<Address>, is_kept: bool) {
        for address in addresses {
            if is_kept {
                self.unsaved.remove(&address);
            } else {
                self.unsaved.insert(address);
            }
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    fn change_at(&self, address: Address) -> Change {
        self.get(&address).map_or(Change::Remove(address), Change::Put)
    }

    pub fn get(&self, address: &Address) -> Option<Item> {
        match address {
            Address::Solution(id) => self.solution(id).cloned().map(Item::Solution),
            Address::Draft(id) => self.draft(id).cloned().map(Item::Draft),
            Address::Version { solution, version } => {
                self.versions.get(solution)?.iter().find(|other| other.id == *version).cloned().map(Item::Version)
            }
        }
    }

    fn hold(&mut self, item: Item) {
        match item {
            Item::Solution(solution) => {
                Rc::make_mut(&mut self.solutions).insert(solution.cover.id.clone(), solution);
            }
            Item::Draft(draft) => {
                Rc::make_mut(&mut self.drafts).insert(draft.cover.id.clone(), draft);
            }
            Item::Version(version) => {
                let versions = self.versions_mut(&version.solution);
                versions.retain(|other| other.id != version.id);
                let place = versions.partition_point(|other| other.time > version.time);
                versions.insert(place, version);
            }
        }
    }

    fn release(&mut self, address: &Address) {
        match address {
            Address::Solution(id) => {
                Rc::make_mut(&mut self.solutions).remove(id);
                Rc::make_mut(&mut self.versions).remove(id);
            }
            Address::Draft(id) => {
                Rc::make_mut(&mut self.drafts).remove(id);
            }
            Address::Version { solution, version } => self.versions_mut(solution).retain(|other| other.id != *version),
        }
    }

    fn versions_mut(&mut self, solution: &Id) -> &mut Vec<Rc<Version>> {
        Rc::make_mut(Rc::make_mut(&mut self.versions).entry(solution.clone()).or_default())
    }
}

fn free_number<'a>(own: &Id, namesakes: impl Iterator<Item = &'a Cover>) -> u32 {
    let taken: BTreeSet<u32> = namesakes.filter(|other| other.id != *own).map(|other| other.number).collect();
    (1..).find(|number| !taken.contains(number)).unwrap_or(1)
}
