//! Learns when a symptom shows, and keeps that only if fresh runs bear it out.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::claim::{Claim, Symptom, When};
use super::fact::{Fact, Facts};
use super::notebook::{Diagnosed, Sighting, failing_runs, is_testable};

/// A longer condition is more likely to fit by luck than to be understood.
const MOST_ALTERNATIVES: usize = 2;
const MOST_NEEDED_FACTS: usize = 2;
/// A needed fact must rule out at least a quarter of the passes, or it says too little.
const LARGEST_SHARE_OF_PASSES: f64 = 0.75;
/// The chance that all fresh failures have a fact by luck must be less than this.
const LUCK: f64 = 0.002;

/// The distinct circumstances in which the program failed, and those in which it passed.
struct Circumstances {
    failures: BTreeSet<Facts>,
    passes: BTreeSet<Facts>,
}

impl Circumstances {
    fn of<'a>(observations: impl Iterator<Item = &'a Sighting> + Clone) -> Self {
        let facts = |has_failed: bool| {
            observations.clone().filter(|seen| seen.has_failed == has_failed).map(|seen| seen.facts).collect()
        };
        Self { failures: facts(true), passes: facts(false) }
    }

    fn are_told_apart_by(&self, alternatives: &[Vec<Fact>]) -> bool {
        let predicts_failure = |facts: &Facts| alternatives.iter().any(|alternative| facts.has_all(alternative));
        self.failures.iter().all(predicts_failure) && !self.passes.iter().any(predicts_failure)
    }

    /// The few facts, alone or in pairs, that cover most failures and no pass.
    fn alternatives(&self) -> Vec<Vec<Fact>> {
        let is_seen = |fact: &Fact| self.failures.iter().any(|facts| facts.has(*fact));
        let seen: Vec<Fact> = Fact::ALL.iter().copied().filter(is_seen).collect();
        let mut terms: Vec<Vec<Fact>> = seen.iter().map(|&fact| vec![fact]).collect();
        for (index, &first) in seen.iter().enumerate() {
            terms.extend(seen[index + 1..].iter().map(|&second| vec![first, second]));
        }
        terms.retain(|term| !self.passes.iter().any(|facts| facts.has_all(term)));

        let mut uncovered = self.failures.clone();
        let mut chosen = Vec::new();
        while !uncovered.is_empty() && chosen.len() < MOST_ALTERNATIVES {
            let covered = |term: &&Vec<Fact>| Reverse(uncovered.iter().filter(|facts| facts.has_all(term)).count());
            let Some(best) = terms.iter().min_by_key(covered) else { break };
            uncovered.retain(|facts| !facts.has_all(best));
            chosen.push(best.clone());
        }
        chosen
    }
}

/// A symptom with two circumstances may well have two causes, so each becomes a fault of its own.
pub(super) fn diagnose(symptom: Symptom, observations: Vec<Sighting>) -> Vec<Diagnosed> {
    let when = when(&observations);
    if let When::Exactly(alternatives) = &when
        && let [one, other] = &alternatives[..]
    {
        let half = |ours: &Vec<Fact>, theirs: &Vec<Fact>| {
            let own = observations.iter().filter(|seen| !seen.facts.has_all(theirs)).cloned();
            Diagnosed {
                symptom,
                claim: Claim::Symptom(symptom, When::Whenever(ours.clone())),
                observations: own.collect(),
            }
        };
        let halves = vec![half(one, other), half(other, one)];
        if halves.iter().all(|half| half.failures().next().is_some()) {
            return halves;
        }
    }
    vec![Diagnosed { symptom, claim: Claim::Symptom(symptom, when), observations }]
}

fn when(observations: &[Sighting]) -> When {
    let first = Circumstances::of(observations.iter().filter(|seen| !seen.is_fresh()));
    let all = Circumstances::of(observations.iter());
    if first.failures.is_empty() || !is_testable(observations) {
        return When::Unknown;
    }
    if all.passes.is_empty() {
        return When::Always;
    }
    let alternatives = first.alternatives();
    if all.are_told_apart_by(&alternatives) {
        return When::Exactly(alternatives);
    }
    let needed = needed_facts(observations, &first, &all);
    if needed.is_empty() {
        When::Unknown
    } else if all.are_told_apart_by(std::slice::from_ref(&needed)) {
        When::Exactly(vec![needed])
    } else {
        When::Only(needed)
    }
}

/// The facts that every failure has, and that are rare enough among the passes for that not to be luck.
fn needed_facts(observations: &[Sighting], first: &Circumstances, all: &Circumstances) -> Vec<Fact> {
    let fresh_failures = failing_runs(observations.iter().filter(|seen| seen.is_fresh()));
    let is_needed = |fact: &Fact| first.failures.iter().all(|facts| facts.has(*fact));
    let mut candidates: Vec<Fact> = Fact::ALL.iter().copied().filter(is_needed).collect();
    candidates.retain(|&fact| all.failures.iter().all(|facts| facts.has(fact)));

    let mut passes: Vec<Facts> = observations.iter().filter(|seen| !seen.has_failed).map(|seen| seen.facts).collect();
    let mut needed = Vec::new();
    while !passes.is_empty() && needed.len() < MOST_NEEDED_FACTS {
        let passes_with = |fact: Fact| passes.iter().filter(|facts| facts.has(fact)).count();
        let Some(fact) = candidates.iter().copied().min_by_key(|&fact| passes_with(fact)) else { break };
        let share = passes_with(fact) as f64 / passes.len() as f64;
        if share > LARGEST_SHARE_OF_PASSES || share.powi(fresh_failures as i32) > LUCK {
            break;
        }
        passes.retain(|facts| facts.has(fact));
        needed.push(fact);
    }
    needed.sort_unstable();
    needed
}
