//! The address bar.

use wasm_bindgen::JsValue;

use super::window;

/// The address up to its fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or_default().to_owned()
}

/// The path of the site's folder, which keeps copies on one host apart.
pub fn folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    format!("{}/", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the fragment without adding to the history.
pub fn replace_fragment(new: Option<&str>) {
    if new.is_some() || !fragment().is_empty() {
        let address = new.map_or_else(base, |new| format!("{}#{new}", base()));
        // Browsers refuse this when it comes too often; the next change will catch up.
        let _ =
            window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }
}
