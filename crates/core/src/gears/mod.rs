//! The gear train.

pub(crate) mod format;
pub(crate) mod generate;
pub(crate) mod mistakes;
pub(crate) mod probes;
mod rules;

use crate::{Cell, Command, Contact, Direction, Grid, Problem, Step, Suspect};
use rules::{Gear, LEFT_TOOTH, RIGHT_TOOTH, Rules};

pub(crate) const TEETH: usize = 8;

#[derive(Clone)]
pub(crate) struct Train {
    pub(crate) gears: Vec<Gear>,
    turns: Vec<Option<Direction>>,
    problem: Problem,
    wrong_rules: Option<Rules>,
}

impl Train {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        Self {
            gears: start.rows().map(Gear::from_teeth).collect(),
            turns: vec![None; start.row_count()],
            problem,
            wrong_rules: suspect.map(|suspect| suspect.bend(Rules::TRUE, mistakes::CATALOGUE)),
        }
    }

    /// Runs a command and says how many gears that concerned.
    pub(crate) fn apply(&mut self, command: Command) -> usize {
        match &self.wrong_rules {
            // A constant lets the compiler inline every stage of the true rules.
            None => Rules::TRUE.step(&mut self.gears, &mut self.turns, command),
            Some(rules) => rules.step(&mut self.gears, &mut self.turns, command),
        }
        self.gears.len()
    }

    pub(crate) fn record(&mut self, command: Command) -> Step {
        let before = self.grid();
        self.apply(command);
        let contacts = if self.wrong_rules.is_none() { self.contacts(command.number - 1) } else { Vec::new() };
        Step {
            command,
            before,
            contacts,
            turns: self.turns.clone(),
            distance: 1,
            turned: self.grid(),
            groups: Vec::new(),
            average: None,
            after: self.grid(),
        }
    }

    /// The contacts of the last command, rightwards and then leftwards: a turning gear was
    /// compared with the next one out, and the turn passed if that one turned too.
    fn contacts(&self, driver: usize) -> Vec<Contact> {
        let contact = |from: usize, from_tooth: usize, to: usize, to_tooth: usize| {
            self.turns[from].map(|_| Contact {
                from: Cell { row: from, column: from_tooth },
                to: Cell { row: to, column: to_tooth },
                passes: self.turns[to].is_some(),
            })
        };
        let right = (driver + 1..self.gears.len()).map_while(|to| contact(to - 1, RIGHT_TOOTH, to, LEFT_TOOTH));
        let left = (0..driver).rev().map_while(|to| contact(to + 1, LEFT_TOOTH, to, RIGHT_TOOTH));
        right.chain(left).collect()
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(self.gears.len(), TEETH, |cell| self.gears[cell.row].is_south(cell.column).into())
    }

    pub(crate) fn answer(&self) -> i64 {
        let worth = self.wrong_rules.as_ref().unwrap_or(&Rules::TRUE).worth;
        let scoring = self.gears.iter().enumerate().filter(|(_, gear)| gear.is_south(0));
        scoring.map(|(index, _)| worth(self.problem, index)).sum()
    }
}

impl Problem {
    /// The points that the gear at `index` (from 0) scores with S at 12 o'clock.
    pub fn gear_worth(self, index: usize) -> i64 {
        if self == Self::GearsMany { 1 } else { 1 << index.min(3) }
    }
}
