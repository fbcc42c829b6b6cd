//! The core's tests, through its public items only. One binary keeps linking quick.
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod diagnosis;
mod editing;
mod engine;
mod following;
mod links;
mod naive;
mod pack;
mod pasting;
mod predicting;
mod solutions;
mod traces;
mod wrong_rules;

use dolligi_core::{Input, Problem, Size, paste};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const GEARS: &str = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
const DISKS: &str = "3 4 2\n1 2 3 4\n2 5 6 7\n8 9 1 2\n2 0 1\n3 1 2\n";

fn input(text: &str) -> Input {
    paste::read(text, None).unwrap().inputs.remove(0).input
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(14891), failure_persistence: None, ..Config::default() }
}

fn any_input() -> impl Strategy<Value = Input> {
    let sizes = prop::sample::select(vec![Size::Tiny, Size::Small, Size::Medium]);
    (prop::sample::select(Problem::ALL.to_vec()), sizes, any::<u64>())
        .prop_map(|(problem, size, seed)| Input::generate(problem, size, seed))
}

/// `text` with a few characters inserted, removed or replaced.
fn mutated(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let noise = prop::sample::select("019 \n\r-+#/*`'\",.:=&%[]{}()x답−９\u{200b}\u{feff}".chars().collect::<Vec<_>>());
    (text, prop::collection::vec((any::<prop::sample::Index>(), 0..3, noise), 1..5)).prop_map(|(text, changes)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (index, kind, noise) in changes {
            let at = index.index(chars.len() + 1);
            let removed = at..chars.len().min(at + usize::from(kind > 0));
            chars.splice(removed, (kind < 2).then_some(noise));
        }
        chars.into_iter().collect()
    })
}

fn assert_tiny_and_valid(input: &Input) {
    let case = &input.cases()[0];
    assert_eq!(input.beyond_judge(), [], "{input}");
    assert!(input.cases().len() == 1 && case.commands().len() <= 2, "{input}");
    assert!(
        input.problem().machine().fixed_columns().is_some()
            || case.start().row_count() * case.start().column_count() <= 16,
        "{input}"
    );
}
