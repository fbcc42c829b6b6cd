//! Any moment of a run, replayed from checkpoints.

use std::rc::Rc;

use crate::job::Fuel;
use crate::machine::Simulation;
use crate::{Case, Command, Frame, Input, Job, Moment, Order, Phase, Problem, Step, Suspect};

/// Bounds both the memory held and the commands replayed by a seek.
const CHECKPOINTS: usize = 32;

/// The run of one case.
pub struct Timeline {
    commands: Vec<Command>,
    problem: Problem,
    /// The commands from one checkpoint to the next.
    interval: usize,
    checkpoints: Vec<Simulation>,
    answer: Option<i64>,
}

/// The run of a case under a wrong rule.
#[non_exhaustive]
pub struct Comparison {
    /// The wrong machine's run.
    pub timeline: Timeline,
    /// The first command (from 1) after which its state, or else its final answer, is wrong.
    pub parts_at: Option<usize>,
}

/// One command, run again from the checkpoint before it.
struct Rerun {
    step: Step,
    answer_before: Option<i64>,
    answer_after: Option<i64>,
}

impl Phase {
    /// How many phases a command has.
    pub fn count(problem: Problem, step: &Step) -> usize {
        (problem.description().phases)(step).len()
    }
}

impl Timeline {
    /// Runs every case of an input by the rules of `problem`, which shares its simulation.
    pub fn of_cases(input: Rc<Input>, problem: Problem) -> Job<Vec<Self>> {
        let problem = if problem.machine() == input.problem.machine() { problem } else { input.problem };
        Job::new(|fuel| async move {
            let mut timelines = Vec::new();
            for case in &input.cases {
                timelines.push(Self::run(problem, case, None, &fuel, |_, _| ()).await);
            }
            timelines
        })
    }

    /// Runs one case (from 0) of an input by a wrong rule. An index past the end means the last.
    pub fn compare(input: Rc<Input>, case: usize, suspect: Suspect) -> Job<Comparison> {
        Job::new(|fuel| async move {
            let case = &input.cases[case.min(input.cases.len() - 1)];
            let mut truth = Simulation::new(input.problem, &case.start, None);
            let mut parts_at = None;
            let follow = |index: usize, wrong: &Simulation| {
                if parts_at.is_none() {
                    truth.apply(case.commands[index]);
                    parts_at = (!truth.agrees_with(wrong)).then_some(index + 1);
                }
            };
            let timeline = Self::run(input.problem, case, Some(suspect), &fuel, follow).await;
            if parts_at.is_none() && truth.answer() != timeline.answer {
                parts_at = Some(case.commands.len());
            }
            Comparison { timeline, parts_at }
        })
    }

    async fn run(
        problem: Problem,
        case: &Case,
        suspect: Option<Suspect>,
        fuel: &Fuel,
        mut after_command: impl FnMut(usize, &Simulation),
    ) -> Self {
        let interval = case.commands.len() / CHECKPOINTS + 1;
        let mut simulation = Simulation::new(problem, &case.start, suspect);
        let mut checkpoints = vec![simulation.clone()];
        for (index, &command) in case.commands.iter().enumerate() {
            fuel.spend(simulation.apply(command)).await;
            after_command(index, &simulation);
            if (index + 1) % interval == 0 {
                checkpoints.push(simulation.clone());
            }
        }
        Self { commands: case.commands.clone(), problem, interval, checkpoints, answer: simulation.answer() }
    }

    /// The case's answer; `None` only where a wrong rule crashes.
    pub fn answer(&self) -> Option<i64> {
        self.answer
    }

    /// The picture at a moment. A moment past the end of the run or of its command is clamped.
    pub fn frame(&self, moment: Moment, order: Order) -> Frame {
        let completed = moment.step.min(self.commands.len());
        if moment.phase > 0 && completed < self.commands.len() {
            let rerun = self.rerun(completed, order);
            let phases = self.phases(&rerun.step);
            let played = moment.phase.min(phases.len() - 1);
            if played > 0 {
                let moment = Moment { step: completed, phase: played };
                return Frame::during(moment, phases[played - 1], rerun.step, rerun.answer_before);
            }
        }
        let Some(last_command) = completed.checked_sub(1) else {
            let start = &self.checkpoints[0];
            return Frame::start(start.grid(), start.answer());
        };
        let rerun = self.rerun(last_command, order);
        let phases = self.phases(&rerun.step);
        Frame::during(Moment::after(completed), phases[phases.len() - 1], rerun.step, rerun.answer_after)
    }

    /// This run's picture at the moment of another run's `frame`, for showing side by side.
    pub fn frame_beside(&self, frame: &Frame) -> Frame {
        let moment = frame.moment();
        let is_within_command = moment.phase > 0 && moment.step < self.commands.len();
        if !is_within_command {
            return self.frame(Moment::after(moment.step), Order::default());
        }
        let rerun = self.rerun(moment.step, Order::default());
        Frame::during(moment, frame.phase(), rerun.step, rerun.answer_before)
    }

    /// The moment one phase later, or `None` at the end.
    pub fn next(&self, Moment { step, phase }: Moment) -> Option<Moment> {
        if step >= self.commands.len() {
            return None;
        }
        let phase = phase.saturating_add(1);
        Some(if phase < self.phase_count(step) { Moment { step, phase } } else { Moment::after(step + 1) })
    }

    /// The moment one phase earlier, or `None` at the start.
    pub fn previous(&self, Moment { step, phase }: Moment) -> Option<Moment> {
        if phase > 0 {
            return Some(Moment { step, phase: phase - 1 });
        }
        let step = step.min(self.commands.len()).checked_sub(1)?;
        Some(Moment { step, phase: self.phase_count(step) - 1 })
    }

    fn phases(&self, step: &Step) -> Vec<Phase> {
        (self.problem.description().phases)(step)
    }

    fn phase_count(&self, command_index: usize) -> usize {
        self.phases(&self.rerun(command_index, Order::default()).step).len()
    }

    fn rerun(&self, command_index: usize, order: Order) -> Rerun {
        let checkpoint = command_index / self.interval;
        let mut simulation = self.checkpoints[checkpoint].clone();
        for &command in &self.commands[checkpoint * self.interval..command_index] {
            simulation.apply(command);
        }
        let answer_before = simulation.answer();
        let mut step = simulation.record(self.commands[command_index]);
        order.arrange(&mut step);
        Rerun { step, answer_before, answer_after: simulation.answer() }
    }
}
