//! How a program does on the probes, each of which needs one skill more than the plainest input.

use crate::diagnose::Probe;
use crate::judge::testbed::Testbed;
use crate::runner::{Runner, Trouble};

/// How a program does on the probes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checklist {
    /// Those that it gets wrong.
    pub failed: Vec<Probe>,
    /// Those that it gets right, which does not show that it has their skills.
    pub passed: Vec<Probe>,
}

impl Checklist {
    /// A list that is all right or all wrong tells nothing.
    pub fn is_telling(&self) -> bool {
        !self.failed.is_empty() && !self.passed.is_empty()
    }
}

pub(super) async fn run(testbed: &mut Testbed<'_, impl Runner>) -> Result<Checklist, Trouble> {
    let mut checklist = Checklist::default();
    for probe in Probe::all(testbed.problem) {
        let run = testbed.run(probe.input.clone()).await?;
        if run.has_passed() {
            checklist.passed.push(probe);
        } else {
            checklist.failed.push(probe);
        }
        if !run.is_quick() {
            break;
        }
    }
    Ok(checklist)
}
