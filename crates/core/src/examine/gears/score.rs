//! Learns how a program scores its own gears.

use crate::Problem;
use crate::examine::claim::{Claim, Rule, Symptom};
use crate::examine::notebook::{Diagnosed, Notebook, Sighting, learn};
use crate::gears::TEETH;

fn poles(seen: &Sighting, tooth: usize) -> impl Iterator<Item = u16> {
    seen.passage.own.rows().map(move |gear| gear[tooth])
}

/// Reads each gear's worth off two runs that differ in its pole alone.
fn weighing(observations: &[&Sighting], tooth: usize) -> Option<Rule> {
    let answer = |seen: &Sighting| seen.experiment().run.answer();
    let earlier = || observations.iter().filter(|seen| !seen.is_fresh());
    let worth = |gear: usize| {
        earlier().find_map(|south| {
            let is_twin = |north: &&&Sighting| {
                let mut pairs = poles(south, tooth).zip(poles(north, tooth)).enumerate();
                pairs.all(|(index, pair)| if index == gear { pair == (1, 0) } else { pair.0 == pair.1 })
            };
            answer(south)?.checked_sub(answer(earlier().find(is_twin)?)?)
        })
    };
    let sample = earlier().next()?;
    let worths: Vec<i64> = (0..sample.passage.own.row_count()).map(worth).collect::<Option<_>>()?;
    let base = answer(sample)?.checked_sub(score(&Rule::Scores { tooth, worths: worths.clone(), base: 0 }, sample)?)?;
    Some(Rule::Scores { tooth, worths, base })
}

fn score(rule: &Rule, seen: &Sighting) -> Option<i64> {
    match rule {
        Rule::Scores { tooth, worths, base } => {
            let mut scoring = poles(seen, *tooth).zip(worths).filter(|(pole, _)| *pole == 1);
            scoring.try_fold(*base, |sum, (_, worth)| sum.checked_add(*worth))
        }
        Rule::Counts { tooth, pole } => Some(poles(seen, *tooth).filter(|own| own == pole).count() as i64),
        _ => None,
    }
}

pub(super) fn diagnose(notebook: &mut Notebook, problem: Problem) -> Option<Diagnosed> {
    let observations: Vec<&Sighting> = notebook.of(Symptom::WrongTotal).iter().collect();
    if !notebook.shows(Symptom::WrongTotal) {
        return None;
    }
    let mut rules: Vec<Rule> = (0..TEETH).flat_map(|tooth| [1, 0].map(|pole| Rule::Counts { tooth, pole })).collect();
    if problem != Problem::GearsMany {
        rules.extend((0..TEETH).filter_map(|tooth| weighing(&observations, tooth)));
    }
    let rule = learn(rules, &observations, |rule, seen| score(rule, seen) == seen.experiment().run.answer())?;
    let observations = notebook.take(Symptom::WrongTotal, |_| true);
    Some(Diagnosed { symptom: Symptom::WrongTotal, claim: Claim::Rule(rule), observations })
}
