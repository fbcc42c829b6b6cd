//! The user's preferences.

use dolligi_core::Order;

use crate::i18n::{Base, Lang};
use crate::scene::{Labels, Viewpoint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

impl Theme {
    pub fn id(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub lang: Lang,
    /// `None` follows the browser.
    pub theme: Option<Theme>,
    /// In per cent.
    pub speed: u32,
    pub repeat: bool,
    pub unrolled: bool,
    pub order: Order,
    pub labels: Labels,
    pub base: Base,
    pub hints_by_degrees: bool,
}

/// A value for one of the [`Settings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Lang),
    Theme(Theme),
    Speed(u32),
    Repeat(bool),
    Unrolled(bool),
    BreadthFirst(bool),
    Labels(Labels),
    CountFromOne(bool),
    HintsByDegrees(bool),
}

impl Setting {
    /// Its name and its value, as stored.
    pub(super) fn spell(self) -> (&'static str, String) {
        match self {
            Self::Language(lang) => ("language", lang.code().to_owned()),
            Self::Theme(theme) => ("theme", theme.id().to_owned()),
            Self::Speed(speed) => ("speed", speed.to_string()),
            Self::Repeat(is_on) => ("repeat", is_on.to_string()),
            Self::Unrolled(is_on) => ("unrolled", is_on.to_string()),
            Self::BreadthFirst(is_on) => ("breadth_first", is_on.to_string()),
            Self::Labels(labels) => ("labels", labels.id().to_owned()),
            Self::HintsByDegrees(is_on) => ("hints_by_degrees", is_on.to_string()),
            Self::CountFromOne(is_on) => ("count_from_one", is_on.to_string()),
        }
    }

    pub(super) fn read(name: &str, text: &str) -> Option<Self> {
        Some(match name {
            "language" => Self::Language(Lang::from_code(text)?),
            "theme" => Self::Theme([Theme::Light, Theme::Dark].into_iter().find(|theme| theme.id() == text)?),
            "speed" => Self::Speed(text.parse::<u32>().ok()?.clamp(25, 800)),
            "repeat" => Self::Repeat(text.parse().ok()?),
            "unrolled" => Self::Unrolled(text.parse().ok()?),
            "breadth_first" => Self::BreadthFirst(text.parse().ok()?),
            "labels" => Self::Labels(Labels::from_id(text)?),
            "count_from_one" => Self::CountFromOne(text.parse().ok()?),
            "hints_by_degrees" => Self::HintsByDegrees(text.parse().ok()?),
            _ => return None,
        })
    }
}

impl Settings {
    pub fn viewpoint(self) -> Viewpoint {
        let Self { unrolled, order, labels, base, .. } = self;
        Viewpoint { unrolled, order, labels, base, ..Viewpoint::default() }
    }

    pub(super) fn with(mut self, setting: Setting) -> Self {
        match setting {
            Setting::Language(lang) => self.lang = lang,
            Setting::Theme(theme) => self.theme = Some(theme),
            Setting::Speed(speed) => self.speed = speed,
            Setting::Repeat(is_on) => self.repeat = is_on,
            Setting::Unrolled(is_on) => self.unrolled = is_on,
            Setting::BreadthFirst(is_on) => self.order = if is_on { Order::BreadthFirst } else { Order::Scan },
            Setting::Labels(labels) => self.labels = labels,
            Setting::HintsByDegrees(is_on) => self.hints_by_degrees = is_on,
            Setting::CountFromOne(is_on) => self.base = if is_on { Base::One } else { Base::Zero },
        }
        self
    }
}
