//! Files in and out.

use dolligi_core::paste::MAX_TEXT_BYTES;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use crate::remark::Remark;

/// The browser decodes it as UTF-8, or as its byte-order mark says. `None` if it cannot be read.
pub async fn text_of(file: File) -> Option<String> {
    gloo_file::futures::read_as_text(&file.into()).await.ok()
}

pub async fn bytes_of(blob: Blob) -> Result<Vec<u8>, JsValue> {
    gloo_file::futures::read_as_bytes(&blob.into()).await.map_err(|error| error.to_string().into())
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    let Some(files) = files else { return Vec::new() };
    (0..files.length()).filter_map(|index| files.get(index)).collect()
}

/// Empties the picker, so that picking the same files again is a change.
pub fn take_picked(picker: &HtmlInputElement) -> Vec<File> {
    let picked = listed(picker.files());
    picker.set_value("");
    picked
}

/// Reads a file as an input.
pub async fn read_text(file: File) -> Result<String, Remark> {
    // UTF-16 takes two bytes for each of ours.
    if file.size() as usize / 2 > MAX_TEXT_BYTES {
        return Err(Remark::FileTooLarge);
    }
    match text_of(file).await {
        Some(text) if text.len() > MAX_TEXT_BYTES => Err(Remark::FileTooLarge),
        Some(text) => Ok(text),
        None => Err(Remark::FileUnreadable),
    }
}

pub fn blob(bytes: &[u8], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)
}

/// A `blob:` address that is released when this is dropped.
pub struct BlobUrl(pub String);

impl BlobUrl {
    pub fn of_blob(blob: &Blob) -> Result<Self, JsValue> {
        Url::create_object_url_with_blob(blob).map(Self)
    }

    pub fn of_bytes(bytes: &[u8], media_type: &str) -> Result<Self, JsValue> {
        Self::of_blob(&blob(bytes, media_type)?)
    }

    pub fn download(self, name: &str) -> Result<(), JsValue> {
        const TIME_TO_START: u32 = 10_000;
        if super::confinement::is_confined() {
            return Err("this tab may not download".into());
        }
        let anchor: HtmlAnchorElement = super::create("a")?;
        anchor.set_href(&self.0);
        anchor.set_download(name);
        anchor.click();
        gloo_timers::callback::Timeout::new(TIME_TO_START, move || drop(self)).forget();
        Ok(())
    }
}

impl Drop for BlobUrl {
    fn drop(&mut self) {
        let _ = Url::revoke_object_url(&self.0);
    }
}
