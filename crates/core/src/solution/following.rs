//! Makes the recorded runs that [`follow`](crate::follow) reasons about. None of them decides a verdict.

use std::rc::Rc;

use super::runner::output_limit;
use super::{Ending, Fault, Overrun, Runner, Source, repairs};
use crate::follow::parting::{self, Passage, Roles};
use crate::follow::ranking::{self, Coverage, Evidence};
use crate::follow::search::{self, Witness, true_steps};
use crate::follow::{Board, Following, Layout, Lead, Parting, Reason, Recording, Stage, lively};
use crate::generate::series;
use crate::{Grid, Input, Size};

const MOST_LEADS: usize = 5;
const COVERAGE_RUNS: usize = 16;
const REPAIR_CHECKS: u64 = 40;
/// Past this much work, the first steps of a run that never ends say nothing of where it hangs.
const SHORT_RUN: usize = 400;

/// What testing has found out, besides how the run ended.
#[derive(Clone, Copy)]
pub(super) struct Clues {
    pub(super) overrun: Option<Overrun>,
    pub(super) has_slip: bool,
}

/// Room for the board with padding on both sides, and for a list of directions.
fn breadth(input: &Input) -> usize {
    input.cases.iter().map(|case| case.start.row_count().max(case.start.columns)).max().unwrap_or(0).max(6) + 2
}

async fn witness(runner: &mut impl Runner, input: Rc<Input>, breadth: usize) -> Option<(Witness, Ending)> {
    let (ending, text) = runner.record(&input.to_string(), output_limit(&input), breadth).await?;
    Some((Witness { output: ending.output(&input), recording: Recording::read(&text), input }, ending))
}

/// Follows a program whose untouched run on `input` had this ending, and adds its line if that is missing.
pub(super) async fn follow(
    runner: &mut impl Runner,
    source: &Source,
    input: Rc<Input>,
    ending: &mut Ending,
    clues: Clues,
) -> Option<Rc<Following>> {
    let followed = record_and_compare(runner, source, input.clone(), ending, clues).await;
    // Reading past an array is the very thing that makes a recorded run differ, and it is still a lead.
    followed.or_else(|| {
        let lead =
            Lead { line: clues.overrun.filter(|_| ending.fault_on(&input).is_some())?.line, reason: Reason::Overruns };
        Some(Rc::new(Following { leads: vec![lead], ..Following::new(input, Recording::default(), Vec::new()) }))
    })
}

async fn record_and_compare(
    runner: &mut impl Runner,
    source: &Source,
    input: Rc<Input>,
    ending: &mut Ending,
    clues: Clues,
) -> Option<Rc<Following>> {
    let (own, recorded) = witness(runner, input.clone(), breadth(&input)).await?;
    let is_whole = own.recording.is_whole();
    if own.recording.line(0).is_none()
        || (is_whole && (recorded.fault, &recorded.printed) != (ending.fault, &ending.printed))
    {
        return None;
    }
    let is_where_it_stopped = if ending.fault == Some(Fault::Runtime) { is_whole } else { input.work() <= SHORT_RUN };
    if ending.fault.is_some() && is_where_it_stopped {
        ending.line = ending.line.or(own.recording.line(own.recording.last_step()));
    }

    let mut lessons = Vec::new();
    for lesson in
        lively::lessons(input.problem).into_iter().filter(|_| ending.fault.is_none_or(|fault| fault == Fault::Runtime))
    {
        let breadth = breadth(&lesson);
        lessons.push(witness(runner, lesson.into(), breadth).await?.0);
    }
    let is_short = input.work() <= SHORT_RUN && input.cases.len() == 1;
    let layouts = search::layouts(&lessons.iter().chain(is_short.then_some(&own)).collect::<Vec<_>>());
    let mut roles = Roles::new();
    for (lesson, layout) in lessons.iter().flat_map(|lesson| Some((lesson, layouts.first()?))) {
        roles.extend(parting::roles(
            &lesson.board(layout),
            &lesson.recording,
            &lesson.input.cases[0].start,
            input.problem.has_gears(),
        ));
    }
    let boards = layouts.iter().map(|layout| own.board(layout)).collect();
    let mut following = Following::new(input.clone(), own.recording, boards);
    if let Some(layout) = layouts.first() {
        let is_wrong = ending.fault_on(&input) == Some(Fault::WrongAnswer);
        following.parting =
            Finder { runner, following: &following, layout, roles: &roles }.parting(is_wrong && is_whole).await;
    }
    if ending.fault_on(&input).is_some() || following.parting.is_some() {
        rank(runner, source, &mut following, &roles, ending, clues).await;
    }
    Some(Rc::new(following))
}

