//! The wrong rules of each problem, gathered from its machine.

use crate::mistake::{Form, FormName};
use crate::{Problem, Suspect, disks, gears};

fn names<Rules>(catalogue: &[Form<Rules>]) -> impl Iterator<Item = FormName> {
    catalogue.iter().enumerate().map(|(index, form)| FormName {
        mistake: form.mistake,
        variant: catalogue[..index].iter().filter(|earlier| earlier.mistake == form.mistake).count(),
        stage: form.stage,
    })
}

impl Suspect {
    /// Every form of every wrong rule of a problem, likeliest first.
    pub fn singles(problem: Problem) -> Vec<Self> {
        let forms: Vec<FormName> = if problem.has_gears() {
            names(gears::mistakes::CATALOGUE).collect()
        } else {
            names(disks::mistakes::CATALOGUE).collect()
        };
        let applicable = forms.into_iter().filter(|form| form.mistake.applies_to(problem));
        applicable.map(|first| Self { first, second: None }).collect()
    }

    pub(crate) fn pairs(problem: Problem) -> Vec<Self> {
        let singles = Self::singles(problem);
        let mut pairs = Vec::new();
        for (index, one) in singles.iter().enumerate() {
            let others = singles[index + 1..].iter().filter(|other| other.first.stage != one.first.stage);
            pairs.extend(others.map(|other| Self { first: one.first, second: Some(other.first) }));
        }
        pairs
    }

    /// Reads the displayed form. `None` if the problem has no such wrong rule.
    pub fn parse(problem: Problem, text: &str) -> Option<Self> {
        let singles = Self::singles(problem);
        let form = |text: &str| singles.iter().find(|single| single.to_string() == text).map(|single| single.first);
        match text.split_once('+') {
            Some((first, second)) => Some(Self { first: form(first)?, second: Some(form(second)?) }),
            None => Some(Self { first: form(text)?, second: None }),
        }
    }
}
