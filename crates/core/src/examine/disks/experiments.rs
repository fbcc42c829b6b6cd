//! The inputs of the experiments on the disks.

use super::geometry::{Dimensions, Pair, are_neighbours, holds, pairs, size, sum, tagged};
use super::playing::{Player, Probing};
use super::{averaging, facts, total, turning};
use crate::dice::Dice;
use crate::examine::claim::Symptom;
use crate::examine::fact::Fact;
use crate::examine::lab::{Conclusions, Lab};
use crate::machine::Stage;
use crate::runner::{Runner, Trouble};
use crate::{Case, Cell, Command, Direction, Grid};

/// The sizes of one round. The second round shares none with the first.
struct RoundSizes {
    turning: [Dimensions; 8],
    /// For erasing and averaging, the smallest first.
    oblong: [Dimensions; 3],
    /// In their place, for a program that reads no other.
    square: [Dimensions; 2],
    /// A few runs look for what small boards would hide.
    large: [Dimensions; 2],
}

const FIRST_ROUND: RoundSizes = RoundSizes {
    turning: [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (3, 7), (9, 3), (6, 6)],
    oblong: [(2, 2), (3, 4), (4, 3)],
    square: [(2, 2), (4, 4)],
    large: [(7, 3), (3, 7)],
};
const FRESH_ROUND: RoundSizes = RoundSizes {
    turning: [(2, 4), (2, 5), (4, 2), (5, 4), (5, 5), (10, 5), (7, 7), (4, 9)],
    oblong: [(2, 4), (3, 5), (5, 3)],
    square: [(3, 3), (5, 5)],
    large: [(6, 4), (4, 6)],
};

/// A stage is not called right on fewer observations.
const ENOUGH_OBSERVATIONS: usize = 20;
/// Lifts an average far above the other numbers. It leaves room to be raised wrongly, since a number past the
/// judge's largest is read as erased.
const OUTLIER: u16 = 950;
/// Tags for a larger board would pass the judge's largest number.
const MOST_PLACES: usize = 99;

pub(in crate::examine) async fn experiment(
    lab: &mut Lab<'_, '_, impl Runner>,
    counterexample: Option<&Case>,
) -> Result<Conclusions, Trouble> {
    let mut player = Player::new(lab);
    turns(&mut player, &FIRST_ROUND).await?;
    lone(&mut player, &FIRST_ROUND).await?;
    groups(&mut player, &FIRST_ROUND).await?;
    sequences(&mut player, &FIRST_ROUND).await?;
    if let Some(case) = counterexample
        && case.start.values.len() <= MOST_PLACES
        && knows_pairs_on_any_size(&player)
    {
        player.play(case, Probing::Groups).await?;
    }
    // The sum of numbers that never match is the same in any shape, so only this input may spoil the output.
    if let Some(case) = counterexample
        && player.lab.notebook.shows(Symptom::Misreads)
    {
        player.lab.run(case.clone(), facts::of_size(size(&case.start))).await?;
    }

    // Only what has failed is tried again.
    player.lab.is_fresh = true;
    let has_stopped = player.lab.has_stopped();
    let [read, turn, average, answer] =
        [Stage::Read, Stage::Turn, Stage::Average, Stage::Answer].map(|stage| player.lab.notebook.has_failed(stage));
    if read || turn || !player.turns_rightly {
        turns(&mut player, &FRESH_ROUND).await?;
    }
    if !knows_pairs_on_any_size(&player) {
        lone(&mut player, &FRESH_ROUND).await?;
    }
    let in_groups = [Symptom::LeavesPartOfGroup, Symptom::ErasesUnmatched];
    let mut in_groups = in_groups.iter().flat_map(|&symptom| player.lab.notebook.of(symptom));
    let erases_wrongly_later = in_groups.clone().any(|seen| seen.has_failed && seen.passage.command > 1);
    if in_groups.any(|seen| seen.has_failed) {
        groups(&mut player, &FRESH_ROUND).await?;
    }
    if erases_wrongly_later
        || average
        || answer
        || has_stopped
        || player.lab.notebook.shows(Symptom::DependsOnEarlierCommand)
    {
        sequences(&mut player, &FRESH_ROUND).await?;
    }

    let tested = tested(&player);
    let mut diagnosed = turning::diagnose(&mut lab.notebook);
    diagnosed.extend(averaging::diagnose(&mut lab.notebook, lab.problem));
    diagnosed.extend(total::diagnose(&mut lab.notebook));
    Ok(Conclusions { tested, diagnosed })
}

