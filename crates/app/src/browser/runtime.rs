//! Downloads a language's runtime from this site. The service worker keeps what it fetches.

use dolligi_core::solution::Language;
use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::Deserialize;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableStreamDefaultReader, ReadableStreamReadResult, Response};

use super::{page, values, window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// The site was built without this runtime.
    Absent,
    Download,
    Start,
}

/// An entry of the list that `web/tools/runtimes.ts` writes.
#[derive(Deserialize)]
struct Listing {
    language: String,
    name: String,
    path: String,
    size: u32,
}

/// The name of a language in the page and in the list of runtimes.
pub fn language_id(language: Language) -> &'static str {
    match language {
        Language::Python => "python",
        Language::JavaScript => "javascript",
        Language::Cpp => "cpp",
        Language::Java => "java",
    }
}

async fn fetch(path: &str) -> Result<Response, JsValue> {
    Ok(JsFuture::from(window().fetch_with_str(path)).await?.unchecked_into())
}

/// The runtime's gzipped files by name. `progress` hears the bytes received and expected.
pub async fn download(language: Language, progress: &dyn Fn(u32, u32)) -> Result<Object, LoadError> {
    let path = format!("runtimes-{}.json", page::release().ok_or(LoadError::Absent)?);
    let list = async { values::read(JsFuture::from(fetch(&path).await.ok()?.json().ok()?).await.ok()?) };
    let mut listings: Vec<Listing> = list.await.ok_or(LoadError::Download)?;
    listings.retain(|listing| listing.language == language_id(language));
    if listings.is_empty() {
        return Err(LoadError::Absent);
    }
    let (files, total) = (Object::new(), listings.iter().map(|listing| listing.size).sum());
    let mut before = 0;
    for listing in listings {
        let blob =
            receive(&listing, &|received| progress(before + received, total)).await.map_err(|_| LoadError::Download)?;
        Reflect::set(&files, &listing.name.into(), &blob).map_err(|_| LoadError::Download)?;
        before += listing.size;
    }
    Ok(files)
}

async fn receive(listing: &Listing, progress: &dyn Fn(u32)) -> Result<Blob, JsValue> {
    let body = Some(fetch(&listing.path).await?).filter(Response::ok).and_then(|response| response.body());
    let reader: ReadableStreamDefaultReader = body.ok_or(JsValue::NULL)?.get_reader().unchecked_into();
    let (chunks, mut received) = (Array::new(), 0);
    while let Ok(chunk) = JsFuture::from(reader.read())
        .await?
        .unchecked_into::<ReadableStreamReadResult>()
        .get_value()
        .dyn_into::<Uint8Array>()
    {
        received += chunk.length();
        chunks.push(&chunk);
        progress(received);
    }
    if received == listing.size { Blob::new_with_u8_array_sequence(&chunks) } else { Err(JsValue::NULL) }
}
