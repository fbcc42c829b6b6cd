//! A row of gears. Each is drawn about its own origin, with a radius of 100 units.

use dolligi_core::{Cell, Contact, Direction, Frame, Phase};

use super::lens::World;
use super::picture::{turning, upright};
use super::svg::{Paint, Px, Svg};
use super::{Layout, Lens, Motion, Picture, Point, Scene, overview, point, swing};

const PITCH: f64 = 200.0;
const MARGIN: f64 = 16.0;
const HEIGHT: f64 = 300.0;
const AXIS: f64 = 152.0;
const TOOTH_DEGREES: f64 = 45.0;
const INNER: f64 = 47.0;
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
/// Below this many pixels per unit, letters and numbers cannot be read.
const LEGIBLE: f64 = 0.26;
const ORIGIN: Point = point(0.0, 0.0);

pub struct GearRow {
    lens: Lens,
    gears: usize,
}

fn centre(gear: usize) -> Point {
    point(MARGIN + PITCH * (gear as f64 + 0.5), AXIS)
}

/// Appends a path round a tooth of a gear at `axle`, drawn at `scale`.
fn tooth(index: usize, axle: Point, scale: f64, path: &mut Svg) {
    let at =
        |(degrees, radius): (f64, f64)| axle + Point::polar(index as f64 * TOOTH_DEGREES + degrees, radius * scale);
    let inner = Px(INNER * scale);
    path.write(format_args!("M{}A{inner} {inner} 0 0 0 {}", at((22.5, INNER)), at((-22.5, INNER))));
    TOOTH.into_iter().for_each(|corner| path.write(format_args!("L{}", at(corner))));
    path.0.push('Z');
}

/// Which way each gear is known to turn in this phase.
pub(super) fn known_turns(frame: &Frame) -> Vec<Option<Direction>> {
    let Some(step) = frame.step() else { return vec![None; frame.shown().row_count()] };
    if frame.phase() == Phase::Turn || step.contacts.is_empty() {
        return step.turns.clone();
    }
    let mut turns = vec![None; step.turns.len()];
    let reached = frame.compared().iter().map(|contact| contact.to.row).chain([step.command.number - 1]);
    reached.for_each(|gear| turns[gear] = step.turns[gear]);
    turns
}

impl GearRow {
    pub fn new(scene: &Scene<'_>) -> Self {
        let (gears, viewport) = (scene.frame.shown().row_count(), scene.view.viewport);
        let driver = scene.frame.step().map_or(0, |step| step.command.number - 1);
        let focus = match (scene.view.selected, scene.frame.compared().last()) {
            (Some(cell), _) => centre(cell.row),
            (None, Some(contact)) => (centre(contact.from.row) + centre(contact.to.row)) * 0.5,
            (None, None) => centre(driver),
        };
        let in_view = (viewport.x / 120.0).floor().max(4.0).min(gears as f64);
        let strip = if in_view < gears as f64 { overview::HEIGHT } else { 0.0 };
        let natural_scale =
            (viewport.x / (in_view * PITCH + 2.0 * MARGIN)).min((viewport.y - 2.0 * strip) / HEIGHT).clamp(0.05, 1.3);
        let size = point(gears as f64 * PITCH + 2.0 * MARGIN, HEIGHT);
        let world = World { size, focus, natural_scale, least_scale: (viewport.x / size.x).max(0.16) };
        Self { lens: Lens::new(&world, viewport, scene.view.camera), gears }
    }

    /// The position along the train, in gears, of a screen x.
    fn along(&self, x: f64) -> f64 {
        (self.lens.to_world(point(x, 0.0)).x - MARGIN) / PITCH
    }

