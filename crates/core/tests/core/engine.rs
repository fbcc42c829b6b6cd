use std::ops::ControlFlow;
use std::rc::Rc;

use dolligi_core::{Average, Input, Moment, Order, Phase, Problem, Size, Timeline, paste};
use proptest::prelude::*;

use crate::{GEARS, any_input, input, naive, seeded};

fn timelines(input: &Input) -> Vec<Timeline> {
    Timeline::of_cases(Rc::new(input.clone()), input.problem()).finish()
}

fn moments(timeline: &Timeline) -> Vec<Moment> {
    std::iter::successors(Some(Moment::default()), |&moment| timeline.next(moment)).collect()
}

fn assert_agrees_with_naive(input: &Input, every: usize) {
    let runs = naive::simulate(input.problem().id(), &input.to_string());
    assert_eq!(input.answers(), runs.iter().map(|run| run.answer).collect::<Vec<_>>());
    for (timeline, run) in timelines(input).iter().zip(runs) {
        assert_eq!(timeline.answer(), Some(run.answer));
        for (step, state) in run.states.iter().enumerate().step_by(every) {
            let frame = timeline.frame(Moment::after(step), Order::Scan);
            let rows: naive::Rows =
                frame.completed().rows().map(|row| row.iter().map(|&value| value.into()).collect()).collect();
            assert_eq!(&rows, state, "after {step} commands of\n{input}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_state_agrees_with_the_naive_simulator(input in any_input()) {
        assert_agrees_with_naive(&input, 1);
    }

    #[test]
    fn generated_inputs_are_valid_and_read_back_the_same(input in any_input()) {
        prop_assert_eq!(input.beyond_judge(), []);
        let chosen = (input.problem() == Problem::Darts).then_some(Problem::Darts);
        let reading = paste::read(&input.to_string(), chosen).unwrap();
        prop_assert_eq!(&reading.inputs[0].input, &input);
        prop_assert_eq!(reading.notices, []);
    }

    #[test]
    fn stepping_back_retraces_every_phase(input in any_input()) {
        let timeline = &timelines(&input)[0];
        for pair in moments(timeline).windows(2) {
            prop_assert_eq!(timeline.previous(pair[1]), Some(pair[0]));
            let [earlier, later] = [pair[0], pair[1]].map(|moment| timeline.frame(moment, Order::Scan));
            prop_assert_eq!(later.moment(), pair[1]);
            prop_assert_eq!(later.shown_before(), earlier.shown());
        }
    }
}

#[test]
fn the_largest_inputs_agree_with_the_naive_simulator() {
    for (problem, seed) in Problem::ALL.into_iter().flat_map(|problem| [(problem, 1), (problem, 2)]) {
        assert_agrees_with_naive(&Input::generate(problem, Size::Largest, seed), 7);
    }
}

#[test]
fn a_gears_command_compares_outward_then_turns() {
    let timeline = &timelines(&input(GEARS))[0];
    let frame = timeline.frame(Moment::after(1), Order::Scan);
    assert_eq!(frame.completed().print(""), "10101111\n01111101\n10011101\n00000001");
    let contacts: Vec<_> =
        frame.step().unwrap().contacts.iter().map(|contact| (contact.to.row, contact.passes)).collect();
    assert_eq!(contacts, [(3, true), (1, false)]);
    assert_eq!(timeline.answer(), Some(7));
}

#[test]
fn breadth_first_order_alternates_sides_and_has_a_queue() {
    let timeline = &timelines(&input("5 00000000 11111111 00000000 11111111 00000000 1 3 1"))[0];
    let queue = |phase| timeline.frame(Moment { step: 0, phase }, Order::BreadthFirst).waiting();
    assert_eq!([1, 2, 3, 4].map(queue), [vec![3], vec![3, 1], vec![1, 4], vec![4, 0]]);
}

#[test]
fn a_long_chain_is_a_few_phases() {
    let text = format!("100\n{}1\n50 1", "00000000\n11111111\n".repeat(50));
    let timeline = &timelines(&input(&text))[0];
    assert_eq!(moments(timeline).len(), 5);
    assert_eq!(
        timeline.frame(Moment { step: 0, phase: 99 }, Order::Scan).phase(),
        Phase::Compare { first: 2, end: 99 }
    );
}

#[test]
fn disks_events_hold_the_groups_or_the_average() {
    let step = |text| timelines(&input(text))[0].frame(Moment::after(1), Order::Scan).step().unwrap().clone();
    let erased = step("2 3 1  7 1 7  2 2 3  2 0 0");
    assert_eq!((erased.groups.iter().map(Vec::len).collect::<Vec<_>>(), erased.average), (vec![2, 2], None));
    assert_eq!(step("2 2 1  1 2  3 4  2 0 1").average, Some(Average { sum: 10, count: 4 }));
}

#[test]
fn a_job_pauses_when_its_budget_is_spent() {
    let input = Rc::new(Input::generate(Problem::Disks, Size::Largest, 3));
    let ControlFlow::Continue(rest) = Timeline::of_cases(input.clone(), Problem::Disks).advance(5_000) else {
        panic!("fifty commands fit in the budget of two");
    };
    assert_eq!(rest.finish()[0].answer(), Some(input.answers()[0]));
}
