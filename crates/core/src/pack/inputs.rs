//! The inputs of every released pack. People keep their packs, so these never change.

use crate::checksum::crc32;
use crate::generate::series;
use crate::{Input, Problem, Size, paste};

pub(super) const BLOCK_START: &str = "dolligi-pack";

/// The inputs of one pack, and the first line of its block.
pub(super) struct PackContents {
    pub(super) problem: Problem,
    pub(super) inputs: Vec<Input>,
    /// Its checksum ties a block to the inputs that it answers.
    pub(super) heading: String,
}

/// Oldest first. A better pack is a new entry.
const VERSIONS: [fn(Problem) -> Vec<Input>; 1] = [version_1];

/// A counterexample for each wrong rule, the probes, and some seeded inputs for other bugs.
fn version_1(problem: Problem) -> Vec<Input> {
    let edge_cases = match problem {
        Problem::Gears => include_str!("version-1/gears.txt"),
        Problem::GearsMany => include_str!("version-1/gears-many.txt"),
        Problem::Magnets => include_str!("version-1/magnets.txt"),
        Problem::Disks => include_str!("version-1/disks.txt"),
        Problem::Darts => include_str!("version-1/darts.txt"),
    };
    let seeded = [(Size::Small, 20), (Size::Medium, 8), (Size::Largest, 2)];
    let mut inputs: Vec<Input> = edge_cases.lines().filter_map(|line| paste::built_in(line, problem)).collect();
    inputs.extend(seeded.into_iter().flat_map(|(size, count)| series(problem, size, count)));
    inputs.sort_by_key(Input::work);
    inputs
}

impl PackContents {
    fn new(problem: Problem, inputs: Vec<Input>) -> Self {
        let all: String = inputs.iter().map(Input::to_string).collect();
        Self { problem, inputs, heading: format!("{BLOCK_START} {} {:08x}", problem.id(), crc32(&all)) }
    }

    pub(super) fn latest(problem: Problem) -> Self {
        let [.., latest] = VERSIONS;
        Self::new(problem, latest(problem))
    }

    pub(super) fn with_heading(heading: &str) -> Option<Self> {
        let problem = Problem::from_id(heading.split_whitespace().nth(1)?)?;
        VERSIONS.iter().map(|inputs| Self::new(problem, inputs(problem))).find(|pack| pack.heading == heading)
    }
}
