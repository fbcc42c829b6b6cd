//! What a tab remembers through a reload.

use js_sys::Reflect;

use super::{address, window};
use crate::state::Place;

fn key() -> String {
    format!("dolligi:3:{}:place", address::folder())
}

/// Where the tab was, unless the user has come here anew by a link or the address bar.
pub fn place() -> Option<Place> {
    let navigation = window().performance()?.get_entries_by_type("navigation").get(0);
    if Reflect::get(&navigation, &"type".into()).ok()? == "navigate" {
        return None;
    }
    let json = window().session_storage().ok()??.get_item(&key()).ok()??;
    serde_json::from_str(&json).ok()
}

/// Says whether it worked.
pub fn remember(place: &Place) -> bool {
    let Ok(Some(storage)) = window().session_storage() else { return false };
    serde_json::to_string(place).is_ok_and(|json| storage.set_item(&key(), &json).is_ok())
}
