//! Makes the recorded runs that [`follow`](crate::follow) reasons about. None of them decides a verdict.

use std::rc::Rc;
use std::time::Duration;

use super::program::Program;
use super::run::Run;
use super::session::Session;
use super::verdict::Verdict;
use crate::Input;
use crate::follow::{Evidence, Finder, Following, Recording, Roles, Survey, Witness, lively, search};
use crate::output::Placement;
use crate::runner::{Ending, Halt, Runner, Trouble, Watch, output_limit};

/// Past this much work, the first steps of a run that never ends say nothing of where it hangs.
const SHORT_RUN: usize = 400;

/// Room for the board with padding on both sides, and for a list of directions.
fn breadth(input: &Input) -> usize {
    input.cases.iter().map(|case| case.start.row_count().max(case.start.columns)).max().unwrap_or(0).max(6) + 2
}

async fn witness(runner: &mut impl Runner, input: Rc<Input>) -> Option<(Witness, Ending)> {
    let breadth = breadth(&input);
    witness_as_broad(runner, input, breadth).await
}

async fn witness_as_broad(runner: &mut impl Runner, input: Rc<Input>, breadth: usize) -> Option<(Witness, Ending)> {
    let watch = Watch { breadth, only: &[], patience: Duration::from_secs(10) };
    let recorded = runner.record(&input.to_string(), output_limit(&input), watch).await.ok()??;
    let run = Run::new(input, recorded.ending, Placement::Last);
    Some((Witness { output: run.output(), recording: Recording::read(&recorded.text), input: run.input }, run.ending))
}

/// Follows a run, and adds the line of its crash if that is missing.
pub(super) async fn follow(
    session: &mut Session<'_, impl Runner>,
    run: &mut Run,
) -> Result<Option<Rc<Following>>, Trouble> {
    Ok(record_and_compare(session.runner, session.program, run).await)
}

async fn record_and_compare(runner: &mut impl Runner, program: &Program, run: &mut Run) -> Option<Rc<Following>> {
    let input = run.input.clone();
    let verdict = run.verdict();
    let is_quick = run.is_quick();
    let ending = &mut run.ending;
    let (own, recorded) = witness(runner, input.clone()).await?;
    let is_whole = own.recording.is_whole();
    if own.recording.line(0).is_none()
        || (is_whole && (recorded.halt, &recorded.printed) != (ending.halt, &ending.printed))
    {
        return None;
    }
    let is_short = input.work() <= SHORT_RUN;
    if ending.halt.is_some_and(|halt| if halt == Halt::Crash { is_whole } else { is_short }) {
        ending.line = ending.line.or(own.recording.line(own.recording.last_step()));
    }

    let mut lessons = Vec::new();
    for lesson in lively::lessons(input.problem).into_iter().filter(|_| is_quick) {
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
            ending.halt.is_none().then_some(witness)
        };
        let mut finder = Finder {
            record,
            following: &following,
            layout,
            roles: &roles,
            has_ended_well: is_whole && ending.halt.is_none(),
        };
        following.parting = finder.parting(verdict == Verdict::WrongAnswer).await;
    }
    if verdict != Verdict::Passed || following.parting.is_some() {
        let samples = if is_quick { samples(runner, &input).await } else { Vec::new() };
        let survey = Survey::new(&following, &lessons, &samples, layouts.first(), &roles);
        let evidence = Evidence {
            code: &program.code,
            language: program.language.into(),
            following: &following,
            roles: &roles,
            survey: &survey,
            stopped: ending.line,
        };
        let ranked = evidence.leads();
        following.by_coverage = survey.by_coverage();
        following.suggest(ranked.into_iter());
    }
    Some(Rc::new(following))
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
