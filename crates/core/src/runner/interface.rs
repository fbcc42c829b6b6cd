//! What the core may ask of whatever runs programs.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::Deserialize;

use super::ending::Ending;
use super::trouble::Trouble;
use crate::Input;

/// Compiles and runs one program at a time. After a [`Trouble`] it can be asked again.
#[expect(async_fn_in_trait, reason = "judging stays on one thread")]
pub trait Runner {
    /// Compiles the code that later runs use.
    async fn compile(&mut self, code: &str) -> Result<Ending, Trouble>;

    /// Runs it afresh on an input, as a judge would. Printing more than `output_limit` bytes is a flood.
    async fn run(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble>;

    /// Runs it on a tiny input that it may well hang on, and soon gives up with [`CutShort`](super::Halt::CutShort).
    async fn run_briefly(&mut self, input: &str, output_limit: usize) -> Result<Ending, Trouble> {
        self.run(input, output_limit).await
    }

    /// Runs it while writing down its lines and variables. `None` if it cannot be recorded.
    async fn record(
        &mut self,
        _input: &str,
        _output_limit: usize,
        _watch: Watch<'_>,
    ) -> Result<Option<Recorded>, Trouble> {
        Ok(None)
    }

    /// Runs it for at most `patience` while counting its lines. `None` if it cannot be recorded.
    async fn profile(
        &mut self,
        _input: &str,
        _output_limit: usize,
        _patience: Duration,
    ) -> Result<Option<Profile>, Trouble> {
        Ok(None)
    }

    /// The syntax tree of any code, as text for the outline's reader. The compiled program stays as it is.
    async fn outline(&mut self, _code: &str) -> Result<Option<String>, Trouble> {
        Ok(None)
    }
}

/// What a recorded run writes down, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Watch<'a> {
    /// How many entries of each list. With 0, only lines are written.
    pub breadth: usize,
    /// The names of the only variables that are wanted. If it is empty, all are.
    pub only: &'a [String],
    /// When to give up. A slow or busy device gets longer.
    pub patience: Duration,
}

/// A recorded run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorded {
    /// How it ended.
    pub ending: Ending,
    /// What [`Recording::read`](crate::replay::Recording::read) reads.
    pub text: String,
}

/// Where a run spent its time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    /// How often each line ran.
    pub counts: BTreeMap<usize, u64>,
    /// The lines that ran in the second half of the run, in the deepest call that lasted through that half.
    /// A loop that does not end holds them all.
    pub repeating: BTreeSet<usize>,
    /// Whether the program ended before the counting did.
    pub has_ended: bool,
}

impl Profile {
    /// How many lines ran in all.
    pub fn steps(&self) -> u64 {
        self.counts.values().fold(0, |sum, &count| sum.saturating_add(count))
    }
}

/// 256 KB, and room for the whole state several times per command.
pub fn output_limit(input: &Input) -> usize {
    input.work().saturating_mul(24).saturating_add(1 << 18)
}
