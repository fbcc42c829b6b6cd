//! Learns which two teeth decide whether a gear is driven.

use super::chain::{TOUCHING, first_turn};
use crate::examine::claim::{Claim, Remoteness, Rule, Symptom, ToothComparison, TrainSide};
use crate::examine::fact::Fact;
use crate::examine::notebook::{Diagnosed, Notebook, Sighting, learn};
use crate::gears::TEETH;

const SYMPTOMS: [Symptom; 2] = [Symptom::MissesTurn, Symptom::TurnsOnEqualPoles];

fn concerns(side: TrainSide, reach: Option<Remoteness>, seen: &Sighting) -> bool {
    let is_on_side = seen.facts.has(match side {
        TrainSide::Left => Fact::LeftOfNamed,
        TrainSide::Right => Fact::RightOfNamed,
    });
    is_on_side
        && match reach {
            None => true,
            Some(Remoteness::Next) => seen.facts.has(Fact::NextToNamed),
            Some(Remoteness::Further) => seen.facts.has(Fact::FarFromNamed),
        }
}

/// Every comparison, those that differ least from the true one first.
fn comparisons(side: TrainSide, reach: Option<Remoteness>) -> Vec<ToothComparison> {
    let others = (0..TEETH).flat_map(|left| (0..TEETH).map(move |right| (left, right)));
    let mut all = Vec::new();
    for teeth in std::iter::once(TOUCHING).chain(others) {
        for turns_on_equal in [false, true] {
            for (is_with_named, is_after_turn) in [(false, false), (false, true), (true, false), (true, true)] {
                all.push(ToothComparison {
                    side: Some(side),
                    reach,
                    teeth,
                    is_with_named,
                    is_after_turn,
                    turns_on_equal,
                });
            }
        }
    }
    all
}

/// Whether the comparison says of the observed gear what the program did with it.
fn predicts(comparison: &ToothComparison, seen: &Sighting) -> Option<bool> {
    let passage = &seen.passage;
    let gear = seen.cells.first()?.row;
    let named = passage.order()?.number - 1;
    let neighbour = if gear < named { gear + 1 } else { gear - 1 };
    let other = if comparison.is_with_named { named } else { neighbour };
    let ours = passage.before.rows().nth(gear)?;
    let theirs =
        if comparison.is_after_turn { first_turn(passage, other).0 } else { passage.before.rows().nth(other)? };
    let (left, right) = if gear < named { (ours, theirs) } else { (theirs, ours) };
    let are_equal = left.get(comparison.teeth.0)? == right.get(comparison.teeth.1)?;
    let has_moved = first_turn(passage, gear).0 != ours;
    Some(has_moved == (are_equal == comparison.turns_on_equal))
}

fn learn_for(
    notebook: &mut Notebook,
    side: TrainSide,
    reach: Option<Remoteness>,
) -> Option<(ToothComparison, Vec<Sighting>)> {
    let all = SYMPTOMS.iter().flat_map(|&symptom| notebook.of(symptom));
    let concerned: Vec<&Sighting> = all.filter(|seen| concerns(side, reach, seen)).collect();
    let comparison = learn(comparisons(side, reach), &concerned, |rule, seen| predicts(rule, seen) == Some(true))?;
    let taken = SYMPTOMS.iter().flat_map(|&symptom| notebook.take(symptom, |seen| concerns(side, reach, seen)));
    Some((comparison, taken.collect()))
}

/// One fault for each wrong comparison. The same one on both sides is one fault.
pub(super) fn diagnose(notebook: &mut Notebook) -> Vec<Diagnosed> {
    let mut learnt: Vec<(ToothComparison, Vec<Sighting>)> = Vec::new();
    for reach in [None, Some(Remoteness::Next), Some(Remoteness::Further)] {
        for side in [TrainSide::Left, TrainSide::Right] {
            let Some((comparison, observations)) = learn_for(notebook, side, reach) else { continue };
            let on_left = ToothComparison { side: Some(TrainSide::Left), ..comparison };
            match learnt.iter_mut().find(|(earlier, _)| *earlier == on_left) {
                Some((earlier, earlier_observations)) => {
                    earlier.side = None;
                    earlier_observations.extend(observations);
                }
                None => learnt.push((comparison, observations)),
            }
        }
    }
    let diagnosed = |(comparison, observations)| Diagnosed {
        symptom: Symptom::MissesTurn,
        claim: Claim::Rule(Rule::Compares(comparison)),
        observations,
    };
    learnt.into_iter().map(diagnosed).collect()
}
