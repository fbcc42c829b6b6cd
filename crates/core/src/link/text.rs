//! An input's text as a field of a link.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::error::LinkError;
use super::values::{encode, number};

const LONGEST_READABLE_TEXT: usize = 400;
/// Above this, thorough compression would hold up the page.
const LONGEST_THOROUGH_TEXT: usize = 100_000;

/// An input's text, encoded once for any number of links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkText(String);

impl LinkText {
    /// Short texts stay readable; long ones are compressed.
    pub fn new(text: &str) -> Self {
        if text.len() <= LONGEST_READABLE_TEXT {
            return Self(format!("input={}", encode(text)));
        }
        Self(format!("packed={}", pack(text)))
    }

    pub(super) fn field(&self) -> &str {
        &self.0
    }
}

/// The value of a `packed` or a `code` field.
pub(super) fn pack(text: &str) -> String {
    let level = if text.len() > LONGEST_THOROUGH_TEXT { 1 } else { 9 };
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), level);
    format!("{}.{}", text.len(), URL_SAFE_NO_PAD.encode(packed))
}

pub(super) fn unpack(field: &str, most_bytes: usize) -> Result<String, LinkError> {
    let (length, data) = field.split_once('.').ok_or(LinkError::Damaged)?;
    let length = number(length).ok_or(LinkError::Damaged)?;
    if length > most_bytes {
        return Err(LinkError::TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, length).map_err(|_| LinkError::Damaged)?;
    String::from_utf8(bytes).ok().filter(|text| text.len() == length).ok_or(LinkError::Damaged)
}
