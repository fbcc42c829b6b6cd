//! The state after each command of a range, on one picture.

use dolligi_core::Moment;
use wasm_bindgen::JsValue;
use web_sys::Blob;

use super::poster::Poster;
use super::range::CommandRange;
use crate::browser::{self, raster::Canvas};
use crate::scene::{Point, point};

/// Phones refuse a larger canvas.
const MOST_PIXELS: f64 = 16_000_000.0;
/// Pixels of the file for each pixel of a poster. Below the least, numbers cannot be read.
const LEAST_DENSITY: f64 = 0.64;
const MOST_DENSITY: f64 = 1.5;
const MOST_COMMANDS: usize = 100;
/// In a poster's pixels: four of the usual width.
const WIDEST_LINE: f64 = 3_100.0;

fn tiles_across(count: usize, tile: Point) -> usize {
    let wanted = match count {
        1 => 1,
        2..=12 => 2,
        _ => 4,
    };
    wanted.min((WIDEST_LINE / tile.x) as usize).max(1)
}

fn density(count: usize, tile: Point) -> f64 {
    let places = count.next_multiple_of(tiles_across(count, tile));
    (MOST_PIXELS / (tile.x * tile.y * places as f64)).sqrt().min(MOST_DENSITY)
}

/// How many commands a sheet can hold and still be read.
pub fn most_commands(poster: &Poster) -> usize {
    let tile = poster.showing_all().size();
    (1..=MOST_COMMANDS).rfind(|commands| density(commands + 1, tile) >= LEAST_DENSITY).unwrap_or(1)
}

pub async fn draw(poster: &Poster, range: CommandRange, progress: &dyn Fn(usize)) -> Result<Blob, JsValue> {
    let poster = poster.showing_all();
    let count = range.count() + 1;
    let across = tiles_across(count, poster.size());
    let down = count.div_ceil(across);
    let exact = poster.size() * density(count, poster.size());
    let tile = point(exact.x.floor(), exact.y.floor());
    let canvas = Canvas::new(point(tile.x * across as f64, tile.y * down as f64))?;
    let mut steps = range.steps();
    for place in 0..across * down {
        let corner = point((place % across) as f64 * tile.x, (place / across) as f64 * tile.y);
        canvas.draw_at(&poster.tile(steps.next().map(Moment::after)), corner, tile).await?;
        progress(place * 100 / count);
        browser::pause(0).await;
    }
    canvas.png().await
}
