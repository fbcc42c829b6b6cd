//! The fragment of a link, to and from a value. `docs/links.md` defines the format.

use std::fmt::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::checksum::crc32;
use crate::paste::MAX_TEXT_BYTES;
use crate::{Moment, Order, Problem};

/// Starts every link that the app makes; the version, a length and a checksum follow.
const SEAL: &str = "dolligi=";
const VERSION: &str = "1";
const LONGEST_READABLE_TEXT: usize = 400;
/// Above this, thorough compression would hold up the page.
const LONGEST_THOROUGH_TEXT: usize = 100_000;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');

/// Why a fragment cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// It was cut short or changed.
    Damaged,
    /// A later release made it.
    Newer,
    /// Its text would be longer than [`MAX_TEXT_BYTES`].
    TooLarge,
}

impl fmt::Display for LinkError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Damaged => "the link is cut short or damaged",
            Self::Newer => "a later release made the link",
            Self::TooLarge => "the link's text is too long",
        })
    }
}

impl std::error::Error for LinkError {}

/// Everything in a link but the input's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Overrides detection.
    pub problem: Option<Problem>,
    /// The index of the case on stage, from 0.
    pub case: usize,
    /// The moment on stage.
    pub moment: Moment,
    /// The order in which contacts are compared, which gives a phase its meaning.
    pub order: Order,
    /// The wrong rule shown beside the true one, as [`Suspect`](crate::Suspect) displays it.
    pub compare: Option<String>,
    /// What the drawing's labels show, unless they are plain.
    pub labels: Option<String>,
    /// Whether indices count from 1.
    pub counts_from_one: bool,
    /// Whether disks are drawn as a grid.
    pub unrolled: bool,
    /// A language code.
    pub language: Option<String>,
    /// Whether to show only the stage and a player.
    pub embed: bool,
    /// The first command (from 1) that an embed plays.
    pub from: Option<usize>,
    /// The last command that an embed plays.
    pub to: Option<usize>,
}

/// An input's text, encoded once for any number of links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkText(String);

impl LinkText {
    /// Short texts stay readable; long ones are compressed.
    pub fn new(text: &str) -> Self {
        if text.len() <= LONGEST_READABLE_TEXT {
            return Self(format!("input={}", utf8_percent_encode(text, ESCAPED)));
        }
        let level = if text.len() > LONGEST_THOROUGH_TEXT { 1 } else { 9 };
        let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), level);
        Self(format!("packed={}.{}", text.len(), URL_SAFE_NO_PAD.encode(packed)))
    }
}

impl Link {
    /// The fragment, without its `#`.
    pub fn fragment(&self, text: &LinkText) -> String {
        let positive = |number: usize| (number > 0).then(|| number.to_string());
        let fields = [
            ("problem", self.problem.map(|problem| problem.id().to_owned())),
            ("case", (self.case > 0).then(|| self.case.saturating_add(1).to_string())),
            ("step", positive(self.moment.step)),
            ("phase", positive(self.moment.phase)),
            ("order", (self.order == Order::BreadthFirst).then(|| "bfs".to_owned())),
            ("compare", self.compare.clone()),
            ("labels", self.labels.clone()),
            ("base", positive(self.counts_from_one.into())),
            ("unrolled", positive(self.unrolled.into())),
            ("lang", self.language.clone()),
            ("embed", positive(self.embed.into())),
            ("from", self.from.map(|from| from.to_string())),
            ("to", self.to.map(|to| to.to_string())),
        ];
        let mut body = text.0.clone();
        for (key, value) in fields {
            if let Some(value) = value {
                let _ = write!(body, "&{key}={}", utf8_percent_encode(&value, ESCAPED));
            }
        }
        format!("{SEAL}{VERSION}.{}.{:08x}&{body}", body.len(), crc32(&body))
    }

    /// Whether a fragment asks for an embed, even one that is too damaged to open.
    pub fn asks_for_embed(fragment: &str) -> bool {
        fragment.trim_start_matches('#').split('&').any(|field| field == "embed=1")
    }

