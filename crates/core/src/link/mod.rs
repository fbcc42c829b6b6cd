//! The fragment of a link, to and from a value. `docs/links.md` defines the format.

mod error;
mod seal;
mod text;
mod values;

use crate::judge::MAX_CODE_BYTES;
use crate::paste::MAX_TEXT_BYTES;
use crate::{Moment, Order, Problem};
pub use error::LinkError;
pub use text::LinkText;
use values::{decode, encode, number};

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
    /// A program's board, shown beside the true one.
    #[doc(hidden)]
    pub board: Option<String>,
    /// A solution, which is shown and never run unasked.
    #[doc(hidden)]
    pub code: Option<String>,
    /// The id of its language.
    #[doc(hidden)]
    pub code_language: Option<String>,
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

impl Link {
    /// The fragment, without its `#`.
    pub fn fragment(&self, text: &LinkText) -> String {
        let positive = |number: usize| (number > 0).then(|| number.to_string());
        let flag = |is_set: bool| is_set.then(|| "1".to_owned());
        let fields = [
            ("problem", self.problem.map(|problem| problem.id().to_owned())),
            ("case", (self.case > 0).then(|| self.case.saturating_add(1).to_string())),
            ("step", positive(self.moment.step)),
            ("phase", positive(self.moment.phase)),
            ("order", (self.order == Order::BreadthFirst).then(|| "bfs".to_owned())),
            ("compare", self.compare.clone()),
            ("board", self.board.clone()),
            ("labels", self.labels.clone()),
            ("base", flag(self.counts_from_one)),
            ("unrolled", flag(self.unrolled)),
            ("lang", self.language.clone()),
            ("embed", flag(self.embed)),
            ("from", self.from.map(|from| from.to_string())),
            ("to", self.to.map(|to| to.to_string())),
            ("code-language", self.code_language.clone()),
            ("code", self.code.as_deref().map(text::pack)),
        ];
        let mut body = text.field().to_owned();
        for (key, value) in fields {
            if let Some(value) = value {
                body += &format!("&{key}={}", encode(&value));
            }
        }
        seal::add(&body)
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
        let is_sealed = seal::check(fragment)?;
        let mut text = None;
        let mut link = Self::default();
        for (key, raw) in fragment.split('&').filter_map(|field| field.split_once('=')) {
            match key {
                "input" if text.is_none() => text = Some(decode(raw)),
                "packed" if !is_sealed => return Err(LinkError::Damaged),
                "packed" if text.is_none() => text = Some(text::unpack(raw, MAX_TEXT_BYTES)?),
                "code" if is_sealed => link.code = Some(text::unpack(raw, MAX_CODE_BYTES)?),
                "code-language" => link.code_language = Some(decode(raw)),
                "board" => link.board = Some(decode(raw)),
                "problem" => link.problem = Problem::from_id(&decode(raw)),
                "case" => link.case = number(raw).unwrap_or(0).saturating_sub(1),
                "step" => link.moment.step = number(raw).unwrap_or(0),
                "phase" => link.moment.phase = number(raw).unwrap_or(0),
                "order" if raw == "bfs" => link.order = Order::BreadthFirst,
                "compare" => link.compare = Some(decode(raw)),
                "labels" => link.labels = Some(decode(raw)),
                "base" => link.counts_from_one = raw == "1",
                "unrolled" => link.unrolled = raw == "1",
                "lang" => link.language = Some(decode(raw)),
                "embed" => link.embed = raw == "1",
                "from" => link.from = number(raw),
                "to" => link.to = number(raw),
                _ => {}
            }
        }
        Ok((text, link))
    }
}
