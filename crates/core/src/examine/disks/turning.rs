//! Measures where the program's own turn takes each number, and learns which disks it turns and how far.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::facts;
use super::geometry::{Dimensions, Pair, TAG_SPACING, are_neighbours, pairs, size, tagged};
use crate::examine::claim::{Amount, Claim, DiskSelection, Rule, Symptom};
use crate::examine::fact::Fact;
use crate::examine::lab::Lab;
use crate::examine::notebook::{Diagnosed, Experiment, Notebook, Passage, Sighting, learn};
use crate::machine::{Simulation, Stage};
use crate::replay::UNREADABLE;
use crate::replay::rotation::{clockwise_places, is_turned, rotation};
use crate::runner::{Runner, Trouble};
use crate::{Case, Cell, Command, Direction, Grid, Problem};

/// What a turn does to a board: for each place in reading order, the place that its number comes from.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Permutation(Vec<Cell>);

impl Permutation {
    pub(super) fn truth((rows, columns): Dimensions, command: Command) -> Self {
        let source = |Cell { row, column }| {
            let places = if (row + 1) % command.number == 0 { command.places(columns) } else { 0 };
            Cell { row, column: (column + columns - places) % columns }
        };
        Self(Grid::from_fn(rows, columns, |_| 0).cells().map(source).collect())
    }

    pub(super) fn apply(&self, board: &Grid) -> Grid {
        Grid { columns: board.columns, values: self.0.iter().map(|&source| board[source]).collect() }
    }

    /// A board that this turn makes into `target`, as far as it keeps every number.
    pub(super) fn undo(&self, target: &Grid) -> Grid {
        const UNUSED: u16 = 900;
        let mut board = Grid::from_fn(target.row_count(), target.columns, |_| UNUSED);
        for (&source, &value) in self.0.iter().zip(&target.values) {
            board.set(source, value);
        }
        board
    }

    pub(super) fn keeps_every_number(&self) -> bool {
        self.0.iter().enumerate().all(|(index, source)| !self.0[..index].contains(source))
    }

    /// The places whose numbers this turn makes neighbours.
    fn neighbours(&self, like: &Grid) -> Vec<Pair> {
        let source = |cell: Cell| self.0[cell.row * like.columns + cell.column];
        let touching =
            pairs(&like.cells().collect::<Vec<_>>()).into_iter().filter(|&pair| are_neighbours(pair, like.columns));
        touching.map(|(one, other)| (source(one), source(other))).collect()
    }
}

/// The tag that each place held last, before any erasing; 0 where it held something else.
fn last_tags(experiment: &Experiment) -> Grid {
    let start = experiment.run.start();
    let states = experiment.board.since(start);
    let tag = |cell: Cell| {
        let value = states.iter().rev().map(|(_, grid)| grid[cell]).find(|&value| value != 0).unwrap_or(0);
        let nearest = value.saturating_add(TAG_SPACING / 2) / TAG_SPACING * TAG_SPACING;
        if value != UNREADABLE && start.values.contains(&nearest) { nearest } else { 0 }
    };
    Grid::from_fn(start.row_count(), start.columns, tag)
}

/// The board as the turn left it. A number that is gone without an equal beside it was lost in turning, unless
/// its disk turned cleanly: then erasing is to blame.
fn turned_board(experiment: &Experiment, end: &Grid) -> Grid {
    let start = experiment.run.start();
    let tags = last_tags(experiment);
    let is_empty = |row: usize| end.rows().nth(row).is_some_and(|disk| disk.iter().all(|&value| value == 0));
    let is_clean = |row: usize| {
        let is_rotation = start.rows().zip(tags.rows()).nth(row).and_then(|(before, after)| rotation(before, after));
        is_rotation.is_some() && (is_empty(0) || !is_empty(row))
    };
    let has_twin = |cell: Cell| tags.neighbours(cell).iter().any(|&other| tags[other] == tags[cell] && end[other] == 0);
    let is_lost = |cell: Cell| end[cell] == 0 && !is_clean(cell.row) && !has_twin(cell);
    Grid::from_fn(start.row_count(), start.columns, |cell| if is_lost(cell) { 0 } else { tags[cell] })
}

