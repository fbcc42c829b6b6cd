//! The first field of the app's own links, `dolligi=VERSION.LENGTH.CHECKSUM`, which shows whether
//! the rest is whole.

use super::error::LinkError;
use super::values::number;
use crate::checksum::crc32;

const KEY: &str = "dolligi=";
const VERSION: &str = "1";

/// The fields in `body` with a seal before them.
pub(super) fn add(body: &str) -> String {
    format!("{KEY}{VERSION}.{}.{}&{body}", body.len(), checksum(body))
}

fn checksum(body: &str) -> String {
    format!("{:08x}", crc32(body))
}

/// Whether the fragment has a seal. If it has, or had one, it must be whole.
pub(super) fn check(fragment: &str) -> Result<bool, LinkError> {
    let (first_field, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
    let Some(seal) = first_field.strip_prefix(KEY) else {
        let is_cut_in_key = !fragment.is_empty() && KEY.starts_with(fragment);
        let had_seal = is_cut_in_key || fragment.split('&').take(2).any(ends_like_seal);
        return if had_seal { Err(LinkError::Damaged) } else { Ok(false) };
    };
    let mut parts = seal.split('.');
    match parts.next() {
        Some(VERSION) => {}
        Some(version) if number(version) > number(VERSION) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let length = parts.next().and_then(number).ok_or(LinkError::Damaged)?;
    let (body, appended) = rest.split_at_checked(length).ok_or(LinkError::Damaged)?;
    // Fields may be appended by hand, but nothing may run on from the last sealed one.
    let ends_cleanly = appended.is_empty() || appended.starts_with('&');
    let is_whole = parts.next() == Some(&checksum(body));
    if is_whole && ends_cleanly { Ok(true) } else { Err(LinkError::Damaged) }
}

/// Recognises a seal whose key was damaged.
fn ends_like_seal(field: &str) -> bool {
    let parts: Vec<&str> = field.rsplitn(3, '.').collect();
    let [checksum, length, head] = parts[..] else { return false };
    let is_checksum = checksum.len() == 8 && checksum.bytes().all(|byte| byte.is_ascii_hexdigit());
    head.ends_with(VERSION) && number(length).is_some() && is_checksum
}
