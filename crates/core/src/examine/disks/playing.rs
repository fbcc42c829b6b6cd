//! Plays commands on the program, and cuts each into its stages.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::averaging::{self, averaged};
use super::erasing::LonePairs;
use super::facts;
use super::geometry::{Dimensions, equal_neighbours, holds, live_cells, size, without};
use super::turning::{self, Permutation};
use crate::examine::claim::Symptom;
use crate::examine::fact::Facts;
use crate::examine::lab::Lab;
use crate::examine::notebook::{Experiment, Passage};
use crate::machine::Stage;
use crate::runner::{Runner, Trouble};
use crate::{Case, Cell, Command, Direction, Grid};

/// What a board is meant to show about erasing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Probing {
    LonePairs,
    Groups,
}

/// One command of an experiment.
#[derive(Clone)]
struct Played {
    experiment: Rc<Experiment>,
    command: Command,
    /// From 1.
    number: usize,
    /// The indices of the board's states: the one that the command met, and those that it made.
    states: RangeInclusive<usize>,
    /// The board after the program's own turn.
    turned: Grid,
}

impl Played {
    fn states(&self) -> &[(usize, Grid)] {
        &self.experiment.board.states[self.states.clone()]
    }

    fn end(&self) -> &Grid {
        &self.experiment.board.states[*self.states.end()].1
    }

    fn is_last(&self) -> bool {
        self.number == self.experiment.run.input.cases[0].commands.len()
    }

    fn facts(&self) -> Facts {
        facts::of_turned_board(&self.turned, self.command, self.number, self.is_last())
    }

    fn passage(&self, before: &Grid, own: &Grid, due: &Grid) -> Rc<Passage> {
        let next_change = self.experiment.board.states.get(self.states.end() + 1);
        let end = next_change.map_or(self.experiment.run.recording.last_step() + 1, |(step, _)| *step);
        Rc::new(Passage {
            experiment: self.experiment.clone(),
            command: self.number,
            steps: self.states()[0].0 + 1..end,
            before: before.clone(),
            own: own.clone(),
            due: due.clone(),
        })
    }

    fn turned_at(&self) -> Option<usize> {
        self.states().iter().find(|(_, grid)| *grid == self.turned).map(|(step, _)| *step)
    }

    /// A program that turns into a second board may never hold the turned state.
    fn ends_near_turned(&self) -> bool {
        let is_near = |(&turned, &own): (&u16, &u16)| own == 0 || turned.abs_diff(own) <= 2;
        self.turned.values.iter().zip(&self.end().values).all(is_near)
    }

    fn is_matched(&self) -> impl Fn(Cell) -> bool + use<> {
        let matches = equal_neighbours(&self.turned);
        move |cell| matches.iter().any(|&pair| holds(pair, cell))
    }

    /// The first stage that the board does not show as done.
    fn unfinished(&self) -> Stage {
        let is_matched = self.is_matched();
        if self.turned_at().is_none() && !self.ends_near_turned() {
            Stage::Turn
        } else if live_cells(self.end()).any(is_matched) {
            Stage::Erase
        } else if *self.end() == self.turned {
            Stage::Average
        } else {
            Stage::Answer
        }
    }
}

pub(super) struct Player<'l, 'a, 'r, R> {
    pub(super) lab: &'l mut Lab<'a, 'r, R>,
    /// The program's own turn for each size and command that has been measured.
    movements: Vec<(Dimensions, Command, Option<Permutation>)>,
    /// Whether enough turns have been seen to be true ones for the rest not to be measured.
    pub(super) turns_rightly: bool,
    turning_lines: BTreeSet<usize>,
    /// Whether its board has been seen to hold the turned state, before any erasing.
    shows_its_turn: bool,
    lone_pairs: LonePairs,
    /// Whether the program has got through a command on a board with no number left.
    pub(super) has_met_empty_board: bool,
}

impl<'l, 'a, 'r, R: Runner> Player<'l, 'a, 'r, R> {
    pub(super) fn new(lab: &'l mut Lab<'a, 'r, R>) -> Self {
        Self {
            lab,
            movements: Vec::new(),
            turns_rightly: false,
            turning_lines: BTreeSet::new(),
            shows_its_turn: false,
            lone_pairs: LonePairs::default(),
            has_met_empty_board: false,
        }
    }

