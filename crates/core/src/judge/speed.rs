//! How fast a right program is, beside the model solution on the same device.

use std::time::Duration;

use super::cases;
use super::model_solution::model_solution;
use crate::code::Language;
use crate::runner::{Runner, Trouble, output_limit};
use crate::{Input, Problem};

/// A busy device only ever adds time, so the least of a few runs counts.
const RUNS: usize = 3;

/// The times of a program and of the model solution, on the large case that the program is slowest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    /// The program's.
    pub own: Duration,
    /// The model solution's.
    pub model: Duration,
}

/// `None` if a run did not finish, or the runner does not time its runs.
pub async fn compare_speed(
    runner: &mut impl Runner,
    code: &str,
    language: Language,
    problem: Problem,
) -> Result<Option<Speed>, Trouble> {
    runner.compile(code).await?;
    let mut timed = Vec::new();
    for input in cases::heavy(problem) {
        let Some(time) = least_time(runner, &input, 1).await? else { return Ok(None) };
        timed.push((time, input));
    }
    let Some((_, slowest)) = timed.into_iter().max_by_key(|(time, _)| *time) else { return Ok(None) };
    let own = least_time(runner, &slowest, RUNS).await?;
    runner.compile(&model_solution(language, problem)).await?;
    let model = least_time(runner, &slowest, RUNS).await?;
    Ok(own.zip(model).map(|(own, model)| Speed { own, model }))
}

async fn least_time(runner: &mut impl Runner, input: &Input, runs: usize) -> Result<Option<Duration>, Trouble> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let ending = runner.run(&input.to_string(), output_limit(input)).await?;
        let Some(time) = ending.duration else { return Ok(None) };
        times.push(time);
    }
    Ok(times.into_iter().min())
}
