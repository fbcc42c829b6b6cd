//! Moving through the run on stage.

use dolligi_core::{Order, Timeline};

use super::State;
use super::playback::{Control, Playback};

impl State {
    pub(super) fn play(&mut self, mut playback: Playback) {
        if let Some(quiz) = &self.quiz {
            playback.moment = playback.moment.min(quiz.horizon(self.problem()));
        }
        if playback.moment != self.playback.moment {
            self.selected = None;
        }
        self.playback = playback;
        self.seeks_parting = false;
    }

    pub(super) fn press(&mut self, control: Control, timeline: &Timeline) {
        let (first, last) = self.bounds(self.commands_on_stage());
        let now = self.playback.moment.clamp(first, last);
        let next = || if now < last { timeline.next(now) } else { None };
        self.play(match control {
            Control::Start => Playback::paused(first),
            Control::Previous => {
                // A link may name a phase that its command does not have.
                let shown = timeline.frame(now, Order::Scan).moment();
                Playback::paused(timeline.previous(shown).map_or(first, |previous| previous.max(first)))
            }
            Control::Play if self.playback.playing => Playback::paused(now),
            Control::Play => match next() {
                Some(moment) => Playback { moment, moving: true, playing: true },
                None => Playback { moment: first, moving: false, playing: true },
            },
            Control::Next => match next() {
                Some(moment) => Playback { moment, moving: true, playing: false },
                None => Playback::paused(last),
            },
            Control::End => Playback::paused(last),
        });
    }

    pub(super) fn commands_on_stage(&self) -> usize {
        self.on_stage().map_or(0, |(entry, case)| entry.input.cases()[case].commands().len())
    }
}
