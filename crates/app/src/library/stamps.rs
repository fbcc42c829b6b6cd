//! Identities and times, which must not collide between tabs.

use std::fmt;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id(Rc<str>);

impl Id {
    /// For something that comes from elsewhere, and must get the same id each time it does.
    pub fn derived(from: &str) -> Self {
        Self(from.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

/// Gives out ids and times. The browser supplies the randomness and the clock.
#[derive(Clone)]
pub struct Stamps {
    tab: u64,
    issued: u64,
    now: Time,
}

impl Stamps {
    /// `tab` is a random number.
    pub fn new(tab: u64, now: Time) -> Self {
        Self { tab, issued: 0, now }
    }

    pub fn set_clock(&mut self, now: Time) {
        self.now = self.now.max(now);
    }

    /// Each call gives a later time than the last, so that times put things in order.
    pub fn time(&mut self) -> Time {
        self.now = Time(self.now.0.saturating_add(1));
        self.now
    }

    pub fn id(&mut self) -> Id {
        self.issued += 1;
        Id(format!("{:x}-{}", self.tab, self.issued).into())
    }
}
