//! Each wrong rule against a plain program that makes that mistake, written from the rule's
//! description. It shares no code with the catalogue.

use dolligi_core::machine::Machine;
use dolligi_core::{Case, Command, Direction, Input, Output, Problem, Size, Suspect};

use crate::naive::Rows;

fn rows_of(case: &Case) -> Rows {
    case.start().rows().map(|row| row.iter().map(|&value| i64::from(value)).collect()).collect()
}

fn turn_gear(gear: &mut [i64], direction: i64, slip: &str) {
    match if slip == "direction-swapped" { -direction } else { direction } {
        1 if slip == "shift-smears" => {
            let last = gear[7];
            (1..8).for_each(|tooth| gear[tooth] = gear[tooth - 1]);
            gear[0] = last;
        }
        1 => gear.rotate_right(1),
        -1 => gear.rotate_left(1),
        _ => (),
    }
}

fn meshes(gears: &Rows, one: usize, other: usize, slip: &str) -> bool {
    let (right_tooth, left_tooth) = match slip {
        "wrong-contact-teeth" => (2, 5),
        "wrong-contact-teeth.2" => (6, 2),
        "wrong-contact-teeth.3" => (3, 7),
        _ => (2, 6),
    };
    (gears[one.min(other)][right_tooth] == gears[one.max(other)][left_tooth]) == (slip == "same-poles-turn")
}

fn gears_command(gears: &mut Rows, turns: &mut [i64], named: usize, given: i64, slip: &str) {
    if slip != "stale-directions" {
        turns.fill(0);
    }
    turns[named] = given;
    if slip == "driver-turns-first" {
        turn_gear(&mut gears[named], std::mem::take(&mut turns[named]), slip);
    }
    let mut sides: [Vec<usize>; 2] = [(named + 1..gears.len()).collect(), (0..named).rev().collect()];
    if matches!(slip, "left-skips-right" | "direction-not-reset.2") {
        sides.reverse();
    }
    let skips = slip.contains("-skips-");
    let mut direction = given;
    for (order, side) in sides.iter().enumerate() {
        if skips && order == 1 && sides[0].first().is_none_or(|&neighbour| turns[neighbour] == 0) {
            break;
        }
        if !slip.starts_with("direction-not-reset") {
            direction = given;
        }
        let reach = if slip == "neighbours-only" || skips && order == 1 { 1 } else { side.len() };
        let mut previous = named;
        for &gear in side.iter().take(reach) {
            let is_driven = meshes(gears, previous, gear, slip);
            if !is_driven && slip != "chain-does-not-stop" {
                break;
            }
            direction = if slip == "direction-flips-once" { -given } else { -direction };
            if is_driven && slip == "neighbour-turns-early" {
                turn_gear(&mut gears[gear], direction, slip);
            } else if is_driven {
                turns[gear] = direction;
            }
            previous = gear;
        }
    }
    gears.iter_mut().zip(turns).for_each(|(gear, direction)| turn_gear(gear, *direction, slip));
}

fn gears_answer(problem: Problem, case: &Case, slip: &str) -> i64 {
    let mut gears = rows_of(case);
    let mut turns = vec![0; gears.len()];
    for command in case.commands() {
        let given = if command.direction == Direction::Clockwise { 1 } else { -1 };
        gears_command(&mut gears, &mut turns, command.number - 1, given, slip);
    }
    let worth = |index: usize| match problem {
        Problem::GearsMany => 1,
        _ if slip == "score-linear" => index as i64 + 1,
        _ => 1 << index,
    };
    gears.iter().enumerate().map(|(index, gear)| gear[0] * worth(index)).sum()
}

fn turn_disks(board: &mut Rows, command: &Command, slip: &str) {
    let x = command.number;
    let n = board.len();
    let disks: Vec<usize> = match slip {
        "only-disk-x" => vec![x - 1],
        "doubling-multiples" => (0..10).map(|doublings| (x << doublings) - 1).collect(),
        "multiples-zero-based" => (0..n).step_by(x).collect(),
        _ => (x - 1..n).step_by(x).collect(),
    };
    for disk in disks.into_iter().filter(|&disk| disk < n) {
        for _ in 0..if slip == "k-mod-4" { command.distance % 4 } else { command.distance } {
            if (command.direction == Direction::Clockwise) == (slip == "direction-swapped") {
                board[disk].rotate_left(1);
            } else {
                board[disk].rotate_right(1);
            }
        }
    }
}

fn cells(board: &Rows) -> Vec<(usize, usize)> {
    (0..board.len()).flat_map(|i| (0..board[0].len()).map(move |j| (i, j))).collect()
}

