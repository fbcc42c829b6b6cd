//! A whole test run: find a failure, shrink it, and name the mistake.

use std::rc::Rc;

use super::ending::is_quick;
use super::runner::output_limit;
use super::{Ending, Fault, Overrun, Progress, Runner, Slip, Source, cases, following, slips};
use crate::diagnose::{self, Fit, Observation, Probe, Shrinker, Trace, evidence};
use crate::follow::{Following, lively};
use crate::job::Fuel;
use crate::{Input, Output, Problem, Suspect};

/// Bound the time that shrinking takes where only large inputs fail.
const MOST_SHRINK_RUNS: usize = 1_500;
const SHRINK_WORK: usize = 400_000;
const SHRINK_WORK_PER_FAILING_RUN: usize = 20;

/// The first failure, made as small as it would go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// What went wrong.
    pub fault: Fault,
    /// The input; `None` if the code did not compile.
    pub input: Option<Rc<Input>>,
    /// How the program ended on it.
    pub ending: Ending,
    /// The wrong rules that agree with the program on every input compared.
    pub fits: Vec<Fit>,
    /// How many inputs were compared.
    pub compared: usize,
    /// If no rule fits, each probe and whether the program passes it.
    pub probes: Vec<(Probe, bool)>,
    /// What its debug prints show on the input, if it has any.
    pub trace: Option<Trace>,
    /// What is wrong, if it lies outside the simulation.
    pub slip: Option<Slip>,
    /// Whether only an input at the edge of the judge's limits fails, which its data may not hold.
    pub is_extreme: bool,
    /// The program's own run on the input. `None` if it could not be recorded.
    pub following: Option<Rc<Following>>,
}

/// The result of a test run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// How many cases passed.
    pub passed: usize,
    /// Whether the program prints anything besides its answer.
    pub prints_extra: bool,
    /// `None` if every case passed.
    pub failure: Option<Failure>,
    /// The problem that was tested.
    pub problem: Problem,
    /// Another problem, a sample of whose cases the program passes although it fails this one.
    pub sibling: Option<Problem>,
    /// An index past an array: on the counterexample if there is one, or else the first in any case.
    pub overrun: Option<Overrun>,
}

/// Tests a solution on `current` (if a judge could ask it), the edge cases and over 1,000 generated ones.
pub async fn test(runner: &mut impl Runner, source: &Source, problem: Problem, current: Option<&Input>) -> Report {
    match compile(runner, source, problem).await {
        Some(refused) => refused,
        None => test_compiled(runner, source, problem, current).await,
    }
}

/// The report, if the code does not compile.
pub(super) async fn compile(runner: &mut impl Runner, source: &Source, problem: Problem) -> Option<Report> {
    runner.progress(Progress::Compiling);
    let ending = runner.compile(&source.code).await;
    let failure = Some(Failure::new(ending.fault?, None, ending));
    Some(Report { passed: 0, prints_extra: false, failure, problem, sibling: None, overrun: None })
}

pub(super) async fn test_compiled(
    runner: &mut impl Runner,
    source: &Source,
    problem: Problem,
    current: Option<&Input>,
) -> Report {
    let mut session =
        Session { runner, problem, edge_cases: cases::edge_cases(problem), prints_extra: false, overrun: None };
    let current = current.filter(|input| input.problem == problem && input.beyond_judge().is_empty());
    let mut inputs: Vec<Input> =
        current.into_iter().chain(&session.edge_cases).cloned().chain(cases::generated(problem)).collect();
    let ordinary = inputs.len();
    inputs.extend(cases::extremes(problem));
    let (total, mut passed, mut failure) = (inputs.len(), 0, None);
    for input in inputs {
        session.runner.progress(Progress::Testing { passed, total });
        let ending = session.run(&input).await;
        if let Some(fault) = ending.fault_on(&input) {
            failure = Some(session.investigate(source, fault, input, ending, passed >= ordinary).await);
            break;
        }
        passed += 1;
    }
    Report { passed, prints_extra: session.prints_extra, failure, problem, sibling: None, overrun: session.overrun }
}

impl Failure {
    fn new(fault: Fault, input: Option<Rc<Input>>, ending: Ending) -> Self {
        Self {
            fault,
            input,
            ending,
            fits: Vec::new(),
            compared: 0,
            probes: Vec::new(),
            trace: None,
            slip: None,
            is_extreme: false,
            following: None,
        }
    }
}

struct Session<'a, R> {
    runner: &'a mut R,
    problem: Problem,
    edge_cases: Vec<Input>,
    prints_extra: bool,
    overrun: Option<Overrun>,
}

