//! A learner's guess at what a command will do, and why each part of it misses.

use crate::{Average, Cell, Contact, Direction, Problem, Step};

/// What becomes of a gear, or of a number once the disks have turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fate {
    /// The gear turns.
    Turns(Direction),
    /// The number is erased.
    Erased,
    /// It goes down by 1.
    Falls,
    /// It goes up by 1.
    Rises,
}

/// What decides a fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    /// The command names this gear.
    Named,
    /// The gear's contact with the one before it.
    Contact(Contact),
    /// The chain ended at this contact, before it came to the gear.
    ChainEnded(Contact),
    /// The number equals this neighbour.
    EqualTo(Cell),
    /// It has no equal neighbour, and others were erased, so no average is taken.
    OthersErased,
    /// Nothing was erased, and this is the average.
    Average(Average),
}

/// A gear or a number that was guessed wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    /// The number, or the gear's first tooth.
    pub cell: Cell,
    /// `None` if it stays as it is.
    pub truth: Option<Fate>,
    /// Why.
    pub ground: Ground,
}

/// The fates guessed so far. Whatever has none is guessed to stay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guess(Vec<(Cell, Fate)>);

fn subject(problem: Problem, cell: Cell) -> Cell {
    if problem.has_gears() { Cell { column: 0, ..cell } } else { cell }
}

impl Guess {
    /// The fate guessed for a number, or for the gear that a tooth is on.
    pub fn fate(&self, problem: Problem, cell: Cell) -> Option<Fate> {
        self.0.iter().find(|(other, _)| *other == subject(problem, cell)).map(|&(_, fate)| fate)
    }

    /// Gives it the next of its possible fates, and after the last, none.
    pub fn cycle(&mut self, problem: Problem, cell: Cell) {
        let fates: &[Fate] = match problem.has_gears() {
            true => &[Fate::Turns(Direction::Clockwise), Fate::Turns(Direction::CounterClockwise)],
            false => &[Fate::Erased, Fate::Falls, Fate::Rises],
        };
        let (cell, current) = (subject(problem, cell), self.fate(problem, cell));
        let next = fates.get(fates.iter().position(|&fate| Some(fate) == current).map_or(0, |index| index + 1));
        self.0.retain(|(other, _)| *other != cell);
        self.0.extend(next.map(|&fate| (cell, fate)));
    }

    /// Where it differs from what the true rules did in `step`, in reading order.
    pub fn misses(&self, problem: Problem, step: &Step) -> impl Iterator<Item = Miss> {
        let cells = (0..step.turned.values.len()).map(|index| step.turned.cell_at(index));
        let is_asked = move |cell: &Cell| if problem.has_gears() { cell.column == 0 } else { step.turned[*cell] > 0 };
        cells.filter(is_asked).filter_map(move |cell| {
            let truth =
                if problem.has_gears() { step.turns[cell.row].map(Fate::Turns) } else { number_fate(step, cell) };
            let ground = || if problem.has_gears() { gear_ground(step, cell.row) } else { number_ground(step, cell) };
            (truth != self.fate(problem, cell)).then(|| Miss { cell, truth, ground: ground() })
        })
    }
}

fn number_fate(step: &Step, cell: Cell) -> Option<Fate> {
    match (step.turned[cell], step.after[cell]) {
        (_, 0) => Some(Fate::Erased),
        (before, after) if after < before => Some(Fate::Falls),
        (before, after) => (after > before).then_some(Fate::Rises),
    }
}

fn gear_ground(step: &Step, gear: usize) -> Ground {
    let side = |row: usize| (row + 1).cmp(&step.command.number);
    let mut on_its_side = step.contacts.iter().filter(|contact| side(contact.to.row) == side(gear));
    match on_its_side.find(|contact| contact.to.row == gear || !contact.passes) {
        Some(&contact) if contact.to.row == gear => Ground::Contact(contact),
        Some(&contact) => Ground::ChainEnded(contact),
        None => Ground::Named,
    }
}

fn number_ground(step: &Step, cell: Cell) -> Ground {
    let equal = step.turned.neighbours(cell).into_iter().find(|&other| step.turned[other] == step.turned[cell]);
    equal.map(Ground::EqualTo).or(step.average.map(Ground::Average)).unwrap_or(Ground::OthersErased)
}
