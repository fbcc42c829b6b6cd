//! A train of gears in the middle of a run.

use super::mistakes;
use super::rules::{Gear, GearRules, LEFT_TOOTH, RIGHT_TOOTH, TEETH};
use crate::{Cell, Command, Contact, Direction, Grid, Problem, Step, Suspect};

#[derive(Clone)]
pub(crate) struct Train {
    gears: Vec<Gear>,
    /// Which way each gear turned in the last command.
    turns: Vec<Option<Direction>>,
    problem: Problem,
    wrong_rules: Option<GearRules>,
}

impl Train {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        Self {
            gears: start.rows().map(Gear::from_teeth).collect(),
            turns: vec![None; start.row_count()],
            problem,
            wrong_rules: suspect.map(|suspect| suspect.bend(GearRules::TRUE, mistakes::CATALOGUE)),
        }
    }

    /// Runs a command and says how many gears that concerned.
    pub(crate) fn apply(&mut self, command: Command) -> usize {
        match &self.wrong_rules {
            // A constant lets the compiler inline every stage of the true rules.
            None => GearRules::TRUE.step(&mut self.gears, &mut self.turns, command),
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

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self.gears == other.gears
    }

    pub(crate) fn grid(&self) -> Grid {
        Grid::from_fn(self.gears.len(), TEETH, |cell| self.gears[cell.row].is_south(cell.column).into())
    }

    pub(crate) fn answer(&self) -> i64 {
        let worth = self.wrong_rules.as_ref().unwrap_or(&GearRules::TRUE).worth;
        let scoring = self.gears.iter().enumerate().filter(|(_, gear)| gear.is_south(0));
        scoring.map(|(index, _)| worth(self.problem, index)).sum()
    }
}
