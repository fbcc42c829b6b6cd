use std::rc::Rc;

use dolligi_core::diagnose::{Alignment, Trace, TraceError, trace};
use dolligi_core::machine::Stage;
use dolligi_core::{Grid, Input, Moment, Order, Problem, Size, Step, Suspect, Timeline};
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
    |grid| per_row(grid, |number, row| format!("gear {number}:\n{}", spaced(row))),
    |grid| {
        let columns: String = (0..grid.column_count()).map(|column| format!(" {column} │")).collect();
        let rows = per_row(grid, |number, row| format!("│ {} │ {}", number - 1, spaced(row).replace(' ', " │ ")));
        format!("┌───┐\n│ (index) │{columns}\n├───┤\n{rows}└───┘\n")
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
            let ours = ours.step().unwrap();
            let theirs = theirs.step().unwrap();
            let with_turned = with_turned && problem.machine().has_stage(Stage::Erase);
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
    fn a_right_program_is_never_told_that_it_is_wrong(
        problem in prop::sample::select(vec![Problem::Gears, Problem::Disks]),
        seed in any::<u64>(),
        shape in 0..SHAPES.len(),
        habit in 0..4,
    ) {
        let input = Input::generate(problem, Size::Small, seed);
        let count = input.cases()[0].commands().len();
        let print = SHAPES[shape];
        let truth = Timeline::of_cases(Rc::new(input.clone()), problem).finish().remove(0);
        let mut prints = String::new();
        for command in 1..=count {
            let frame = truth.frame(Moment::after(command), Order::Scan);
            let Step { before, turned, after, .. } = frame.step().unwrap();
            let mask: Vec<Vec<u16>> = turned.rows().map(|row| row.iter().map(|value| value % 2).collect()).collect();
            prints += &match habit {
                0 if command < count => String::new(),
                1 if problem.machine().has_stage(Stage::Erase) => format!("{mask:?}\n{}", print(after)),
                2 => format!("{:?} {:?}\n", rows(turned), rows(after)),
                // As each row is done.
                3 => (1..=after.row_count()).map(|done| format!("{:?}\n", [&rows(after)[..done], &rows(before)[done..]].concat())).collect(),
                _ => print(after),
            };
        }
        let trace = read(&input, &prints).unwrap();
        prop_assert_eq!(trace.divergence.map(|found| found.command), None, "{}\n{}", input, prints);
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

const ERASING: &str = "2 3 2  5 5 1  2 3 4  2 0 1  2 0 1";

#[test]
fn a_wrong_state_is_found_among_masks() {
    let trace = read(&input(ERASING), "1 1 0\n0 0 0\n\n0 0 1\n4 2 3\n\n0 0 0\n0 0 0\n\n0 0 2\n3 3 4").unwrap();
    assert!(trace.shape.skips_masks);
    assert_eq!(trace.divergence.unwrap().command, 2);
}

#[test]
fn what_cannot_be_lined_up_is_not_judged() {
    let doubtful = [
        // More states than commands.
        "0 0 1\n4 2 3\n\n0 0 2\n3 3 3\n\n9 9 9\n9 9 9\n\n8 8 8\n8 8 8\n\n7 7 7\n7 7 7\n\n6 6 6\n6 6 6\n\n5 5 5\n5 5 5\n\n4 4 4\n4 4 4",
        // One disk and then the board, with nothing between them.
        "4 2 3\n0 0 1\n4 2 3\n-----\n3 4 2\n0 0 2\n3 3 3\n-----",
    ];
    for prints in doubtful {
        let trace = read(&input(ERASING), prints).unwrap();
        assert_eq!((trace.alignment, trace.divergence), (Alignment::Doubtful, None), "{prints}");
    }
    let short_lists = read(&input("3 2 1  1 2  3 4  5 6  2 0 1"), "[[1, 2], [4, 3]]\n[[5, 6], [1, 2]]");
    assert_eq!(short_lists, Err(TraceError::NoStates { rows: 3, columns: 2 }));
}

#[test]
fn a_crash_among_right_states_is_noticed() {
    let trace = read(&input(ERASING), "0 0 1\n4 2 3\nZeroDivisionError: division by zero").unwrap();
    assert_eq!((trace.has_crash, trace.divergence), (true, None));
}

/// The board in the corner of a larger array, from index `base`.
fn dump(grid: &Grid, base: usize, height: usize, width: usize) -> String {
    let mut array = vec![vec![0; width]; height];
    for (index, row) in rows(grid).iter().enumerate() {
        array[base + index][base..base + row.len()].copy_from_slice(row);
    }
    array.iter().map(|row| spaced(row) + "\n").collect()
}

fn steps(input: &Input) -> Vec<Step> {
    let truth = Timeline::of_cases(Rc::new(input.clone()), input.problem()).finish().remove(0);
    let commands = 1..=input.cases()[0].commands().len();
    commands.map(|command| truth.frame(Moment::after(command), Order::Scan).step().unwrap().clone()).collect()
}

const THREE_COMMANDS: &str = "3 4 3\n2 3 4 5\n6 7 8 9\n3 9 7 5\n2 0 1\n3 1 1\n2 0 2\n";

#[test]
fn a_dump_of_a_whole_array_is_read() {
    let input = input(THREE_COMMANDS);
    let steps = steps(&input);
    for (base, height, width, between) in [(0, 52, 52, ""), (1, 52, 52, "\n"), (1, 51, 50, "--\n"), (0, 3, 52, "")] {
        let print = |grids: [&Grid; 3]| grids.map(|grid| dump(grid, base, height, width) + between).concat();
        let right = read(&input, &print([&steps[0].after, &steps[1].after, &steps[2].after])).unwrap();
        assert_eq!((right.states, right.complete, right.divergence), (3, true, None), "{base} {height} {width}");
        let wrong = read(&input, &print([&steps[0].after, &steps[1].after, &steps[2].turned])).unwrap();
        assert_eq!(wrong.divergence.map(|divergence| divergence.command), Some(3), "{base} {height} {width}");
    }
}

#[test]
fn prints_of_turns_alone_do_not_vouch_for_the_end() {
    let input = input(THREE_COMMANDS);
    let prints: String = steps(&input).iter().map(|step| SHAPES[1](&step.turned)).collect();
    let trace = read(&input, &prints).unwrap();
    assert_eq!((trace.states, trace.complete, trace.divergence), (3, false, None));
}
