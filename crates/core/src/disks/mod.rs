//! The board of concentric disks.

pub(crate) mod format;
pub(crate) mod generate;
pub(crate) mod mistakes;
mod neighbours;
pub(crate) mod probes;
mod rules;

use crate::{Average, Cell, Command, Grid, Problem, Step, Suspect};
use rules::{Erasure, Rules};

impl Grid {
    /// The places beside one on a board of disks, across the seam too. None for a cell outside it.
    pub fn neighbours(&self, cell: Cell) -> Vec<Cell> {
        let index = self.get(cell).map(|_| cell.row * self.columns + cell.column);
        let around = index.into_iter().flat_map(|index| neighbours::around(self, index, neighbours::Seam::BothWays));
        let mut cells: Vec<Cell> = around.map(|index| self.cell_at(index)).collect();
        cells.dedup();
        cells
    }
}

#[derive(Clone)]
pub(crate) struct Board {
    pub(crate) grid: Grid,
    pub(crate) crashed: bool,
    /// The cells that the last command erased.
    marks: Vec<bool>,
    ever_erased: bool,
    /// The average that the last command took, if it did.
    average: Option<Average>,
    rules: Rules,
}

impl Board {
    pub(crate) fn new(problem: Problem, start: &Grid, suspect: Option<Suspect>) -> Self {
        let truth = if problem == Problem::Darts { Rules::DARTS } else { Rules::DISKS };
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
        let (direction, distance) = self.rules.motion(command, before.columns);
        let turns = (1..=before.row_count()).map(|disk| (self.rules.turns)(disk, command.number).then_some(direction));
        Step {
            command,
            contacts: Vec::new(),
            turns: turns.collect(),
            distance,
            groups: neighbours::groups(&turned, &self.marks),
            average: self.average,
            after: self.grid.clone(),
            before,
            turned,
        }
    }

    pub(crate) fn answer(&self) -> Option<i64> {
        (!self.crashed).then(|| (self.rules.answer)(&self.grid, self.average) as i64)
    }
}
