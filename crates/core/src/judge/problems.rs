//! Tells which problem a program solves.

use super::cases::with_one_command;
use super::runner::{brief_fault, passes_all};
use super::testing::{compile, test_compiled};
use super::{Fault, Report, Runner, Source};
use crate::generate::series;
use crate::{Grid, Input, Problem, Size, gears};

const PLAIN_INPUTS: usize = 3;

/// Like [`test`](super::test), but a program that cannot read this problem's input, and does read
/// another's, is tested as that one. The report also names a sibling problem that it passes.
pub async fn judge(runner: &mut impl Runner, source: &Source, problem: Problem, current: Option<&Input>) -> Report {
    if let Some(refused) = compile(runner, source, problem).await {
        return refused;
    }
    let problem = solved_instead_of(runner, problem).await.unwrap_or(problem);
    let mut report = test_compiled(runner, source, problem, current).await;
    if report.failure.as_ref().is_some_and(|failure| matches!(failure.fault, Fault::WrongAnswer | Fault::Runtime)) {
        for sibling in
            Problem::ALL.into_iter().filter(|other| *other != problem && other.has_gears() == problem.has_gears())
        {
            // Where the two problems agree, the program fails both.
            let failing =
                report.failure.iter().filter_map(|failure| failure.input.as_deref()).filter(|_| !problem.has_gears());
            let failing: Vec<Input> = failing.map(|input| Input { problem: sibling, ..input.clone() }).collect();
            if passes_all(runner, failing.into_iter().chain(sample(sibling))).await {
                report.sibling = Some(sibling);
                break;
            }
        }
    }
    report
}

fn sample(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, 60).chain(series(problem, Size::Small, 60))
}

async fn solved_instead_of(runner: &mut impl Runner, problem: Problem) -> Option<Problem> {
    let own = plain_fault(runner, problem).await.filter(|fault| fault.is_the_programs())?;
    let mut readable = Vec::new();
    for other in Problem::ALL.into_iter().filter(|&other| other != problem) {
        // Within one machine, a wrong answer is no sign that the input was misread.
        let is_sibling = other.has_gears() == problem.has_gears();
        if (!is_sibling || (own != Fault::WrongAnswer && problem.has_gears()))
            && plain_fault(runner, other).await.is_none()
        {
            if passes_all(runner, sample(other)).await {
                return Some(other);
            }
            readable.push(other);
        }
    }
    readable.first().copied()
}

/// The first fault on inputs whose answers hardly depend on the rules.
async fn plain_fault(runner: &mut impl Runner, problem: Problem) -> Option<Fault> {
    for index in 0..PLAIN_INPUTS {
        let start = if problem.has_gears() {
            // Each gear has one pole all round, so no turn changes it.
            Grid::from_fn(4, gears::TEETH, |cell| u16::from(cell.row <= index))
        } else {
            // Nothing matches, and as many numbers go up as go down.
            Grid::from_fn(4, 4, |cell| (cell.row * 40 + cell.column * 10 + index + 10) as u16)
        };
        if let Some(fault) = brief_fault(runner, &with_one_command(problem, start)).await {
            return Some(fault);
        }
    }
    None
}
