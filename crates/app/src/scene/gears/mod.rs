//! A row of gears. Each is drawn about its own origin, with a radius of 100 units.

mod array;
mod contact;
mod footer;
mod overview;
mod wheel;

use dolligi_core::predict::Fate;
use dolligi_core::{Cell, Direction, Grid, Phase};

use super::lens::{World, swing};
use super::svg::Svg;
use super::{Lens, Motion, OtherLook, Picture, Point, Portrayal, Scene, ScreenLayout, Silhouette, point};
use wheel::{LEGIBLE, TOOTH_DEGREES, Wheel};

const PITCH: f64 = 222.0;
const MARGIN: f64 = 2.0;
const AXIS: f64 = 148.0;
const HEIGHT: f64 = 270.0;
const ARRAY_HEIGHT: f64 = 84.0;

pub static PORTRAYAL: Portrayal = Portrayal {
    class: "gears",
    silhouette: Silhouette::Strip,
    alternative: OtherLook::BreadthFirst,
    viewport_for_all,
    // Each gear has its array under it.
    fits_beside_array: |_| false,
    layout: |scene| Box::new(GearRow::new(scene)),
};

fn viewport_for_all(train: &Grid) -> Option<Point> {
    /// Enough for an index under each cell of its array.
    const PIXELS_PER_GEAR: f64 = 140.0;
    let gears = train.row_count();
    (6..=24).contains(&gears).then(|| point(gears as f64 * PIXELS_PER_GEAR, 262.0))
}

struct GearRow {
    lens: Lens,
    gears: usize,
    /// Whether each gear has its array under it, with a formula or a search below them.
    has_array: bool,
    /// A tap nearer to the axle than this is on no tooth. A guess is about the whole gear.
    hub: f64,
}

fn centre(gear: usize) -> Point {
    point(MARGIN + PITCH * (gear as f64 + 0.5), AXIS)
}

/// Which way each gear is known to turn in this phase.
fn known_turns(scene: &Scene<'_>) -> Vec<Option<Direction>> {
    let frame = scene.frame;
    if let Some(guess) = scene.guess {
        let guessed = |row| match guess.fate(scene.problem, Cell { row, column: 0 }) {
            Some(Fate::Turns(direction)) => Some(direction),
            _ => None,
        };
        return (0..frame.shown().row_count()).map(guessed).collect();
    }
    let Some(step) = frame.step() else { return vec![None; frame.shown().row_count()] };
    if frame.phase() == Phase::Turn || step.contacts.is_empty() {
        return step.turns.clone();
    }
    let mut turns = vec![None; step.turns.len()];
    let reached = frame.compared().iter().map(|contact| contact.to.row).chain([step.command.number - 1]);
    for gear in reached {
        turns[gear] = step.turns[gear];
    }
    turns
}

impl GearRow {
    fn new(scene: &Scene<'_>) -> Self {
        let gears = scene.frame.shown().row_count();
        let viewport = scene.view.viewport;
        let driver = scene.command().map_or(0, |command| command.number - 1);
        let focus = match (scene.view.selected, scene.frame.compared().last()) {
            (Some(cell), _) => centre(cell.row),
            (None, Some(contact)) => (centre(contact.from.row) + centre(contact.to.row)) * 0.5,
            (None, None) => centre(driver),
        };
        let in_view = (viewport.x / 120.0).floor().max(4.0).min(gears as f64);
        let strip = if in_view < gears as f64 { overview::HEIGHT } else { 0.0 };
        let footer = if scene.view.has_array { footer::HEIGHT } else { 0.0 };
        let height = HEIGHT + if scene.view.has_array { ARRAY_HEIGHT } else { 0.0 };
        let natural_scale = (viewport.x / (in_view * PITCH + 2.0 * MARGIN))
            .min((viewport.y - strip - footer) / height)
            .clamp(0.05, 1.3);
        let size = point(gears as f64 * PITCH + 2.0 * MARGIN, height + (footer + strip) / natural_scale);
        let world = World { size, focus, natural_scale, least_scale: (viewport.x / size.x).max(0.16) };
        Self {
            lens: Lens::new(&world, viewport, scene.view.camera),
            gears,
            has_array: scene.view.has_array,
            hub: if scene.guess.is_some() { 0.0 } else { 30.0 },
        }
    }

