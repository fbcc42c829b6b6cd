//! The inputs of the experiments on the gears.

use std::rc::Rc;

use super::chain::{self, TOUCHING};
use super::{contacts, score, shift};
use crate::examine::claim::Symptom;
use crate::examine::fact::Fact;
use crate::examine::lab::{Conclusions, Lab};
use crate::examine::notebook::{Experiment, Passage};
use crate::gears::TEETH;
use crate::machine::{Simulation, Stage};
use crate::runner::{Runner, Trouble};
use crate::{Case, Cell, Command, Direction, Grid, Problem};

const SINGLE_COMMANDS: usize = 112;
const SEQUENCES: usize = 6;
const COMMANDS_IN_A_SEQUENCE: usize = 5;
const PAIRS_OF_CASES: usize = 8;
/// The numbers of gears that are tried where the input gives it.
const TRAIN_LENGTHS: [usize; 9] = [4, 2, 3, 5, 4, 1, 6, 3, 9];
/// A stage is not called right on fewer observations.
const ENOUGH_OBSERVATIONS: usize = 20;

pub(in crate::examine) async fn experiment(
    lab: &mut Lab<'_, '_, impl Runner>,
    counterexample: Option<&Case>,
) -> Result<Conclusions, Trouble> {
    if let Some(case) = counterexample {
        sequence(lab, case.clone()).await?;
    }
    round(lab).await?;
    if lab.has_stopped() || !lab.notebook.shown().is_empty() {
        lab.is_fresh = true;
        round(lab).await?;
    }

    let is_observed = |symptom| lab.notebook.of(symptom).len() >= ENOUGH_OBSERVATIONS;
    let turning = [Symptom::MissesTurn, Symptom::TurnsOnEqualPoles, Symptom::DependsOnEarlierCommand];
    let tested = [
        (Stage::Read, is_observed(Symptom::Misreads)),
        (Stage::Turn, turning.into_iter().all(is_observed)),
        (Stage::Answer, is_observed(Symptom::WrongTotal)),
    ];
    let tested = tested.into_iter().filter_map(|(stage, is_tested)| is_tested.then_some(stage)).collect();
    let mut diagnosed = shift::diagnose(&mut lab.notebook);
    diagnosed.extend(contacts::diagnose(&mut lab.notebook));
    diagnosed.extend(score::diagnose(&mut lab.notebook, lab.problem));
    Ok(Conclusions { tested, diagnosed })
}

async fn round(lab: &mut Lab<'_, '_, impl Runner>) -> Result<(), Trouble> {
    for index in 0..SINGLE_COMMANDS {
        let start = train(lab, index);
        let direction = if index % 2 == 0 { Direction::Clockwise } else { Direction::CounterClockwise };
        let command = Command { number: 1 + index / 2 % start.row_count(), direction, distance: 1 };
        if let Some(passage) = last_command(lab, Case { start: start.clone(), commands: vec![command] }, &start).await?
        {
            chain::judge(&mut lab.notebook, &passage, command);
        }
    }
    // What has not shown in the first round needs no second.
    if !lab.is_fresh || lab.has_stopped() || lab.notebook.shows(Symptom::DependsOnEarlierCommand) {
        for index in 0..SEQUENCES {
            let case = random_case(lab, index, COMMANDS_IN_A_SEQUENCE);
            sequence(lab, case).await?;
        }
    }
    if lab.problem == Problem::Magnets {
        for _ in 0..PAIRS_OF_CASES {
            second_case(lab).await?;
        }
    }
    Ok(())
}

/// Gears whose eight turns all differ, and that mesh more often than by chance.
fn train(lab: &mut Lab<'_, '_, impl Runner>, index: usize) -> Grid {
    let length = if lab.problem == Problem::GearsMany { TRAIN_LENGTHS[index % TRAIN_LENGTHS.len()] } else { 4 };
    let mut gears: Vec<Vec<u16>> = Vec::new();
    while gears.len() < length {
        let gear: Vec<u16> = (0..TEETH).map(|_| lab.dice.one_in(2).into()).collect();
        let is_uneven = gear[..TEETH / 2] != gear[TEETH / 2..] && (2..=6).contains(&gear.iter().sum::<u16>());
        let meshes = gears.last().is_none_or(|left| left[TOUCHING.0] != gear[TOUCHING.1]);
        if is_uneven && !gears.contains(&gear) && (meshes || lab.dice.one_in(2)) {
            gears.push(gear);
        }
    }
    Grid { columns: TEETH, values: gears.concat() }
}

fn random_case(lab: &mut Lab<'_, '_, impl Runner>, index: usize, commands: usize) -> Case {
    let start = train(lab, index);
    let dice = &mut lab.dice;
    let command = |_| Command { number: dice.between(1, start.row_count()), direction: dice.direction(), distance: 1 };
    Case { commands: (0..commands).map(command).collect(), start }
}