struct Finder<'a, R> {
    runner: &'a mut R,
    following: &'a Following,
    layout: &'a Layout,
    roles: &'a Roles,
}

impl<R: Runner> Finder<'_, R> {
    fn board(&self) -> &Board {
        &self.following.boards[0]
    }

    /// Where a command ends is seen by running the input only that far: how many of the board's states
    /// that run shares, and how many of the steps. `None` if it does not end well.
    async fn end_of(&mut self, case: usize, command: usize) -> Option<(usize, usize)> {
        let whole = &self.following.input;
        let mut input = Input { cases: whole.cases[..=case].to_vec(), ..**whole };
        input.cases[case].commands.truncate(command);
        let (short, ending) = witness(self.runner, input.into(), breadth(whole)).await?;
        let board = short.board(self.layout);
        let shared =
            board.states.iter().zip(&self.board().states).take_while(|(short, whole)| short.1 == whole.1).count();
        let (last, full_last) = (board.states.get(shared.checked_sub(1)?)?.0, self.board().states[shared - 1].0);
        let turns = short.recording.turns.iter().skip(last).zip(self.following.recording.turns.iter().skip(full_last));
        let end = full_last + turns.take_while(|(short, whole)| short == whole).count();
        (ending.fault.is_none() && short.recording.is_whole() && shared == board.states.len()).then_some((shared, end))
    }

    async fn parting(&mut self, prints_wrongly: bool) -> Option<Parting> {
        let Following { input, recording, milestones, .. } = self.following;
        let ended = milestones.iter().rfind(|milestone| milestone.moment.phase == 0);
        let (mut case, mut command) = ended.map_or((0, 0), |last| (last.case, last.moment.step + 1));
        if command > input.cases[case].commands.len() {
            (case, command) = if case + 1 < input.cases.len() { (case + 1, 0) } else { (case, command - 1) };
        }
        if command == 0 {
            return self.misreading(case, &input.cases[case].start, ended.map_or(0, |last| last.state));
        }
        // A board may pass through the right state and go on, so the commands before are checked too.
        let steps = true_steps(input, case);
        let (mut end, mut first) = (self.end_of(case, command).await, None);
        while command > 1 && first.is_none() {
            let before = self.end_of(case, command - 1).await?;
            if self.board().states[before.0 - 1].1 == steps[command - 2].after {
                first = Some(before.0 - 1);
            } else {
                (command, end) = (command - 1, Some(before));
            }
        }
        let first = first.or(milestones.iter().find(|milestone| milestone.case == case).map(|start| start.state))?;
        let (count, end) = end?;
        let passage = Passage {
            states: self.board().states.get(first..count).filter(|states| !states.is_empty())?,
            recording,
            end,
        };
        let truth = &steps[command - 1];
        if self.board().states[count - 1].1 != truth.after {
            return Some(passage.parting(case, command, truth, self.roles, input.problem.has_gears()));
        }
        let last = Passage { states: &self.board().states[count - 1..count], recording, end: recording.turns.len() };
        (prints_wrongly && self.following.is_right_throughout())
            .then(|| last.describe(case, command, Stage::Answer, &truth.after, None))
    }

    /// The board never held the start. What it held before any stage wrote to it is what was read.
    fn misreading(&self, case: usize, start: &Grid, first: usize) -> Option<Parting> {
        let (states, recording) = (&self.board().states[first..], &self.following.recording);
        let is_stages = |(step, _): &(usize, Grid)| self.roles.iter().any(|role| Some(role.0) == recording.line(*step));
        let read = states.iter().skip(1).position(is_stages)?;
        let passage = Passage { states: &states[..=read], recording, end: states[read].0 + 1 };
        let parting = passage.describe(case, 0, Stage::Read, start, None);
        Some(Parting {
            line: parting.line.or(recording.line(parting.step).filter(|_| read == 0 && case == 0)),
            ..parting
        })
    }
}