/// The steps in which a number moved to another place.
fn moves(experiment: &Experiment) -> Vec<usize> {
    let is_move = |(&old, &new): (&u16, &u16)| old != 0 && new != 0 && old.abs_diff(new) >= TAG_SPACING / 2;
    let changes = experiment.board.since(experiment.run.start()).windows(2);
    changes.filter(|pair| pair[0].1.values.iter().zip(&pair[1].1.values).any(is_move)).map(|pair| pair[1].0).collect()
}

/// Runs one command on tags and judges its turn. `None` if that loses numbers or does not finish.
/// The lines that move numbers are added to `turning_lines`.
pub(super) async fn measure(
    lab: &mut Lab<'_, '_, impl Runner>,
    size: Dimensions,
    command: Command,
    turning_lines: &mut BTreeSet<usize>,
) -> Result<Option<Permutation>, Trouble> {
    let start = tagged(size, &mut lab.dice);
    let case = Case { start: start.clone(), commands: vec![command] };
    let Some(experiment) = lab.run(case, facts::of_size(size)).await? else { return Ok(None) };
    let Some(end) = experiment.board.end() else { return Ok(None) };
    let recording = &experiment.run.recording;
    let moves = moves(&experiment);
    let turned = turned_board(&experiment, end);
    let true_turned = Permutation::truth(size, command).apply(&start);

    let whole = Passage::of_only_command(&experiment, end.clone(), repeated(lab.problem, &start, command, 1));
    let facts = facts::of_turned_board(&true_turned, command, 1, true);
    let is_repeated = *end != whole.due && *end == repeated(lab.problem, &start, command, 2);
    lab.notebook.note(Symptom::RepeatsCommand, is_repeated, &whole, &[], facts);
    if is_repeated {
        lab.note_outcome(&whole, facts, Stage::Answer);
        return Ok(None);
    }
    turning_lines.extend(moves.iter().filter_map(|&step| recording.line(step)));
    if let Some(&last_move) = moves.last() {
        lab.line_stages.note(recording, last_move, Stage::Turn);
    }
    let has_left_the_turn =
        lab.line_stages.of_step(recording, recording.last_begun()).is_none_or(|stage| stage > Stage::Turn);
    let has_turned = experiment.run.has_finished()
        || turned == true_turned
        || (turned != start && is_turned(&start, &turned) && has_left_the_turn);
    let unfinished = match has_turned {
        false => Stage::Turn,
        true if *end == turned => Stage::Average,
        true => Stage::Answer,
    };
    lab.note_outcome(&whole, facts, unfinished);
    if !has_turned {
        return Ok(None);
    }

    let source = |&tag: &u16| start.cells().find(|&cell| start[cell] == tag);
    let movement = turned.values.iter().map(source).collect::<Option<_>>().map(Permutation);
    let passage = Passage::of_only_command(&experiment, turned, true_turned);
    let passage = match &movement {
        Some(movement) if passage.own != passage.due => exposed(lab, passage, movement, command).await?,
        _ => Some(passage),
    };
    if let Some(passage) = passage {
        judge(&mut lab.notebook, &passage, command);
    }
    Ok(movement)
}

fn repeated(problem: Problem, start: &Grid, command: Command, times: usize) -> Grid {
    let mut simulation = Simulation::new(problem, start, None);
    for _ in 0..times {
        simulation.apply(command);
    }
    simulation.grid()
}

