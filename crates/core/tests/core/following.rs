//! Following a program, with recordings written here in place of a runtime's.

use std::fmt::Write;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use dolligi_core::follow::{Recording, Stage};
use dolligi_core::solution::{self, Ending, Language, Progress, Runner, Source, Trial};
use dolligi_core::{Grid, Input, Moment, Order, Problem, Timeline, paste};
use proptest::prelude::*;
use serde_json::json;

/// A disks program that turns on line 2 and does the rest on line 3. `keep` gives its variables for a board.
struct Program {
    keep: fn(&Grid, &Grid) -> Vec<(&'static str, serde_json::Value)>,
    /// Whether it stops after the turn.
    only_turns: bool,
}

fn read(text: &str) -> Rc<Input> {
    paste::read(text, Some(Problem::Disks)).unwrap().inputs.remove(0).input.into()
}

impl Runner for Program {
    async fn compile(&mut self, _: &str) -> Ending {
        Ending::default()
    }

    async fn run(&mut self, text: &str, limit: usize) -> Ending {
        self.record(text, limit, 0).await.unwrap().0
    }

    async fn record(&mut self, text: &str, _: usize, _: usize) -> Option<(Ending, String)> {
        let input = read(text);
        let timeline = Timeline::of_cases(input.clone(), Problem::Disks).finish().remove(0);
        let mut recording = String::new();
        let mut write = |line: usize, board: &Grid, turned: &Grid| {
            writeln!(recording, "@{line}").unwrap();
            (self.keep)(board, turned)
                .iter()
                .for_each(|(name, value)| writeln!(recording, "=0 {name} {value}").unwrap());
            board.rows().flatten().map(|&value| i64::from(value)).sum::<i64>()
        };
        let mut sum = write(1, input.cases()[0].start(), input.cases()[0].start());
        for command in 1..=input.cases()[0].commands().len() {
            let frame = timeline.frame(Moment::after(command), Order::Scan);
            let step = frame.step().unwrap();
            sum = write(2, &step.turned, &step.turned);
            if !self.only_turns || command < input.cases()[0].commands().len() {
                sum = write(3, &step.after, &step.turned);
            }
        }
        Some((Ending { printed: sum.to_string(), ..Ending::default() }, recording + "@4\n.\n"))
    }

    fn progress(&mut self, _: Progress) {}
}

fn try_on(mut program: Program, text: &str) -> Trial {
    let source = Source::new("read\nturn\nrest\nprint(x)", Language::Cpp);
    let input = read(text);
    let Poll::Ready(trial) =
        pin!(solution::try_once(&mut program, &source, &input)).poll(&mut Context::from_waker(Waker::noop()))
    else {
        panic!("nothing here waits")
    };
    trial
}

fn rows<T>(grid: &Grid, cell: impl Fn(u16) -> T) -> Vec<Vec<T>> {
    grid.rows().map(|row| row.iter().map(|&value| cell(value)).collect()).collect()
}

const ERASES: &str = "2 3 1\n5 5 1\n2 3 4\n2 0 1\n";

#[test]
fn a_board_is_followed_whatever_marks_an_erased_number() {
    let keepers: [fn(&Grid, &Grid) -> _; 3] = [
        |board, _| vec![("a", json!(rows(board, |value| if value == 0 { -1 } else { i32::from(value) })))],
        |board, _| vec![("a", json!(rows(board, |value| (value > 0).then_some(value))))],
        |board, _| vec![("a", json!(rows(board, |value| if value == 0 { 9_999 } else { value })))],
    ];
    for keep in keepers {
        let following = try_on(Program { keep, only_turns: false }, ERASES).following.unwrap();
        assert!(following.is_right_throughout() && following.parting.is_none());
    }
}

#[test]
fn a_board_is_followed_with_an_object_for_each_cell() {
    let keep = |board: &Grid, _: &Grid| vec![("a", json!(rows(board, |value| json!({ "seen": 0, "v": value }))))];
    let following = try_on(Program { keep, only_turns: false }, ERASES).following.unwrap();
    assert!(following.is_right_throughout() && following.parting.is_none());
}

#[test]
fn numbers_that_are_erased_out_of_sight_are_not_called_wrong() {
    let keep = |_: &Grid, turned: &Grid| vec![("a", json!(rows(turned, |value| value.max(1))))];
    let following = try_on(Program { keep, only_turns: false }, ERASES).following.unwrap();
    assert_eq!(following.parting, None);
}

#[test]
fn a_missing_write_names_its_stage_and_cell() {
    let keep = |board: &Grid, _: &Grid| vec![("a", json!(rows(board, |value| value)))];
    let following = try_on(Program { keep, only_turns: true }, ERASES).following.unwrap();
    let parting = following.parting.as_ref().unwrap();
    assert_eq!((parting.command, parting.stage, parting.line), (1, Stage::Erase, None));
    assert_eq!(parting.cell.map(|(cell, truth, own)| (cell.row, cell.column, truth, own)), Some((0, 0, 0, 5)));
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_recording_can_be_replayed(lines in prop::collection::vec("[@=<>^.-][0-2]? ?[ab]? ?(1|\\[\\[1\\]\\]|한)?", 0..30)) {
        let recording = Recording::read(&lines.join("\n"));
        for step in 0..=recording.last_step() {
            prop_assert!(recording.line(step) != Some(0) && recording.variables(step).len() <= 6);
        }
    }
}
