use std::rc::Rc;

use dolligi_core::predict::{Fate, Ground, Guess};
use dolligi_core::{Average, Cell, Direction, Input, Moment, Order, Step, Timeline};
use proptest::prelude::*;

use crate::{GEARS, any_input, input, seeded};

fn first_step(input: &Input) -> Step {
    let timeline = Timeline::of_cases(Rc::new(input.clone()), input.problem()).finish().remove(0);
    timeline.frame(Moment::after(1), Order::Scan).step().unwrap().clone()
}

fn misses(text: &str, taps: &[(usize, usize)]) -> Vec<(Option<Fate>, Ground)> {
    let input = input(text);
    let mut guess = Guess::default();
    taps.iter().for_each(|&(row, column)| guess.cycle(input.problem(), Cell { row, column }));
    guess.misses(input.problem(), &first_step(&input)).map(|miss| (miss.truth, miss.ground)).collect()
}

#[test]
fn each_gear_that_is_missed_has_its_ground() {
    let found = misses(GEARS, &[(0, 3), (1, 0), (2, 5)]);
    assert!(
        matches!(found[..], [
        (None, Ground::ChainEnded(stop)),
        (None, Ground::Contact(equal)),
        (Some(Fate::Turns(Direction::CounterClockwise)), Ground::Named),
        (Some(Fate::Turns(Direction::Clockwise)), Ground::Contact(driving)),
    ] if stop == equal && !equal.passes && driving.passes),
        "{found:?}"
    );
}

#[test]
fn each_number_that_is_missed_has_its_ground() {
    let across_the_seam = (Some(Fate::Erased), Ground::EqualTo(Cell { row: 0, column: 2 }));
    assert_eq!(
        misses("2 3 1  7 1 7  2 3 4  2 0 1", &[(0, 2), (0, 1)]),
        [across_the_seam, (None, Ground::OthersErased)]
    );
    let average = Ground::Average(Average { sum: 8, count: 4 });
    assert_eq!(misses("2 2 1  1 2  3 2  2 0 1", &[(0, 1)])[..2], [(Some(Fate::Rises), average), (None, average)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn taps_can_mend_every_miss(input in any_input()) {
        let step = first_step(&input);
        let problem = input.problem();
        let mut guess = Guess::default();
        for _ in 0..3 {
            let cells: Vec<Cell> = guess.misses(problem, &step).map(|miss| miss.cell).collect();
            cells.into_iter().for_each(|cell| guess.cycle(problem, cell));
        }
        prop_assert_eq!(guess.misses(problem, &step).count(), 0);
    }
}
