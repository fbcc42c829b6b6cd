//! What a machine says about its drawing. `gears` and `disks` each fill in one [`Portrayal`].

use dolligi_core::Grid;

use super::layout::ScreenLayout;
use super::lens::Point;
use super::subject::Scene;

pub struct Portrayal {
    /// The stage's CSS class.
    pub class: &'static str,
    pub silhouette: Silhouette,
    /// The one way in which the user may have it shown otherwise.
    pub alternative: OtherLook,
    /// The viewport that a large state needs for all of it to be read, unrolled. `None` if an ordinary
    /// picture is enough, or if no picture could be.
    pub viewport_for_all: fn(&Grid) -> Option<Point>,
    /// Whether a state is small enough for its array to be drawn beside it.
    pub(super) fits_beside_array: fn(&Grid) -> bool,
    pub(super) layout: fn(&Scene<'_>) -> Box<dyn ScreenLayout>,
}

/// The overall shape of a drawing.
#[derive(Clone, Copy, PartialEq)]
pub enum Silhouette {
    /// Wide and low, with the rows side by side. The view follows the action along it, and two are stacked.
    Strip,
    /// About as tall as it is wide. All of it is in view, and two stand side by side.
    Square,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OtherLook {
    /// Contacts are compared nearest first.
    BreadthFirst,
    /// Rings are drawn as a grid.
    Unrolled,
}
