//! Disks as concentric rings, each 100 units thick.

use dolligi_core::{Cell, Direction, Phase};

use super::cells::{self, Geometry, Lettering};
use crate::scene::lens::{World, swing};
use crate::scene::picture::Movement;
use crate::scene::svg::{Paint, Px, Svg};
use crate::scene::{Labels, Lens, Motion, Picture, Point, Scene, ScreenLayout, point};

const THICKNESS: f64 = 100.0;
/// The pixels kept round the board for the position numbers.
const RIM: f64 = 26.0;
/// Thinner disks than this, in pixels, are drawn as one.
const SLIMMEST_PLATE: f64 = 13.0;
/// A thinner disk than this, in pixels, has no room for its own number.
const THINNEST_NUMBERED: f64 = 26.0;

pub struct Rings {
    lens: Lens,
    disks: usize,
    positions: usize,
    /// On the screen, as are the two lengths below.
    centre: Point,
    hub: f64,
    thickness: f64,
    /// One for each position, and the first once more.
    spokes: Vec<Spoke>,
}

/// The directions from the centre to a position.
struct Spoke {
    middle: Point,
    /// Its border with the position before it.
    edge: Point,
}

impl Rings {
    pub fn new(scene: &Scene<'_>) -> Self {
        let disks = scene.frame.shown().row_count();
        let positions = scene.frame.shown().column_count();
        // The hub grows with M, so that the innermost cells are about as wide as they are thick.
        let hub = (positions as f64 * 14.0 - 50.0).max(85.0);
        let radius = hub + disks as f64 * THICKNESS;
        let scale = ((scene.view.viewport.x.min(scene.view.viewport.y) / 2.0 - RIM).max(1.0) / radius).min(0.85);
        let half = radius + RIM / scale;
        let world =
            World { size: point(half, half) * 2.0, focus: point(half, half), natural_scale: scale, least_scale: scale };
        let lens = Lens::new(&world, scene.view.viewport, scene.view.camera);
        let direction = |place: f64| Point::polar(place * 360.0 / positions as f64, 1.0);
        let spoke = |column: usize| Spoke { middle: direction(column as f64), edge: direction(column as f64 - 0.5) };
        let spokes = (0..=positions).map(spoke).collect();
        Self {
            lens,
            disks,
            positions,
            centre: lens.to_screen(world.focus),
            hub: hub * lens.scale,
            thickness: THICKNESS * lens.scale,
            spokes,
        }
    }

    fn radius(&self, rows: f64) -> f64 {
        self.hub + rows * self.thickness
    }

    fn degrees(&self, places: f64) -> f64 {
        places * 360.0 / self.positions as f64
    }

    /// Each disk's edge, and its shadow on the larger one beneath. Turning changes neither.
    fn edges(&self, svg: &mut Svg) {
        let circle = |centre: Point, radius: f64| {
            let left = centre - point(radius, 0.0);
            let r = Px(radius);
            let across = Px(radius * 2.0);
            format!("M{left}a{r} {r} 0 1 0 {across} 0a{r} {r} 0 1 0 -{across} 0Z")
        };
        let depth = (self.thickness * 0.075).min(5.0);
        let innermost = if self.thickness >= SLIMMEST_PLATE { 0 } else { self.disks };
        for radius in (innermost..=self.disks).map(|rows| self.radius(rows as f64)) {
            let shadow =
                circle(self.centre + point(0.0, depth * 0.7), radius + depth * 0.75) + &circle(self.centre, radius);
            svg.group(format_args!(r#"fill-rule="evenodd" opacity="0.3""#), &mut |svg| {
                svg.path(&shadow, Paint::fill("shadow"))
            });
            svg.circle(self.centre, radius, Paint::line("disk-edge", 1.2));
        }
    }

    fn position_numbers(&self, svg: &mut Svg, scene: &Scene<'_>) {
        let rim = self.radius(self.disks as f64) + RIM * 0.55;
        let every = (30.0 / (rim * self.degrees(1.0).to_radians())).ceil() as usize;
        for column in (0..self.positions + 1 - every.min(self.positions)).step_by(every.max(1)) {
            let outwards = self.spokes[column].middle;
            let at = self.centre + outwards * rim + point(outwards.x * 3.0, 0.0);
            if self.lens.sees(at, RIM) {
                svg.text(at, 11.0, "muted", &format!("[{}]", scene.view.base.index(column)));
            }
        }
    }

    /// Along the seam, on each disk where that leaves its numbers clear.
    fn disk_numbers(&self, svg: &mut Svg, scene: &Scene<'_>) {
        const BADGE: f64 = 7.0;
        if self.thickness < THINNEST_NUMBERED {
            return;
        }
        let Lettering { font, widest_number } = cells::lettering(self, scene.frame);
        for row in 0..self.disks {
            let at = self.centre + self.spokes[0].edge * self.radius(row as f64 + 0.6);
            let is_clear = |column| {
                let apart = self.middle(Cell { row, column }) - at;
                apart.x.abs() > widest_number / 2.0 + BADGE || apart.y.abs() > font * 0.9 + BADGE
            };
            if self.lens.sees(at, RIM) && is_clear(0) && is_clear(self.positions - 1) {
                svg.circle(at, BADGE, Paint::fill("disk-edge"));
                svg.text(at, 9.5, "stage", &(row + 1).to_string());
            }
        }
    }

