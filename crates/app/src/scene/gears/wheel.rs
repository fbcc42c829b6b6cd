//! One gear, with what its top tooth scores.

use dolligi_core::{Cell, Direction, Phase};

use crate::scene::picture::{turning, upright};
use crate::scene::svg::{Colour, Paint, Px, Svg};
use crate::scene::{Labels, Motion, Point, Scene, point};

pub(super) const TOOTH_DEGREES: f64 = 45.0;
/// Below this many pixels per unit, letters and numbers cannot be read.
pub(super) const LEGIBLE: f64 = 0.24;
const ORIGIN: Point = point(0.0, 0.0);
const INNER: f64 = 47.0;
const LETTER_RADIUS: f64 = 68.0;
/// A tooth with its share of the rim: each corner as degrees from its middle, and a radius.
const TOOTH: [(f64, f64); 10] = [
    (-22.5, 78.0),
    (-14.0, 78.0),
    (-12.5, 80.0),
    (-8.2, 98.0),
    (-6.8, 99.6),
    (6.8, 99.6),
    (8.2, 98.0),
    (12.5, 80.0),
    (14.0, 78.0),
    (22.5, 78.0),
];

/// Appends a path round a tooth of a gear at `axle`, drawn at `scale`.
pub(super) fn tooth(index: usize, axle: Point, scale: f64, path: &mut Svg) {
    let at =
        |(degrees, radius): (f64, f64)| axle + Point::polar(index as f64 * TOOTH_DEGREES + degrees, radius * scale);
    let inner = Px(INNER * scale);
    path.write(format_args!("M{}A{inner} {inner} 0 0 0 {}", at((22.5, INNER)), at((-22.5, INNER))));
    for corner in TOOTH {
        path.write(format_args!("L{}", at(corner)));
    }
    path.0.push('Z');
}

/// A value that is no pole, which only a learner's program holds, is grey.
pub(super) fn colour(pole: u16) -> Colour {
    ["north", "south"].get(usize::from(pole)).unwrap_or(&"muted")
}

pub(super) fn bit(pole: u16) -> &'static str {
    ["0", "1"].get(usize::from(pole)).unwrap_or(&"?")
}

pub(super) struct Wheel<'a> {
    pub(super) scene: &'a Scene<'a>,
    pub(super) row: usize,
    pub(super) teeth: &'a [u16],
    /// Which way it turns, as far as is known.
    pub(super) turn: Option<Direction>,
    /// `Still` unless it is turning in this phase.
    pub(super) motion: Motion,
    /// Pixels per unit.
    pub(super) scale: f64,
    /// Whether the turn is being passed to it just now.
    is_being_reached: bool,
}

impl<'a> Wheel<'a> {
    pub(super) fn new(scene: &'a Scene<'a>, row: usize, turn: Option<Direction>, motion: Motion, scale: f64) -> Self {
        let teeth = scene.frame.shown().rows().nth(row).unwrap_or_default();
        let first = if let Phase::Compare { first, .. } = scene.frame.phase() { first } else { 0 };
        let is_being_reached =
            motion == Motion::Live && scene.frame.compared().iter().skip(first).any(|contact| contact.to.row == row);
        let is_turning = turn.is_some() && scene.frame.phase() == Phase::Turn;
        Self {
            scene,
            row,
            teeth,
            turn,
            motion: if is_turning { motion } else { Motion::Still },
            scale,
            is_being_reached,
        }
    }

    pub(super) fn is_compared(&self, column: usize) -> bool {
        let cell = Cell { row: self.row, column };
        self.scene.frame.compared().iter().any(|contact| contact.from == cell || contact.to == cell)
    }

    fn teeth_where(&self, wanted: impl Fn(usize) -> bool) -> String {
        let mut path = Svg::default();
        for index in (0..self.teeth.len()).filter(|&index| wanted(index)) {
            tooth(index, ORIGIN, 1.0, &mut path);
        }
        path.0
    }

