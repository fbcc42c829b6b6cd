//! The lines of a fault in reading the input.

use super::blame::blame;
use super::inquiry::Inquiry;
use super::sources::Provenance;
use super::statements::{evaluated_on, reads_input};
use crate::Cell;
use crate::code::Outline;
use crate::examine::claim::{Claim, Symptom, When};
use crate::examine::fault::{BlamedLine, Fault};
use crate::examine::reason::LineRole;
use crate::machine::Stage;
use crate::replay::Replay;
use crate::runner::{Ending, Halt};

/// `is_about_size` says that only some sizes of board are misread.
pub(super) fn lines(inquiry: &Inquiry, cell: Option<Cell>, is_about_size: bool) -> Vec<BlamedLine> {
    let own = cell.and_then(|cell| inquiry.write_to(cell, |_, _| true));
    let Some(step) = own.map(|write| write.step).or(inquiry.changes().next_back().map(|(step, ..)| step)) else {
        return Vec::new();
    };
    let mut loops = inquiry.all_guards_of(step);
    loops.retain(|guard| guard.statement.is_loop());
    let mut lines = Vec::new();
    if is_about_size {
        let bounds = loops.iter().rev().filter_map(|guard| Some((guard.condition()?, guard.step)));
        let sizes = inquiry.sources(bounds).into_iter().filter(|source| source.origin == Provenance::Input);
        let (rows, columns) = inquiry.size();
        let sizes = sizes.filter(|size| {
            size.value.and_then(|value| value.integer()).is_some_and(|side| side == rows || side == columns)
        });
        lines.extend(sizes.map(|size| inquiry.setting(size)));
    }
    lines.extend(own.map(|write| inquiry.writing(write)));
    lines.extend(loops.iter().filter_map(|guard| inquiry.looping(guard.statement)));
    lines
}

/// Where no board was found, a crash has a known stage only if its line reads the input.
pub(crate) fn stop_in_reading(outline: Option<&Outline>, ending: &Ending, replay: Option<&Replay>) -> Option<Fault> {
    let line = ending.line.or(replay.and_then(Replay::stopped_line))?;
    if ending.halt != Some(Halt::Crash) || !reads_input(&evaluated_on(outline?, line)) {
        return None;
    }
    let claim = Claim::Symptom(Symptom::Crashes(Stage::Read, line), When::Unknown);
    Some(Fault { lines: vec![blame(line, LineRole::Stops)], ..Fault::bare(Stage::Read, claim) })
}
