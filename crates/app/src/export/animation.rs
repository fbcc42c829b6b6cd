//! A range of commands as an animated GIF.

use std::borrow::Cow;

use dolligi_core::{Moment, Phase};
use wasm_bindgen::JsValue;

use super::palette::{Indexed, UNCHANGED, quantise};
use super::poster::Poster;
use super::range::CommandRange;
use crate::browser::{self, raster::Canvas};

const TURN_FRAMES: u16 = 10;
/// Longer runs show each turn in fewer frames.
const SHORT_RUN: usize = 6;
const BRIEF_TURN_FRAMES: u16 = 4;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 6;
const HOLD_DELAY: u16 = 130;

pub async fn encode(poster: &Poster, range: CommandRange, progress: &dyn Fn(usize)) -> Result<Vec<u8>, JsValue> {
    let failed = |error: gif::EncodingError| JsValue::from(error.to_string());
    let first = Moment::after(range.first - 1);
    let last = Moment::after(range.last);
    let width = poster.size().x as u16;
    let height = poster.size().y as u16;
    let canvas = Canvas::new(poster.size())?;
    let timeline = poster.run.timeline();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let commands = range.count().max(1);
    let mut previous = Vec::new();
    for moment in std::iter::successors(Some(first), |&moment| timeline.next(moment).filter(|&next| next <= last)) {
        let turns = moment != first && timeline.frame(moment, poster.view.order).phase() == Phase::Turn;
        let frames = if !turns {
            1
        } else if commands <= SHORT_RUN {
            TURN_FRAMES
        } else {
            BRIEF_TURN_FRAMES
        };
        for frame in 1..=frames {
            let linear = f64::from(frame) / f64::from(frames);
            let eased = linear * linear * (3.0 - 2.0 * linear);
            canvas.draw(&poster.svg(moment, eased)).await?;
            let rgba = canvas.rgba()?;
            let Indexed { palette, pixels } = quantise(&rgba, &previous);
            let delay = if frame == frames { HOLD_DELAY } else { FRAME_DELAY };
            let palette = Some(palette);
            let transparent = Some(UNCHANGED);
            let buffer = Cow::Owned(pixels);
            encoder
                .write_frame(&gif::Frame {
                    width,
                    height,
                    delay,
                    palette,
                    transparent,
                    buffer,
                    ..gif::Frame::default()
                })
                .map_err(failed)?;
            previous = rgba;
            browser::pause(0).await;
        }
        progress((moment.step - first.step) * 100 / commands);
    }
    encoder.into_inner().map_err(failed)
}