    /// Reads a fragment, with or without its `#`, into the text it holds and the rest.
    ///
    /// ```
    /// # use dolligi_core::link::Link;
    /// let (text, link) = Link::parse("#input=2%202%200&step=3&unknown=1").unwrap();
    /// assert_eq!((text.as_deref(), link.moment.step), (Some("2 2 0"), 3));
    /// ```
    ///
    /// # Errors
    /// Only for the app's own links and for packed text; a hand-written link is taken as it is.
    pub fn parse(fragment: &str) -> Result<(Option<String>, Self), LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let sealed = unseal(fragment)?;
        let (mut text, mut link) = (None, Self::default());
        for (key, raw) in fragment.split('&').filter_map(|field| field.split_once('=')) {
            let value = || percent_decode_str(raw).decode_utf8_lossy().into_owned();
            match key {
                "input" if text.is_none() => text = Some(value()),
                "packed" if !sealed => return Err(LinkError::Damaged),
                "packed" if text.is_none() => text = Some(unpack(raw)?),
                "problem" => link.problem = Problem::from_id(&value()),
                "case" => link.case = number(raw).unwrap_or(0).saturating_sub(1),
                "step" => link.moment.step = number(raw).unwrap_or(0),
                "phase" => link.moment.phase = number(raw).unwrap_or(0),
                "order" if raw == "bfs" => link.order = Order::BreadthFirst,
                "compare" => link.compare = Some(value()),
                "labels" => link.labels = Some(value()),
                "base" => link.counts_from_one = raw == "1",
                "unrolled" => link.unrolled = raw == "1",
                "lang" => link.language = Some(value()),
                "embed" => link.embed = raw == "1",
                "from" => link.from = number(raw),
                "to" => link.to = number(raw),
                _ => {}
            }
        }
        Ok((text, link))
    }
}

/// Digits as a number; too many of them mean the largest.
fn number(text: &str) -> Option<usize> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())).then(|| text.parse().unwrap_or(usize::MAX))
}

/// Whether the fragment is one of the app's own, which must then be whole.
fn unseal(fragment: &str) -> Result<bool, LinkError> {
    let (head, rest) = fragment.split_once('&').unwrap_or((fragment, ""));
    let Some(seal) = head.strip_prefix(SEAL) else {
        let cut_in_seal = !fragment.is_empty() && SEAL.starts_with(fragment);
        return if cut_in_seal || fragment.split('&').take(2).any(ends_like_seal) {
            Err(LinkError::Damaged)
        } else {
            Ok(false)
        };
    };
    let mut parts = seal.split('.');
    match parts.next() {
        Some(VERSION) => {}
        Some(version) if number(version) > Some(1) => return Err(LinkError::Newer),
        _ => return Err(LinkError::Damaged),
    }
    let body = parts.next().and_then(number).and_then(|length| rest.get(..length)).ok_or(LinkError::Damaged)?;
    // Fields may be appended by hand, but nothing may run on from the last sealed one.
    let ends_cleanly = rest.len() == body.len() || rest[body.len()..].starts_with('&');
    let whole = parts.next() == Some(&format!("{:08x}", crc32(body)));
    if whole && ends_cleanly { Ok(true) } else { Err(LinkError::Damaged) }
}

/// Recognises a seal whose own name was damaged.
fn ends_like_seal(field: &str) -> bool {
    let parts: Vec<&str> = field.rsplitn(3, '.').collect();
    matches!(parts[..], [checksum, length, name] if name.ends_with(VERSION)
        && number(length).is_some()
        && checksum.len() == 8
        && checksum.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn unpack(field: &str) -> Result<String, LinkError> {
    let (length, data) = field.split_once('.').ok_or(LinkError::Damaged)?;
    let length = number(length).ok_or(LinkError::Damaged)?;
    if length > MAX_TEXT_BYTES {
        return Err(LinkError::TooLarge);
    }
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| LinkError::Damaged)?;
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(&packed, length).map_err(|_| LinkError::Damaged)?;
    String::from_utf8(bytes).ok().filter(|text| text.len() == length).ok_or(LinkError::Damaged)
}