    /// The program's own turn, unless that loses numbers or does not finish.
    pub(super) async fn movement(
        &mut self,
        size: Dimensions,
        command: Command,
    ) -> Result<Option<Permutation>, Trouble> {
        if let Some((.., known)) = self.movements.iter().find(|known| (known.0, known.1) == (size, command)) {
            return Ok(known.clone());
        }
        if self.turns_rightly {
            return Ok(Some(Permutation::truth(size, command)));
        }
        let movement = turning::measure(self.lab, size, command, &mut self.turning_lines).await?;
        self.movements.push((size, command, movement.clone()));
        Ok(movement)
    }

    pub(super) fn has_seen_only_true_turns(&self) -> bool {
        self.movements.iter().all(|(size, command, own)| *own == Some(Permutation::truth(*size, *command)))
    }

    /// Plays the board that the program's own turn makes into `target`.
    pub(super) async fn aim(&mut self, target: &Grid, purpose: Probing) -> Result<(), Trouble> {
        let mut chosen = None;
        for direction in [Direction::Clockwise, Direction::CounterClockwise] {
            let command = Command { number: 2, direction, distance: 1 };
            let Some(movement) = self.movement(size(target), command).await? else { continue };
            let is_exact = movement.keeps_every_number();
            if is_exact || chosen.is_none() {
                chosen = Some(Case { start: movement.undo(target), commands: vec![command] });
            }
            if is_exact {
                break;
            }
        }
        match chosen {
            Some(case) => self.play(&case, purpose).await,
            None => Ok(()),
        }
    }

    /// Runs the case up to each of its commands in turn, and judges that command from what the program did before.
    pub(super) async fn play(&mut self, case: &Case, purpose: Probing) -> Result<(), Trouble> {
        let size = size(&case.start);
        let mut earlier: Option<Played> = None;
        for (index, &command) in case.commands.iter().enumerate() {
            let Some(movement) = self.movement(size, command).await? else { break };
            let prefix = Case { start: case.start.clone(), commands: case.commands[..=index].to_vec() };
            let Some(experiment) = self.lab.run(prefix, facts::of_size(size)).await? else { break };
            let first = match &earlier {
                None => experiment.board.find(&case.start, 0),
                Some(earlier) => self.end_of(earlier, &experiment),
            };
            let Some(first) = first else { break };
            let before = &experiment.board.states[first].1;
            if !before.is_readable() {
                break;
            }
            if let Some(earlier) = earlier {
                let states = *earlier.states.start()..=first;
                self.judge(&Played { experiment: experiment.clone(), states, ..earlier }, purpose);
            }
            let turned = movement.apply(before);
            let states = first..=experiment.board.states.len() - 1;
            let played = Played { experiment, command, number: index + 1, states, turned };
            if !self.conclude(&played, purpose) {
                break;
            }
            earlier = Some(played);
        }
        Ok(())
    }

    /// The index of the state in which a command ends in a longer run, where it is no longer the last.
    fn end_of(&self, earlier: &Played, longer: &Experiment) -> Option<usize> {
        let shared = earlier.experiment.board.shared_with(&longer.board);
        if shared < earlier.experiment.board.states.len() {
            return None;
        }
        // Only the rest of the command counts, not a turn that begins by clearing or marking places.
        let outcome = self.outcome(&earlier.turned);
        let is_on_the_way = |(step, grid): &&(usize, Grid)| {
            let is_turning = longer.run.recording.line(*step).is_some_and(|line| self.turning_lines.contains(&line));
            !is_turning && grid.differences(earlier.end()).all(|cell| grid[cell] == outcome[cell])
        };
        let rest =
            longer.board.states[shared..].iter().take_while(is_on_the_way).position(|(_, grid)| *grid == outcome);
        Some(rest.map_or(shared - 1, |further| shared + further))
    }

    /// What the true rules make of a turned board.
    fn outcome(&self, turned: &Grid) -> Grid {
        let matches = equal_neighbours(turned);
        if matches.is_empty() {
            return averaged(turned, self.lab.problem);
        }
        without(turned, |cell| matches.iter().any(|&pair| holds(pair, cell)))
    }