impl<R: Runner> Session<'_, R> {
    async fn run(&mut self, input: &Input) -> Ending {
        let ending = self.runner.run(&input.to_string(), output_limit(input)).await;
        self.overrun = self.overrun.or(self.runner.overrun());
        self.prints_extra |= ending.fault.is_none() && ending.final_output(input).1;
        ending
    }

    async fn investigate(
        &mut self,
        source: &Source,
        fault: Fault,
        input: Input,
        ending: Ending,
        is_extreme: bool,
    ) -> Failure {
        let mut failure = Failure { is_extreme, ..Failure::new(fault, Some(input.clone().into()), ending) };
        if is_quick(Some(fault)) {
            if self.is_unsteady(&input, &failure.ending).await {
                return Failure { slip: Some(Slip::Unsteady), is_extreme: false, ..failure };
            }
            self.runner.progress(Progress::Shrinking);
            let (input, ending) = self.shrink(fault, input, failure.ending).await;
            let input = Rc::new(input);
            failure = Failure {
                is_extreme: is_extreme && !is_tiny(&input),
                ..Failure::new(fault, Some(input.clone()), ending)
            };
            self.runner.progress(Progress::Naming);
            self.explain(&input, &mut failure).await;
            if failure.fits.is_empty() && self.passes_with_wide_long(source, &input).await {
                return Failure::new(Fault::NarrowLong, Some(input), failure.ending);
            }
        }
        if let Some(input) = failure.input.clone().filter(|_| fault.is_the_programs() && fault != Fault::OutOfMemory) {
            let clues =
                following::Clues { fault: Some(fault), overrun: self.overrun, has_slip: failure.slip.is_some() };
            failure.following = following::follow(self.runner, source, input, &mut failure.ending, clues).await;
        }
        failure
    }

    async fn is_unsteady(&mut self, input: &Input, first: &Ending) -> bool {
        first.fault.is_none() && self.run(input).await.final_output(input).0 != first.final_output(input).0
    }

    async fn explain(&mut self, input: &Rc<Input>, failure: &mut Failure) {
        failure.slip = slips::find(self.runner, input, &failure.ending).await;
        if failure.slip.is_none() {
            self.name(input, failure).await;
            failure.trace = diagnose::trace::align(input, 0, &failure.ending.printed, &Fuel::default()).await.ok();
        }
        if let Some(earlier) = self.overrun.take() {
            self.run(input).await;
            self.overrun = self.overrun.or(Some(earlier));
        }
    }

    /// A tiny failure in which every turn can be seen. One that the learner already has is kept.
    async fn lively_failure(&mut self, fault: Fault, failing: &Input) -> Option<(Input, Ending)> {
        let own = (is_tiny(failing) && lively::is_lively(&failing.cases[0].start)).then(|| failing.clone());
        for candidate in own.into_iter().chain(lively::inputs(self.problem)) {
            let ending = self.run(&candidate).await;
            match ending.fault_on(&candidate) {
                found if found == Some(fault) => return Some((candidate, ending)),
                found if !is_quick(found) => break,
                _ => {}
            }
        }
        None
    }

    async fn shrink(&mut self, fault: Fault, mut input: Input, mut ending: Ending) -> (Input, Ending) {
        if let Some(found) = self.lively_failure(fault, &input).await {
            return found;
        }
        // Cutting can get stuck short of the smallest; a tiny failure is the better start.
        let tiny = self.edge_cases.clone().into_iter().chain(cases::tiny(self.problem)).filter(is_tiny);
        for candidate in tiny {
            if is_tiny(&input) {
                break;
            }
            let result = self.run(&candidate).await;
            match result.fault_on(&candidate) {
                found if found == Some(fault) => (input, ending) = (candidate, result),
                found if !is_quick(found) => break,
                _ => {}
            }
        }
        let mut work_left = input.work().saturating_mul(SHRINK_WORK_PER_FAILING_RUN).saturating_add(SHRINK_WORK);
        let mut shrinker = Shrinker::new(input);
        for _ in 0..MOST_SHRINK_RUNS {
            let Some(candidate) = shrinker.candidate().filter(|candidate| candidate.work() <= work_left) else { break };
            work_left -= candidate.work();
            let result = self.run(candidate).await;
            let found = result.fault_on(candidate);
            if !is_quick(found) {
                break;
            }
            shrinker.report(found == Some(fault));
            if found == Some(fault) {
                ending = result;
            }
        }
        (shrinker.smallest().clone(), ending)
    }

    async fn name(&mut self, failing: &Rc<Input>, failure: &mut Failure) {
        let fuel = Fuel::default();
        if let Some(observations) = self.observe(failing).await {
            let suspects = evidence::suspects(self.problem, &observations, &fuel).await;
            failure.fits = evidence::fits(self.problem, &suspects, &fuel).await;
            failure.compared = observations.len();
        }
        if !failure.fits.is_empty() {
            return;
        }
        for probe in Probe::all(self.problem) {
            let fault = self.run(&probe.input).await.fault_on(&probe.input);
            failure.probes.push((probe, fault.is_none()));
            if !is_quick(fault) {
                break;
            }
        }
    }

    /// `None` as soon as the program does something that no wrong rule does.
    async fn observe(&mut self, failing: &Rc<Input>) -> Option<Vec<Observation>> {
        let others = self.edge_cases.clone().into_iter().chain(cases::witnesses(self.problem)).map(Rc::new);
        let mut observations = Vec::new();
        for input in std::iter::once(failing.clone()).chain(others) {
            let output = self.run(&input).await.output(&input)?;
            // A crash may be slow, as a runaway recursion's is, and hardly any wrong rule has one.
            let crashes = |suspect| input.output(Some(suspect)) == Output::Crash;
            let suspects = || Suspect::singles(self.problem).into_iter().chain(Suspect::pairs(self.problem));
            if output == Output::Crash && !suspects().any(crashes) {
                return None;
            }
            observations.push(Observation { input, output });
        }
        Some(observations)
    }

    async fn passes_with_wide_long(&mut self, source: &Source, input: &Input) -> bool {
        let Some(code) = source.with_wide_long() else { return false };
        let passes =
            self.runner.compile(&code).await.fault.is_none() && self.run(input).await.fault_on(input).is_none();
        self.runner.compile(&source.code).await;
        passes
    }
}

fn is_tiny(input: &Input) -> bool {
    let most_cells = if input.problem.has_gears() { 40 } else { 16 };
    matches!(&input.cases[..], [case] if case.commands.len() <= 2 && case.start.values.len() <= most_cells)
}
