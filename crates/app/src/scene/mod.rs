//! A frame as SVG. The page, the exports and the small drawings of the rules all come from here.
//!
//! A picture is always the state *after* its phase; an animation only approaches it. So whenever
//! one is cut short, what is left is right.

mod disks;
mod formula;
mod gears;
mod layout;
mod lens;
mod picture;
mod subject;
pub mod svg;

#[cfg(test)]
mod tests;

use dolligi_core::{Cell, Frame, Problem};

pub use layout::Layout;
pub use lens::{Camera, Lens, Point, point};
pub use picture::{Motion, Picture};
pub use subject::{Labels, Scene, Viewpoint};
use svg::{Paint, Svg};

/// Rings this narrow have no room for their numbers, where a grid has.
const NARROWEST_RINGS: f64 = 230.0;

/// Whether a board of disks is small enough for its array to stand beside it.
pub fn has_room_for_array(problem: Problem, frame: &Frame, view: Viewpoint) -> bool {
    let grid = frame.shown();
    view.has_array && !view.unrolled && !problem.has_gears() && grid.row_count() <= 8 && grid.column_count() <= 10
}

impl<'a> Scene<'a> {
    pub fn new(problem: Problem, frame: &'a Frame, view: Viewpoint) -> Self {
        Self { problem, frame, view, marks: &[], held: None, guess: None }
    }

    pub fn layout(&self) -> Box<dyn Layout> {
        match (self.problem.has_gears(), self.view.unrolled || self.view.viewport.x < NARROWEST_RINGS) {
            (true, _) => Box::new(gears::GearRow::new(self)),
            (false, false) => Box::new(disks::Rings::new(self)),
            (false, true) => Box::new(disks::Table::new(self)),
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
