//! The lines of a wrong output from a right board: walks back from the print.

use super::blame::{blame, blame_with};
use super::inquiry::Inquiry;
use super::sources::{Provenance, Source};
use super::statements::{anchor, evaluated_on, indexing, is_update, prints, root_name};
use crate::code::{Node, NodeShape, Outline};
use crate::examine::claim::{Claim, Rule};
use crate::examine::fault::BlamedLine;
use crate::examine::reason::{LineRole, ShownValue};
use crate::replay::Replay;

/// The last line that printed.
pub(crate) fn last_print(outline: &Outline, replay: &Replay) -> Option<usize> {
    let recording = &replay.recording;
    let lines = recording.lines(0..recording.last_step() + 1);
    let printing = lines.into_iter().filter(|&line| prints(&evaluated_on(outline, line)));
    printing.max_by_key(|&line| recording.steps_on(line).next_back())
}

/// The last print of a variable that holds the answer, or else the last of all; and what it was made from.
fn printed<'a>(inquiry: &Inquiry<'a>, answer: Option<i64>) -> Option<(usize, Vec<Source<'a>>)> {
    let mut steps: Vec<usize> =
        inquiry.lines_run().into_iter().filter_map(|line| inquiry.steps(line).last().copied()).collect();
    steps.retain(|&step| prints(inquiry.nodes(step)));
    steps.sort_unstable();
    let sources_of = |step: usize| inquiry.sources(inquiry.statement(step).map(|statement| (statement, step)));
    let with_total = steps.iter().rev().map(|&step| (step, sources_of(step)));
    let is_total = |source: &Source| matches!(source.origin, Provenance::Assignment { .. });
    let is_answer = |source: &Source| answer.is_some() && source.value.and_then(|value| value.integer()) == answer;
    let printed: Vec<(usize, Vec<Source>)> = with_total.collect();
    let with_answer = printed.iter().find(|(_, sources)| sources.iter().any(is_answer));
    let found = with_answer.or(printed.first().filter(|(_, sources)| sources.iter().any(is_total))).cloned();
    found.or(steps.last().map(|&step| (step, Vec::new())))
}

/// A test, after the commands, of a pole that was never turned from text into a number.
fn text_against_number(inquiry: &Inquiry, last_change: usize) -> Option<BlamedLine> {
    inquiry.nodes_run().find_map(|node| {
        let NodeShape::Binary { left, operator, right } = node.shape() else { return None };
        let mut steps = inquiry.evaluations(node).filter(|&step| step > last_change);
        let text = steps.find_map(|step| inquiry.values.text_against_number(left, operator, right, step))?;
        let value = ShownValue { code: left.text().replace('`', ""), value: format!("\"{text}\"") };
        Some(blame_with(anchor(node), LineRole::ComparesTextWithNumber, vec![value]))
    })
}

pub(super) fn lines(inquiry: &Inquiry, claim: Option<&Claim>, answer: Option<i64>) -> Vec<BlamedLine> {
    let Some((print, sources)) = printed(inquiry, answer) else { return Vec::new() };
    let readings = inquiry.statement(print).map(|statement| inquiry.values.readings(statement, print));
    let printing = blame_with(inquiry.line(print), LineRole::Prints, readings.unwrap_or_default());
    let last_change = inquiry.board.changes().next_back().unwrap_or(0);
    let total = sources.iter().find(|source| source.is_computed());
    if let Some(total) = total
        && total.step < last_change
        && (total.step > inquiry.end_of_reading()
            || matches!(total.origin, Provenance::Assignment { is_update: true, .. }))
    {
        return vec![
            blame(inquiry.line(total.step), LineRole::TotalsEarly { line: inquiry.line(last_change) }),
            printing,
        ];
    }

    let is_after_commands = |line: usize| inquiry.steps(line).last().is_some_and(|&step| step > last_change);
    let adds = |step: usize| {
        total
            .and_then(|total| inquiry.assignment_to(total.name, step))
            .is_some_and(|(node, target)| is_update(node, target))
    };
    let additions: Vec<usize> = (last_change + 1..print).filter(|&step| adds(step)).collect();
    let mut walks = inquiry.walks(is_after_commands);
    let is_around_addition = |looping: Node| additions.iter().any(|&step| looping.has_line(inquiry.line(step)));
    walks.retain(|walk| is_around_addition(walk.looping));
    let start = &inquiry.replay.input.cases[0].start;
    let corners: Vec<_> = start.cells().take(1).chain(start.cells().next_back()).collect();
    let mut lines: Vec<BlamedLine> = text_against_number(inquiry, last_change).into_iter().collect();
    lines.extend(inquiry.short_walks(&walks, &corners));

    let mut adding = Vec::new();
    let mut looking = Vec::new();
    for &step in additions.iter().rev() {
        let Some(total) = total else { break };
        let before = inquiry.values.before(total.name, step);
        let after = inquiry.values.after(total.name, step);
        let worth = after.and_then(|after| Some(after.integer()? - before?.integer()?));
        let line = inquiry.line(step);
        let has_test = inquiry.nodes(step).iter().any(|node| matches!(node.shape(), NodeShape::If { .. }));
        // Where a test shares the line, the addition may not have run at all.
        let worth = worth.filter(|&worth| worth != 0 || !has_test);
        let readings = inquiry.statement(step).map(|statement| inquiry.values.readings(statement, step));
        let added = blame_with(line, LineRole::Adds(worth), readings.unwrap_or_default());
        let is_wrong_worth = matches!(claim, Some(Claim::Rule(Rule::Scores { worths, .. }))
            if worths.iter().zip([1, 2, 4, 8]).any(|(own, due)| *own != due && Some(*own) == worth));
        if is_wrong_worth {
            adding.insert(0, added);
        } else {
            adding.push(added);
        }
        let branch = inquiry.all_guards_of(step).into_iter().next().filter(|guard| !guard.statement.is_loop());
        looking.extend(branch.map(|branch| inquiry.admitting(branch, line)));
    }
    if additions.is_empty() {
        let reads_board =
            |node: &Node| indexing(*node).is_some() && root_name(*node).is_some_and(|name| inquiry.is_board(name));
        let readers = inquiry.nodes_run().filter(reads_board).map(anchor).filter(|&line| is_after_commands(line));
        let scoring = readers
            .filter(|&line| inquiry.steps(line)[0] > last_change && !prints(&evaluated_on(inquiry.outline, line)));
        looking.extend(scoring.map(|line| blame(line, LineRole::Scores)));
        adding.extend(total.filter(|total| total.step > last_change).map(|&total| inquiry.setting(total)));
    }
    let is_about_worth =
        matches!(claim, Some(Claim::Rule(Rule::Scores { tooth: 0, base: 0, .. } | Rule::Counts { tooth: 0, pole: 1 })));
    if !is_about_worth {
        lines.extend(looking.first().cloned());
    }
    lines.extend(adding.first().cloned());
    lines.extend(looking.into_iter().take(1).chain(adding).chain([printing]));
    lines
}
