//! Tiny inputs that each need as few of the true rules as possible.

use crate::skill::Skill;
use crate::{Input, Problem, disks, gears, paste};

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
        let (table, written_for) = match problem.has_gears() {
            true => (gears::probes::PROBES, Problem::Gears),
            false => (disks::probes::PROBES, Problem::Disks),
        };
        let probe = |&(skill, text): &(Skill, &str)| {
            Some(Self { skill, input: Input { problem, ..paste::built_in(text, written_for)? } })
        };
        table.iter().filter_map(probe).collect()
    }
}
