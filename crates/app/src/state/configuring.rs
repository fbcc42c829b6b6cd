//! Which settings are in force, and changing them.

use dolligi_core::Order;

use super::State;
use super::saved::{Key, Kind, Record};
use super::settings::{Setting, Settings};
use crate::i18n::Base;
use crate::scene::Labels;

impl State {
    /// The user's own, whatever a link has asked for.
    pub fn usual_settings(&self) -> Settings {
        let defaults = Settings {
            lang: self.browser_lang,
            theme: None,
            speed: 100,
            repeat: false,
            unrolled: false,
            order: Order::Scan,
            labels: Labels::Plain,
            base: Base::Zero,
            hints_by_degrees: false,
        };
        let stored = self.saved.all(Kind::Setting).filter_map(|(name, record)| Setting::read(name, &record.text));
        stored.fold(defaults, Settings::with)
    }

    pub fn settings(&self) -> Settings {
        self.link_settings.iter().copied().fold(self.usual_settings(), Settings::with)
    }

    pub(super) fn configure(&mut self, setting: Setting) {
        let (name, text) = setting.spell();
        self.link_settings.retain(|other| other.spell().0 != name);
        self.saved.put(Key::new(Kind::Setting, name), Record::of(text.into()));
    }
}
