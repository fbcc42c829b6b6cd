//! The wrong rules of the catalogue, as faults.

use super::claim::Claim;
use super::fault::{Examination, Fault, StageResult};
use crate::Mistake;
use crate::diagnose::Fit;
use crate::machine::Stage;

/// The stages in which a mistake may show, the likeliest first.
fn stages(mistake: Mistake) -> &'static [Stage] {
    use Mistake::*;
    match mistake {
        DriverTurnsFirst | NeighbourTurnsEarly | NeighboursOnly | LeftSkipsRight | RightSkipsLeft
        | ChainDoesNotStop | StaleDirections | DirectionNotReset | DirectionFlipsOnce | DirectionSwapped
        | ShiftSmears | SamePolesTurn | WrongContactTeeth | OnlyDiskX | DoublingMultiples | MultiplesZeroBased
        | KMod4 => &[Stage::Turn],
        NoRingWrap | OneWayWrap | RadialWrap | EraseWhileScanning => &[Stage::Erase],
        ErasedCellsMatch | ErasedFlagNotReset | AlwaysAdjust | FlooredAverage | ExactAverage | AverageCountsErased
        | AverageRecomputed | AdjustErased | EqualToAverageMoves | AdjustTwice | EmptyBoardDivision => {
            &[Stage::Average]
        }
        ScoreLinear => &[Stage::Answer],
        SumBeforeLastAdjust => &[Stage::Answer, Stage::Average],
    }
}

impl Examination {
    /// Takes in the wrong rules that give every output that was compared. They name a fault that the experiments
    /// have found, and are a fault of their own only where those have found none.
    pub(crate) fn take_in(&mut self, fits: &[Fit]) {
        let stages_of = |fit: &Fit| -> Vec<Stage> {
            fit.suspect.mistakes().flat_map(|(mistake, _)| stages(mistake)).copied().collect()
        };
        if !self.faults.is_empty() {
            let is_found = |fit: &&Fit| self.faults.iter().any(|fault| stages_of(fit).contains(&fault.stage));
            if let Some(fit) = fits.iter().find(is_found) {
                self.name_faults(fit);
            }
            return;
        }
        let Some(fit) = fits.first() else { return };
        let stage = stages_of(fit)[0];
        let is_certain = fits.iter().all(|other| stages_of(other)[0] == stage);
        if is_certain && self.result(stage) != StageResult::Right {
            let fault = Fault::bare(stage, Claim::Catalogued(fit.suspect));
            self.add(Fault { fit: Some(fit.clone()), common_mistake: Some(fit.suspect), ..fault });
        }
    }

    /// The first fault of its stages holds the fit. Each mistake of a pair goes to a fault of its own stage.
    fn name_faults(&mut self, fit: &Fit) {
        let mut holder = None;
        for part in fit.suspect.parts() {
            let is_its_own = |fault: &Fault| part.mistakes().any(|(mistake, _)| stages(mistake).contains(&fault.stage));
            let Some(index) = self.faults.iter().position(is_its_own) else { continue };
            let named = &mut self.faults[index].common_mistake;
            *named = Some(if named.is_some() { fit.suspect } else { part });
            holder = Some(holder.map_or(index, |earlier: usize| earlier.min(index)));
        }
        if let Some(index) = holder {
            self.faults[index].fit = Some(fit.clone());
        }
    }
}
