//! The inputs that a search tests edits on, and how the program does on them so far.

use std::rc::Rc;

use super::focus::Focus;
use super::{disks, gears};
use crate::dice::Dice;
use crate::machine::Machine;
use crate::runner::{Ending, Runner, Trouble, output_limit};
use crate::{Input, Problem, output};

/// On an input with more cells times commands, even a right program may need more than a brief run.
const LARGEST_BRIEF: usize = 2_000;

/// One input of a drill.
#[derive(Clone)]
pub struct Sample {
    /// The number of its drill.
    pub drill: usize,
    pub text: Rc<str>,
    pub expected: Rc<str>,
    pub output_limit: usize,
    /// Cells times commands.
    pub work: usize,
}

impl Sample {
    fn new(drill: usize, input: &Input) -> Self {
        let text = input.to_string().into();
        let expected = output::expected(input).into();
        Self { drill, text, expected, output_limit: output_limit(input), work: input.work() }
    }

    /// Runs the compiled program on `header` and then this input.
    pub async fn run(&self, runner: &mut impl Runner, header: &str) -> Result<Ending, Trouble> {
        let input = format!("{header}{}", self.text);
        if self.work <= LARGEST_BRIEF {
            runner.run_briefly(&input, self.output_limit).await
        } else {
            runner.run(&input, self.output_limit).await
        }
    }
}

pub struct Suite {
    /// The focus of each drill, by its number.
    pub drills: Vec<Focus>,
    /// The samples that every promising edit is run on, and whether the program passes each without it.
    pub known: Vec<(Sample, bool)>,
    /// Further samples, which confirm an edit. One that it fails becomes known.
    pub reserve: Vec<Sample>,
}

impl Suite {
    /// No sample counts as passed yet.
    pub fn new(problem: Problem) -> Self {
        // Gears have only 16 answers, so a wrong program is more often right by luck.
        let (recipes, known_each, reserve_each) = match problem.machine() {
            Machine::Gears => (gears::RECIPES, 12, 24),
            Machine::Disks => (disks::RECIPES, 6, 14),
        };
        let mut suite = Self { drills: Vec::new(), known: Vec::new(), reserve: Vec::new() };
        let mut dice = Dice::new(3);
        for (drill, &(focus, make)) in recipes.iter().enumerate() {
            suite.drills.push(focus);
            let count = if problem == Problem::Magnets && focus == Focus::Any { 3 } else { 1 };
            for index in 0..known_each + reserve_each {
                let input = Input { problem, cases: (0..count).map(|_| make(problem, &mut dice)).collect() };
                if index < known_each {
                    suite.known.push((Sample::new(drill, &input), false));
                } else {
                    suite.reserve.push(Sample::new(drill, &input));
                }
            }
        }
        suite
    }

    /// Adds a drill of inputs on which the program has been seen to fail.
    pub fn add_failures<'i>(&mut self, inputs: impl IntoIterator<Item = &'i Input>) {
        let drill = self.drills.len();
        self.drills.push(Focus::Any);
        self.known.extend(inputs.into_iter().map(|input| (Sample::new(drill, input), false)));
    }

    pub fn is_clean(&self, drill: usize) -> bool {
        self.known.iter().all(|(sample, passes)| sample.drill != drill || *passes)
    }

    /// The drills with a failing sample, simplest first.
    pub fn failing_drills(&self) -> Vec<usize> {
        (0..self.drills.len()).filter(|&drill| !self.is_clean(drill)).collect()
    }
}

#[test]
fn every_drill_has_inputs_that_a_judge_could_ask() {
    for problem in Problem::ALL {
        let suite = Suite::new(problem);
        assert_eq!(suite.failing_drills().len(), suite.drills.len());
        for sample in suite.known.iter().map(|(sample, _)| sample).chain(&suite.reserve) {
            let reading = crate::paste::read(&sample.text, Some(problem)).unwrap();
            assert_eq!(reading.inputs[0].input.beyond_judge(), []);
        }
    }
}
