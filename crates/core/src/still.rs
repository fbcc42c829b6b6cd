//! A program's board at one moment of the true run. Links and stored results hold it as text.

use std::fmt;

use crate::examine::Proof;
use crate::{Grid, Moment, Order, Timeline};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Still {
    pub moment: Moment,
    pub board: Grid,
    /// Whether the program had come just as far as the true run, so that any difference is a fault.
    pub is_level: bool,
}

impl Still {
    /// `None` if the true run never has the board that was due, as happens after an earlier fault.
    pub fn of_proof(proof: &Proof) -> Option<Self> {
        let [timeline] = &Timeline::of_cases(proof.input.clone(), proof.input.problem()).finish()[..] else {
            return None;
        };
        let start = Moment::after(proof.command.saturating_sub(1));
        let moments = std::iter::successors(Some(start), |&moment| timeline.next(moment));
        let moment = moments
            .take_while(|&moment| moment <= Moment::after(proof.command))
            .filter(|&moment| *timeline.frame(moment, Order::Scan).shown() == proof.due)
            .last()?;
        Some(Self { moment, board: proof.own.clone(), is_level: true })
    }

    /// Reads what [`Display`](fmt::Display) writes: `STEP.PHASE.LEVEL`, and then each row after an `_`.
    pub fn parse(text: &str) -> Option<Self> {
        let (head, rows) = text.split_once('_')?;
        let [step, phase, level] = numbers(head)?[..] else { return None };
        let rows: Vec<Vec<u16>> = rows.split('_').map(numbers).collect::<Option<_>>()?;
        let columns = rows.first()?.len();
        if rows.iter().any(|row| row.len() != columns) {
            return None;
        }
        let board = Grid::from_fn(rows.len(), columns, |cell| rows[cell.row][cell.column]);
        Some(Self { moment: Moment { step, phase }, board, is_level: level == 1 })
    }

    /// Whether it has as many rows and columns as this board.
    pub fn fits(&self, other: &Grid) -> bool {
        self.board.row_count() == other.row_count() && self.board.column_count() == other.column_count()
    }
}

fn numbers<T: std::str::FromStr>(text: &str) -> Option<Vec<T>> {
    text.split('.').map(|number| number.parse().ok()).collect()
}

impl fmt::Display for Still {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}.{}", self.moment.step, self.moment.phase, u8::from(self.is_level))?;
        for row in self.board.rows() {
            let cells: Vec<String> = row.iter().map(u16::to_string).collect();
            write!(out, "_{}", cells.join("."))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_back_from_its_text_and_from_no_ragged_one() {
        let still = Still::parse("2.1.1_1.0.3_4.5.600").unwrap();
        assert_eq!((still.moment, still.board.print(" ").trim()), (Moment { step: 2, phase: 1 }, "1 0 3\n4 5 600"));
        assert_eq!(still.to_string(), "2.1.1_1.0.3_4.5.600");
        for damaged in ["", "2.1.1", "2.1.1_", "2.1_1", "2.1.1_1.2_3", "2.1.1_70000"] {
            assert_eq!(Still::parse(damaged), None, "{damaged}");
        }
    }
}
