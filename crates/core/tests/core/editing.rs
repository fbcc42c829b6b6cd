use dolligi_core::{Cell, Command, Direction, Edit, Problem, Quantity, paste};

use crate::{DISKS, GEARS, input};

#[track_caller]
fn check(text: &str, edit: Edit, expected: &str) {
    let pasted = paste::read(text, None).unwrap().inputs.remove(0);
    let edited = pasted.input.edited(0, edit).unwrap();
    assert_eq!(pasted.rewrite(text, &edited), expected);
    assert_eq!(input(expected), edited);
}

const FLIP: Edit = Edit::Set(Cell { row: 0, column: 0 }, 0);

#[test]
fn only_the_span_of_the_input_is_rewritten() {
    let flipped = GEARS.replacen('1', "0", 1);
    check(&format!("예제 입력 1\n{GEARS}답: 7"), FLIP, &format!("예제 입력 1\n{flipped}답: 7"));
    let commented = |text: &str| text.lines().map(|line| format!("# {line}\n")).collect::<String>();
    check(&commented(GEARS), FLIP, &commented(&flipped));
    check(
        &format!("입력 {}7", GEARS.replace('\n', " ")),
        Edit::AddRow,
        "입력 \n5\n10101111\n01111101\n11001110\n00000010\n00000000\n2\n3 -1\n1 1\n 7",
    );
}

#[test]
fn removing_a_gear_drops_its_commands_and_renumbers_the_rest() {
    check(GEARS, Edit::RemoveRow(0), "3\n01111101\n11001110\n00000010\n1\n2 -1\n");
}

#[test]
fn removing_a_disk_drops_commands_for_the_number_that_is_gone() {
    check(DISKS, Edit::RemoveRow(0), "2 4 1\n2 5 6 7\n8 9 1 2\n2 0 1\n");
    check(DISKS, Edit::RemoveColumn(1), "3 3 2\n1 3 4\n2 6 7\n8 1 2\n2 0 1\n3 1 2\n");
}

#[test]
fn an_edit_past_a_limit_is_refused() {
    let command = Command { number: 5, direction: Direction::Clockwise, distance: 1 };
    assert_eq!(input(GEARS).edited(0, Edit::Append(command)).unwrap_err().max, 4);
    assert_eq!(input(DISKS).edited(0, FLIP), Err(Problem::Disks.limit(Quantity::Number)));
    assert_eq!(input("1 2 0 1 2").edited(0, Edit::RemoveColumn(0)), Err(Problem::Disks.limit(Quantity::Positions)));
}