    pub(super) fn draw(&self, svg: &mut Svg) {
        let labels = self.scene.view.labels;
        let is_legible = self.scale >= LEGIBLE;
        svg.group(format_args!(r#"data-gear="{}""#, self.row + 1), &mut |svg| self.rim(svg));
        // An index belongs to a place, so it stays while the teeth go by.
        if is_legible && labels == Labels::Indices {
            for index in 0..self.teeth.len() {
                svg.text(letter_place(index), 26.0, "on-pole", &self.scene.view.base.index(index).to_string());
            }
        }
        let is_named = self.scene.command().is_some_and(|command| command.number == self.row + 1);
        svg.circle(ORIGIN, INNER, Paint::fill("metal").stroke("stage", 2.5));
        svg.circle(ORIGIN, 23.0, Paint::fill(if is_named { "accent" } else { "stage" }));
        if let Some(turn) = self.turn {
            let class = if self.is_being_reached { r#"class="arrive""# } else { "" };
            svg.group(format_args!("{class}"), &mut |svg| {
                svg.curved_arrow(ORIGIN, 34.5, turn == Direction::Clockwise, "accent")
            });
        }
        if is_legible {
            let name = match labels {
                Labels::Indices => format!("[{}]", self.scene.view.base.index(self.row)),
                Labels::Plain | Labels::Bits => (self.row + 1).to_string(),
            };
            svg.text(ORIGIN, (66.0 / name.len() as f64).min(28.0), if is_named { "on-accent" } else { "ink" }, &name);
            let counted =
                if self.motion.is_under_way() { self.scene.frame.shown_before() } else { self.scene.frame.shown() };
            points(svg, self.scene.problem.gear_worth(self.row), counted[Cell { row: self.row, column: 0 }] == 1);
        }
    }

    fn rim(&self, svg: &mut Svg) {
        let clockwise = self.turn == Some(Direction::Clockwise);
        let (motion, from) = match self.scene.held {
            Some(held) if held.row == self.row => (Motion::At(0.0), held.places * TOOTH_DEGREES),
            _ => (self.motion, if clockwise { -TOOTH_DEGREES } else { TOOTH_DEGREES }),
        };
        let (class, counter_class) = if clockwise { ("cw", "ccw") } else { ("ccw", "cw") };
        let letter = |pole: u16| match self.scene.view.labels {
            Labels::Plain => Some(*["N", "S"].get(usize::from(pole)).unwrap_or(&"?")),
            Labels::Bits => Some(bit(pole)),
            Labels::Indices => None,
        };
        turning(svg, motion, class, from, &mut |svg| {
            // North, south, and whatever is neither.
            for pole in 0..3 {
                svg.path(
                    &self.teeth_where(|index| self.teeth[index].min(2) == pole),
                    Paint::fill(colour(pole)).stroke("stage", 1.2),
                );
            }
            svg.path(&self.teeth_where(|index| self.is_compared(index)), Paint::line("ink", 3.5));
            let differing = self.teeth_where(|column| self.scene.marks.contains(&Cell { row: self.row, column }));
            svg.path(&differing, Paint::line("on-mark", 7.0));
            svg.path(&differing, Paint::line("mark", 4.5));
            if self.scale < LEGIBLE {
                return;
            }
            for (index, &pole) in self.teeth.iter().enumerate() {
                if let Some(letter) = letter(pole) {
                    upright(svg, letter_place(index), motion, counter_class, from, &mut |svg| {
                        svg.text(ORIGIN, 28.0, "on-pole", letter)
                    });
                }
            }
        });
    }
}

fn letter_place(index: usize) -> Point {
    Point::polar(index as f64 * TOOTH_DEGREES, LETTER_RADIUS)
}

/// What the 12 o'clock tooth is worth: filled when it scores, hollow when not.
fn points(svg: &mut Svg, worth: i64, scores: bool) {
    let at = point(0.0, -128.0);
    let size = point(62.0, 32.0);
    svg.path("M-7 -113L0 -104L7 -113Z", Paint::fill(if scores { "ink" } else { "metal-edge" }));
    let paint = if scores { Paint::fill("ink") } else { Paint::fill("stage").stroke("metal-edge", 2.0).dashed() };
    svg.rect(at, size, 16.0, paint);
    svg.text(at, 23.0, if scores { "stage" } else { "muted" }, &format!("+{worth}"));
}