async fn rank(
    runner: &mut impl Runner,
    source: &Source,
    following: &mut Following,
    roles: &Roles,
    ending: &Ending,
    clues: Clues,
) {
    let Following { input, recording, parting, boards, .. } = &*following;
    let is_quick = ending.fault.is_none_or(|fault| fault == Fault::Runtime);
    let mut coverage: Vec<Coverage> = vec![(ranking::lines_run(recording, 0..recording.turns.len()), true)];
    let mut failing = vec![(**input).clone()];
    for other in lively::inputs(input.problem).step_by(6).take(if is_quick { COVERAGE_RUNS } else { 0 }) {
        let Some((run, ending)) = witness(runner, other.into(), 0).await.filter(|(run, _)| run.recording.is_whole())
        else {
            break;
        };
        let has_failed = ending.fault_on(&run.input).is_some();
        coverage.push((ranking::lines_run(&run.recording, 0..run.recording.turns.len()), has_failed));
        failing.extend(has_failed.then(|| (*run.input).clone()));
    }

    let stage = parting.as_ref().map(|parting| parting.stage);
    let wrote = parting.as_ref().and_then(|parting| parting.line).map(|line| (line, Reason::Wrote));
    let of_stage = roles.iter().filter(|role| Some(role.1) == stage).map(|role| (role.0, Reason::WritesInStage));
    let stopped = ending.line.map(|line| (line, Reason::Stopped));
    let evidence = Evidence {
        code: &source.code,
        comment: source.language.comment(),
        recording,
        window: parting.as_ref().map_or(0..recording.turns.len(), |parting| parting.window.clone()),
        symptoms: stopped.into_iter().chain(wrote).chain(of_stage).collect(),
        board: boards.first().map_or(Vec::new(), |board| board.name().split(", ").take(1).collect()),
        coverage: &coverage,
    };
    let mut ranked = evidence.leads(stage == Some(Stage::Answer));
    // With a slip outside the simulation, nothing but reading and printing is in doubt.
    ranked.retain(|lead| !clues.has_slip || matches!(lead.reason, Reason::Prints | Reason::Stopped));
    let lines: Vec<usize> = ranked.iter().map(|lead| lead.line).collect();
    let can_repair = is_quick && !clues.has_slip && input.work() <= SHORT_RUN && ending.fault_on(input).is_some();
    failing.extend(series(input.problem, Size::Small, REPAIR_CHECKS));
    let repaired = if can_repair { repairs::repairable(runner, source, &lines, &failing).await } else { Vec::new() };

    let certain = clues
        .overrun
        .map(|overrun| (overrun.line, Reason::Overruns))
        .into_iter()
        .chain(repaired.into_iter().map(|line| (line, Reason::Repairs)));
    for lead in certain.map(|(line, reason)| Lead { line, reason }).chain(ranked) {
        if following.leads.len() < MOST_LEADS && following.leads.iter().all(|earlier| earlier.line != lead.line) {
            following.leads.push(lead);
        }
    }
    following.by_coverage =
        ranking::by_coverage(source.code.split('\n').count(), &coverage).into_iter().take(MOST_LEADS).collect();
}
