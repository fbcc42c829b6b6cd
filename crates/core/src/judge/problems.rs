//! Tells which problem's input a program reads.

use super::cases;
use super::execution::{Execution, passes_all};
use super::verdict::Verdict;
use crate::Problem;
use crate::output::Placement;
use crate::replay::takes_in_board;
use crate::runner::{Runner, Trouble};

/// Pairs of problems with the same input, which no run can tell apart without judging the rules.
/// The first is the one that detection picks.
const VARIANTS: [(Problem, Problem); 1] = [(Problem::Disks, Problem::Darts)];

/// The problem that is passed over when detection picks this one.
pub(super) fn variant_of(problem: Problem) -> Option<Problem> {
    VARIANTS.iter().find(|(picked, _)| *picked == problem).map(|&(_, variant)| variant)
}

pub(super) fn have_same_input(one: Problem, other: Problem) -> bool {
    one == other || variant_of(one) == Some(other) || variant_of(other) == Some(one)
}

fn is_variant(problem: Problem) -> bool {
    VARIANTS.iter().any(|(_, variant)| *variant == problem)
}

/// The problem that was asked for, unless the program cannot read its input and does read another's.
pub(super) async fn problem_read(runner: &mut impl Runner, asked: Problem) -> Result<Problem, Trouble> {
    let verdict = match plain_verdict(runner, asked).await? {
        Some(verdict) if verdict.is_failed_run() => verdict,
        _ => return Ok(asked),
    };
    let mut first_readable = None;
    for other in Problem::ALL {
        // Within one machine, a wrong answer is no sign that the input was misread.
        let is_just_wrong = other.machine() == asked.machine() && verdict == Verdict::WrongAnswer;
        if is_just_wrong || is_variant(other) || have_same_input(asked, other) {
            continue;
        }
        if plain_verdict(runner, other).await? == Some(Verdict::Passed) {
            if passes_all(runner, cases::sample(other)).await? {
                return Ok(other);
            }
            first_readable = first_readable.or(Some(other));
        }
    }
    match first_readable {
        Some(other) => Ok(other),
        None => problem_taken_in(runner, asked).await,
    }
}

/// A program that gets no answer right still shows its machine, by the board that its variables come to hold.
async fn problem_taken_in(runner: &mut impl Runner, asked: Problem) -> Result<Problem, Trouble> {
    if takes_in_board(runner, asked).await? {
        return Ok(asked);
    }
    for other in Problem::ALL {
        if other.machine() != asked.machine() && !is_variant(other) && takes_in_board(runner, other).await? {
            return Ok(other);
        }
    }
    Ok(asked)
}

/// The verdict on inputs whose answers hardly depend on the rules. `None` if the runtime broke.
async fn plain_verdict(runner: &mut impl Runner, problem: Problem) -> Result<Option<Verdict>, Trouble> {
    for input in cases::plain(problem) {
        let Some(run) = Execution::briefly(runner, input, Placement::Last).await? else { return Ok(None) };
        if !run.has_right_answer_anywhere() {
            return Ok(Some(run.verdict()));
        }
    }
    Ok(Some(Verdict::Passed))
}
