//! Tiny inputs that each need as few of the true rules as possible.

use crate::skill::Skill;
use crate::{Input, Problem, paste};

/// An input that checks one skill.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// What it checks.
    pub skill: Skill,
    /// The input, valid for the judge.
    pub input: Input,
}

impl Probe {
    /// The checklist of a problem. Later probes rely on the skills of earlier ones.
    pub fn all(problem: Problem) -> Vec<Self> {
        let description = problem.description();
        let probe = |&(skill, text): &(Skill, &str)| {
            let cases = paste::built_in(text, description.main_problem)?.cases;
            Some(Self { skill, input: Input { problem, cases } })
        };
        description.probes.iter().filter_map(probe).collect()
    }
}
