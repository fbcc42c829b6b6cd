//! A frame as SVG. The page, the exports and the small drawings of the rules all come from here.
//!
//! A picture is always the state *after* its phase; an animation only approaches it. So whenever
//! one is cut short, what is left is right.

mod cells;
mod formula;
mod gears;
mod lens;
mod picture;
mod rings;
pub mod svg;
mod table;
#[cfg(test)]
mod tests;

use dolligi_core::predict::Guess;
use dolligi_core::{Cell, Frame, Order, Problem};

use crate::i18n::Base;
pub use lens::{Camera, Lens, Point, point};
pub use picture::{Motion, Picture};
use svg::{Paint, Svg};

/// Rings this narrow have no room for their numbers, where a grid has.
const NARROWEST_RINGS: f64 = 230.0;

/// What is written on teeth and cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    Plain,
    /// What a program holds: 0 and 1 for poles, and 0 for an erased number.
    Bits,
    Indices,
}

impl Labels {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Bits, Self::Indices];

    pub fn id(self) -> &'static str {
        ["plain", "bits", "indices"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|labels| labels.id() == id)
    }
}

/// How a machine is looked at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewpoint {
    /// In pixels.
    pub viewport: Point,
    pub camera: Camera,
    pub unrolled: bool,
    pub selected: Option<Cell>,
    pub labels: Labels,
    pub base: Base,
    pub order: Order,
    /// Whether to draw what a program holds and does, too.
    pub has_array: bool,
    /// In a comparison, whether this is the side that is right.
    pub is_true_side: bool,
}

/// Whether a board of disks is small enough for its array to stand beside it.
pub fn has_room_for_array(problem: Problem, frame: &Frame, view: Viewpoint) -> bool {
    let grid = frame.shown();
    view.has_array && !view.unrolled && !problem.has_gears() && grid.row_count() <= 8 && grid.column_count() <= 10
}

/// What to draw, and where.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub problem: Problem,
    pub frame: &'a Frame,
    pub view: Viewpoint,
    /// Cells that differ from another run's.
    pub marks: &'a [Cell],
    /// A row that is being turned by hand, and by how many places clockwise.
    pub held: Option<(usize, f64)>,
    /// What the learner expects, in place of what is known.
    pub guess: Option<&'a Guess>,
}

/// Where a machine's cells are on the screen.
pub trait Layout {
    fn lens(&self) -> Lens;
    fn draw(&self, scene: &Scene<'_>, motion: Motion) -> Picture;
    fn cell_at(&self, at: Point) -> Option<Cell>;
    /// Appends a path round a cell.
    fn outline(&self, cell: Cell, path: &mut Svg);
    /// How many places clockwise a drag turns a row.
    fn dragged(&self, row: usize, from: Point, to: Point) -> f64;
    /// Where a press on the overview strip, if there is one there, moves the view to.
    fn overview_target(&self, _at: Point) -> Option<Point> {
        None
    }
}

impl<'a> Scene<'a> {
    pub fn new(problem: Problem, frame: &'a Frame, view: Viewpoint) -> Self {
        Self { problem, frame, view, marks: &[], held: None, guess: None }
    }

    pub fn layout(&self) -> Box<dyn Layout> {
        match (self.problem.has_gears(), self.view.unrolled || self.view.viewport.x < NARROWEST_RINGS) {
            (true, _) => Box::new(gears::GearRow::new(self)),
            (false, false) => Box::new(rings::Rings::new(self)),
            (false, true) => Box::new(table::Table::new(self)),
        }
    }

    pub fn draw(&self, motion: Motion) -> Picture {
        let layout = self.layout();
        let mut picture = layout.draw(self, motion);
        if let Some(cell) = self.view.selected.filter(|&cell| self.frame.shown().get(cell).is_some()) {
            let mut outline = Svg::default();
            layout.outline(cell, &mut outline);
            picture.front.path(&outline.0, Paint::line("accent", 3.0));
        }
        picture
    }

    /// An `<svg>` that marks one cell, to lay over the picture.
    pub fn highlight(&self, cell: Cell) -> String {
        let (mut svg, mut outline) = (Svg::default(), Svg::default());
        self.layout().outline(cell, &mut outline);
        svg.path(&outline.0, Paint::line("ink", 3.0));
        picture::layer(self.view.viewport, "pointer", &svg.0)
    }
}

/// The shorter way round from one direction to another, in degrees clockwise.
fn swing(from: Point, to: Point) -> f64 {
    (to.degrees() - from.degrees() + 540.0) % 360.0 - 180.0
}
