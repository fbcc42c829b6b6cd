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
    best(problem, suspects, asked, fuel, |outputs, truth| {
        let exposed = outputs.iter().filter(|&output| output != truth).count();
        if exposed == 0 { 0 } else { exposed * MOST_SUSPECTS * MOST_SUSPECTS + pairs_apart(outputs, |_, _| true) }
    })
    .await
}

/// The input that tells the most pairs of different rules apart.
pub(super) async fn separating(problem: Problem, suspects: &[Suspect], asked: &[&Input], fuel: &Fuel) -> Option<Input> {
    let ids: Vec<String> = suspects.iter().map(|suspect| suspect.id()).collect();
    best(problem, suspects, asked, fuel, |outputs, _| pairs_apart(outputs, |one, other| ids[one] != ids[other])).await
}

fn pairs_apart(outputs: &[Output], counts: impl Fn(usize, usize) -> bool) -> usize {
    let pairs = (0..outputs.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| outputs[one] != outputs[other] && counts(one, other)).count()
}

/// The first input with the highest score, unless that is 0.
async fn best(
    problem: Problem,
    suspects: &[Suspect],
    asked: &[&Input],
    fuel: &Fuel,
    score: impl Fn(&[Output], &Output) -> usize,
) -> Option<Input> {
    let suspects = &suspects[..suspects.len().min(MOST_SUSPECTS)];
    let (mut best, mut best_score) = (None, 0);
    for input in pool(problem).take_while(|_| !suspects.is_empty()).filter(|input| !asked.contains(&input)) {
        let outputs: Vec<Output> = suspects.iter().map(|&suspect| input.output(Some(suspect))).collect();
        let score = score(&outputs, &input.output(None));
        fuel.spend(input.work() * (suspects.len() + 1)).await;
        if score > best_score {
            (best, best_score) = (Some(input), score);
        }
    }
    best
}