    /// The position along the train, in gears, of a screen x.
    fn along(&self, x: f64) -> f64 {
        (self.lens.to_world(point(x, 0.0)).x - MARGIN) / PITCH
    }

    /// Draws `content` in the drawing's units about one of its points.
    fn at(&self, svg: &mut Svg, world: Point, content: &mut dyn FnMut(&mut Svg)) {
        let at = self.lens.to_screen(world);
        let scale = self.lens.scale;
        svg.group(format_args!(r#"transform="translate({at}) scale({scale:.4})""#), content);
    }
}

impl ScreenLayout for GearRow {
    fn lens(&self) -> Lens {
        self.lens
    }

    fn draw(&self, scene: &Scene<'_>, motion: Motion) -> Picture {
        let mut picture = Picture::default();
        let turns = known_turns(scene);
        let scale = self.lens.scale;
        let seen = self.along(0.0).max(0.0)..self.along(self.lens.viewport.x).min(self.gears as f64);
        let visible = seen.start as usize..seen.end.ceil() as usize;
        for gear in visible.clone() {
            let wheel = Wheel::new(scene, gear, turns[gear], motion, scale);
            self.at(&mut picture.back, centre(gear), &mut |svg| {
                wheel.draw(svg);
                if scene.view.has_array && scale >= LEGIBLE {
                    array::draw(svg, &wheel);
                }
            });
        }
        let first_current = if let Phase::Compare { first, .. } = scene.frame.phase() { first } else { 0 };
        let compared = scene.frame.compared().iter().enumerate();
        let in_view =
            compared.filter(|(_, contact)| visible.contains(&contact.from.row) || visible.contains(&contact.to.row));
        for (index, &contact) in in_view {
            let motion = (index >= first_current).then_some(motion);
            let between = (centre(contact.from.row) + centre(contact.to.row)) * 0.5;
            self.at(&mut picture.back, between, &mut |svg| contact::draw(svg, contact, motion, scene.view.base, scale));
        }
        if self.has_array {
            let top = self.lens.to_screen(point(0.0, HEIGHT + ARRAY_HEIGHT)).y;
            footer::draw(&mut picture.front, scene, &turns, visible, point(self.lens.viewport.x / 2.0, top));
        }
        if self.lens.is_cropped {
            overview::draw(&mut picture.front, self.lens.viewport, &turns, seen);
        }
        picture
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let row = (self.along(at.x) as usize).min(self.gears - 1);
        let offset = self.lens.to_world(at) - centre(row);
        if (self.hub..104.0).contains(&offset.length()) {
            Some(Cell { row, column: offset.sector(8) })
        } else if self.has_array {
            array::column_at(offset).map(|column| Cell { row, column })
        } else {
            None
        }
    }

    fn outline(&self, cell: Cell, path: &mut Svg) {
        let axle = self.lens.to_screen(centre(cell.row));
        wheel::tooth(cell.column, axle, self.lens.scale, path);
        if self.has_array {
            array::outline(cell.column, axle, self.lens.scale, path);
        }
    }

    fn dragged(&self, row: usize, from: Point, to: Point) -> f64 {
        let axle = self.lens.to_screen(centre(row));
        swing(from - axle, to - axle) / TOOTH_DEGREES
    }

    fn overview_target(&self, at: Point) -> Option<Point> {
        if !self.lens.is_cropped {
            return None;
        }
        let share = overview::share_at(self.lens.viewport, at)?;
        Some(point(MARGIN + share * self.gears as f64 * PITCH, AXIS))
    }
}