    /// Judges the last command of a run, and says whether a further one can be judged after it.
    fn conclude(&mut self, played: &Played, purpose: Probing) -> bool {
        let before = &played.states()[0].1;
        let due = self.outcome(&played.turned);
        self.lab.note_outcome(&played.passage(before, played.end(), &due), played.facts(), played.unfinished());
        self.note_line_stages(played);
        if !played.experiment.run.has_finished() {
            if *played.end() == due && due != played.turned {
                self.judge(played, purpose);
            }
            return false;
        }
        let has_turned = played.turned_at().is_some() || played.ends_near_turned();
        if played.number == 1 {
            self.shows_its_turn |= played.turned != *before && played.turned_at().is_some();
        } else if has_turned && self.shows_its_turn && played.turned_at().is_none() {
            // Among small numbers, a board may end near the turned one by chance.
            return false;
        }
        if played.number > 1 {
            let passage = played.passage(before, played.end(), &played.turned);
            let is_far = |&cell: &Cell| played.turned[cell].abs_diff(played.end()[cell]) > 2;
            let cell = live_cells(played.end()).find(is_far);
            let symptom = Symptom::DependsOnEarlierCommand;
            self.lab.notebook.note(symptom, !has_turned, &passage, cell.as_slice(), played.facts());
        }
        if has_turned {
            self.judge(played, purpose);
        }
        has_turned
    }

    fn note_line_stages(&mut self, played: &Played) {
        let recording = &played.experiment.run.recording;
        let Some(turned_at) = played.turned_at() else { return };
        let line_stages = &mut self.lab.line_stages;
        if turned_at > played.states()[0].0 && played.number == 1 {
            line_stages.note(recording, turned_at, Stage::Turn);
        }
        let empties = |grid: &Grid| grid.values.iter().filter(|&&value| value == 0).count();
        let erasure = played.states().windows(2).rfind(|pair| empties(&pair[1].1) > empties(&pair[0].1));
        match erasure {
            Some(pair) if played.number == 1 && empties(played.end()) > 0 => {
                line_stages.note(recording, pair[1].0, Stage::Erase);
            }
            _ if played.end() != &played.turned => {
                let last_change = played.states()[played.states().len() - 1].0;
                line_stages.note(recording, last_change, Stage::Average);
            }
            _ => {}
        }
    }

    fn judge(&mut self, played: &Played, purpose: Probing) {
        // A turn that depends on earlier commands would be blamed on the stages after it.
        let is_turn_unknown = played.number > 1 && self.lab.notebook.shows(Symptom::DependsOnEarlierCommand);
        if is_turn_unknown || !played.end().is_readable() {
            return;
        }
        let turned = &played.turned;
        let is_matched = played.is_matched();
        let facts = played.facts();
        // A 1 that has no equal beside it may have been averaged to 0.
        let erased = without(turned, |cell| played.end()[cell] == 0 && (turned[cell] > 1 || is_matched(cell)));
        let passage = played.passage(turned, &erased, &without(turned, &is_matched));
        if purpose == Probing::LonePairs {
            self.lone_pairs.judge_pairs(&mut self.lab.notebook, &passage);
        }
        let averages = averaged(turned, self.lab.problem);
        self.lone_pairs.judge_numbers(&mut self.lab.notebook, &passage, facts, &averages);
        self.has_met_empty_board |= live_cells(turned).next().is_none();
        self.judge_averaging(played, &erased, facts);
    }

    fn judge_averaging(&mut self, played: &Played, erased: &Grid, facts: Facts) {
        let notebook = &mut self.lab.notebook;
        let own = played.end();
        let averages = averaged(erased, self.lab.problem);
        let changed = live_cells(erased).find(|&cell| own[cell] != erased[cell]);
        let first_due = erased.differences(&averages).next();
        let has_erased = *erased != played.turned;
        let has_matches = !equal_neighbours(&played.turned).is_empty();
        let passage = played.passage(erased, own, if has_erased { erased } else { &averages });

        if first_due.is_some() && has_erased && has_matches {
            notebook.note(Symptom::AveragesAfterErasing, changed.is_some(), &passage, changed.as_slice(), facts);
        }
        if first_due.is_some() && !has_erased && !has_matches && self.lone_pairs.matches(erased).is_empty() {
            notebook.note(Symptom::SkipsAverage, changed.is_none(), &passage, first_due.as_slice(), facts);
        }
        if played.turned.values.contains(&0) {
            let filled = live_cells(own).find(|&cell| played.turned[cell] == 0);
            notebook.note(Symptom::FillsEmptyPlace, filled.is_some(), &passage, filled.as_slice(), facts);
        }
        if !has_erased && changed.is_some() {
            averaging::judge_numbers(notebook, &passage, facts);
        }
    }
}
