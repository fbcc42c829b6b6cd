//! Cuts a program's debug prints into rows of values and what stands between them.

use std::mem::take;

use crate::Problem;
use crate::description::Description;
use crate::job::Fuel;

/// The value of a cell that holds no number, such as `''`. It is that of an erased number too.
pub(super) const BLANK: u16 = 0;
/// What scanning one byte costs in fuel.
const COST_PER_BYTE: usize = 8;

/// What the prints hold, in order.
pub(super) enum Piece {
    Row(Vec<u16>),
    BlankLine,
    /// Any other line.
    Words,
    /// The start or the end of a list of several rows, which no state reaches across.
    Edge,
}

impl Piece {
    /// A label in brackets, such as `[1]`, is a row of one value.
    pub(super) fn is_label(&self) -> bool {
        match self {
            Self::Words => true,
            Self::Row(row) => row.len() == 1,
            Self::BlankLine | Self::Edge => false,
        }
    }
}

/// Cuts prints into rows: each innermost list, and each run of values that ends a plain line.
pub(super) async fn pieces(text: &str, problem: Problem, fuel: &Fuel) -> Vec<Piece> {
    let mut scanner = Scanner {
        description: problem.description(),
        pieces: Vec::new(),
        run: Vec::new(),
        in_list: false,
        depth: 0,
        outermost: 0,
    };
    for line in text.split('\n') {
        fuel.spend(COST_PER_BYTE * (line.len() + 1)).await;
        let before = scanner.pieces.len();
        scanner.line(line);
        if scanner.pieces.len() == before && !scanner.in_list {
            scanner.pieces.push(if line.trim().is_empty() { Piece::BlankLine } else { Piece::Words });
        }
    }
    scanner.pieces
}

struct Scanner {
    description: &'static Description,
    pieces: Vec<Piece>,
    /// The values since the last word, bracket or label.
    run: Vec<u16>,
    /// The last bracket seen was an opening one. Node and NumPy wrap long lists over lines.
    in_list: bool,
    /// How many brackets are open.
    depth: usize,
    /// The index of the first piece within the outermost of them.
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
        let rows_within =
            || self.pieces[self.outermost..].iter().filter(|piece| matches!(piece, Piece::Row(_))).count();
        if self.depth == 1 && rows_within() > 1 {
            self.pieces.insert(self.outermost, Piece::Edge);
            self.pieces.push(Piece::Edge);
        }
        self.depth = self.depth.saturating_sub(1);
    }

    fn word(&mut self, word: &str) {
        if word.is_empty() {
            return;
        }
        let bare = word.trim_matches(['\'', '"']);
        if self.is_whole_row(bare) {
            self.run.clear();
            self.pieces.push(Piece::Row(bare.bytes().map(|byte| u16::from(byte - b'0')).collect()));
        } else if let Some(value) = self.value(bare) {
            self.run.push(value);
        } else {
            self.run.clear();
        }
    }

    /// A row of bits may be printed as one word.
    fn is_whole_row(&self, word: &str) -> bool {
        self.description.holds_bits
            && self.description.fixed_columns == Some(word.len())
            && word.bytes().all(|byte| matches!(byte, b'0' | b'1'))
    }

    fn value(&self, word: &str) -> Option<u16> {
        if let Some(&(_, value)) = self.description.format.value_words.iter().find(|(known, _)| *known == word) {
            return Some(value);
        }
        if matches!(word, "" | "x" | "X" | "-" | "." | "_" | "None" | "null" | "undefined") {
            return Some(BLANK);
        }
        let number: i64 = word.strip_suffix(".0").unwrap_or(word).parse().ok()?;
        // A program may mark an erased number with -1.
        Some(number.clamp(0, u16::MAX.into()) as u16)
    }

    fn end_row(&mut self) {
        if !self.run.is_empty() {
            self.pieces.push(Piece::Row(take(&mut self.run)));
        }
    }
}
