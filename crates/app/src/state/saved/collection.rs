//! The records in memory, and how they reach the store.

use std::rc::Rc;

use dolligi_core::paste::MAX_TEXT_BYTES;

use super::record::{Key, Kind, Record};

pub(super) const VERSION: u32 = 2;
/// Every input within a judge's limits is smaller.
pub const SMALL_BYTES: usize = 20_000;
pub const MOST_OUTPUTS: usize = 60;
pub const MOST_PRINTS: usize = 10;

/// Somewhere to keep JSON by format version and name. It may be full, blocked or corrupt.
pub trait Store {
    fn names(&self, version: u32) -> Vec<String>;
    fn get(&self, version: u32, name: &str) -> Option<String>;
    /// Says whether it worked.
    fn set(&mut self, version: u32, name: &str, json: &str) -> bool;
    fn remove(&mut self, version: u32, name: &str);
}

#[derive(Clone, Default)]
pub struct Saved {
    /// Latest first.
    records: Vec<(Key, Rc<Record>)>,
    /// Changed here, and not yet written.
    pending: Vec<Key>,
    /// Held here, but not in the store.
    unsaved: Vec<Key>,
    /// An old output or old prints made way for newer ones, and the user has yet to acknowledge it.
    pub has_evicted: bool,
}

impl Saved {
    /// Takes over what another tab has done to one record.
    pub fn reread(&mut self, store: &impl Store, name: &str) {
        if let Some(key) = Key::from_name(name) {
            let record = store.get(VERSION, name).and_then(|json| serde_json::from_str(&json).ok());
            self.replace(&key, record);
        }
    }

    pub fn get(&self, kind: Kind, id: &str) -> Option<&Rc<Record>> {
        self.all(kind).find(|(other, _)| *other == id).map(|(_, record)| record)
    }

    /// The records of a kind with their ids, latest first.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = (&str, &Rc<Record>)> {
        self.records.iter().filter(move |(key, _)| key.kind == kind).map(|(key, record)| (&*key.id, record))
    }

    pub fn is_whole(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn put(&mut self, key: Key, record: Record) {
        let kind = key.kind;
        self.put_without_pruning(key, record);
        match kind {
            Kind::Output => self.prune(kind, MOST_OUTPUTS),
            Kind::Prints => self.prune(kind, MOST_PRINTS),
            Kind::Setting | Kind::Draft | Kind::Code | Kind::EarlierCode | Kind::Block => {}
        }
    }

    pub fn remove(&mut self, key: Key) {
        self.replace(&key, None);
        self.pending.push(key);
    }

    /// Writes what has changed.
    pub fn flush(&mut self, store: &mut impl Store) {
        for key in std::mem::take(&mut self.pending) {
            let is_bulk = self.get(key.kind, &key.id).is_some_and(|record| is_bulk(&key, record));
            let mut is_written = self.write(store, &key);
            while !is_written && !is_bulk && self.make_room(store) {
                is_written = self.write(store, &key);
            }
            self.unsaved.retain(|other| *other != key);
            if !is_written {
                self.unsaved.push(key);
            }
        }
    }

    pub(super) fn put_without_pruning(&mut self, key: Key, record: Record) {
        let at = self.records.first().map_or(0, |(_, latest)| latest.at).saturating_add(1);
        self.replace(&key, Some(Record { at, ..record }));
        self.pending.push(key);
    }

    fn replace(&mut self, key: &Key, record: Option<Record>) {
        self.records.retain(|(other, _)| other != key);
        if let Some(record) = record {
            let place = self.records.partition_point(|(_, other)| other.at > record.at);
            self.records.insert(place, (key.clone(), Rc::new(record)));
        }
    }

    /// Keeps the latest `most` small records of a kind, and the latest large one.
    fn prune(&mut self, kind: Kind, most: usize) {
        let of_size =
            |large: bool| self.all(kind).filter(move |(_, record)| (record.text.len() > SMALL_BYTES) == large);
        let surplus: Vec<Key> =
            of_size(false).skip(most).chain(of_size(true).skip(1)).map(|(id, _)| Key::new(kind, id)).collect();
        self.has_evicted |= !surplus.is_empty();
        for key in surplus {
            self.remove(key);
        }
    }

    fn write(&self, store: &mut impl Store, key: &Key) -> bool {
        let Some(record) = self.get(key.kind, &key.id) else {
            store.remove(VERSION, &key.name());
            return true;
        };
        record.text.len() <= MAX_TEXT_BYTES
            && serde_json::to_string(&**record).is_ok_and(|json| store.set(VERSION, &key.name(), &json))
    }

    /// Takes the oldest large output or prints out of the store, if there are any: small records come first.
    fn make_room(&mut self, store: &mut impl Store) -> bool {
        let mut stored = self.records.iter().rev().filter(|(key, _)| !self.unsaved.contains(key));
        let Some((key, _)) = stored.find(|(key, record)| is_bulk(key, record)).cloned() else { return false };
        store.remove(VERSION, &key.name());
        self.unsaved.push(key);
        true
    }
}

fn is_bulk(key: &Key, record: &Record) -> bool {
    record.text.len() > SMALL_BYTES && !matches!(key.kind, Kind::Draft | Kind::Code | Kind::EarlierCode)
}
