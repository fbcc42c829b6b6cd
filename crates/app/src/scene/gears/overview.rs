//! The strip under a long gear train: which gears turn, and which part is in view.

use std::ops::Range;

use dolligi_core::Direction;

use crate::scene::svg::{Paint, Svg};
use crate::scene::{Point, point};

pub const HEIGHT: f64 = 26.0;
const INSET: f64 = 14.0;

pub fn draw(svg: &mut Svg, viewport: Point, turns: &[Option<Direction>], seen: Range<f64>) {
    let per_gear = (viewport.x - 2.0 * INSET) / turns.len() as f64;
    let mut bar = |gears: Range<f64>, height: f64, paint: Paint| {
        let middle = point(INSET + (gears.start + gears.end) / 2.0 * per_gear, viewport.y - HEIGHT / 2.0 - 2.0);
        svg.rect(middle, point(((gears.end - gears.start) * per_gear).max(height / 3.0), height), 3.0, paint);
    };
    bar(0.0..turns.len() as f64, 6.0, Paint::fill("metal"));
    // From the first turning gear to the last, so that this stays one shape under any wrong rule.
    if let Some(first) = turns.iter().position(Option::is_some)
        && let Some(last) = turns.iter().rposition(Option::is_some)
    {
        bar(first as f64..(last + 1) as f64, 8.0, Paint::fill("accent"));
    }
    bar(seen, 18.0, Paint::line("ink", 1.5));
}

/// How far along the strip a point is, from 0 to 1, if it is on it.
pub fn share_at(viewport: Point, at: Point) -> Option<f64> {
    (at.y > viewport.y - 44.0).then(|| (at.x - INSET) / (viewport.x - 2.0 * INSET))
}
