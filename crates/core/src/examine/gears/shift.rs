//! Learns where each tooth of a garbled gear comes from.

use crate::examine::claim::{Claim, Rule, Symptom};
use crate::examine::fact::Fact;
use crate::examine::notebook::{Diagnosed, Notebook, Sighting, is_testable};
use crate::gears::TEETH;
use crate::{Cell, Direction, Grid};

/// Whether a tooth after the turn has the pole that `source` had before it.
fn comes_from(seen: &Sighting, tooth: usize, source: usize) -> bool {
    let pole = |grid: &Grid, column| seen.cells.first().and_then(|&cell| grid.get(Cell { column, ..cell }));
    pole(&seen.passage.own, tooth) == pole(&seen.passage.before, source)
}

fn sources(turns: &[&Sighting]) -> Option<Vec<usize>> {
    let source_of = |tooth| {
        let fits = |&source: &usize| turns.iter().all(|seen| seen.is_fresh() || comes_from(seen, tooth, source));
        let source = (0..TEETH).find(fits)?;
        turns.iter().all(|seen| comes_from(seen, tooth, source)).then_some(source)
    };
    (0..TEETH).map(source_of).collect()
}

/// The rule for each direction in which the named gear is garbled, if there is one for all of them.
pub(super) fn diagnose(notebook: &mut Notebook) -> Vec<Diagnosed> {
    let mut diagnosed = Vec::new();
    for (on, fact) in [(Direction::Clockwise, Fact::Clockwise), (Direction::CounterClockwise, Fact::CounterClockwise)] {
        let is_meant = |seen: &&Sighting| seen.facts.has_all(&[Fact::IsNamed, fact]);
        let turns: Vec<&Sighting> = notebook.of(Symptom::Garbles).iter().filter(is_meant).collect();
        if !is_testable(turns.iter().copied()) {
            continue;
        }
        let Some(sources) = sources(&turns) else { return Vec::new() };
        diagnosed.push(Diagnosed {
            symptom: Symptom::Garbles,
            claim: Claim::Rule(Rule::Shifts { on, sources }),
            observations: turns.into_iter().cloned().collect(),
        });
    }
    if !diagnosed.is_empty() {
        notebook.take(Symptom::Garbles, |_| true);
    }
    diagnosed
}
