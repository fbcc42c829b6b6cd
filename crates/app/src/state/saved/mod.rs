//! What local storage keeps between visits: settings, outputs and prints. Documents are in the library.
//!
//! Each record has a key of its own and is written only when it changes here, so a tab never
//! writes back what it merely loaded, and one record that is corrupt or too large spares the rest.

mod collection;
mod record;
mod version_1;
pub mod version_2;

use collection::VERSION;
pub use collection::{MOST_OUTPUTS, MOST_PRINTS, SMALL_BYTES, Saved, Store};
pub use record::{Key, Kind, Record, fingerprint};

impl Saved {
    pub fn load(store: &mut impl Store) -> Self {
        let mut saved = Self::default();
        for name in store.names(VERSION) {
            saved.reread(store, &name);
        }
        version_1::migrate(&mut saved, store);
        saved
    }
}
