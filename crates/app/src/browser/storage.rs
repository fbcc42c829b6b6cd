//! Local storage, which may be full, blocked or corrupt without stopping anything.

use gloo_storage::{LocalStorage, Storage};
use js_sys::Object;

use super::{address, window};
use crate::state::saved::Store;

pub struct LocalStore {
    /// `None` where the browser refuses, which gloo would take for a fatal error.
    storage: Option<web_sys::Storage>,
    folder: String,
}

impl LocalStore {
    pub fn open() -> Self {
        let is_allowed = matches!(window().local_storage(), Ok(Some(_)));
        Self { storage: is_allowed.then(LocalStorage::raw), folder: address::folder() }
    }

    /// An embed neither reads nor leaves anything.
    pub fn closed() -> Self {
        Self { storage: None, folder: String::new() }
    }

    pub fn is_open(&self) -> bool {
        self.storage.is_some()
    }

    /// The name in one of this site's keys, of whichever version.
    pub fn name_in<'a>(&self, key: &'a str) -> Option<&'a str> {
        key.strip_prefix("dolligi:")?.split_once(':')?.1.strip_prefix(&self.folder)?.strip_prefix(':')
    }

    fn key(&self, version: u32, name: &str) -> String {
        format!("dolligi:{version}:{}:{name}", self.folder)
    }
}

impl Store for LocalStore {
    fn names(&self, version: u32) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let prefix = self.key(version, "");
        Object::keys(storage)
            .iter()
            .filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()))
            .collect()
    }

    fn get(&self, version: u32, name: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key(version, name)).ok()?
    }

    fn set(&mut self, version: u32, name: &str, json: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(&self.key(version, name), json).is_ok())
    }

    fn remove(&mut self, version: u32, name: &str) {
        if self.storage.is_some() {
            LocalStorage::delete(self.key(version, name));
        }
    }
}
