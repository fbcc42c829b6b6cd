//! Points, and the mapping from a drawing's own units to the pixels of the stage.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// Angles run clockwise from 12 o'clock, as the problems count.
    pub fn polar(degrees: f64, radius: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        point(sine, -cosine) * radius
    }

    pub fn degrees(self) -> f64 {
        self.x.atan2(-self.y).to_degrees()
    }

    pub fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    /// Which of `count` equal sectors this direction lies in, the first centred on 12 o'clock.
    pub fn sector(self, count: usize) -> usize {
        ((self.degrees() + 360.0) / 360.0 * count as f64).round() as usize % count
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// How the user has zoomed and panned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 is the drawing's natural scale.
    pub zoom: f64,
    /// In the drawing's units. `None` follows the action.
    pub centre: Option<Point>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: None }
    }
}

/// A drawing's extent in its own units, and the scales that suit it.
pub struct World {
    pub size: Point,
    pub focus: Point,
    pub natural_scale: f64,
    pub least_scale: f64,
}

/// The most pixels per unit; a cell or half a gear is about 100 units.
const GREATEST_SCALE: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Lens {
    pub viewport: Point,
    pub scale: f64,
    centre: Point,
    natural_scale: f64,
    least_scale: f64,
    /// Whether part of the drawing is out of view.
    pub is_cropped: bool,
}

impl Lens {
    pub fn new(world: &World, viewport: Point, camera: Camera) -> Self {
        let natural_scale = world.natural_scale;
        let least_scale = world.least_scale.min(world.natural_scale);
        let scale = (natural_scale * camera.zoom).min(GREATEST_SCALE.max(natural_scale)).max(least_scale);
        let wanted = camera.centre.unwrap_or(world.focus);
        let half = viewport * (0.5 / scale);
        let keep_in = |wanted: f64, half: f64, size: f64| {
            if half * 2.0 >= size { size / 2.0 } else { wanted.max(half).min(size - half) }
        };
        let centre = point(keep_in(wanted.x, half.x, world.size.x), keep_in(wanted.y, half.y, world.size.y));
        let is_cropped = world.size.x * scale > viewport.x + 1.0 || world.size.y * scale > viewport.y + 1.0;
        Self { viewport, scale, centre, natural_scale, least_scale, is_cropped }
    }

    pub fn to_screen(self, world: Point) -> Point {
        (world - self.centre) * self.scale + self.viewport * 0.5
    }

    pub fn to_world(self, screen: Point) -> Point {
        (screen - self.viewport * 0.5) * (1.0 / self.scale) + self.centre
    }

    /// Whether a screen point is within `margin` pixels of the viewport.
    pub fn sees(self, at: Point, margin: f64) -> bool {
        at.x > -margin && at.y > -margin && at.x < self.viewport.x + margin && at.y < self.viewport.y + margin
    }

    /// The camera after zooming by `factor` about `anchor` and then dragging by `shift`.
    pub fn moved(self, factor: f64, anchor: Point, shift: Point) -> Camera {
        let scale = (self.scale * factor).min(GREATEST_SCALE.max(self.natural_scale)).max(self.least_scale);
        let centre = self.to_world(anchor) - (anchor + shift - self.viewport * 0.5) * (1.0 / scale);
        Camera { zoom: scale / self.natural_scale, centre: Some(centre) }
    }
}

/// The shorter way round from one direction to another, in degrees clockwise.
pub fn swing(from: Point, to: Point) -> f64 {
    (to.degrees() - from.degrees() + 540.0) % 360.0 - 180.0
}
