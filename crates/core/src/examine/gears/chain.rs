//! Judges one command from the gears before and after it.

use std::rc::Rc;

use crate::examine::claim::Symptom;
use crate::examine::fact::{Fact, Facts};
use crate::examine::notebook::{Notebook, Passage};
use crate::gears::TEETH;
use crate::replay::rotation::rotation;
use crate::{Cell, Command, Direction, Grid};

/// The teeth that touch: of the gear on the left, and of the one on the right.
pub(in crate::examine) const TOUCHING: (usize, usize) = (2, 6);

/// What became of a gear.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GearMotion {
    Rests,
    Turns(Direction),
    /// Its teeth are as no single turn leaves them.
    Garbled,
}

fn motion(before: &[u16], after: &[u16]) -> GearMotion {
    match rotation(before, after) {
        Some(0) => GearMotion::Rests,
        Some(1) => GearMotion::Turns(Direction::Clockwise),
        Some(places) if places == TEETH - 1 => GearMotion::Turns(Direction::CounterClockwise),
        _ => GearMotion::Garbled,
    }
}

/// Whether the poles differ where this gear touches the next on its right.
fn meshes(gears: &Grid, left: usize) -> bool {
    let pole = |row, column| gears.get(Cell { row, column });
    pole(left, TOUCHING.0).zip(pole(left + 1, TOUCHING.1)).is_some_and(|(ours, theirs)| ours != theirs)
}

pub(super) fn size_facts(gears: &Grid) -> Facts {
    Facts::default().with([(Fact::NotFourGears, gears.row_count() != 4)])
}

pub(super) fn command_facts(gears: &Grid, command: Command, is_first: bool) -> Facts {
    let named = command.number - 1;
    let last = gears.row_count() - 1;
    let on_left = (0..named).rev().take_while(|&left| meshes(gears, left)).count();
    let on_right = (named..last).take_while(|&left| meshes(gears, left)).count();
    size_facts(gears).with([
        (Fact::Clockwise, command.direction == Direction::Clockwise),
        (Fact::CounterClockwise, command.direction == Direction::CounterClockwise),
        (Fact::FirstGearNamed, named == 0),
        (Fact::FirstGearNotNamed, named != 0),
        (Fact::LastGearNamed, named == last),
        (Fact::LastGearNotNamed, named != last),
        (Fact::SecondGearNamed, named == 1),
        (Fact::ThirdGearNamed, named == 2),
        (Fact::LaterCommand, !is_first),
        (Fact::MeshesOnLeft, on_left > 0),
        (Fact::SlipsOnLeft, on_left == 0),
        (Fact::MeshesOnRight, on_right > 0),
        (Fact::SlipsOnRight, on_right == 0),
        (Fact::OddCountTurnsOnLeft, on_left % 2 == 1),
        (Fact::OddCountTurnsOnRight, on_right % 2 == 1),
        (Fact::OddCountTurns, (on_left + on_right) % 2 == 0),
        (Fact::EvenCountTurns, (on_left + on_right) % 2 == 1),
    ])
}

/// The way that a gear goes if the turn reaches it.
pub(super) fn due_direction(command: Command, gear: usize) -> Direction {
    if gear.abs_diff(command.number - 1).is_multiple_of(2) { command.direction } else { command.direction.opposite() }
}

pub(super) fn gear_facts(facts: Facts, gears: &Grid, command: Command, gear: usize) -> Facts {
    let named = command.number - 1;
    facts.with([
        (Fact::IsNamed, gear == named),
        (Fact::IsDriven, gear != named),
        (Fact::LeftOfNamed, gear < named),
        (Fact::RightOfNamed, gear > named),
        (Fact::NextToNamed, gear.abs_diff(named) == 1),
        (Fact::FarFromNamed, gear.abs_diff(named) > 1),
        (Fact::IsFirstGear, gear == 0),
        (Fact::IsLastGear, gear + 1 == gears.row_count()),
        (Fact::PastFourthGear, gear >= 4),
        (Fact::ShouldGoClockwise, due_direction(command, gear) == Direction::Clockwise),
        (Fact::ShouldGoCounterClockwise, due_direction(command, gear) == Direction::CounterClockwise),
    ])
}

/// The states that a gear goes through by clean turns, if those are all that happens to it.
fn clean_turns(passage: &Passage, gear: usize) -> Option<Vec<&[u16]>> {
    let mut path: Vec<&[u16]> = Vec::new();
    for (_, grid) in passage.experiment.board.since(&passage.before) {
        let teeth = grid.rows().nth(gear)?;
        if path.last().is_none_or(|last| matches!(motion(last, teeth), GearMotion::Turns(_))) {
            path.push(teeth);
        }
    }
    (path.last().copied() == passage.own.rows().nth(gear)).then_some(path)
}

/// A gear's teeth after its first turn, and whether it turned again.
pub(super) fn first_turn(passage: &Passage, gear: usize) -> (&[u16], bool) {
    let end = passage.own.rows().nth(gear).unwrap_or_default();
    let is_right = passage.due.rows().nth(gear) == Some(end);
    match clean_turns(passage, gear) {
        // Seven turns one way are a way to make one turn the other way.
        Some(path) if !is_right && (3..TEETH).contains(&path.len()) => (path[1], true),
        _ => (end, false),
    }
}

/// Judges the only command of an experiment.
pub(super) fn judge(notebook: &mut Notebook, passage: &Rc<Passage>, command: Command) {
    let gears = &passage.before;
    let named = command.number - 1;
    let turned = |gear| first_turn(passage, gear).0;
    let motions: Vec<GearMotion> =
        gears.rows().enumerate().map(|(gear, before)| motion(before, turned(gear))).collect();
    for (gear, &own) in motions.iter().enumerate() {
        let facts = gear_facts(command_facts(gears, command, true), gears, command, gear);
        let mut note = |symptom, has_failed, facts| {
            notebook.note(symptom, has_failed, passage, &[Cell { row: gear, column: 0 }], facts);
        };
        if own != GearMotion::Rests {
            note(Symptom::Garbles, own == GearMotion::Garbled, facts);
            note(Symptom::TurnsAgain, first_turn(passage, gear).1, facts);
        }
        if gear == named {
            note(Symptom::NamedGearStaysStill, own == GearMotion::Rests, facts);
            if let GearMotion::Turns(way) = own {
                note(Symptom::NamedGearGoesWrongWay, way != command.direction, facts);
            }
            continue;
        }
        let inner = if gear < named { gear + 1 } else { gear - 1 };
        let meshes = meshes(gears, gear.min(inner));
        let driver = match motions[inner] {
            GearMotion::Rests if inner == named => GearMotion::Turns(command.direction),
            motion => motion,
        };
        let moves = own != GearMotion::Rests;
        if driver == GearMotion::Rests {
            // A neighbour that should have turned may still pass the turn on: that is its fault, not this gear's.
            if passage.due.rows().nth(inner) == gears.rows().nth(inner) {
                note(
                    Symptom::TurnsUndriven,
                    moves,
                    facts.with([(Fact::PolesDiffer, meshes), (Fact::PolesAreEqual, !meshes)]),
                );
            }
        } else if meshes {
            note(Symptom::MissesTurn, !moves, facts);
        } else {
            note(Symptom::TurnsOnEqualPoles, moves, facts);
        }
        if let (GearMotion::Turns(way), GearMotion::Turns(drivers_way)) = (own, driver) {
            note(Symptom::GoesWithDriver, way == drivers_way, facts);
        }
    }
}
