//! The wrong rules of each problem, gathered from its machine.

use crate::{Problem, Suspect};

impl Suspect {
    /// Every form of every wrong rule of a problem, likeliest first.
    pub fn singles(problem: Problem) -> Vec<Self> {
        let forms = (problem.description().wrong_rules)();
        let applicable = forms.into_iter().filter(|form| form.mistake.applies_to(problem));
        applicable.map(|first| Self { first, second: None }).collect()
    }

    /// Every two forms that change different parts of the rules.
    pub(crate) fn pairs(problem: Problem) -> Vec<Self> {
        let singles = Self::singles(problem);
        let mut pairs = Vec::new();
        for (index, one) in singles.iter().enumerate() {
            let others = singles[index + 1..].iter().filter(|other| other.first.part != one.first.part);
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
