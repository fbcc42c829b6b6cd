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

impl Timeline {
    /// Runs every case of an input by the rules of `problem`, which shares its simulation.
    pub fn of_cases(input: Rc<Input>, problem: Problem) -> Job<Vec<Self>> {
        let problem = if problem.has_gears() == input.problem.has_gears() { problem } else { input.problem };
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
            let parts_at = parts_at.or((truth.answer() != timeline.answer).then_some(case.commands.len()));
            Comparison { timeline, parts_at }
        })
    }

    pub(crate) async fn run(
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
        let step = moment.step.min(self.commands.len());
        if moment.phase > 0 && step < self.commands.len() {
            let (events, answers) = self.replay(step, order);
            let phases = Phase::all(self.problem, &events);
            let phase = moment.phase.min(phases.len() - 1);
            if phase > 0 {
                return Frame::during(Moment { step, phase }, phases[phase - 1], events, answers.0);
            }
        }
        let Some(last) = step.checked_sub(1) else {
            return Frame::start(self.checkpoints[0].grid(), self.checkpoints[0].answer());
        };
        let (events, answers) = self.replay(last, order);
        let phase = if self.problem.has_gears() { Phase::Turn } else { Phase::Apply };
        Frame::during(Moment::after(step), phase, events, answers.1)
    }

    /// This run's picture at the moment of another run's `frame`, for showing side by side.
    pub fn frame_beside(&self, frame: &Frame) -> Frame {
        match frame.command_index().filter(|&index| frame.moment().phase > 0 && index < self.commands.len()) {
            None => self.frame(Moment::after(frame.moment().step), Order::default()),
            Some(index) => {
                let (events, answers) = self.replay(index, Order::default());
                Frame::during(frame.moment(), frame.phase(), events, answers.0)
            }
        }
    }

    /// The moment one phase later, or `None` at the end.
    pub fn next(&self, Moment { step, phase }: Moment) -> Option<Moment> {
        (step < self.commands.len()).then(|| match phase.saturating_add(1) {
            phase if phase < self.phase_count(step) => Moment { step, phase },
            _ => Moment::after(step + 1),
        })
    }

    /// The moment one phase earlier, or `None` at the start.
    pub fn previous(&self, Moment { step, phase }: Moment) -> Option<Moment> {
        if phase > 0 {
            return Some(Moment { step, phase: phase - 1 });
        }
        let step = step.min(self.commands.len()).checked_sub(1)?;
        Some(Moment { step, phase: self.phase_count(step) - 1 })
    }

    fn phase_count(&self, index: usize) -> usize {
        Phase::count(self.problem, &self.replay(index, Order::default()).0)
    }

    /// The events of the command at `index`, with the answers before and after it.
    fn replay(&self, index: usize, order: Order) -> (Step, (Option<i64>, Option<i64>)) {
        let mut simulation = self.checkpoints[index / self.interval].clone();
        for &command in &self.commands[index - index % self.interval..index] {
            simulation.apply(command);
        }
        let before = simulation.answer();
        let mut step = simulation.record(self.commands[index]);
        order.arrange(&mut step);
        (step, (before, simulation.answer()))
    }
}
