//! A board of disks in the middle of a run.

use super::rules::{DiskRules, Erasure};
use super::{mistakes, neighbours};
use crate::{Average, Command, Grid, Problem, Step, Suspect};

#[derive(Clone)]
pub(crate) struct DiskBoard {
    grid: Grid,
    /// Only a wrong rule crashes.
    crashed: bool,
    /// The cells that the last command erased.
    marks: Vec<bool>,
    ever_erased: bool,
    /// The average that the last command took, if it did.
    average: Option<Average>,
    rules: DiskRules,
}

impl DiskBoard {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        let truth = if problem == Problem::Darts { DiskRules::DARTS } else { DiskRules::DISKS };
        Self {
            grid: start.clone(),
            crashed: false,
            marks: vec![false; start.values.len()],
            ever_erased: false,
            average: None,
            rules: suspect.map_or(truth, |suspect| suspect.bend(truth, mistakes::CATALOGUE)),
        }
    }

    /// Runs a command and says how many cells that concerned.
    pub(crate) fn apply(&mut self, command: Command) -> usize {
        self.rules.turn(&mut self.grid, command);
        self.erase_or_adjust();
        self.marks.len()
    }

    fn erase_or_adjust(&mut self) {
        let rules = &self.rules;
        let now = rules.erase(&mut self.grid, &mut self.marks);
        self.ever_erased |= now;
        self.average = None;
        if (rules.takes_average)(Erasure { now, ever: self.ever_erased }, &self.grid) {
            self.average = rules.average(&self.grid);
            match self.average {
                Some(average) => (rules.adjust)(rules, &mut self.grid, average),
                None => self.crashed |= !rules.survives_empty_board,
            }
        }
    }

    pub(crate) fn record(&mut self, command: Command) -> Step {
        let before = self.grid.clone();
        self.rules.turn(&mut self.grid, command);
        let turned = self.grid.clone();
        self.erase_or_adjust();
        let direction = (self.rules.direction)(command.direction);
        let turns = (1..=before.row_count()).map(|disk| (self.rules.turns)(disk, command.number).then_some(direction));
        Step {
            command,
            contacts: Vec::new(),
            turns: turns.collect(),
            distance: self.rules.places(command, before.columns),
            groups: neighbours::groups(&turned, &self.marks),
            average: self.average,
            after: self.grid.clone(),
            before,
            turned,
        }
    }

    pub(crate) fn agrees_with(&self, other: &Self) -> bool {
        self.grid == other.grid && self.crashed == other.crashed
    }

    pub(crate) fn grid(&self) -> Grid {
        self.grid.clone()
    }

    pub(crate) fn answer(&self) -> Option<i64> {
        (!self.crashed).then(|| (self.rules.answer)(&self.grid, self.average) as i64)
    }
}
