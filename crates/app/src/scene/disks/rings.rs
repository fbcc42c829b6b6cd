//! Disks as concentric rings, each 100 units thick.

use dolligi_core::{Cell, Direction, Phase};

use super::cells::{self, Geometry};
use crate::scene::lens::{World, swing};
use crate::scene::picture::Movement;
use crate::scene::svg::{Paint, Px, Svg};
use crate::scene::{Labels, Layout, Lens, Motion, Picture, Point, Scene, point};

const THICKNESS: f64 = 100.0;
/// The pixels kept round the board for the position numbers.
const RIM: f64 = 26.0;
/// Thinner disks than this, in pixels, are drawn as one.
const SLIMMEST_PLATE: f64 = 13.0;

pub struct Rings {
    lens: Lens,
    disks: usize,
    positions: usize,
    /// On the screen, as are the two lengths below.
    centre: Point,
    hub: f64,
    thickness: f64,
    /// The direction of the middle of each position, and of the edge before it.
    spokes: Vec<(Point, Point)>,
}

impl Rings {
    pub fn new(scene: &Scene<'_>) -> Self {
        let (disks, positions) = (scene.frame.shown().row_count(), scene.frame.shown().column_count());
        // The hub grows with M, so that the innermost cells are about as wide as they are thick.
        let hub = (positions as f64 * 14.0 - 50.0).max(85.0);
        let radius = hub + disks as f64 * THICKNESS;
        let scale = ((scene.view.viewport.x.min(scene.view.viewport.y) / 2.0 - RIM).max(1.0) / radius).min(0.85);
        let half = radius + RIM / scale;
        let world =
            World { size: point(half, half) * 2.0, focus: point(half, half), natural_scale: scale, least_scale: scale };
        let lens = Lens::new(&world, scene.view.viewport, scene.view.camera);
        let direction = |place: f64| Point::polar(place * 360.0 / positions as f64, 1.0);
        let spokes = (0..=positions).map(|column| (direction(column as f64), direction(column as f64 - 0.5))).collect();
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
            let (left, r, across) = (centre - point(radius, 0.0), Px(radius), Px(radius * 2.0));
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
            let outwards = self.spokes[column].0;
            let at = self.centre + outwards * rim + point(outwards.x * 3.0, 0.0);
            if self.lens.sees(at, RIM) {
                svg.text(at, 11.0, "muted", &format!("[{}]", scene.view.base.index(column)));
            }
        }
    }

    /// Along the seam, on each disk where that leaves its numbers clear.
    fn disk_numbers(&self, svg: &mut Svg, scene: &Scene<'_>) {
        const BADGE: f64 = 7.0;
        let (font, width) = cells::lettering(self, scene.frame);
        for row in (0..self.disks).filter(|_| self.thickness >= 26.0) {
            let at = self.centre + self.spokes[0].1 * self.radius(row as f64 + 0.6);
            let is_clear = |column| {
                let apart = self.middle(Cell { row, column }) - at;
                apart.x.abs() > width / 2.0 + BADGE || apart.y.abs() > font * 0.9 + BADGE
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
        let (frame, step) = (scene.frame, scene.frame.step());
        if size < 14.0 {
            return;
        }
        let turn = step
            .filter(|_| frame.phase() == Phase::Turn)
            .and_then(|step| Some((step.distance, *step.turns.iter().flatten().next()?)));
        let average = step.and_then(|step| step.average).filter(|_| frame.phase() == Phase::Inspect);
        let fitted = |text: &str, most: f64| (size * 2.4 / text.chars().count() as f64).min(size * most);
        if let Some((distance, direction)) = turn {
            let text = distance.to_string();
            svg.curved_arrow(self.centre, size * 0.66, direction == Direction::Clockwise, "accent");
            svg.text(self.centre, fitted(&text, 0.9) * 0.65, "accent", &text);
        } else if let Some(average) = average {
            let (sum, count) = (average.sum.to_string(), average.count.to_string());
            let (font, bar) = (fitted(&sum, 0.52), point(size * 0.5, 0.0));
            svg.text(self.centre - point(0.0, font * 0.66), font, "ink", &sum);
            svg.path(&format!("M{}L{}", self.centre - bar, self.centre + bar), Paint::line("ink", 1.5));
            svg.text(self.centre + point(0.0, font * 0.66), font, "ink", &count);
        } else if let Some(sum) = frame.answer().filter(|_| frame.moment().phase == 0 && !motion.is_under_way()) {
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
        let (cells, area) =
            ((self.disks * self.positions) as f64, self.radius(self.disks as f64).powi(2) * std::f64::consts::PI);
        // Cells near the hub are a quarter of the average size or less.
        cells * (4.0 * self.lens.viewport.x * self.lens.viewport.y / area).min(1.0)
    }

    fn middle(&self, cell: Cell) -> Point {
        self.centre + self.spokes[cell.column].0 * self.radius(cell.row as f64 + 0.5)
    }

    fn sees(&self, cell: Cell, places: f64) -> bool {
        let column = (cell.column as f64 + places).round().rem_euclid(self.positions as f64) as usize;
        let reach = self.thickness + self.radius(cell.row as f64 + 1.0) * self.degrees(1.0).to_radians();
        self.lens.sees(self.middle(Cell { column, ..cell }), reach)
    }

    fn block(&self, cell: Cell, side: usize, path: &mut Svg) {
        let (inner, outer) = (self.radius(cell.row as f64), self.radius((cell.row + side).min(self.disks) as f64));
        let (start, end) = (self.spokes[cell.column].1, self.spokes[(cell.column + side).min(self.positions)].1);
        let [a, b, c, d] = [start * outer, end * outer, end * inner, start * inner].map(|corner| self.centre + corner);
        // Straight edges are much quicker to paint, where the curve would be under half a pixel.
        if outer * self.degrees(side as f64).to_radians().powi(2) < 4.0 {
            path.write(format_args!("M{a} {b} {c} {d}Z"));
        } else {
            let (inner, outer) = (Px(inner), Px(outer));
            path.write(format_args!("M{a}A{outer} {outer} 0 0 1 {b}L{c}A{inner} {inner} 0 0 0 {d}Z"));
        }
    }

    fn movement(&self, places: f64) -> Movement {
        Movement::Turn { from_degrees: self.degrees(places), centre: self.centre }
    }
}

impl Layout for Rings {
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
