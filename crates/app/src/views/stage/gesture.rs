//! Makes taps, drags and pinches out of pointer events.

use dolligi_core::Cell;

use crate::scene::{Camera, Layout, Point};

/// A pointer that moves less than this is a tap.
const SLOP: f64 = 6.0;

#[derive(Default)]
pub struct Gesture {
    pointers: Vec<(i32, Point)>,
    travelled: f64,
    pressed: Option<Cell>,
    /// Whether the pressed cell's row can be turned by hand.
    can_turn: bool,
    /// How far its row has been turned, in places clockwise.
    places: f64,
}

pub enum Outcome {
    Hover(Option<Cell>),
    Look(Camera),
    Hold(usize, f64),
    Tap(Cell),
    Turn(usize, isize),
    Nothing,
}

impl Gesture {
    pub fn press(&mut self, layout: &dyn Layout, id: i32, at: Point, can_turn: bool) -> Outcome {
        self.pointers.retain(|&(other, _)| other != id);
        self.pointers.push((id, at));
        let overview = overview(layout, at);
        self.can_turn = can_turn;
        self.pressed = layout.cell_at(at).filter(|_| self.pointers.len() == 1 && overview.is_none());
        (self.travelled, self.places) = (0.0, 0.0);
        overview.unwrap_or(Outcome::Hover(layout.cell_at(at)))
    }

    pub fn drag(&mut self, layout: &dyn Layout, id: i32, at: Point) -> Outcome {
        let Some(index) = self.pointers.iter().position(|&(other, _)| other == id) else {
            return Outcome::Hover(layout.cell_at(at));
        };
        let from = std::mem::replace(&mut self.pointers[index].1, at);
        self.travelled += (at - from).length();
        if let Some(&(_, other)) = self.pointers.iter().find(|&&(other, _)| other != id) {
            let factor = (at - other).length().max(1.0) / (from - other).length().max(1.0);
            return Outcome::Look(layout.lens().moved(factor, (from + other) * 0.5, (at - from) * 0.5));
        }
        match self.pressed.filter(|_| self.can_turn) {
            Some(cell) => {
                self.places += layout.dragged(cell.row, from, at);
                if self.travelled > SLOP { Outcome::Hold(cell.row, self.places) } else { Outcome::Nothing }
            }
            None if !layout.lens().is_cropped => Outcome::Nothing,
            None => overview(layout, at).unwrap_or(Outcome::Look(layout.lens().moved(1.0, from, at - from))),
        }
    }

    pub fn release(&mut self, id: i32) -> Outcome {
        self.pointers.retain(|&(other, _)| other != id);
        match (self.pressed.take(), self.places.round() as isize) {
            (Some(cell), _) if self.travelled <= SLOP => Outcome::Tap(cell),
            (Some(cell), places) if places != 0 => Outcome::Turn(cell.row, places),
            _ => Outcome::Nothing,
        }
    }
}

fn overview(layout: &dyn Layout, at: Point) -> Option<Outcome> {
    let camera = layout.lens().moved(1.0, at, Point::default());
    layout.overview_target(at).map(|centre| Outcome::Look(Camera { centre: Some(centre), ..camera }))
}
