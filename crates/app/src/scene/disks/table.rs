//! Disks unrolled as a grid, a row for each.

use dolligi_core::Cell;

use super::cells::{self, Geometry};
use crate::scene::lens::World;
use crate::scene::picture::Movement;
use crate::scene::svg::{Paint, Px, Svg};
use crate::scene::{Lens, Motion, Picture, Point, Scene, ScreenLayout, formula, point};

const CELL: Point = point(100.0, 84.0);
/// The pixels kept above, below and on the left for the disk and position numbers.
const RIM: f64 = 24.0;
/// How much of the viewport is not for cells.
const MARGINS: Point = point(RIM + 2.0, 2.0 * RIM);

pub struct Table {
    lens: Lens,
    disks: usize,
    positions: usize,
    /// On the screen, as is `cell`.
    corner: Point,
    cell: Point,
}

impl Table {
    /// The least viewport in which numbers of four digits are easy to read.
    pub fn legible_viewport(disks: usize, positions: usize) -> Point {
        const SCALE: f64 = 0.38;
        point(positions as f64 * CELL.x, disks as f64 * CELL.y) * SCALE + MARGINS
    }

    pub fn new(scene: &Scene<'_>) -> Self {
        let disks = scene.frame.shown().row_count();
        let positions = scene.frame.shown().column_count();
        let size = point(positions as f64 * CELL.x, disks as f64 * CELL.y);
        let room = scene.view.viewport - MARGINS;
        let scale = (room.x.max(1.0) / size.x).min(room.y.max(1.0) / size.y).min(0.8);
        let rim = point(RIM, RIM) * (1.0 / scale);
        let world = World {
            size: size + point(rim.x, 2.0 * rim.y),
            focus: size * 0.5 + rim,
            natural_scale: scale,
            least_scale: scale,
        };
        let lens = Lens::new(&world, scene.view.viewport, scene.view.camera);
        Self { lens, disks, positions, corner: lens.to_screen(rim), cell: CELL * lens.scale }
    }

    fn at(&self, rows: f64, columns: f64) -> Point {
        self.corner + point(columns * self.cell.x, rows * self.cell.y)
    }

    /// Covers what slides out at the sides, and pins the numbers to the edges of the view.
    fn axes(&self, svg: &mut Svg, scene: &Scene<'_>) {
        let viewport = self.lens.viewport;
        let right = self.at(0.0, self.positions as f64).x;
        let edge = point(self.corner.x.max(RIM), self.corner.y.max(RIM));
        for (from, to) in [
            (point(0.0, 0.0), point(edge.x, viewport.y)),
            (point(0.0, 0.0), point(viewport.x, edge.y)),
            (point(right, 0.0), viewport),
        ] {
            svg.rect((from + to) * 0.5, to - from, 0.0, Paint::fill("stage"));
        }
        let mut number = |index: usize, at: Point, is_clear: bool| {
            if is_clear && self.lens.sees(at, 0.0) {
                svg.text(at, 11.0, "muted", &format!("[{}]", scene.view.base.index(index)));
            }
        };
        let label_width = if self.positions < 10 { 19.0 } else { 32.0 };
        for column in (0..self.positions).step_by((label_width / self.cell.x) as usize + 1) {
            let x = self.at(0.0, column as f64 + 0.5).x;
            number(column, point(x, edge.y - RIM / 2.0), x >= edge.x);
        }
        for row in (0..self.disks).step_by((15.0 / self.cell.y) as usize + 1) {
            let y = self.at(row as f64 + 0.5, 0.0).y;
            number(row, point(edge.x - RIM / 2.0, y), y >= edge.y);
        }
    }
}

impl Geometry for Table {
    fn room(&self) -> Point {
        point(self.cell.x, self.cell.y * 1.15)
    }

    fn cells_in_view(&self) -> f64 {
        (self.lens.viewport.x / self.cell.x).min(self.positions as f64)
            * (self.lens.viewport.y / self.cell.y).min(self.disks as f64)
    }

    fn middle(&self, cell: Cell) -> Point {
        self.at(cell.row as f64 + 0.5, cell.column as f64 + 0.5)
    }

    fn sees(&self, cell: Cell, places: f64) -> bool {
        let column = (cell.column as f64 + 0.5 + places).rem_euclid(self.positions as f64);
        self.lens.sees(self.at(cell.row as f64 + 0.5, column), self.cell.x + RIM)
    }

    fn block(&self, cell: Cell, side: usize, path: &mut Svg) {
        let from = self.at(cell.row as f64, cell.column as f64);
        let to = self.at((cell.row + side).min(self.disks) as f64, (cell.column + side).min(self.positions) as f64);
        path.write(format_args!("M{from}H{}V{}H{}Z", Px(to.x), Px(to.y), Px(from.x)));
    }

    fn movement(&self, places: f64) -> Movement {
        Movement::Slide { from_x: places % self.positions as f64 * self.cell.x }
    }
}

impl ScreenLayout for Table {
    fn lens(&self) -> Lens {
        self.lens
    }

    fn draw(&self, scene: &Scene<'_>, motion: Motion) -> Picture {
        let mut picture = cells::draw(self, scene, motion);
        if let Some((Movement::Slide { from_x }, rows)) = &mut picture.moving {
            // A second copy comes in at one side as the first leaves at the other.
            let copy = rows.0.clone();
            let width = Px(-from_x.signum() * self.positions as f64 * self.cell.x);
            rows.group(format_args!(r#"transform="translate({width})""#), &mut |svg| svg.0.push_str(&copy));
        }
        self.axes(&mut picture.front, scene);
        if scene.view.has_array
            && let Some((way, step)) = cells::turn_shown(scene.frame)
            && step.distance > 0
        {
            let text = formula::shift('j', way, step.distance, self.positions, scene.view.base);
            let under = self.at(self.disks as f64, self.positions as f64 / 2.0) + point(0.0, RIM * 0.65);
            picture.front.code(&mut |svg| svg.text(under, 13.0, "ink", &text));
        }
        picture
    }

    fn cell_at(&self, at: Point) -> Option<Cell> {
        let row = (at.y - self.corner.y) / self.cell.y;
        let column = (at.x - self.corner.x) / self.cell.x;
        let is_inside = (0.0..self.disks as f64).contains(&row) && (0.0..self.positions as f64).contains(&column);
        is_inside.then_some(Cell { row: row as usize, column: column as usize })
    }

    fn outline(&self, cell: Cell, path: &mut Svg) {
        self.block(cell, 1, path);
    }

    fn dragged(&self, _: usize, from: Point, to: Point) -> f64 {
        (to.x - from.x) / self.cell.x
    }
}
