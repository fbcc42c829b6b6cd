//! A compiled program while it is judged on one problem, and what its runs have shown in passing.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use super::cases;
use super::compiled::Compiled;
use super::execution::Execution;
use crate::code::Blocker;
use crate::generate::series;
use crate::output::Placement;
use crate::runner::{Overrun, Profile, Runner, Trouble, output_limit};
use crate::{Input, Problem, Size};

/// The answer is taken to stand elsewhere only if this many different right answers were found there.
const ANSWERS_TO_TRUST_A_PLACEMENT: usize = 3;
const INPUTS_TO_LEARN_A_PLACEMENT: u64 = 20;

/// What runs have shown besides their verdicts.
#[derive(Default)]
pub(super) struct Seen {
    pub blockers: Vec<Blocker>,
    pub first_overrun: Option<Overrun>,
    /// The run of the smallest input among those with stray prints.
    pub stray_prints: Option<Execution>,
    pub slowest: Option<Execution>,
}

impl Seen {
    fn note(&mut self, run: &Execution) {
        for blocker in &run.ending.blockers {
            if !self.blockers.contains(blocker) {
                self.blockers.push(blocker.clone());
            }
        }
        self.first_overrun = self.first_overrun.or(run.ending.overrun);
        let is_smaller = self.stray_prints.as_ref().is_none_or(|known| run.input.work() < known.input.work());
        if is_smaller && run.has_stray_prints() {
            self.stray_prints = Some(run.clone());
        }
        if run.ending.time_used > self.slowest.as_ref().and_then(|slowest| slowest.ending.time_used) {
            self.slowest = Some(run.clone());
        }
    }
}

pub(super) struct Testbed<'a, R> {
    pub runner: &'a mut R,
    pub program: &'a Compiled,
    pub problem: Problem,
    pub edge_cases: Vec<Input>,
    pub placement: Placement,
    pub seen: Seen,
}

impl<'a, R: Runner> Testbed<'a, R> {
    pub fn new(runner: &'a mut R, program: &'a Compiled, problem: Problem) -> Self {
        let edge_cases = cases::edge_cases(problem);
        Self { runner, program, problem, edge_cases, placement: Placement::Last, seen: Seen::default() }
    }

    pub async fn run(&mut self, input: impl Into<Rc<Input>>) -> Result<Execution, Trouble> {
        let input = input.into();
        let ending = self.runner.run(&input.to_string(), output_limit(&input)).await?;
        let run = Execution::new(input, ending, self.placement);
        self.seen.note(&run);
        Ok(run)
    }

    /// How often each line runs on an input, in about the first second.
    pub async fn profile(&mut self, input: &Input) -> Result<Option<Profile>, Trouble> {
        self.runner.profile(&input.to_string(), output_limit(input), Duration::from_secs(1)).await
    }

    /// Like [`run`](Self::run), but an answer that seems wrong may just be followed by other prints.
    pub async fn run_looking_past_prints(&mut self, input: impl Into<Rc<Input>>) -> Result<Execution, Trouble> {
        let mut run = self.run(input).await?;
        if self.placement == Placement::Last && run.has_stray_prints() && !run.has_passed() {
            self.placement = self.likeliest_placement(&run).await?;
            run.placement = self.placement;
            if self.placement != Placement::Last {
                // Earlier runs may have printed only before their answer, and this one shows more.
                self.seen.stray_prints = Some(run.clone());
            }
        }
        Ok(run)
    }

    /// Where the program's answer is most often right. Even a wrong program is right on many tiny inputs.
    async fn likeliest_placement(&mut self, puzzling: &Execution) -> Result<Placement, Trouble> {
        let mut runs = vec![puzzling.clone()];
        for input in cases::plain(self.problem).chain(series(self.problem, Size::Tiny, INPUTS_TO_LEARN_A_PLACEMENT)) {
            match Execution::briefly(self.runner, input, Placement::Last).await? {
                Some(run) if run.is_quick() => runs.push(run),
                _ => break,
            }
        }
        let right_at = |placement| runs.iter().filter(move |run| run.has_right_answer_at(placement));
        let mut best = Placement::Last;
        for placement in Placement::ALL {
            let answers: BTreeSet<&String> = right_at(placement).map(|run| &run.expected).collect();
            if answers.len() >= ANSWERS_TO_TRUST_A_PLACEMENT && right_at(placement).count() > right_at(best).count() {
                best = placement;
            }
        }
        Ok(best)
    }
}