    /// The hub shows what the phase is about: the turn, the average or the sum.
    fn hub(&self, svg: &mut Svg, scene: &Scene<'_>, motion: Motion) {
        let size = self.hub.min(48.0);
        let frame = scene.frame;
        if size < 14.0 {
            return;
        }
        let is_between_commands = frame.moment().phase == 0 && !motion.is_under_way();
        let fitted = |text: &str, most: f64| (size * 2.4 / text.chars().count() as f64).min(size * most);
        if let Some((direction, step)) = cells::turn_shown(frame) {
            let text = step.distance.to_string();
            svg.curved_arrow(self.centre, size * 0.66, direction == Direction::Clockwise, "accent");
            svg.text(self.centre, fitted(&text, 0.9) * 0.65, "accent", &text);
        } else if frame.phase() == Phase::Inspect
            && let Some(average) = frame.step().and_then(|step| step.average)
        {
            let sum = average.sum.to_string();
            let count = average.count.to_string();
            let font = fitted(&sum, 0.52);
            let bar = point(size * 0.5, 0.0);
            svg.text(self.centre - point(0.0, font * 0.66), font, "ink", &sum);
            svg.path(&format!("M{}L{}", self.centre - bar, self.centre + bar), Paint::line("ink", 1.5));
            svg.text(self.centre + point(0.0, font * 0.66), font, "ink", &count);
        } else if is_between_commands && let Some(sum) = frame.answer() {
            let text = format!("Σ {sum}");
            svg.text(self.centre, fitted(&text, 0.45), "muted", &text);
        }
    }
}

impl Geometry for Rings {
    fn room(&self) -> Point {
        point(self.thickness, self.thickness)
    }

    fn cells_in_view(&self) -> f64 {
        let cells = (self.disks * self.positions) as f64;
        let area = self.radius(self.disks as f64).powi(2) * std::f64::consts::PI;
        // Cells near the hub are a quarter of the average size or less.
        cells * (4.0 * self.lens.viewport.x * self.lens.viewport.y / area).min(1.0)
    }

    fn middle(&self, cell: Cell) -> Point {
        self.centre + self.spokes[cell.column].middle * self.radius(cell.row as f64 + 0.5)
    }

    fn sees(&self, cell: Cell, places: f64) -> bool {
        let column = (cell.column as f64 + places).round().rem_euclid(self.positions as f64) as usize;
        let reach = self.thickness + self.radius(cell.row as f64 + 1.0) * self.degrees(1.0).to_radians();
        self.lens.sees(self.middle(Cell { column, ..cell }), reach)
    }

    fn block(&self, cell: Cell, side: usize, path: &mut Svg) {
        let inner = self.radius(cell.row as f64);
        let outer = self.radius((cell.row + side).min(self.disks) as f64);
        let start = self.spokes[cell.column].edge;
        let end = self.spokes[(cell.column + side).min(self.positions)].edge;
        let [a, b, c, d] = [start * outer, end * outer, end * inner, start * inner].map(|corner| self.centre + corner);
        // Straight edges are much quicker to paint, where the curve would be under half a pixel.
        if outer * self.degrees(side as f64).to_radians().powi(2) < 4.0 {
            path.write(format_args!("M{a} {b} {c} {d}Z"));
        } else {
            let inner = Px(inner);
            let outer = Px(outer);
            path.write(format_args!("M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"));
        }
    }

    fn movement(&self, places: f64) -> Movement {
        Movement::Turn { from_degrees: self.degrees(places), centre: self.centre }
    }
}

impl ScreenLayout for Rings {
    fn lens(&self) -> Lens {
        self.lens
    }

    fn draw(&self, scene: &Scene<'_>, motion: Motion) -> Picture {
        let mut picture = cells::draw(self, scene, motion);
        self.edges(&mut picture.front);
        self.position_numbers(&mut picture.front, scene);
        // Turning numbers would pass under them, and indices say the same.
        if !matches!(picture.moving, Some((Movement::Turn { .. }, _))) && scene.view.labels != Labels::Indices {
            self.disk_numbers(&mut picture.front, scene);
        }
        self.hub(&mut picture.front, scene, motion);
        picture
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let offset = at - self.centre;
        let row = (offset.length() - self.hub) / self.thickness;
        (0.0..self.disks as f64)
            .contains(&row)
            .then(|| Cell { row: row as usize, column: offset.sector(self.positions) })
    }

    fn outline(&self, cell: Cell, path: &mut Svg) {
        self.block(cell, 1, path);
    }

    fn dragged(&self, _: usize, from: Point, to: Point) -> f64 {
        swing(from - self.centre, to - self.centre) / self.degrees(1.0)
    }
}
