use std::rc::Rc;

use dolligi_core::diagnose::{Trace, TraceError, trace};
use dolligi_core::{Grid, Input, Moment, Order, Problem, Size, Suspect, Timeline};
use proptest::prelude::*;

use crate::{DISKS, GEARS, input, mutated, seeded};

fn read(input: &Input, prints: &str) -> Result<Trace, TraceError> {
    trace(Rc::new(input.clone()), 0, prints.into()).finish()
}

fn rows(grid: &Grid) -> Vec<Vec<i32>> {
    grid.rows().map(|row| row.iter().map(|&value| value.into()).collect()).collect()
}

fn per_row(grid: &Grid, print: impl Fn(usize, &[i32]) -> String) -> String {
    rows(grid).iter().enumerate().map(|(index, row)| print(index + 1, row) + "\n").collect()
}

fn spaced(row: &[i32]) -> String {
    row.iter().map(|value| format!("{value} ")).collect()
}

const SHAPES: &[fn(&Grid) -> String] = &[
    |grid| per_row(grid, |_, row| spaced(row)),
    |grid| per_row(grid, |_, row| spaced(row)) + "\n",
    |grid| format!("=====회전 후=====\n{}평균 3.5\n", per_row(grid, |_, row| spaced(row) + "\n")),
    |grid| format!("{:?}\n", rows(grid)),
    |grid| format!("[[], {}]\n", per_row(grid, |_, row| format!("deque({row:?}, maxlen=8)")).replace('\n', ", ")),
    |grid| format!("{{{}}}\n", per_row(grid, |number, row| format!("{number}: deque({row:?})")).replace('\n', ", ")),
    |grid| per_row(grid, |_, row| format!("{:?}", row.iter().map(i32::to_string).collect::<Vec<_>>())) + "-----\n",
    |grid| per_row(grid, |number, row| format!("{number}번째 판 {}", spaced(row))),
    |grid| per_row(grid, |number, row| format!("[{number}] {}", spaced(row))) + "@@@@\n",
    |grid| {
        format!("{}\n{}\n", "0 ".repeat(grid.column_count() + 1), per_row(grid, |_, row| format!("0 {}", spaced(row))))
    },
    |grid| {
        format!("[\n{}]\n", per_row(grid, |_, row| format!("  [\n    {},\n    {}\n  ],", row[0], spaced(&row[1..]))))
    },
];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn prints_lead_to_the_command_and_the_rule(
        problem in prop::sample::select(vec![Problem::Gears, Problem::GearsMany, Problem::Disks, Problem::Darts]),
        seed in any::<u64>(),
        rule in any::<prop::sample::Index>(),
        shape in 0..SHAPES.len(),
        [with_start, with_turned, with_echo] in any::<[bool; 3]>(),
    ) {
        let input = Input::generate(problem, Size::Small, seed);
        let commands = input.cases()[0].commands();
        let suspect = *rule.get(&Suspect::singles(problem));
        let truth = Timeline::of_cases(Rc::new(input.clone()), problem).finish().remove(0);
        let wrong = Timeline::compare(Rc::new(input.clone()), 0, suspect).finish().timeline;
        let mut prints = if with_start { SHAPES[shape](input.cases()[0].start()) } else { String::new() };
        let mut first_wrong = None;
        for (index, command) in commands.iter().enumerate() {
            let [ours, theirs] = [&truth, &wrong].map(|timeline| timeline.frame(Moment::after(index + 1), Order::Scan));
            let [ours, theirs] = [ours.step().unwrap(), theirs.step().unwrap()];
            let with_turned = with_turned && !problem.has_gears();
            prints += &if with_echo { command.print(problem) + "\n" } else { String::new() };
            prints += &if with_turned { SHAPES[shape](&theirs.turned) } else { String::new() };
            prints += &SHAPES[shape](&theirs.after);
            first_wrong = first_wrong.or((ours.after != theirs.after || (with_turned && ours.turned != theirs.turned)).then_some(index + 1));
        }
        prints += "12\n";
        let divergence = read(&input, &prints).unwrap().divergence;
        prop_assert_eq!(divergence.as_ref().map(|found| found.command), first_wrong, "{} on\n{}\n{}", suspect, input, prints);
        prop_assert!(divergence.is_none_or(|found| found.fits.iter().any(|fit| fit.suspect.id() == suspect.id())), "{} on\n{}\n{}", suspect, input, prints);
    }

    #[test]
    fn mutated_prints_never_panic(prints in mutated((0..SHAPES.len()).prop_map(|shape| SHAPES[shape](input(DISKS).cases()[0].start()).repeat(3)))) {
        prop_assert!(read(&input(DISKS), &prints).map_or(true, |trace| trace.states > 0));
    }
}

#[test]
fn gears_may_be_printed_unspaced() {
    for prints in
        ["1: 10101111\n2: 01111101\n3: 10011101\n4: 00000001", "['', '10101111', '01111101', '10011101', '00000001']"]
    {
        let trace = read(&input(GEARS), prints).unwrap();
        assert_eq!((trace.states, trace.complete, trace.divergence), (1, false, None));
    }
}

#[test]
fn erased_cells_have_many_spellings() {
    for erased in ["0", "-1", "-999", "x", "None"] {
        let trace = read(&input("2 3 1  5 5 1  2 3 4  2 0 1"), &format!("{erased} {erased} 1\n4 2 3")).unwrap();
        assert_eq!((trace.complete, trace.divergence), (true, None));
    }
}

#[test]
fn prints_of_every_case_are_followed_across_cases() {
    let input = input("2  1 10000000 00000000 00000000 00000000 1 1  1 00000000 00000000 00000000 10000000 4 1");
    let prints = "01000000\n00000000\n00000000\n00000000\n#1 0\n00000000\n00000000\n00000000\n00000001\n#2 0";
    let divergence = read(&input, prints).unwrap().divergence.unwrap();
    assert_eq!((divergence.case, divergence.command), (1, 1));
}

#[test]
fn unusable_prints_say_why() {
    assert_eq!(read(&input(DISKS), "hello\n1 2 3\n"), Err(TraceError::NoStates { rows: 3, columns: 4 }));
}
