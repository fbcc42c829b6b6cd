//! Makes the recorded runs that [`follow`](crate::follow) reasons about. None of them decides a verdict.

use std::rc::Rc;

use super::ending::is_quick;
use super::runner::output_limit;
use super::{Ending, Fault, Overrun, Runner, Source, repairs};
use crate::Input;
use crate::follow::{Evidence, Finder, Following, Lead, Reason, Recording, Roles, Survey, Witness, lively, search};

/// Past this much work, the first steps of a run that never ends say nothing of where it hangs.
const SHORT_RUN: usize = 400;

/// What testing has found out, besides how the run ended.
#[derive(Clone, Copy)]
pub(super) struct Clues {
    pub(super) fault: Option<Fault>,
    pub(super) overrun: Option<Overrun>,
    pub(super) has_slip: bool,
}

/// Room for the board with padding on both sides, and for a list of directions.
fn breadth(input: &Input) -> usize {
    input.cases.iter().map(|case| case.start.row_count().max(case.start.columns)).max().unwrap_or(0).max(6) + 2
}

async fn witness(runner: &mut impl Runner, input: Rc<Input>) -> Option<(Witness, Ending)> {
    let breadth = breadth(&input);
    witness_as_broad(runner, input, breadth).await
}

async fn witness_as_broad(runner: &mut impl Runner, input: Rc<Input>, breadth: usize) -> Option<(Witness, Ending)> {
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
        let lead = overrunning(clues.overrun.filter(|_| clues.fault.is_some())?);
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
    let (own, recorded) = witness(runner, input.clone()).await?;
    let is_whole = own.recording.is_whole();
    if own.recording.line(0).is_none()
        || (is_whole && (recorded.fault, &recorded.printed) != (ending.fault, &ending.printed))
    {
        return None;
    }
    let is_short = input.work() <= SHORT_RUN;
    if ending.fault.is_some_and(|fault| if fault == Fault::Runtime { is_whole } else { is_short }) {
        ending.line = ending.line.or(own.recording.line(own.recording.last_step()));
    }

    let mut lessons = Vec::new();
    for lesson in lively::lessons(input.problem).into_iter().filter(|_| is_quick(clues.fault)) {
        lessons.push(witness(runner, lesson.into()).await?.0);
    }
    let witnesses: Vec<&Witness> = lessons.iter().chain((is_short && input.cases.len() == 1).then_some(&own)).collect();
    let layouts = search::layouts(&witnesses);
    let roles = layouts.first().map(|layout| Roles::learn(layout, &lessons)).unwrap_or_default();
    let boards = layouts.iter().map(|layout| own.board(layout)).collect();
    let mut following = Following::new(input.clone(), own.recording, boards);
    if let Some(layout) = layouts.first() {
        let record = async |shorter: Input| {
            let (witness, ending) = witness_as_broad(runner, shorter.into(), breadth(&input)).await?;
            ending.fault.is_none().then_some(witness)
        };
        let mut finder = Finder {
            record,
            following: &following,
            layout,
            roles: &roles,
            has_ended_well: is_whole && ending.fault.is_none(),
        };
        following.parting = finder.parting(clues.fault == Some(Fault::WrongAnswer)).await;
    }
    if clues.fault.is_some() || following.parting.is_some() {
        let samples = if is_quick(clues.fault) { samples(runner, &input).await } else { Vec::new() };
        let survey = Survey::new(&following, &lessons, &samples, layouts.first(), &roles);
        let evidence = Evidence {
            code: &source.code,
            language: source.language,
            following: &following,
            roles: &roles,
            survey: &survey,
            stopped: ending.line,
        };
        let mut ranked = evidence.leads();
        // With a slip outside the simulation, nothing but reading and printing is in doubt.
        ranked.retain(|lead| !clues.has_slip || matches!(lead.reason, Reason::Prints | Reason::Stopped));
        let mut leads: Vec<Lead> = clues.overrun.map(overrunning).into_iter().collect();
        if clues.fault.is_some() && is_quick(clues.fault) && !clues.has_slip && is_short && is_whole {
            let failing = samples.iter().filter(|sample| !sample.is_right()).map(|sample| &*sample.input);
            leads.extend(repairs::leads(runner, source, &ranked, [&*input].into_iter().chain(failing)).await);
        }
        following.by_coverage = survey.by_coverage();
        following.suggest(leads.into_iter().chain(ranked));
    }
    Some(Rc::new(following))
}

fn overrunning(overrun: Overrun) -> Lead {
    Lead { line: overrun.line, reason: Reason::Overruns }
}

async fn samples(runner: &mut impl Runner, like: &Input) -> Vec<Witness> {
    let mut samples = Vec::new();
    for input in lively::samples(like.problem) {
        match witness(runner, input.into()).await {
            Some((sample, _)) if sample.recording.is_whole() => samples.push(sample),
            _ => break,
        }
    }
    samples
}