/// A sum does not show a wrong turn, so the run is made again with two equal numbers that only the true turn
/// brings together. `None` if the program's turn makes the same neighbours, and so is as good.
async fn exposed(
    lab: &mut Lab<'_, '_, impl Runner>,
    passage: Rc<Passage>,
    own: &Permutation,
    command: Command,
) -> Result<Option<Rc<Passage>>, Trouble> {
    if !own.keeps_every_number() {
        return Ok(Some(passage));
    }
    let mut start = passage.before.clone();
    let truth = Permutation::truth(size(&start), command);
    let own_neighbours = own.neighbours(&start);
    let is_missed =
        |&(one, other): &Pair| !own_neighbours.contains(&(one, other)) && !own_neighbours.contains(&(other, one));
    let Some((one, other)) = truth.neighbours(&start).into_iter().find(is_missed) else { return Ok(None) };
    start.set(other, start[one]);
    let Some(experiment) = lab.record(vec![Case { start: start.clone(), commands: vec![command] }]).await? else {
        return Ok(Some(passage));
    };
    let turned = own.apply(&start);
    let is_readable = start.rows().all(|disk| (1..disk.len()).all(|index| !disk[..index].contains(&disk[index])));
    if experiment.board.find(&start, 0).is_none() || !is_readable {
        return Ok(Some(passage));
    }
    Ok(Some(Passage::of_only_command(&experiment, turned, truth.apply(&start))))
}

/// How many places clockwise a disk has turned, unless it is garbled.
fn places(passage: &Passage, row: usize) -> Option<usize> {
    let (before, own) = passage.before.rows().zip(passage.own.rows()).nth(row)?;
    rotation(before, own)
}

fn judge(notebook: &mut Notebook, passage: &Rc<Passage>, command: Command) {
    let (rows, columns) = size(&passage.before);
    for row in 0..rows {
        let disk = row + 1;
        let facts = facts::of_disk(facts::of_command((rows, columns), command), (rows, columns), row)
            .with([(Fact::IsDiskX, disk == command.number), (Fact::IsPastDiskX, disk > command.number)]);
        let mut note =
            |symptom, has_failed| notebook.note(symptom, has_failed, passage, &[Cell { row, column: 0 }], facts);
        let places = places(passage, row);
        let rests = places == Some(0);
        if disk % command.number == 0 {
            note(Symptom::DiskStaysStill, rests);
        } else {
            note(Symptom::OtherDiskTurns, !rests);
        }
        if !rests {
            note(Symptom::Garbles, places.is_none());
        }
        if let Some(places @ 1..) = places {
            note(Symptom::WrongAmount, places != command.places(columns));
        }
    }
}

impl DiskSelection {
    const ALL: [Self; 9] = [
        Self::OnlyX,
        Self::Doublings,
        Self::Powers,
        Self::IndexFromZero { has_first: true },
        Self::IndexFromZero { has_first: false },
        Self::MultiplesOfIndex,
        Self::FromXOn,
        Self::Divisors,
        Self::All,
    ];

    fn turns(self, disk: usize, x: usize) -> bool {
        let index = disk - 1;
        match self {
            Self::OnlyX => disk == x,
            Self::Doublings => disk.is_multiple_of(x) && (disk / x).is_power_of_two(),
            Self::Powers => disk >= x && x.pow(disk.ilog(x)) == disk,
            Self::IndexFromZero { has_first } => index.is_multiple_of(x) && (has_first || index > 0),
            Self::MultiplesOfIndex => index > 0 && index.is_multiple_of(x - 1),
            Self::FromXOn => disk >= x,
            Self::Divisors => x.is_multiple_of(disk),
            Self::All => true,
        }
    }
}

impl Amount {
    const ALL: [Self; 14] = [
        Self::K,
        Self::One,
        Self::KPlusOne,
        Self::KMinusOne,
        Self::TwiceK,
        Self::X,
        Self::KSquared,
        Self::KModFour,
        Self::KModN,
        Self::KModMMinusOne,
        Self::NMinusK,
        Self::FourMinusK,
        Self::GrowsByK,
        Self::GrowsByOne,
    ];

