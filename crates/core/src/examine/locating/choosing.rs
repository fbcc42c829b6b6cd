//! Where to look, by the kind of fault.

use super::blame::first_few;
use super::gear_turns::{self, Gears};
use super::inquiry::{Charge, Inquiry};
use super::{answer, averaging, disk_turns, erasing, order, reading, stops};
use crate::code::Outline;
use crate::examine::claim::{Claim, Rule, Symptom, When};
use crate::examine::fault::BlamedLine;
use crate::machine::{Machine, Stage};
use crate::replay::rotation::rotated;
use crate::replay::{Layout, Replay};
use crate::{Direction, Grid};

pub(in crate::examine) fn lines(
    outline: &Outline,
    replay: &Replay,
    layout: &Layout,
    charge: &Charge,
) -> Vec<BlamedLine> {
    let symptom = charge.fault.symptom;
    let steps = &charge.seen.passage.steps;
    let end = replay.recording.last_step() + 1;
    let window = match symptom {
        Symptom::Crashes(..) | Symptom::RunsOn(..) => steps.start.min(end - 1)..end,
        _ if symptom.stage() == Stage::Answer => 0..end,
        _ => steps.clone(),
    };
    let Some(inquiry) = Inquiry::new(outline, replay, layout, window) else { return Vec::new() };
    let cells = &charge.seen.cells;
    let cell = cells.first().copied();
    let is_after_turning = matches!(symptom.stage(), Stage::Erase | Stage::Average);
    if is_after_turning
        && charge.seen.passage.command == 1
        && let lines @ [_, ..] = &order::compares_before_turning(&inquiry)[..]
    {
        return first_few(lines.to_vec());
    }
    first_few(match symptom {
        Symptom::DependsOnEarlierCase(Stage::Read) => gear_turns::not_cleared(&inquiry),
        Symptom::Crashes(_, line) | Symptom::RunsOn(_, line) => stops::lines(&inquiry, line),
        Symptom::MissesPair | Symptom::LeavesPartOfGroup | Symptom::ErasesHalfOfPair => match cells[..] {
            [one, other] => erasing::left_behind(&inquiry, charge, [one, other]),
            _ => Vec::new(),
        },
        Symptom::ErasesDistantPair | Symptom::ErasesUnmatched => erasing::erased_wrongly(&inquiry, charge),
        Symptom::SkipsAverage => averaging::skipped(&inquiry, charge),
        Symptom::AveragesAfterErasing => averaging::after_erasing(&inquiry, charge),
        Symptom::FillsEmptyPlace => averaging::filled(&inquiry, cell),
        Symptom::MovesWrongly => averaging::wrong_move(&inquiry, charge),
        _ => match (symptom.stage(), replay.input.problem.machine()) {
            (Stage::Read, _) => {
                let is_about_size = matches!(charge.fault.claim, Claim::Symptom(_, When::Exactly(_) | When::Only(_)));
                reading::lines(&inquiry, cell, is_about_size)
            }
            (Stage::Answer, _) => {
                answer::lines(&inquiry, Some(&charge.fault.claim), charge.seen.experiment().run.answer())
            }
            (_, Machine::Gears) => of_gear(&inquiry, charge).unwrap_or_default(),
            (_, Machine::Disks) => of_disk(&inquiry, charge),
        },
    })
}

fn of_disk(inquiry: &Inquiry, charge: &Charge) -> Vec<BlamedLine> {
    let passage = &charge.seen.passage;
    let cell = charge.seen.cells.first().copied();
    let row = cell.map_or(0, |cell| cell.row);
    match charge.fault.symptom {
        Symptom::RepeatsCommand => disk_turns::repeated(inquiry),
        Symptom::DependsOnEarlierCommand => disk_turns::carried(inquiry, cell),
        Symptom::Garbles => disk_turns::garbled(inquiry, &passage.own, &passage.due, row),
        Symptom::WrongAmount => {
            let is_reversed = matches!(charge.fault.claim, Claim::Rule(Rule::TurnsBy { is_reversed: true, .. }));
            disk_turns::amount(inquiry, row, is_reversed)
        }
        _ => disk_turns::selection(inquiry, charge, row),
    }
}

fn of_gear(inquiry: &Inquiry, charge: &Charge) -> Option<Vec<BlamedLine>> {
    let passage = &charge.seen.passage;
    let command = passage.order()?;
    let gears = Gears { own: charge.seen.cells.first()?.row, named: command.number - 1 };
    let has_moved = passage.before.differences(&passage.own).any(|cell| cell.row == gears.own);
    if let Claim::Rule(Rule::Compares(comparison)) = &charge.fault.claim
        && inquiry.comparisons().is_empty()
        && let lines @ [_, ..] = &gear_turns::naming_teeth(inquiry, charge, comparison.teeth)[..]
    {
        return Some(lines.to_vec());
    }
    Some(match charge.fault.symptom {
        Symptom::Garbles => disk_turns::garbled(
            inquiry,
            &passage.own,
            &nearest_turn(&passage.before, &passage.own, gears.own),
            gears.own,
        ),
        Symptom::TurnsAgain => gear_turns::again(inquiry, &passage.before, gears.own),
        Symptom::NamedGearGoesWrongWay | Symptom::GoesWithDriver => gear_turns::wrong_way(inquiry, gears),
        Symptom::DependsOnEarlierCommand | Symptom::DependsOnEarlierCase(_) => gear_turns::carried(inquiry, gears.own),
        Symptom::TurnsUndriven => gear_turns::turns(inquiry, gears, true),
        _ if has_moved => gear_turns::turns(inquiry, gears, false),
        _ => gear_turns::rests(inquiry, charge, gears),
    })
}

/// The gears with one of them turned in the direction that comes nearest to what the program made of it.
fn nearest_turn(before: &Grid, own: &Grid, gear: usize) -> Grid {
    let turned = |direction: Direction| {
        let places = if direction == Direction::Clockwise { 1 } else { before.columns - 1 };
        let rows = before.rows().enumerate().map(|(row, teeth)| rotated(teeth, if row == gear { places } else { 0 }));
        Grid { columns: before.columns, values: rows.flatten().collect() }
    };
    let [clockwise, counter_clockwise] = [Direction::Clockwise, Direction::CounterClockwise].map(turned);
    if clockwise.differences(own).count() <= counter_clockwise.differences(own).count() {
        clockwise
    } else {
        counter_clockwise
    }
}

/// Where no experiment shows a fault, only the write of the first wrong cell is known.
pub(in crate::examine) fn lines_of_divergence(outline: &Outline, replay: &Replay, layout: &Layout) -> Vec<BlamedLine> {
    let Some(divergence) = &replay.divergence else { return Vec::new() };
    let end = if divergence.stage == Stage::Answer { replay.recording.last_step() } else { divergence.step };
    let Some(inquiry) = Inquiry::new(outline, replay, layout, 0..end + 1) else { return Vec::new() };
    first_few(match divergence.cell {
        None => answer::lines(&inquiry, None, None),
        Some(_) if divergence.line.is_none() => Vec::new(),
        Some((cell, ..)) => {
            inquiry.write_to(cell, |_, _| true).map(|write| inquiry.writing_and_branches(write)).unwrap_or_default()
        }
    })
}
