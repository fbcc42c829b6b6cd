//! A second simulator, as plain as possible. It reads the printed input and shares no code with
//! the engine.

use std::collections::VecDeque;

pub type Rows = Vec<Vec<i64>>;

/// One case: the state after each command, the start first, and the answer.
pub struct Run {
    pub states: Vec<Rows>,
    pub answer: i64,
}

pub fn simulate(problem: &str, text: &str) -> Vec<Run> {
    let mut words: VecDeque<&str> = text.split_whitespace().collect();
    match problem {
        "disks" | "darts" => vec![disks(&mut words, problem == "darts", false)],
        "magnets" => (0..number(&mut words)).map(|_| gears(&mut words, problem)).collect(),
        _ => vec![gears(&mut words, problem)],
    }
}

/// A bug that no wrong rule describes: the search for matches runs over N columns, not M.
pub fn disks_with_n_for_m(text: &str) -> i64 {
    disks(&mut text.split_whitespace().collect(), false, true).answer
}

fn number(words: &mut VecDeque<&str>) -> i64 {
    words.pop_front().unwrap().parse().unwrap()
}

fn gears(words: &mut VecDeque<&str>, problem: &str) -> Run {
    let first = if problem == "gears" { 4 } else { number(words) };
    let count = if problem == "gears-many" { first } else { 4 };
    let mut rows: Rows = vec![Vec::new(); count as usize];
    for row in &mut rows {
        while row.len() < 8 {
            row.extend(words.pop_front().unwrap().bytes().map(|digit| i64::from(digit - b'0')));
        }
    }
    let mut states = vec![rows.clone()];
    for _ in 0..if problem == "magnets" { first } else { number(words) } {
        let old = rows.clone();
        let mut queue = vec![(number(words) as usize - 1, number(words), usize::MAX)];
        while let Some((gear, direction, from)) = queue.pop() {
            rows[gear] = (0..8).map(|tooth| old[gear][((tooth + 8 - direction) % 8) as usize]).collect();
            if gear > 0 && gear - 1 != from && old[gear - 1][2] != old[gear][6] {
                queue.push((gear - 1, -direction, gear));
            }
            if gear + 1 < old.len() && gear + 1 != from && old[gear][2] != old[gear + 1][6] {
                queue.push((gear + 1, -direction, gear));
            }
        }
        states.push(rows.clone());
    }
    let points = |(index, row): (usize, &Vec<i64>)| if problem == "gears-many" { row[0] } else { row[0] << index };
    Run { answer: rows.iter().enumerate().map(points).sum(), states }
}

fn disks(words: &mut VecDeque<&str>, round_down: bool, n_for_m: bool) -> Run {
    let n = number(words) as usize;
    let m = number(words) as usize;
    let commands = number(words);
    let mut rows: Rows = (0..n).map(|_| (0..m).map(|_| number(words)).collect()).collect();
    let mut states = vec![rows.clone()];
    for _ in 0..commands {
        let x = number(words) as usize;
        let d = number(words);
        let k = number(words);
        for row in rows.iter_mut().skip(x - 1).step_by(x) {
            for _ in 0..k {
                let moved = row.remove(if d == 0 { m - 1 } else { 0 });
                row.insert(if d == 0 { 0 } else { m - 1 }, moved);
            }
        }
        let old = rows.clone();
        for (i, j) in (0..n).flat_map(|i| (0..if n_for_m { n.min(m) } else { m }).map(move |j| (i, j))) {
            let beside = [(i, (j + 1) % m), (i, (j + m - 1) % m), (i + 1, j), (i.wrapping_sub(1), j)];
            if beside.iter().any(|&(row, column)| row < n && old[row][column] == old[i][j]) {
                rows[i][j] = 0;
            }
        }
        let remaining: Vec<i64> = rows.concat().into_iter().filter(|&value| value > 0).collect();
        if rows == old && !remaining.is_empty() {
            let exact = remaining.iter().sum::<i64>() as f64 / remaining.len() as f64;
            let average = if round_down { exact.floor() } else { exact };
            for value in rows.iter_mut().flatten().filter(|value| **value > 0) {
                *value += i64::from((*value as f64) < average) - i64::from((*value as f64) > average);
            }
        }
        states.push(rows.clone());
    }
    Run { answer: rows.concat().iter().sum(), states }
}