    /// Draws `content` in the drawing's units about one of its points.
    fn at(&self, svg: &mut Svg, world: Point, content: &mut dyn FnMut(&mut Svg)) {
        let (at, scale) = (self.lens.to_screen(world), self.lens.scale);
        svg.group(format_args!(r#"transform="translate({at}) scale({scale:.4})""#), content);
    }

    fn gear(&self, svg: &mut Svg, scene: &Scene<'_>, gear: usize, turn: Option<Direction>, motion: Motion) {
        let teeth = scene.frame.shown().rows().nth(gear).unwrap_or_default();
        let clockwise = turn == Some(Direction::Clockwise);
        let (motion, from) = match scene.held {
            Some((row, places)) if row == gear => (Motion::At(0.0), places * TOOTH_DEGREES),
            _ if turn.is_none() || scene.frame.phase() != Phase::Turn => (Motion::Still, 0.0),
            _ => (motion, if clockwise { -TOOTH_DEGREES } else { TOOTH_DEGREES }),
        };
        let (class, counter_class) = if clockwise { ("cw", "ccw") } else { ("ccw", "cw") };
        let legible = self.lens.scale >= LEGIBLE;
        svg.group(format_args!(r#"data-gear="{}""#, gear + 1), &mut |svg| {
            turning(svg, motion, class, from, &mut |svg| {
                for (pole, colour) in [(0, "north"), (1, "south")] {
                    let mut path = Svg::default();
                    (0..teeth.len())
                        .filter(|&index| teeth[index] == pole)
                        .for_each(|index| tooth(index, ORIGIN, 1.0, &mut path));
                    svg.path(&path.0, Paint::fill(colour).stroke("stage", 1.2));
                }
                for (index, &pole) in teeth.iter().enumerate().filter(|_| legible) {
                    let (at, letter) = (
                        Point::polar(index as f64 * TOOTH_DEGREES, 69.0),
                        ["N", "S"].get(usize::from(pole)).map_or("?", |name| name),
                    );
                    upright(svg, at, motion, counter_class, from, &mut |svg| svg.text(ORIGIN, 26.0, "on-pole", letter));
                }
            });
        });
        let is_driver = scene.frame.step().is_some_and(|step| step.command.number == gear + 1);
        svg.circle(ORIGIN, INNER, Paint::fill("metal").stroke("stage", 2.5));
        svg.circle(ORIGIN, 23.0, Paint::fill(if is_driver { "accent" } else { "stage" }));
        if turn.is_some() {
            svg.curved_arrow(ORIGIN, 34.5, clockwise, "accent");
        }
        if legible {
            let number = (gear + 1).to_string();
            svg.text(
                ORIGIN,
                (62.0 / number.len() as f64).min(26.0),
                if is_driver { "on-accent" } else { "ink" },
                &number,
            );
            points(svg, scene.problem.gear_worth(gear), teeth.first() == Some(&1));
        }
    }

    fn contact(&self, svg: &mut Svg, contact: Contact, is_current: bool) {
        let (colour, sign) = if contact.passes { ("pass", '≠') } else { ("stop", '=') };
        let (left, right) =
            if contact.from.row < contact.to.row { (contact.from, contact.to) } else { (contact.to, contact.from) };
        self.at(svg, (centre(left.row) + centre(right.row)) * 0.5, &mut |svg| {
            let width = if is_current { 5.0 } else { 2.5 };
            svg.rect(ORIGIN, point(104.0, 44.0), 22.0, Paint::line("stage", width + 5.0));
            svg.rect(ORIGIN, point(104.0, 44.0), 22.0, Paint::line(colour, width));
            svg.path("M0 23V108", Paint::line(colour, 2.5));
            svg.rect(point(0.0, 122.0), point(128.0, 36.0), 18.0, Paint::fill(colour));
            if self.lens.scale >= LEGIBLE {
                svg.text(point(0.0, 121.0), 21.0, "stage", &format!("[{}] {sign} [{}]", left.column, right.column));
            }
        });
    }
}

/// What the 12 o'clock tooth is worth: filled when it scores, hollow when not.
fn points(svg: &mut Svg, worth: i64, scores: bool) {
    let (at, size) = (point(0.0, -128.0), point(62.0, 32.0));
    svg.path("M-7 -113L0 -104L7 -113Z", Paint::fill(if scores { "ink" } else { "metal-edge" }));
    svg.rect(
        at,
        size,
        16.0,
        if scores { Paint::fill("ink") } else { Paint::fill("stage").stroke("metal-edge", 2.0).dashed() },
    );
    svg.text(at, 22.0, if scores { "stage" } else { "muted" }, &format!("+{worth}"));
}

impl Layout for GearRow {
    fn lens(&self) -> Lens {
        self.lens
    }

    fn draw(&self, scene: &Scene<'_>, motion: Motion) -> Picture {
        let mut picture = Picture::default();
        let turns = known_turns(scene.frame);
        let seen = self.along(0.0).max(0.0)..self.along(self.lens.viewport.x).min(self.gears as f64);
        let visible = seen.start as usize..seen.end.ceil() as usize;
        for gear in visible.clone() {
            self.at(&mut picture.back, centre(gear), &mut |svg| self.gear(svg, scene, gear, turns[gear], motion));
        }
        let first_current = if let Phase::Compare { first, .. } = scene.frame.phase() { first } else { 0 };
        for (index, &contact) in scene.frame.compared().iter().enumerate() {
            if visible.contains(&contact.from.row) || visible.contains(&contact.to.row) {
                let class = if index >= first_current && motion == Motion::Live { r#"class="fade-in""# } else { "" };
                picture
                    .back
                    .group(format_args!("{class}"), &mut |svg| self.contact(svg, contact, index >= first_current));
            }
        }
        if self.lens.is_cropped {
            overview::draw(&mut picture.front, self.lens.viewport, &turns, seen);
        }
        picture
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let row = (self.along(at.x) as usize).min(self.gears - 1);
        let offset = self.lens.to_world(at) - centre(row);
        (30.0..104.0).contains(&offset.length()).then(|| Cell { row, column: offset.sector(8) })
    }

    fn outline(&self, cell: Cell, path: &mut Svg) {
        tooth(cell.column, self.lens.to_screen(centre(cell.row)), self.lens.scale, path);
    }

    fn dragged(&self, row: usize, from: Point, to: Point) -> f64 {
        let axle = self.lens.to_screen(centre(row));
        swing(from - axle, to - axle) / TOOTH_DEGREES
    }

    fn overview_target(&self, at: Point) -> Option<Point> {
        let share = overview::share_at(self.lens.viewport, at).filter(|_| self.lens.is_cropped)?;
        Some(point(MARGIN + share * self.gears as f64 * PITCH, AXIS))
    }
}
