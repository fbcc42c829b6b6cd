//! Whether the judge could ask an input.

use crate::{Input, Limit, Quantity};

impl Input {
    /// The judge's limits that this input breaks, each with the first value that does.
    pub fn beyond_judge(&self) -> Vec<(Limit, usize)> {
        let problem = self.problem;
        let description = problem.description();
        let mut broken: Vec<(Limit, usize)> = Vec::new();
        let mut check = |limit: Limit, value: usize| {
            if !limit.allows(value) && broken.iter().all(|(seen, _)| seen.quantity != limit.quantity) {
                broken.push((limit, value));
            }
        };
        check(problem.judge_limit(Quantity::Cases), self.cases.len());
        for case in &self.cases {
            check(problem.judge_limit(description.row), case.start.row_count());
            check(problem.judge_limit(Quantity::Commands), case.commands.len());
            for (limit, value) in (description.format.further_judge_limits)(problem, case) {
                check(limit, value);
            }
        }
        broken
    }
}
