//! Picks the input whose output would say the most, from a fixed pool of small ones.

use crate::generate::series;
use crate::job::Fuel;
use crate::{Input, Output, Problem, Size, Suspect};

/// More suspects than this are told apart over several rounds.
const MOST_SUSPECTS: usize = 32;

fn pool(problem: Problem) -> impl Iterator<Item = Input> {
    series(problem, Size::Tiny, 200).chain(series(problem, Size::Small, 600))
}

/// The input on which the most suspects go wrong, and of those the one that tells most apart.
pub(crate) async fn exposing(problem: Problem, suspects: &[Suspect], asked: &[&Input], fuel: &Fuel) -> Option<Input> {
    let score = |outputs: &[Output], truth: &Output| {
        let exposed = outputs.iter().filter(|&output| output != truth).count();
        (exposed > 0).then(|| (exposed, pairs_apart(outputs).count()))
    };
    best(problem, suspects, asked, fuel, score).await
}

/// The input that tells the most pairs of different rules apart.
pub(super) async fn separating(problem: Problem, suspects: &[Suspect], asked: &[&Input], fuel: &Fuel) -> Option<Input> {
    let ids: Vec<String> = suspects.iter().map(|suspect| suspect.id()).collect();
    let score = |outputs: &[Output], _: &Output| {
        let separated = pairs_apart(outputs).filter(|&(one, other)| ids[one] != ids[other]).count();
        (separated > 0).then_some(separated)
    };
    best(problem, suspects, asked, fuel, score).await
}

/// The indices of every two outputs that differ.
fn pairs_apart(outputs: &[Output]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..outputs.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| outputs[one] != outputs[other])
}

/// The first input with the highest score.
///
/// `score` is given the suspects' outputs and the true one, and gives `None` for an input of no use.
async fn best<Score: Ord>(
    problem: Problem,
    suspects: &[Suspect],
    asked: &[&Input],
    fuel: &Fuel,
    score: impl Fn(&[Output], &Output) -> Option<Score>,
) -> Option<Input> {
    if suspects.is_empty() {
        return None;
    }
    let suspects = &suspects[..suspects.len().min(MOST_SUSPECTS)];
    let mut best = None;
    let mut best_score = None;
    for input in pool(problem).filter(|input| !asked.contains(&input)) {
        let outputs: Vec<Output> = suspects.iter().map(|&suspect| input.output(Some(suspect))).collect();
        let score = score(&outputs, &input.output(None));
        fuel.spend(input.work() * (suspects.len() + 1)).await;
        if score > best_score {
            best = Some(input);
            best_score = score;
        }
    }
    best
}
