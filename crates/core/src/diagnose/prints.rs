//! Finds the states in a program's debug prints, whatever their shape.

use std::mem::take;

use crate::{Command, Direction, Grid, Problem};

/// Stands for a padding cell that holds no number, such as `''`.
const BLANK: u16 = 0;

/// How the rows of a state were laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// Values skipped before and after each row.
    pub side_padding: (usize, usize),
    /// Rows skipped before and after each state.
    pub row_padding: (usize, usize),
    /// Whether lines that repeat a command were skipped.
    pub skips_echoes: bool,
    /// Whether an echo may come before the first state, whose first row could look like one.
    echo_leads: bool,
    /// Whether a blank line was taken to end a state.
    blank_separates: bool,
}

impl Shape {
    /// Plainest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        const PADDINGS: [(usize, usize); 3] = [(0, 0), (1, 0), (1, 1)];
        let mut shapes = Vec::new();
        for side_padding in PADDINGS {
            for row_padding in PADDINGS {
                for (skips_echoes, echo_leads) in [(false, false), (true, true), (true, false)] {
                    for blank_separates in [true, false] {
                        shapes.push(Self { side_padding, row_padding, skips_echoes, echo_leads, blank_separates });
                    }
                }
            }
        }
        shapes.into_iter()
    }
}

/// What the prints hold, in order.
pub(super) enum Piece {
    Row(Vec<u16>),
    BlankLine,
    /// Any other line.
    Words,
}

/// Cuts prints into rows: each innermost list, and each run of values that ends a plain line.
pub(super) fn pieces(text: &str, problem: Problem) -> Vec<Piece> {
    let mut scanner = Scanner { gears: problem.has_gears(), pieces: Vec::new(), run: Vec::new(), in_list: false };
    for line in text.split('\n') {
        let before = scanner.pieces.len();
        scanner.line(line);
        if scanner.pieces.len() == before && !scanner.in_list {
            scanner.pieces.push(if line.trim().is_empty() { Piece::BlankLine } else { Piece::Words });
        }
    }
    scanner.pieces
}

struct Scanner {
    gears: bool,
    pieces: Vec<Piece>,
    /// The values since the last word, bracket or label.
    run: Vec<u16>,
    /// The last bracket seen was an opening one. Node and NumPy wrap long lists over lines.
    in_list: bool,
}

impl Scanner {
    fn line(&mut self, line: &str) {
        let is_break = |char: char| char.is_whitespace() || "[]{}(),|;:=".contains(char);
        for chunk in line.split_inclusive(is_break) {
            let word = chunk.trim_end_matches(is_break);
            self.word(word);
            match chunk[word.len()..].chars().next() {
                Some('[' | '{' | '(') => {
                    self.run.clear();
                    self.in_list = true;
                }
                Some(']' | '}' | ')') if self.in_list => {
                    self.end_row();
                    self.in_list = false;
                }
                Some(':' | '=' | ']' | '}' | ')') => self.run.clear(),
                _ => {}
            }
        }
        // Only a list with nothing but values so far goes on; `[` alone in a title does not.
        self.in_list &= line.trim_end().ends_with([',', '[']) || !self.run.is_empty();
        if !self.in_list {
            self.end_row();
        }
    }

    fn word(&mut self, word: &str) {
        let bare = word.trim_matches(['\'', '"']);
        let is_bits = bare.bytes().all(|byte| matches!(byte, b'0' | b'1'));
        if word.is_empty() {
        } else if self.gears && is_bits && bare.len() == 8 {
            self.run.clear();
            self.pieces.push(Piece::Row(bare.bytes().map(|byte| u16::from(byte - b'0')).collect()));
        } else if let Some(value) = self.value(bare) {
            self.run.push(value);
        } else {
            self.run.clear();
        }
    }

    fn value(&self, word: &str) -> Option<u16> {
        match word {
            "N" | "False" | "false" if self.gears => Some(0),
            "S" | "True" | "true" if self.gears => Some(1),
            "" | "x" | "X" | "-" | "." | "_" | "None" | "null" | "undefined" => Some(BLANK),
            _ => word
                .strip_suffix(".0")
                .unwrap_or(word)
                .parse::<i64>()
                .ok()
                .map(|value| value.clamp(0, u16::MAX.into()) as u16),
        }
    }

    fn end_row(&mut self) {
        if !self.run.is_empty() {
            self.pieces.push(Piece::Row(take(&mut self.run)));
        }
    }
}

/// The states that the pieces hold if they have this shape.
pub(super) fn states(pieces: &[Piece], shape: Shape, like: &Grid, commands: &[Command]) -> Vec<Grid> {
    let width = shape.side_padding.0 + like.columns + shape.side_padding.1;
    let height = shape.row_padding.0 + like.row_count() + shape.row_padding.1;
    let mut states = Vec::new();
    let mut rows: Vec<&[u16]> = Vec::new();
    // The header may be echoed once, and a command once before each state.
    let (mut header_is_due, mut command_is_due) = (shape.echo_leads, shape.echo_leads);
    for piece in pieces {
        match piece {
            Piece::Row(row) if row.len() == width => {
                let is_padding = rows.len() < shape.row_padding.0;
                let is_header =
                    take(&mut header_is_due) && is_same(row, [like.row_count(), like.columns, commands.len()]);
                let is_echo =
                    is_header || (rows.is_empty() && echoes_command(row, commands) && take(&mut command_is_due));
                if !is_echo && (!is_padding || row.iter().skip(1).all(|&value| value == BLANK)) {
                    rows.push(&row[shape.side_padding.0..][..like.columns]);
                }
            }
            // A label in brackets, such as `[1]`, is a row of one value.
            Piece::Row(row) if row.len() == 1 => {}
            Piece::BlankLine if !shape.blank_separates => {}
            _ => rows.clear(),
        }
        if rows.len() == height {
            let values = rows[shape.row_padding.0..][..like.row_count()].concat();
            states.push(Grid { columns: like.columns, values });
            rows.clear();
            command_is_due = shape.skips_echoes;
        }
    }
    states
}

fn is_same(row: &[u16], numbers: [usize; 3]) -> bool {
    row.iter().map(|&value| usize::from(value)).eq(numbers)
}

/// On three positions, `x d k` looks like a disk.
fn echoes_command(row: &[u16], commands: &[Command]) -> bool {
    let numbers = |command: &Command| {
        [command.number, usize::from(command.direction == Direction::CounterClockwise), command.distance]
    };
    row.len() == 3 && commands.iter().any(|command| is_same(row, numbers(command)))
}
