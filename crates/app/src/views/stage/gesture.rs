//! Makes taps, drags and pinches out of pointer events.

use dolligi_core::Cell;

use crate::scene::{Camera, HeldRow, Point, ScreenLayout};

/// A pointer that moves less than this is a tap.
const SLOP: f64 = 6.0;

#[derive(Default)]
pub struct Gesture {
    /// The id and the position of each pointer that is down.
    pointers: Vec<(i32, Point)>,
    travelled: f64,
    pressed: Option<Cell>,
    /// Whether the pressed cell's row can be turned by hand.
    can_turn: bool,
    /// How far its row has been turned, in places clockwise.
    places: f64,
}

/// What the user means by the gesture so far.
pub enum Intent {
    Hover(Option<Cell>),
    Look(Camera),
    Hold(HeldRow),
    Tap(Cell),
    /// A row was let go after so many places clockwise.
    Turn {
        row: usize,
        places: isize,
    },
    Nothing,
}

impl Gesture {
    pub fn press(&mut self, layout: &dyn ScreenLayout, id: i32, at: Point, can_turn: bool) -> Intent {
        self.pointers.retain(|&(other, _)| other != id);
        self.pointers.push((id, at));
        let overview = overview(layout, at);
        self.can_turn = can_turn;
        let may_press_cell = self.pointers.len() == 1 && overview.is_none();
        self.pressed = if may_press_cell { layout.cell_at(at) } else { None };
        self.travelled = 0.0;
        self.places = 0.0;
        overview.unwrap_or(Intent::Hover(layout.cell_at(at)))
    }

    pub fn drag(&mut self, layout: &dyn ScreenLayout, id: i32, at: Point) -> Intent {
        let Some(index) = self.pointers.iter().position(|&(other, _)| other == id) else {
            return Intent::Hover(layout.cell_at(at));
        };
        let from = std::mem::replace(&mut self.pointers[index].1, at);
        self.travelled += (at - from).length();
        if let Some(&(_, other)) = self.pointers.iter().find(|&&(other, _)| other != id) {
            let factor = (at - other).length().max(1.0) / (from - other).length().max(1.0);
            return Intent::Look(layout.lens().moved(factor, (from + other) * 0.5, (at - from) * 0.5));
        }
        match self.pressed {
            Some(cell) if self.can_turn => {
                self.places += layout.dragged(cell.row, from, at);
                if self.travelled > SLOP {
                    Intent::Hold(HeldRow { row: cell.row, places: self.places })
                } else {
                    Intent::Nothing
                }
            }
            _ if !layout.lens().is_cropped => Intent::Nothing,
            _ => overview(layout, at).unwrap_or(Intent::Look(layout.lens().moved(1.0, from, at - from))),
        }
    }

    pub fn release(&mut self, id: i32) -> Intent {
        self.pointers.retain(|&(other, _)| other != id);
        match (self.pressed.take(), self.places.round() as isize) {
            (Some(cell), _) if self.travelled <= SLOP => Intent::Tap(cell),
            (Some(cell), places) if places != 0 => Intent::Turn { row: cell.row, places },
            _ => Intent::Nothing,
        }
    }
}

fn overview(layout: &dyn ScreenLayout, at: Point) -> Option<Intent> {
    let camera = layout.lens().moved(1.0, at, Point::default());
    layout.overview_target(at).map(|centre| Intent::Look(Camera { centre: Some(centre), ..camera }))
}