fn tested(player: &Player<'_, '_, '_, impl Runner>) -> Vec<Stage> {
    let notebook = &player.lab.notebook;
    let is_observed = |symptom| notebook.of(symptom).len() >= ENOUGH_OBSERVATIONS;
    let is_observed_after_erasing =
        |symptom| notebook.of(symptom).iter().any(|seen| seen.facts.has(Fact::ErasedEarlier));
    let is_observed_throughout = |symptom| is_observed(symptom) && is_observed_after_erasing(symptom);
    let tested = [
        (Stage::Read, is_observed(Symptom::Misreads)),
        (Stage::Turn, is_observed(Symptom::WrongAmount) && player.has_seen_only_true_turns()),
        (Stage::Erase, is_observed(Symptom::MissesPair) && is_observed_throughout(Symptom::LeavesPartOfGroup)),
        (Stage::Average, is_observed_throughout(Symptom::MovesWrongly) && player.has_met_empty_board),
        (Stage::Answer, is_observed_throughout(Symptom::WrongTotal)),
    ];
    tested.into_iter().filter_map(|(stage, is_tested)| is_tested.then_some(stage)).collect()
}

/// Groups are judged by the program's lone pairs. Those are known for sizes that were not tried if all were right.
fn knows_pairs_on_any_size(player: &Player<'_, '_, '_, impl Runner>) -> bool {
    let symptoms = [Symptom::MissesPair, Symptom::ErasesHalfOfPair, Symptom::ErasesDistantPair];
    !symptoms.into_iter().any(|symptom| player.lab.notebook.shows(symptom))
}

fn small_sizes<'s>(player: &Player<'_, '_, '_, impl Runner>, sizes: &'s RoundSizes) -> &'s [Dimensions] {
    let mut oblong = player.lab.notebook.of(Symptom::Misreads).iter().filter(|seen| seen.facts.has(Fact::NotSquare));
    if oblong.any(|seen| !seen.has_failed) { &sizes.oblong } else { &sizes.square }
}

fn random_command((rows, columns): Dimensions, dice: &mut Dice) -> Command {
    Command { number: dice.between(2, rows), direction: dice.direction(), distance: dice.between(1, columns - 1) }
}

async fn turns(player: &mut Player<'_, '_, '_, impl Runner>, sizes: &RoundSizes) -> Result<(), Trouble> {
    player.turns_rightly = false;
    for size @ (rows, columns) in sizes.turning {
        for direction in [Direction::Clockwise, Direction::CounterClockwise] {
            let any = random_command(size, &mut player.lab.dice);
            let commands = [(2, 1), (any.number, any.distance), (rows, columns - 1), (2, columns - any.distance)];
            let count = if player.lab.has_long_runs() { 3 } else { commands.len() };
            for (number, distance) in commands.into_iter().take(count) {
                player.movement(size, Command { number, direction, distance }).await?;
            }
        }
    }
    player.turns_rightly = player.has_seen_only_true_turns();
    Ok(())
}

/// Tags, of which those in each of these pairs are made equal.
fn with_equal(size: Dimensions, pairs: &[Pair], dice: &mut Dice) -> Grid {
    let mut board = tagged(size, dice);
    for &(model, copy) in pairs {
        board.set(copy, board[model]);
    }
    board
}

fn places(size: Dimensions) -> Vec<Cell> {
    Grid::from_fn(size.0, size.1, |_| 0).cells().collect()
}

/// Each pair of neighbours alone, and the other pairs as many at a time as share no place.
fn lone_pairs(size: Dimensions) -> Vec<Vec<Pair>> {
    let (near, distant): (Vec<Pair>, Vec<Pair>) =
        pairs(&places(size)).into_iter().partition(|&pair| are_neighbours(pair, size.1));
    let mut batches: Vec<Vec<Pair>> = Vec::new();
    for pair in distant {
        let has_room =
            |batch: &&mut Vec<Pair>| !batch.iter().any(|&taken| holds(taken, pair.0) || holds(taken, pair.1));
        match batches.iter_mut().find(has_room) {
            Some(batch) => batch.push(pair),
            None => batches.push(vec![pair]),
        }
    }
    near.into_iter().map(|pair| vec![pair]).chain(batches).collect()
}

/// Every three places of which one is beside both others.
fn triples(size: Dimensions) -> Vec<[Pair; 2]> {
    let around = |middle: Cell| {
        let mut neighbours = places(size);
        neighbours.retain(|&other| are_neighbours((middle, other), size.1));
        pairs(&neighbours).into_iter().map(move |(one, other)| [(middle, one), (middle, other)])
    };
    places(size).into_iter().flat_map(around).collect()
}

/// A ring of equal numbers with a gap in one side. A search must step in every direction to get round them all.
fn hooks(size: Dimensions, dice: &mut Dice) -> Vec<Grid> {
    let ring =
        [(0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2), (2, 1), (1, 1)].map(|(row, column)| Cell { row, column });
    let without = |gap: usize| {
        let kept: Vec<Cell> = ring.into_iter().filter(|&cell| cell != ring[gap]).collect();
        let equal: Vec<Pair> = kept.iter().map(|&cell| (kept[0], cell)).collect();
        with_equal(size, &equal, dice)
    };
    [1, 3, 5, 7].map(without).into()
}

