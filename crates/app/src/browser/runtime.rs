//! Gets a language's runtime from the cache or from this site. A file is kept only once it has
//! proved whole.

use dolligi_core::code::Language;
pub use dolligi_core::runner::LoadError;
use gloo_net::http::Request;
use js_sys::{ArrayBuffer, Object, Reflect, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ReadableStreamDefaultReader, ReadableStreamReadResult, ReadableWritablePair, RequestCache, Response};

use super::{cache, release, within};

/// A download that brings nothing for this long has stalled.
const PATIENCE_MILLISECONDS: u32 = 20_000;

#[wasm_bindgen]
extern "C" {
    type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    fn new(format: &str) -> Result<DecompressionStream, JsValue>;
}

/// An entry of the list that `web/tools/runtimes.ts` writes.
#[derive(Deserialize)]
struct Listing {
    language: String,
    name: String,
    path: String,
    size: u32,
}

async fn get(path: &str) -> Result<gloo_net::http::Response, LoadError> {
    // The browser's own cache may hold the very answer that was damaged.
    let request = Request::get(path).cache(RequestCache::NoCache).send();
    let response = within(PATIENCE_MILLISECONDS, request).await.ok_or(LoadError::Stalled)?;
    response.ok().filter(|response| response.ok()).ok_or(LoadError::Unreachable)
}

async fn listings(language: Language) -> Result<Vec<Listing>, LoadError> {
    let list = get(&format!("runtimes-{}.json", release::name().ok_or(LoadError::Absent)?)).await?;
    let json = within(PATIENCE_MILLISECONDS, list.text()).await.ok_or(LoadError::Stalled)?.unwrap_or_default();
    let mut listings: Vec<Listing> = serde_json::from_str(&json).map_err(|_| LoadError::Damaged)?;
    listings.retain(|listing| listing.language == language.id());
    if listings.is_empty() { Err(LoadError::Absent) } else { Ok(listings) }
}

pub async fn is_downloaded(language: impl Into<Language>) -> bool {
    let Ok(listings) = listings(language.into()).await else { return false };
    for listing in listings {
        if !cache::has(&listing.path).await {
            return false;
        }
    }
    true
}

/// The runtime's files by name, as buffers. `progress` hears the bytes downloaded and expected.
pub async fn files(language: Language, progress: &dyn Fn(u32, u32)) -> Result<Object, LoadError> {
    let listings = listings(language).await?;
    let total = listings.iter().map(|listing| listing.size).sum();
    let files = Object::new();
    if let Some(kept) = cache::get(&keepsake_path(&listings)).await {
        Reflect::set(&files, &"keepsake".into(), &kept.buffer()).map_err(|_| LoadError::Start)?;
    }
    let mut before = 0;
    for listing in listings {
        let content = content(&listing, &|received| progress(before + received, total)).await?;
        Reflect::set(&files, &listing.name.into(), &content).map_err(|_| LoadError::Start)?;
        before += listing.size;
    }
    Ok(files)
}

/// Named after the runtime's worker, so that it goes when that does.
fn keepsake_path(listings: &[Listing]) -> String {
    format!("{}.kept", listings.first().map_or("", |worker| &worker.path))
}

/// Keeps what a runtime has made for its next start, which gets it as the file `keepsake`.
pub async fn keep(language: Language, keepsake: ArrayBuffer) {
    if let Ok(listings) = listings(language).await {
        cache::put(&keepsake_path(&listings), &Uint8Array::new(&keepsake)).await;
    }
}

async fn content(listing: &Listing, progress: &dyn Fn(u32)) -> Result<JsValue, LoadError> {
    if let Some(packed) = cache::get(&listing.path).await
        && let Ok(content) = unpack(&packed).await
    {
        return Ok(content);
    }
    let packed = download(listing, progress).await?;
    let content = unpack(&packed).await.map_err(|_| LoadError::Damaged)?;
    cache::put(&listing.path, &packed).await;
    Ok(content)
}

async fn download(listing: &Listing, progress: &dyn Fn(u32)) -> Result<Uint8Array, LoadError> {
    let body = get(&listing.path).await?.body().ok_or(LoadError::Damaged)?;
    let reader: ReadableStreamDefaultReader = body.get_reader().unchecked_into();
    let bytes = Uint8Array::new_with_length(listing.size);
    let mut received = 0;
    loop {
        let read = within(PATIENCE_MILLISECONDS, JsFuture::from(reader.read())).await.ok_or(LoadError::Stalled)?;
        let read: ReadableStreamReadResult = read.map_err(|_| LoadError::Unreachable)?.unchecked_into();
        match read.get_value().dyn_into::<Uint8Array>() {
            Ok(chunk) if chunk.length() <= listing.size - received => {
                bytes.set(&chunk, received);
                received += chunk.length();
                progress(received);
            }
            Err(_) if received == listing.size => return Ok(bytes),
            _ => return Err(LoadError::Damaged),
        }
    }
}

/// gzip ends in a checksum, so this also proves the file whole.
async fn unpack(packed: &Uint8Array) -> Result<JsValue, JsValue> {
    let stream = Response::new_with_opt_buffer_source(Some(packed))?.body().ok_or("a response has no body")?;
    let unpacked = stream.pipe_through(DecompressionStream::new("gzip")?.unchecked_ref::<ReadableWritablePair>());
    JsFuture::from(Response::new_with_opt_readable_stream(Some(&unpacked))?.array_buffer()?).await
}
