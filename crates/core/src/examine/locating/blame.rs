//! The lines of one fault, as they are gathered.

use crate::examine::fault::{BlamedLine, MOST_LINES};
use crate::examine::reason::{LineRole, Reason, ShownValue};

pub(super) fn blame(line: usize, part: LineRole) -> BlamedLine {
    BlamedLine { line, reason: Reason::of(part) }
}

pub(super) fn blame_with(line: usize, part: LineRole, mut readings: Vec<ShownValue>) -> BlamedLine {
    if let LineRole::Sets { name, value: Some(value) } = &part {
        // This would only say the same again.
        readings.retain(|reading| reading.code != *name || reading.value != *value);
    }
    BlamedLine { line, reason: Reason { part, readings } }
}

/// The first few, each line with its first reason.
pub(super) fn first_few(candidates: Vec<BlamedLine>) -> Vec<BlamedLine> {
    let mut lines: Vec<BlamedLine> = Vec::new();
    for candidate in candidates {
        if lines.len() < MOST_LINES && lines.iter().all(|earlier| earlier.line != candidate.line) {
            lines.push(candidate);
        }
    }
    lines
}