async fn lone(player: &mut Player<'_, '_, '_, impl Runner>, sizes: &RoundSizes) -> Result<(), Trouble> {
    for &size in small_sizes(player, sizes) {
        for batch in lone_pairs(size) {
            let target = with_equal(size, &batch, &mut player.lab.dice);
            player.aim(&target, Probing::LonePairs).await?;
        }
    }
    Ok(())
}

async fn groups(player: &mut Player<'_, '_, '_, impl Runner>, sizes: &RoundSizes) -> Result<(), Trouble> {
    let small = small_sizes(player, sizes);
    // Five shares no factor with the number of triples around a place, so every shape still comes up.
    let stride = if player.lab.has_long_runs() { 5 } else { 1 };
    for &size in &small[..2] {
        for triple in triples(size).into_iter().step_by(stride) {
            let target = with_equal(size, &triple, &mut player.lab.dice);
            player.aim(&target, Probing::Groups).await?;
        }
    }
    let large = if knows_pairs_on_any_size(player) { &sizes.large[..] } else { &[] };
    if let [_, wide] = *large {
        for hook in hooks(wide, &mut player.lab.dice) {
            player.aim(&hook, Probing::Groups).await?;
        }
    }
    for &(rows, columns) in small[1..].iter().chain(large) {
        for _ in 0..5 {
            let target = Grid::from_fn(rows, columns, |_| [10, 10, 20, 20, 30][player.lab.dice.between(0, 4)]);
            player.aim(&target, Probing::Groups).await?;
        }
    }
    Ok(())
}

/// Small numbers, no two neighbours equal, so that many lie near their average. That is whole or not as asked.
fn near_average((rows, columns): Dimensions, is_whole: bool, dice: &mut Dice) -> Grid {
    loop {
        let mut board = Grid::from_fn(rows, columns, |_| 0);
        for cell in board.cells() {
            while board[cell] == 0 || board.neighbours(cell).iter().any(|&other| board[other] == board[cell]) {
                board.set(cell, dice.between(2, 9) as u16);
            }
        }
        if (sum(&board) % board.values.len() as i64 == 0) == is_whole {
            return board;
        }
    }
}

/// The boards on which several commands are played. Those whose numbers lie far apart come first, since only
/// they can show a turn that depends on an earlier one.
fn starts(size: Dimensions, dice: &mut Dice) -> Vec<(Grid, usize)> {
    let (rows, columns) = size;
    let lopsided = |mut board: Grid| {
        let largest = board.cells().max_by_key(|&cell| board[cell]);
        board.set(largest.unwrap_or(Cell { row: 0, column: 0 }), OUTLIER);
        board
    };
    // Two places are emptied at once, on a disk that rests or on one that may turn.
    let pair_on = |row| (Cell { row, column: 0 }, Cell { row, column: 1 });
    let mut starts = vec![
        (tagged(size, dice), 3),
        (lopsided(with_equal(size, &[pair_on(0)], dice)), 3),
        (with_equal(size, &[pair_on(1)], dice), 3),
        (Grid::from_fn(rows, columns, |_| 7), 2),
    ];
    for largest in [4, 7, 9, 14] {
        starts.push((Grid::from_fn(rows, columns, |_| dice.between(1, largest) as u16), 3));
    }
    starts
}

/// A case whose first command erases two places that its second takes apart, if the program turns rightly.
fn with_parted_empty_places(size: Dimensions, dice: &mut Dice) -> Case {
    let command = Command { number: 2, direction: Direction::Clockwise, distance: 1 };
    let meeting = (Cell { row: 0, column: 1 }, Cell { row: 1, column: 0 });
    Case { start: with_equal(size, &[meeting], dice), commands: vec![command; 2] }
}

async fn sequences(player: &mut Player<'_, '_, '_, impl Runner>, sizes: &RoundSizes) -> Result<(), Trouble> {
    let small = small_sizes(player, sizes);
    for &size in &small[..if player.lab.has_long_runs() { 2 } else { small.len() }] {
        let case = with_parted_empty_places(size, &mut player.lab.dice);
        player.play(&case, Probing::Groups).await?;
        for (start, count) in starts(size, &mut player.lab.dice) {
            let commands = (0..count).map(|_| random_command(size, &mut player.lab.dice)).collect();
            player.play(&Case { start, commands }, Probing::Groups).await?;
        }
        for is_whole in [false, true, false, true, true] {
            let target = near_average(size, is_whole, &mut player.lab.dice);
            player.aim(&target, Probing::Groups).await?;
        }
    }
    for size in sizes.large {
        let target = near_average(size, false, &mut player.lab.dice);
        player.aim(&target, Probing::Groups).await?;
    }
    Ok(())
}
