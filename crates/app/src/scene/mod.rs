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
mod portrayal;
mod subject;
pub mod svg;

#[cfg(test)]
mod tests;

use dolligi_core::machine::Machine;
use dolligi_core::{Cell, Frame, Problem};

pub use layout::ScreenLayout;
pub use lens::{Camera, Lens, Point, point};
pub use picture::{Motion, Picture};
pub use portrayal::{OtherLook, Portrayal, Silhouette};
pub use subject::{HeldRow, Labels, Scene, Viewpoint};
use svg::{Paint, Svg};

pub fn portrayal(problem: Problem) -> &'static Portrayal {
    match problem.machine() {
        Machine::Gears => &gears::PORTRAYAL,
        Machine::Disks => &disks::PORTRAYAL,
    }
}

/// Whether the array is drawn as a second picture, beside the machine.
pub fn has_room_for_array(problem: Problem, frame: &Frame, view: Viewpoint) -> bool {
    view.has_array && !view.unrolled && (portrayal(problem).fits_beside_array)(frame.shown())
}

impl Scene<'_> {
    pub fn layout(&self) -> Box<dyn ScreenLayout> {
        (portrayal(self.problem).layout)(self)
    }

    pub fn draw(&self, motion: Motion) -> Picture {
        let layout = self.layout();
        let mut picture = layout.draw(self, motion);
        if let Some(cell) = self.view.selected
            && self.frame.shown().get(cell).is_some()
        {
            let mut outline = Svg::default();
            layout.outline(cell, &mut outline);
            picture.front.path(&outline.0, Paint::line("accent", 3.0));
        }
        picture
    }

    /// An `<svg>` that marks one cell, to lay over the picture.
    pub fn highlight(&self, cell: Cell) -> String {
        let mut svg = Svg::default();
        let mut outline = Svg::default();
        self.layout().outline(cell, &mut outline);
        svg.path(&outline.0, Paint::line("ink", 3.0));
        picture::layer(self.view.viewport, "pointer", &svg.0)
    }
}
