//! A range of commands as an animated GIF.

use std::borrow::Cow;
use std::cmp::Reverse;

use dolligi_core::{Moment, Phase};
use wasm_bindgen::JsValue;

use super::Poster;
use crate::browser::{self, raster::Canvas};

const TURN_FRAMES: u16 = 10;
/// Longer runs show each turn in fewer frames.
const SHORT_RUN: usize = 6;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 6;
const HOLD_DELAY: u16 = 130;
/// The palette's last entry stands for "as in the frame before".
const UNCHANGED: u8 = 255;

pub async fn encode(
    poster: &Poster,
    (first, last): (Moment, Moment),
    progress: &dyn Fn(usize),
) -> Result<Vec<u8>, JsValue> {
    let failed = |error: gif::EncodingError| JsValue::from(error.to_string());
    let (width, height) = poster.size();
    let canvas = Canvas::new(width, height)?;
    let timeline = poster.run.timeline();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
    let commands = last.step.saturating_sub(first.step).max(1);
    let mut previous = Vec::new();
    for moment in std::iter::successors(Some(first), |&moment| timeline.next(moment).filter(|&next| next <= last)) {
        let turns = moment != first && timeline.frame(moment, poster.view.order).phase() == Phase::Turn;
        let frames = if !turns {
            1
        } else if commands <= SHORT_RUN {
            TURN_FRAMES
        } else {
            4
        };
        for frame in 1..=frames {
            let linear = f64::from(frame) / f64::from(frames);
            canvas.draw(&poster.svg(moment, linear * linear * (3.0 - 2.0 * linear))).await?;
            let rgba = canvas.rgba()?;
            let (palette, pixels) = quantise(&rgba, &previous);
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

/// A palette of the commonest colours, and each pixel's index in it. The drawings are flat, so
/// this keeps their colours exact where a general quantiser would shift them.
fn quantise(rgba: &[u8], previous: &[u8]) -> (Vec<u8>, Vec<u8>) {
    const BINS: usize = 1 << 15;
    let bin = |pixel: &[u8]| pixel[..3].iter().fold(0, |bin, &channel| bin << 5 | usize::from(channel >> 3));
    // For each bin: its count, and the colour that holds a majority in it with its lead.
    let mut bins = vec![(0_u32, [0_u8; 3], 0_u32); BINS];
    for pixel in rgba.chunks_exact(4) {
        let (count, colour, lead) = &mut bins[bin(pixel)];
        *count += 1;
        if *lead == 0 {
            colour.copy_from_slice(&pixel[..3]);
        }
        *lead = if *colour == pixel[..3] { *lead + 1 } else { *lead - 1 };
    }
    let used: Vec<usize> = (0..BINS).filter(|&index| bins[index].0 > 0).collect();
    let mut commonest = used.clone();
    commonest.sort_by_key(|&index| Reverse(bins[index].0));
    commonest.truncate(UNCHANGED.into());
    let mut nearest = vec![0; BINS];
    for &index in &used {
        let distance = |other: usize| {
            bins[index]
                .1
                .iter()
                .zip(bins[other].1)
                .map(|(ours, theirs)| u32::from(ours.abs_diff(theirs)).pow(2))
                .sum::<u32>()
        };
        nearest[index] = (0..commonest.len()).min_by_key(|&entry| distance(commonest[entry])).unwrap_or(0) as u8;
    }
    let mut palette: Vec<u8> = commonest.iter().flat_map(|&index| bins[index].1).collect();
    palette.resize(256 * 3, 0);
    let mut before = previous.chunks_exact(4);
    let pixels =
        rgba.chunks_exact(4).map(|pixel| if before.next() == Some(pixel) { UNCHANGED } else { nearest[bin(pixel)] });
    (palette, pixels.collect())
}
