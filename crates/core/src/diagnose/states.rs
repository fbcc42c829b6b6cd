//! Finds the states in a program's debug prints, whatever their shape.

use std::mem::take;

use crate::job::Fuel;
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
    /// Whether grids of nothing but 0 and 1, such as `visited`, were skipped.
    pub skips_masks: bool,
    /// Whether an echo may come before the first state, whose first row could look like one.
    echo_leads: bool,
    spacing: Spacing,
}

/// What may stand between the rows of one state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Spacing {
    #[default]
    Nothing,
    BlankLines,
    /// Every row has a line of words above it.
    Labels,
}

impl Shape {
    /// Plainest first. None skips masks.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        const PADDINGS: [(usize, usize); 3] = [(0, 0), (1, 0), (1, 1)];
        let mut shapes = Vec::new();
        for side_padding in PADDINGS {
            for row_padding in PADDINGS {
                for (skips_echoes, echo_leads) in [(false, false), (true, true), (true, false)] {
                    for spacing in [Spacing::Nothing, Spacing::BlankLines, Spacing::Labels] {
                        shapes.push(Self {
                            side_padding,
                            row_padding,
                            skips_echoes,
                            skips_masks: false,
                            echo_leads,
                            spacing,
                        });
                    }
                }
            }
        }
        shapes.into_iter()
    }

    pub(super) fn skipping_masks(self) -> Self {
        Self { skips_masks: true, ..self }
    }
}

/// What the prints hold, in order.
pub(super) enum Piece {
    Row(Vec<u16>),
    BlankLine,
    /// Any other line.
    Words,
    /// The start or the end of a list of several rows, which no state reaches across.
    Edge,
}

/// Cuts prints into rows: each innermost list, and each run of values that ends a plain line.
pub(super) async fn pieces(text: &str, problem: Problem, fuel: &Fuel) -> Vec<Piece> {
    let mut scanner = Scanner {
        gears: problem.has_gears(),
        pieces: Vec::new(),
        run: Vec::new(),
        in_list: false,
        depth: 0,
        outermost: 0,
    };
    for line in text.split('\n') {
        fuel.spend(8 * (line.len() + 1)).await;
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
    /// How many brackets are open, and the index of the first piece within the outermost.
    depth: usize,
    outermost: usize,
}

impl Scanner {
    fn line(&mut self, line: &str) {
        let is_break = |char: char| char.is_whitespace() || "[]{}(),|│;:=".contains(char);
        for chunk in line.split_inclusive(is_break) {
            let word = chunk.trim_end_matches(is_break);
            self.word(word);
            match chunk[word.len()..].chars().next() {
                Some('[' | '{' | '(') => self.open(),
                Some(']' | '}' | ')') => self.close(),
                Some(':' | '=') => self.run.clear(),
                _ => {}
            }
        }
        // Only a list with nothing but values so far goes on; `[` alone in a title does not.
        self.in_list &= line.trim_end().ends_with([',', '[']) || !self.run.is_empty();
        if !self.in_list {
            self.end_row();
        }
    }

    fn open(&mut self) {
        if self.depth == 0 {
            self.outermost = self.pieces.len();
        }
        self.depth += 1;
        self.run.clear();
        self.in_list = true;
    }

    fn close(&mut self) {
        if take(&mut self.in_list) {
            self.end_row();
        }
        self.run.clear();
        if self.depth == 1
            && self.pieces[self.outermost..].iter().filter(|piece| matches!(piece, Piece::Row(_))).count() > 1
        {
            self.pieces.insert(self.outermost, Piece::Edge);
            self.pieces.push(Piece::Edge);
        }
        self.depth = self.depth.saturating_sub(1);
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

/// The states that some pieces hold.
#[derive(Clone, PartialEq)]
pub(super) struct States {
    pub(super) grids: Vec<Grid>,
    /// How many come before the first run of rows that does not divide into whole states.
    /// From there on, a state may be made of the rows of two prints.
    pub(super) sound: usize,
}

impl States {
    /// `None` if there is no mask, or nothing else.
    pub(super) fn without_masks(&self) -> Option<Self> {
        let grids: Vec<Grid> = self.grids.iter().filter(|grid| !is_mask(grid)).cloned().collect();
        let sound = self.grids[..self.sound].iter().filter(|grid| !is_mask(grid)).count();
        (1..self.grids.len()).contains(&grids.len()).then_some(Self { grids, sound })
    }
}

pub(super) fn is_mask(grid: &Grid) -> bool {
    grid.values.iter().all(|&value| value <= 1)
}

/// The states that the pieces hold if they have this shape.
pub(super) fn states(pieces: &[Piece], shape: Shape, like: &Grid, commands: &[Command]) -> States {
    let width = shape.side_padding.0 + like.columns + shape.side_padding.1;
    let height = shape.row_padding.0 + like.row_count() + shape.row_padding.1;
    let mut grids = Vec::new();
    let mut rows: Vec<&[u16]> = Vec::new();
    let (mut before_run, mut sound) = (0, usize::MAX);
    // The header may be echoed once, and a command once before each state.
    let (mut header_is_due, mut command_is_due) = (shape.echo_leads, shape.echo_leads);
    let is_label = |piece: &Piece| matches!(piece, Piece::Words) || matches!(piece, Piece::Row(row) if row.len() == 1);
    for (index, piece) in pieces.iter().enumerate() {
        let follows_label = pieces[..index].last().is_some_and(is_label);
        match piece {
            Piece::Row(row) if row.len() == width && (follows_label || shape.spacing != Spacing::Labels) => {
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
            Piece::BlankLine if shape.spacing == Spacing::BlankLines => {}
            Piece::Words if shape.spacing == Spacing::Labels && !follows_label => {}
            _ => {
                if !rows.is_empty() && grids.len() > before_run {
                    sound = sound.min(before_run);
                }
                rows.clear();
                before_run = grids.len();
            }
        }
        if rows.len() == height {
            let values = rows[shape.row_padding.0..][..like.row_count()].concat();
            grids.push(Grid { columns: like.columns, values });
            rows.clear();
            command_is_due = shape.skips_echoes;
        }
    }
    States { sound: sound.min(grids.len()), grids }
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
