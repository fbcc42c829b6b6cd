//! The state after every command, on one picture.

use dolligi_core::Moment;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::{Commands, Poster};
use crate::browser::{self, raster::Canvas};

/// Phones refuse a larger canvas.
const MOST_PIXELS: f64 = 16_000_000.0;
const MOST_DENSITY: f64 = 1.5;

pub async fn draw(poster: &Poster, (from, to): Commands, progress: &dyn Fn(usize)) -> Result<Blob, JsValue> {
    let count = to + 2 - from;
    let across = match count {
        1 => 1,
        2..=12 => 2,
        _ => 4,
    };
    let (width, height) = poster.size();
    let down = count.div_ceil(across);
    let density =
        (MOST_PIXELS / (f64::from(width) * f64::from(height) * (across * down) as f64)).sqrt().min(MOST_DENSITY);
    let [width, height] = [width, height].map(|length| (f64::from(length) * density) as usize);
    let canvas = Canvas::new((width * across) as u16, (height * down) as u16)?;
    for place in 0..across * down {
        let svg = poster.tile((place < count).then(|| Moment::after(from - 1 + place)));
        canvas
            .draw_at(&svg, [place % across * width, place / across * height, width, height].map(|pixels| pixels as f64))
            .await?;
        progress(place * 100 / count);
        browser::pause(0).await;
    }
    canvas.png().await
}
