//! Local storage, which may be full, blocked or corrupt without stopping anything.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{values, window};
use crate::state::Stored;

pub const SETTINGS: &str = "settings";
pub const DRAFTS: &str = "drafts";
pub const WORK: &str = "work";
const VERSION: u32 = 1;

/// The site's folder is part of the key, so that copies on one host keep apart.
fn key(name: &str) -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("dolligi:{VERSION}:{}/:{name}", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

fn load<T: DeserializeOwned>(name: &str) -> Option<T> {
    let text = window().local_storage().ok()??.get_item(&key(name)).ok()??;
    values::read(js_sys::JSON::parse(&text).ok()?)
}

pub fn load_all() -> Stored {
    Stored {
        settings: load(SETTINGS).unwrap_or_default(),
        drafts: load(DRAFTS).unwrap_or_default(),
        work: load(WORK).unwrap_or_default(),
    }
}

/// Says whether it worked.
pub fn save(name: &str, value: &impl Serialize) -> bool {
    let attempt = || {
        let text = js_sys::JSON::stringify(&serde_wasm_bindgen::to_value(value).ok()?).ok()?.as_string()?;
        window().local_storage().ok()??.set_item(&key(name), &text).ok()
    };
    attempt().is_some()
}
