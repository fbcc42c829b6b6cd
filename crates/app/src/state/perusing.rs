//! Opening a fault, asking for a hint, and clicking a cell.

use std::rc::Rc;

use dolligi_core::Cell;
use dolligi_core::judge::Report;

use super::perusal::{Degree, Perusal, Pick};
use super::{Material, State, View};

impl State {
    pub fn open_fault(&self, report: &Rc<Report>) -> usize {
        self.perusal_of(report).open_fault
    }

    /// Only a fault of logic is worth finding by oneself, so any other report is given whole.
    pub fn degree(&self, report: &Rc<Report>) -> Degree {
        let is_puzzle = report.verdict.is_failed_run() && !report.is_logic_right;
        if self.settings().hints_by_degrees && is_puzzle { self.perusal_of(report).degree } else { Degree::Fix }
    }

    /// Opens a fault, and puts its input on stage.
    pub(super) fn turn_to_fault(&mut self, report: &Rc<Report>, open_fault: usize) {
        self.perusal = Some(Perusal { open_fault, ..self.perusal_of(report) });
        if let Some(exhibit) = report.exhibit(open_fault) {
            self.offer(&exhibit.counterexample.input, None);
        }
    }

    pub(super) fn give_hint(&mut self, report: &Rc<Report>) {
        let mut perusal = self.perusal_of(report);
        perusal.degree = perusal.degree.next().unwrap_or(Degree::Fix);
        self.perusal = Some(perusal);
    }

    /// Beside a program a second click goes further back in its run. Elsewhere it lets go of the cell.
    pub(super) fn pick_cell(&mut self, cell: Cell) {
        let lets_go = self.selected == Some(cell) && !self.editing && self.view != View::Debug(Material::Code);
        self.selected = (!lets_go).then_some(cell);
        self.pick = Some(Pick { cell, count: self.pick.map_or(0, |pick| pick.count.wrapping_add(1)) });
    }

    fn perusal_of(&self, report: &Rc<Report>) -> Perusal {
        match &self.perusal {
            // A report that a fix has amended shares its code with the one that was judged, and with no other.
            Some(perusal) if Rc::ptr_eq(&perusal.report.code, &report.code) => perusal.clone(),
            _ => Perusal { report: report.clone(), open_fault: 0, degree: Degree::Input },
        }
    }
}
