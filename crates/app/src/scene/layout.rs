//! What the drawing of any machine can be asked.

use dolligi_core::Cell;

use super::lens::{Lens, Point};
use super::picture::{Motion, Picture};
use super::subject::Scene;
use super::svg::Svg;

/// Where a machine's cells are on the screen.
pub trait ScreenLayout {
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
