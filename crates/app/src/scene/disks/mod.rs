//! A board of disks, as rings or unrolled.

mod cells;
mod rings;
mod table;

use dolligi_core::Grid;
use rings::Rings;
use table::Table;

use super::{Camera, OtherLook, Point, Portrayal, Scene, ScreenLayout, Silhouette, Viewpoint};

/// Rings this narrow have no room for their numbers, where a grid has.
const NARROWEST_RINGS: f64 = 230.0;
/// A stage that is this low, as on a phone, has rings only where their numbers fit.
const SMALL_STAGE: f64 = 300.0;
/// So has each of two boards that stand side by side.
const NARROW_STAGE: f64 = 380.0;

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
    if scene.view.unrolled || is_too_small_for_rings(scene) {
        Box::new(Table::new(scene))
    } else {
        Box::new(Rings::new(scene))
    }
}

/// On a small stage a grid may have room for the numbers where rings have none.
fn is_too_small_for_rings(scene: &Scene<'_>) -> bool {
    let viewport = scene.view.viewport;
    if viewport.x < NARROWEST_RINGS {
        return true;
    }
    // The choice must hold through any zoom, and through the run as the numbers change.
    let unzoomed = Scene { view: Viewpoint { camera: Camera::default(), ..scene.view }, ..*scene };
    let is_small = viewport.x < NARROW_STAGE || viewport.y < SMALL_STAGE;
    is_small && !cells::has_room_for_any_number(&Rings::new(&unzoomed))
}