    /// The distance, which may be negative or more than a full circle.
    fn distance(self, (n, m): Dimensions, command: Command, disk: usize) -> i64 {
        let [n, m, x, k] = [n, m, command.number, command.distance].map(|number| number as i64);
        let rank = disk as i64 / x;
        match self {
            Self::K => k,
            Self::One => 1,
            Self::KPlusOne => k + 1,
            Self::KMinusOne => k - 1,
            Self::TwiceK => 2 * k,
            Self::X => x,
            Self::KSquared => k * k,
            Self::KModFour => k % 4,
            Self::KModN => k % n,
            Self::KModMMinusOne => k % (m - 1),
            Self::NMinusK => n - k,
            Self::FourMinusK => 4 - k,
            Self::GrowsByK => k * rank,
            Self::GrowsByOne => k + rank - 1,
        }
    }
}

/// Whether turning by this amount, the other way or not, leaves the observed disk as the program did.
fn predicts(&(amount, is_reversed): &(Amount, bool), seen: &Sighting) -> bool {
    let Some((command, cell)) = seen.passage.order().zip(seen.cells.first()) else { return false };
    let (rows, columns) = size(&seen.passage.before);
    let distance = amount.distance((rows, columns), command, cell.row + 1).rem_euclid(columns as i64) as usize;
    let direction = if is_reversed { command.direction.opposite() } else { command.direction };
    places(&seen.passage, cell.row) == Some(clockwise_places(direction, distance, columns))
}

fn diagnose_amount(notebook: &mut Notebook, on: Option<Direction>) -> Option<Diagnosed> {
    let concerns =
        |seen: &Sighting| on.is_none_or(|on| seen.passage.order().is_some_and(|order| order.direction == on));
    let turns: Vec<&Sighting> = notebook.of(Symptom::WrongAmount).iter().filter(|seen| concerns(seen)).collect();
    let rules = Amount::ALL.into_iter().flat_map(|amount| [(amount, false), (amount, true)]);
    let rule = learn(rules, &turns, predicts)?;
    let mut observations = notebook.take(Symptom::WrongAmount, concerns);
    // The amount alone may explain a disk that stays still.
    observations.extend(
        notebook.take(Symptom::DiskStaysStill, |seen| concerns(seen) && seen.has_failed && predicts(&rule, seen)),
    );
    let (amount, is_reversed) = rule;
    Some(Diagnosed {
        symptom: Symptom::WrongAmount,
        claim: Claim::Rule(Rule::TurnsBy { on, amount, is_reversed }),
        observations,
    })
}

fn diagnose_selection(notebook: &mut Notebook) -> Option<Diagnosed> {
    const SYMPTOMS: [Symptom; 2] = [Symptom::DiskStaysStill, Symptom::OtherDiskTurns];
    let disks: Vec<&Sighting> = SYMPTOMS.iter().flat_map(|&symptom| notebook.of(symptom)).collect();
    let selection = learn(DiskSelection::ALL, &disks, |selection, seen| {
        let Some((command, cell)) = seen.passage.order().zip(seen.cells.first()) else { return false };
        selection.turns(cell.row + 1, command.number) == (places(&seen.passage, cell.row) != Some(0))
    })?;
    let observations = SYMPTOMS.iter().flat_map(|&symptom| notebook.take(symptom, |_| true)).collect();
    Some(Diagnosed { symptom: Symptom::DiskStaysStill, claim: Claim::Rule(Rule::Selects(selection)), observations })
}

pub(super) fn diagnose(notebook: &mut Notebook) -> Vec<Diagnosed> {
    let directions = [None, Some(Direction::Clockwise), Some(Direction::CounterClockwise)];
    let mut diagnosed: Vec<Diagnosed> = directions.into_iter().filter_map(|on| diagnose_amount(notebook, on)).collect();
    diagnosed.extend(diagnose_selection(notebook));
    diagnosed
}
