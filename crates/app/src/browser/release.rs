//! Which release this page is, and whether the site has moved on to another.

use gloo_net::http::Request;
use serde::Deserialize;
use web_sys::RequestCache;

use super::{document, window, within};

const PATIENCE_MILLISECONDS: u32 = 3_000;

/// What `web/tools/assemble.ts` writes to `release.json`, which the service worker never keeps.
#[derive(Deserialize)]
struct Published {
    name: String,
}

/// The name of this release, which is part of the names of the files that it loads later.
pub fn name() -> Option<String> {
    document().query_selector("meta[name=release]").ok()??.get_attribute("content")
}

async fn published() -> Option<Published> {
    let response = Request::get("release.json").cache(RequestCache::NoStore).send().await.ok()?;
    serde_json::from_str(&response.text().await.ok()?).ok()
}

/// True only when the site itself says so.
pub async fn is_replaced() -> bool {
    let published = within(PATIENCE_MILLISECONDS, published()).await.flatten();
    published.is_some_and(|published| Some(published.name) != name())
}

pub fn reload() {
    _ = window().location().reload();
}
