//! Files in and out.

use dolligi_core::paste::MAX_TEXT_BYTES;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, TextDecoder, TextDecoderOptions, Url};

use crate::state::Remark;

/// A text file in UTF-8, UTF-16 with a mark, or CP949.
pub async fn read_text(file: File) -> Result<String, Remark> {
    let is_too_large = |bytes: usize| bytes > MAX_TEXT_BYTES;
    // UTF-16 takes two bytes for each of ours.
    if is_too_large(file.size() as usize / 2) {
        return Err(Remark::FileTooLarge);
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| Remark::FileUnreadable)?;
    let bytes = Uint8Array::new(&buffer).to_vec();
    let encodings: &[&str] = match bytes[..] {
        [0xff, 0xfe, ..] => &["utf-16le"],
        [0xfe, 0xff, ..] => &["utf-16be"],
        // Browsers decode all of CP949 under this name.
        _ => &["utf-8", "euc-kr"],
    };
    let strictly = TextDecoderOptions::new();
    strictly.set_fatal(true);
    let decode = |encoding: &&str| {
        TextDecoder::new_with_label_and_options(encoding, &strictly).ok()?.decode_with_u8_array(&bytes).ok()
    };
    let text = encodings.iter().find_map(decode).filter(|text| !text.contains('\0')).ok_or(Remark::FileUnreadable)?;
    if is_too_large(text.len()) { Err(Remark::FileTooLarge) } else { Ok(text) }
}

/// A `blob:` address that is released when this is dropped.
pub struct BlobUrl(pub String);

impl BlobUrl {
    pub fn of_blob(blob: &Blob) -> Result<Self, JsValue> {
        Url::create_object_url_with_blob(blob).map(Self)
    }

    pub fn of_bytes(bytes: &[u8], media_type: &str) -> Result<Self, JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        Self::of_blob(&Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?)
    }

    pub fn download(self, name: &str) -> Result<(), JsValue> {
        const TIME_TO_START: u32 = 10_000;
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
