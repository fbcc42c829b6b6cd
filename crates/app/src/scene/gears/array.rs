//! The eight cells under a gear, as a program holds them.

use dolligi_core::Direction;

use super::wheel::{Wheel, bit, colour};
use crate::scene::picture::shifting;
use crate::scene::svg::{Paint, Px, Svg};
use crate::scene::{Point, point};

const CELL: Point = point(25.5, 32.0);
/// Below the axle.
const MIDDLE: f64 = 146.0;
const LAST: usize = 7;
/// Below this many pixels per unit, there is no room for an index under every cell.
const ROOMY: f64 = 0.6;

fn middle(column: usize) -> Point {
    point((column as f64 - 3.5) * CELL.x, MIDDLE)
}

/// The cell at an offset from the axle.
pub(super) fn column_at(offset: Point) -> Option<usize> {
    let column = offset.x / CELL.x + 4.0;
    ((0.0..8.0).contains(&column) && (offset.y - MIDDLE).abs() < CELL.y / 2.0).then_some(column as usize)
}

pub(super) fn outline(column: usize, axle: Point, scale: f64, path: &mut Svg) {
    let corner = axle + (middle(column) - CELL * 0.5) * scale;
    let size = CELL * scale;
    path.write(format_args!("M{corner}h{}v{}h{}Z", Px(size.x), Px(size.y), Px(-size.x)));
}

pub(super) fn draw(svg: &mut Svg, wheel: &Wheel<'_>) {
    let base = wheel.scene.view.base;
    let is_roomy = wheel.scale >= ROOMY;
    let is_comparing = !wheel.scene.frame.compared().is_empty();
    let cell = |svg: &mut Svg, column: usize| {
        let pole = wheel.teeth[column];
        let size = CELL - point(2.0, 0.0);
        let (paint, ink) = match (is_comparing, wheel.is_compared(column)) {
            (true, true) => (Paint::fill(colour(pole)).stroke("ink", 3.0), "on-pole"),
            (true, false) => (Paint::fill("metal"), "muted"),
            (false, _) => (Paint::fill(colour(pole)), "on-pole"),
        };
        svg.rect(middle(column), size, 4.0, paint);
        svg.text(middle(column), if is_roomy { 19.0 } else { 27.0 }, ink, bit(pole));
    };
    let is_clockwise = wheel.turn == Some(Direction::Clockwise);
    // One value leaves at an end and comes round to this column, while the rest move by a step.
    let wrapping = if is_clockwise { 0 } else { LAST };
    let step = if is_clockwise { -CELL.x } else { CELL.x };
    svg.code(&mut |svg| {
        for column in (0..=LAST).filter(|&column| is_roomy || wheel.is_compared(column)) {
            let size = if is_roomy { 12.5 } else { 25.0 };
            let ink = if wheel.is_compared(column) { "ink" } else { "muted" };
            svg.text(middle(column) + point(0.0, 19.0 + size * 0.6), size, ink, &base.index(column).to_string());
        }
        if is_roomy {
            svg.text(point(0.0, MIDDLE + 44.0), 13.5, "muted", &format!("gear[{}]", base.index(wheel.row)));
        }
        shifting(svg, wheel.motion, step, 0.0, &mut |svg| {
            for column in (0..=LAST).filter(|&column| column != wrapping) {
                cell(svg, column);
            }
        });
        shifting(svg, wheel.motion, -step * LAST as f64, 1.0 - CELL.y, &mut |svg| cell(svg, wrapping));
    });
}
