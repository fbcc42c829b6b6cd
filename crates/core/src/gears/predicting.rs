//! Guessing which gears turn, and which way.

use crate::description::Predicting;
use crate::fate::{Fate, Ground};
use crate::{Cell, Direction, Step};

pub(super) const PREDICTING: Predicting = Predicting {
    fates: &[Fate::Turns(Direction::Clockwise), Fate::Turns(Direction::CounterClockwise)],
    is_about_rows: true,
    phases_shown: 0,
    is_asked: |_, tooth| tooth.column == 0,
    fate: |step, tooth| step.turns[tooth.row].map(Fate::Turns),
    ground,
};

fn ground(step: &Step, tooth: Cell) -> Ground {
    let gear = tooth.row;
    let driver = step.command.number - 1;
    for &contact in &step.contacts {
        if contact.to.row == gear {
            return Ground::Contact(contact);
        }
        let is_on_its_side = contact.to.row.cmp(&driver) == gear.cmp(&driver);
        if is_on_its_side && !contact.passes {
            return Ground::ChainEnded(contact);
        }
    }
    Ground::Named
}
