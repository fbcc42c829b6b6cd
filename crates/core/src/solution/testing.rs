//! A whole test run: find a failure, shrink it, and name the mistake.

use std::rc::Rc;

use super::{Ending, Fault, Source, cases};
use crate::diagnose::{self, Fit, Observation, Probe, Shrinker, Trace, evidence};
use crate::job::Fuel;
use crate::{Input, Problem};

/// Bound the time that shrinking takes where only large inputs fail.
const MOST_SHRINK_RUNS: usize = 1_500;
const SHRINK_WORK: usize = 20_000_000;
const SHRINK_WORK_PER_FAILING_RUN: usize = 20;

/// How far a test run has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The code is being compiled.
    Compiling,
    /// Cases are being run.
    Testing {
        /// How many have passed.
        passed: usize,
        /// How many there are.
        total: usize,
    },
    /// A failing input is being cut down.
    Shrinking,
    /// The outputs are being compared with the wrong rules.
    Naming,
}

/// Something that can compile and run a program.
#[expect(async_fn_in_trait, reason = "test runs stay on one thread")]
pub trait Runner {
    /// Compiles the code that later runs use.
    async fn compile(&mut self, code: &str) -> Ending;
    /// Runs it afresh on an input. Printing more than `output_limit` bytes is a flood.
    async fn run(&mut self, input: &str, output_limit: usize) -> Ending;
    /// Hears how far the test run has come.
    fn progress(&mut self, progress: Progress);
}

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
}

/// Tests a solution on `current` (if a judge could ask it), the edge cases and 1,000 generated ones.
pub async fn test(runner: &mut impl Runner, source: &Source, problem: Problem, current: Option<&Input>) -> Report {
    runner.progress(Progress::Compiling);
    let ending = runner.compile(&source.code).await;
    if let Some(fault) = ending.fault {
        return Report { passed: 0, prints_extra: false, failure: Some(Failure::new(fault, None, ending)) };
    }
    let mut session = Session { runner, problem, edge_cases: cases::edge_cases(problem), prints_extra: false };
    let current = current.filter(|input| input.problem == problem && input.beyond_judge().is_empty());
    let first: Vec<Input> = current.into_iter().chain(&session.edge_cases).cloned().collect();
    let total = first.len() + cases::generated_count();
    for (passed, input) in first.into_iter().chain(cases::generated(problem)).enumerate() {
        session.runner.progress(Progress::Testing { passed, total });
        let ending = session.run(&input).await;
        if let Some(fault) = ending.fault_on(&input) {
            let failure = session.investigate(source, fault, input, ending).await;
            return Report { passed, prints_extra: session.prints_extra, failure: Some(failure) };
        }
    }
    Report { passed: total, prints_extra: session.prints_extra, failure: None }
}

impl Failure {
    fn new(fault: Fault, input: Option<Rc<Input>>, ending: Ending) -> Self {
        Self { fault, input, ending, fits: Vec::new(), compared: 0, probes: Vec::new(), trace: None }
    }
}

/// A fault that a program reaches quickly, so that running it hundreds of times more is bearable.
fn is_quick(fault: Option<Fault>) -> bool {
    matches!(fault, None | Some(Fault::WrongAnswer | Fault::Runtime))
}

/// 256 KB, and room for the whole state several times per command.
pub(super) fn output_limit(input: &Input) -> usize {
    input.work().saturating_mul(24).saturating_add(1 << 18)
}

struct Session<'a, R> {
    runner: &'a mut R,
    problem: Problem,
    edge_cases: Vec<Input>,
    prints_extra: bool,
}

impl<R: Runner> Session<'_, R> {
    async fn run(&mut self, input: &Input) -> Ending {
        let ending = self.runner.run(&input.to_string(), output_limit(input)).await;
        self.prints_extra |= ending.fault.is_none() && ending.final_output(input).1;
        ending
    }

    async fn investigate(&mut self, source: &Source, fault: Fault, input: Input, ending: Ending) -> Failure {
        if !is_quick(Some(fault)) {
            return Failure::new(fault, Some(input.into()), ending);
        }
        self.runner.progress(Progress::Shrinking);
        let (input, ending) = self.shrink(fault, input, ending).await;
        let input = Rc::new(input);
        let mut failure = Failure::new(fault, Some(input.clone()), ending);
        self.runner.progress(Progress::Naming);
        self.name(&input, &mut failure).await;
        if failure.fits.is_empty() && self.passes_with_wide_long(source, &input).await {
            return Failure::new(Fault::NarrowLong, Some(input), failure.ending);
        }
        failure.trace = diagnose::trace::align(&input, 0, &failure.ending.printed, &Fuel::default()).await.ok();
        failure
    }

    async fn shrink(&mut self, fault: Fault, mut input: Input, mut ending: Ending) -> (Input, Ending) {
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
            observations.push(Observation { input, output });
        }
        Some(observations)
    }

    async fn passes_with_wide_long(&mut self, source: &Source, input: &Input) -> bool {
        let Some(code) = source.with_wide_long() else { return false };
        self.runner.compile(&code).await.fault.is_none() && self.run(input).await.fault_on(input).is_none()
    }
}

fn is_tiny(input: &Input) -> bool {
    let most_cells = if input.problem.has_gears() { 40 } else { 16 };
    matches!(&input.cases[..], [case] if case.commands.len() <= 2 && case.start.values.len() <= most_cells)
}