/// Runs a case whose last command meets the gears `before`. `None` unless that command is carried out.
async fn last_command(
    lab: &mut Lab<'_, '_, impl Runner>,
    case: Case,
    before: &Grid,
) -> Result<Option<Rc<Passage>>, Trouble> {
    let count = case.commands.len();
    let Some(&command) = case.commands.last() else { return Ok(None) };
    let Some(experiment) = lab.run(case, chain::size_facts(before)).await? else { return Ok(None) };
    let Some((last_change, own)) = experiment.board.states.last().cloned() else { return Ok(None) };
    let due = Simulation::new(lab.problem, before, None).record(command).after;
    let is_done = own == due;
    if own != *experiment.run.start() {
        lab.line_stages.note(&experiment.run.recording, last_change, Stage::Turn);
    }
    let steps = first_step(&experiment, before, count)..experiment.run.recording.last_step() + 1;
    let passage = Rc::new(Passage { experiment, command: count, steps, before: before.clone(), own, due });
    let unfinished = if is_done { Stage::Answer } else { Stage::Turn };
    lab.note_outcome(&passage, chain::command_facts(before, command, count == 1), unfinished);
    Ok((is_done || passage.experiment.run.has_finished()).then_some(passage))
}

/// The step after the one that left the gears as the last command meets them.
fn first_step(experiment: &Experiment, before: &Grid, commands: usize) -> usize {
    let mut matching = experiment.board.states.iter().filter(|(_, grid)| grid == before);
    let state = if commands == 1 { matching.next() } else { matching.next_back() };
    state.map_or(0, |(step, _)| step + 1)
}

/// Replays each later command as the first, on the gears that the program itself had by then.
async fn sequence(lab: &mut Lab<'_, '_, impl Runner>, case: Case) -> Result<(), Trouble> {
    let mut before = case.start.clone();
    for count in 1..=case.commands.len() {
        let command = case.commands[count - 1];
        let prefix = Case { start: case.start.clone(), commands: case.commands[..count].to_vec() };
        let Some(passage) = last_command(lab, prefix, &before).await? else { return Ok(()) };
        if count > 1 {
            let alone = Case { start: before.clone(), commands: vec![command] };
            let Some(alone) = last_command(lab, alone, &before).await? else { return Ok(()) };
            note_dependence(lab, &passage, &alone.own, command);
        }
        if !passage.own.is_readable() {
            return Ok(());
        }
        before = passage.own.clone();
    }
    Ok(())
}

fn note_dependence(lab: &mut Lab<'_, '_, impl Runner>, later: &Passage, alone: &Grid, command: Command) {
    let before = &later.before;
    let passage = Rc::new(Passage {
        experiment: later.experiment.clone(),
        steps: later.steps.clone(),
        before: before.clone(),
        own: later.own.clone(),
        due: alone.clone(),
        ..*later
    });
    for gear in 0..before.row_count() {
        let differs = |one: &Grid, other: &Grid| one.rows().nth(gear) != other.rows().nth(gear);
        let facts = chain::gear_facts(chain::command_facts(before, command, false), before, command, gear).with([
            (Fact::TurnedEarlier, differs(before, later.experiment.run.start())),
            (Fact::ShouldRest, !differs(before, alone)),
        ]);
        let cell = Cell { row: gear, column: 0 };
        lab.notebook.note(Symptom::DependsOnEarlierCommand, differs(&later.own, alone), &passage, &[cell], facts);
    }
}

/// Runs a case alone, and then after another.
async fn second_case(lab: &mut Lab<'_, '_, impl Runner>) -> Result<(), Trouble> {
    let first = random_case(lab, 0, 2);
    let second = random_case(lab, 0, 1);
    let Some(alone) = last_command(lab, second.clone(), &second.start).await? else { return Ok(()) };
    let Some(both) = lab.record(vec![first, second.clone()]).await? else { return Ok(()) };
    let Some(own) = both.board.end().cloned() else { return Ok(()) };
    if !both.run.has_finished() || alone.experiment.run.answer().is_none() {
        return Ok(());
    }
    let is_read = both.board.find(&second.start, 0).is_some();
    let wrong_cell = alone.own.differences(&own).next();
    let answers_alike = both.run.answer() == alone.experiment.run.answer();
    let failed_stage = match wrong_cell {
        _ if !is_read => Some(Stage::Read),
        Some(_) => Some(Stage::Turn),
        None if !answers_alike => Some(Stage::Answer),
        None => None,
    };
    let steps = first_step(&both, &second.start, 1)..both.run.recording.last_step() + 1;
    let passage =
        Rc::new(Passage { experiment: both, command: 1, steps, before: second.start, own, due: alone.own.clone() });
    let facts = chain::size_facts(&passage.before);
    for stage in [Stage::Read, Stage::Turn, Stage::Answer] {
        let symptom = Symptom::DependsOnEarlierCase(stage);
        lab.notebook.note(symptom, failed_stage == Some(stage), &passage, wrong_cell.as_slice(), facts);
    }
    Ok(())
}
