//! Where the player is, and what moves it.

use std::fmt;
use std::rc::Rc;

use dolligi_core::{Moment, Timeline};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    pub moment: Moment,
    /// The phase that leads to `moment` is being animated.
    pub moving: bool,
    pub playing: bool,
}

impl Playback {
    pub fn paused(moment: Moment) -> Self {
        Self { moment, ..Self::default() }
    }
}

/// A button of the player.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    Start,
    Previous,
    Play,
    Next,
    End,
}

/// The run that a control moves along.
#[derive(Clone)]
pub struct Track {
    /// One for each case of an input.
    pub timelines: Rc<Vec<Timeline>>,
    pub case: usize,
}

impl Track {
    pub fn timeline(&self) -> &Timeline {
        &self.timelines[self.case]
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Track").field("case", &self.case).finish_non_exhaustive()
    }
}
