//! The cache of runtime files. It is only ever a convenience, so its failures are ignored.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, Response};

use super::{address, window};

/// The service worker knows this name too, and clears out the files of earlier releases.
async fn open() -> Option<Cache> {
    let caches = window().caches().ok().filter(|caches| !caches.is_undefined())?;
    let name = format!("dolligi {}{} runtimes", window().origin(), address::folder());
    Some(JsFuture::from(caches.open(&name)).await.ok()?.unchecked_into())
}

async fn find(path: &str) -> Option<Response> {
    JsFuture::from(open().await?.match_with_str(path)).await.ok()?.dyn_into().ok()
}

pub async fn has(path: &str) -> bool {
    find(path).await.is_some()
}

pub async fn get(path: &str) -> Option<Uint8Array> {
    Some(Uint8Array::new(&JsFuture::from(find(path).await?.array_buffer().ok()?).await.ok()?))
}

pub async fn put(path: &str, bytes: &Uint8Array) {
    if let (Some(cache), Ok(response)) = (open().await, Response::new_with_opt_buffer_source(Some(bytes))) {
        let _ = JsFuture::from(cache.put_with_str(path, &response)).await;
    }
}
