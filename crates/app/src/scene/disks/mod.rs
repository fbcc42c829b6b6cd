//! A board of disks, as rings or unrolled.

mod cells;
mod rings;
mod table;

use dolligi_core::Grid;
use rings::Rings;
use table::Table;

use super::{OtherLook, Point, Portrayal, Scene, ScreenLayout, Silhouette};

/// Rings this narrow have no room for their numbers, where a grid has.
const NARROWEST_RINGS: f64 = 230.0;

pub static PORTRAYAL: Portrayal = Portrayal {
    class: "disks",
    silhouette: Silhouette::Square,
    alternative: OtherLook::Unrolled,
    viewport_for_all,
    fits_beside_array: |board| board.row_count() <= 8 && board.column_count() <= 10,
    layout,
};

fn viewport_for_all(board: &Grid) -> Option<Point> {
    let disks = board.row_count();
    let positions = board.column_count();
    let is_large = disks > 5 || positions > 8;
    (is_large && disks.max(positions) <= 50).then(|| Table::legible_viewport(disks, positions))
}

fn layout(scene: &Scene<'_>) -> Box<dyn ScreenLayout> {
    if scene.view.unrolled || scene.view.viewport.x < NARROWEST_RINGS {
        Box::new(Table::new(scene))
    } else {
        Box::new(Rings::new(scene))
    }
}