fn equal_neighbours(board: &Rows, (i, j): (usize, usize), slip: &str) -> Vec<(usize, usize)> {
    let n = board.len();
    let m = board[0].len();
    let mut beside = vec![(i + 1, j), (i.wrapping_sub(1), j), (i, j + 1), (i, j.wrapping_sub(1))];
    if j == m - 1 && slip != "no-ring-wrap" {
        beside.push((i, 0));
    }
    if j == 0 && !matches!(slip, "no-ring-wrap" | "one-way-wrap") {
        beside.push((i, m - 1));
    }
    if slip == "radial-wrap" {
        beside.extend([((i + 1) % n, j), ((i + n - 1) % n, j)]);
    }
    beside.retain(|&(row, column)| row < n && column < m && board[row][column] == board[i][j]);
    beside
}

/// Whether the program believes that it erased something.
fn erase(board: &mut Rows, slip: &str) -> bool {
    let old = board.clone();
    let mut visited = Vec::new();
    let mut blanks_touch = false;
    for cell in cells(&old) {
        let group = if old[cell.0][cell.1] == 0 {
            blanks_touch |= !equal_neighbours(&old, cell, slip).is_empty();
            continue;
        } else if slip == "one-way-wrap" {
            let first = visited.len();
            let mut stack = vec![cell];
            while let Some(next) = stack.pop() {
                if !visited.contains(&next) {
                    visited.push(next);
                    stack.extend(equal_neighbours(&old, next, slip));
                }
            }
            visited[first..].to_vec()
        } else {
            let seen = if slip == "erase-while-scanning" { &*board } else { &old };
            [vec![cell], equal_neighbours(seen, cell, slip)].concat()
        };
        if group.len() > 1 {
            group.iter().for_each(|&(i, j)| board[i][j] = 0);
        }
    }
    *board != old || blanks_touch && slip == "erased-cells-match"
}

fn adjust(board: &mut Rows, problem: Problem, slip: &str) {
    let remaining = board.concat().iter().filter(|&&value| value > 0).count();
    let average_of = |board: &Rows| {
        let count = if slip == "average-counts-erased" { board.concat().len() } else { remaining };
        let exact = board.concat().iter().sum::<i64>() as f64 / count as f64;
        let is_floored = if problem == Problem::Darts { slip != "exact-average" } else { slip == "floored-average" };
        if is_floored { exact.floor() } else { exact }
    };
    let at_first = average_of(board);
    for (i, j) in cells(board) {
        let average = if slip == "average-recomputed" { average_of(board) } else { at_first };
        let value = board[i][j] as f64;
        board[i][j] += match slip {
            _ if value == 0.0 && slip != "adjust-erased" => 0,
            "equal-to-average-moves" if value == average => 1,
            "equal-to-average-moves.2" if value == average => -1,
            "adjust-twice" if value > average && value - 1.0 < average => 0,
            _ => i64::from(value < average) - i64::from(value > average),
        };
    }
}

/// `None` is a crash.
fn disks_answer(problem: Problem, case: &Case, slip: &str) -> Option<i64> {
    let mut board = rows_of(case);
    let sum = |board: &Rows| board.concat().iter().sum::<i64>();
    let mut has_erased = false;
    let mut before_adjusting = sum(&board);
    for command in case.commands() {
        turn_disks(&mut board, command, slip);
        has_erased = erase(&mut board, slip) || has_erased && slip == "erased-flag-not-reset";
        before_adjusting = sum(&board);
        if has_erased && slip != "always-adjust" {
            continue;
        } else if before_adjusting > 0 {
            adjust(&mut board, problem, slip);
        } else if slip == "empty-board-division" {
            return None;
        }
    }
    Some(if slip == "sum-before-last-adjust" { before_adjusting } else { sum(&board) })
}

#[test]
fn every_wrong_rule_prints_what_a_program_with_that_mistake_prints() {
    for problem in Problem::ALL {
        let generate = |seed| [Size::Tiny, Size::Small].map(|size| Input::generate(problem, size, seed));
        let inputs: Vec<Input> = (0..150).flat_map(generate).collect();
        for suspect in Suspect::singles(problem) {
            let slip = suspect.to_string();
            let mut wrong = 0;
            for input in inputs.iter().chain(&suspect.counterexample(problem)) {
                let answer = |case| match problem.machine() {
                    Machine::Gears => Some(gears_answer(problem, case, &slip)),
                    Machine::Disks => disks_answer(problem, case, &slip),
                };
                let answers: Option<Vec<i64>> = input.cases().iter().map(answer).collect();
                let printed = answers.map_or(Output::Crash, Output::Answers);
                assert_eq!(input.output(Some(suspect)), printed, "{slip}\n{input}");
                wrong += usize::from(printed != input.output(None));
            }
            assert!(wrong > 0, "no input tells {slip} from the true rules of {problem:?}");
        }
    }
}
