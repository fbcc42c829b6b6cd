//! How well one way of reading prints accounts for them.

use std::cmp::Reverse;

use super::cadence::Snapshot::{Adjusted, Before, Turned};
use super::cadence::{Cadence, Print, expected};
use super::states::{States, is_mask};
use crate::job::Fuel;
use crate::{Case, Grid, Input, Suspect};

/// What making and comparing one cell of a state costs in fuel.
pub(super) const COST_PER_CELL: usize = 8;
/// What one state that a run explains adds to the plausibility.
const STATE: isize = 2;
/// What a fit of the whole adds: more than one state, which may agree by chance, and less than two.
const WHOLE: isize = 3;

/// One way to read prints: as these states, in this cadence, from this case on.
pub(super) struct Interpretation<'a> {
    pub(super) input: &'a Input,
    pub(super) first_case: usize,
    pub(super) cadence: Cadence,
    pub(super) states: &'a States,
    pub(super) fuel: &'a Fuel,
}

pub(super) struct Weighed {
    pub(super) cadence: Cadence,
    /// How many states in a row are right.
    pub(super) agreeing: usize,
    /// What the next should have been.
    pub(super) first_wrong: Option<Print>,
    /// The wrong rules that explain that one, those that go on agreeing first.
    pub(super) suspects: Vec<Suspect>,
    pub(super) is_complete: bool,
    /// Whether a learner may be told what this reading finds.
    pub(super) is_believable: bool,
    pub(super) likelihood: Likelihood,
}

/// Greater is likelier. Each field settles a tie in those before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Likelihood {
    plausibility: isize,
    /// How many states in a row are right.
    agreeing: usize,
    /// How many cells of the first wrong state are right.
    nearness: usize,
}

/// How far the prints agree with one run.
struct Agreement {
    states: usize,
    /// What that run prints where they first differ.
    first_differing: Option<Print>,
}

/// A wrong rule that agrees with the prints for longer than the truth does.
struct Explanation {
    suspect: Suspect,
    states: usize,
}

/// How many cells two states have in common.
fn nearness(one: &Grid, other: &Grid) -> usize {
    one.values.len().saturating_sub(one.differences(other).count())
}

impl Interpretation<'_> {
    pub(super) async fn weigh(&self) -> Weighed {
        let cadence = self.cadence;
        let states = &self.states.grids;
        let Agreement { states: agreeing, first_differing: first_wrong } = self.agreement(None).await;
        let explanations = if first_wrong.is_some() { self.explanations(agreeing).await } else { Vec::new() };
        let explained = explanations.first().map_or(agreeing, |best| best.states);

        let whole_runs = self.lengths_of_whole_runs(first_wrong.is_none());
        let ends_exactly = whole_runs.contains(&states.len());
        let reaches_end = ends_exactly || whole_runs.last().is_some_and(|&longest| states.len() >= longest);
        // Prints of nothing but the start would agree with any program.
        let all_explained = explained == states.len() && explained > usize::from(cadence.begins_with_start());
        // Printing only before each command never shows what the last one did.
        let lags = cadence.each_command == [Before];
        let starts_elsewhere = first_wrong.as_ref().is_some_and(|print| print.commands == 0);

        let mut plausibility = STATE * explained as isize;
        if ends_exactly {
            plausibility += WHOLE;
        }
        if all_explained {
            plausibility += WHOLE;
        } else if lags {
            plausibility -= WHOLE;
        }
        if starts_elsewhere {
            plausibility -= STATE;
        }
        let nearness = first_wrong.as_ref().map_or(0, |print| nearness(&print.grid, &states[agreeing]));

        let is_believable = match &first_wrong {
            // The final state may be printed once more.
            None => agreeing > 0 && states[agreeing..].iter().all(|surplus| *surplus == states[agreeing - 1]),
            Some(_) if all_explained && ends_exactly => true,
            Some(print) => self.is_really_wrong(print, agreeing, explained > agreeing, ends_exactly).await,
        };
        Weighed {
            cadence,
            agreeing,
            first_wrong,
            suspects: explanations.into_iter().map(|explanation| explanation.suspect).collect(),
            is_complete: reaches_end && !lags && cadence.each_command != [Turned],
            is_believable,
            likelihood: Likelihood { plausibility, agreeing, nearness },
        }
    }

    /// Whether the state at `index` is a wrong one for `print`, and not something else that was printed.
    async fn is_really_wrong(&self, print: &Print, index: usize, has_rule: bool, ends_exactly: bool) -> bool {
        let state = &self.states.grids[index];
        let rest = &self.states.grids[index..];
        let may_be_two_prints = index >= self.states.sound;
        let is_other_grid = is_mask(state) && !is_mask(&print.grid) && !has_rule;
        let has_surplus = self.states.grids.len() > self.most_prints_in_all() + 1;
        if may_be_two_prints || is_other_grid || has_surplus {
            return false;
        }
        let truths = expected(self.input, print.case, Cadence::AFTER_EACH, None);
        for later in truths.filter(|later| later.case == print.case && later.commands >= print.commands) {
            self.fuel.spend(COST_PER_CELL * state.values.len() + rest.len()).await;
            // A program that has gone wrong seldom comes right again, and one that skips prints runs ahead.
            let comes_right = rest.contains(&later.grid);
            let runs_ahead = !has_rule && !ends_exactly && nearness(&later.grid, state) > nearness(&print.grid, state);
            if comes_right || runs_ahead {
                return false;
            }
        }
        true
    }

    /// How many prints a whole run may make, shortest first: of one case, and of all from there on.
    fn lengths_of_whole_runs(&self, is_right: bool) -> Vec<usize> {
        if !self.cadence.each_command.contains(&Adjusted) {
            return vec![self.most_prints_in(&self.input.cases[self.first_case]), self.most_prints_in_all()];
        }
        // The count depends on the run, which is known only if the program is right.
        if !is_right {
            return Vec::new();
        }
        let run = expected(self.input, self.first_case, self.cadence, None);
        vec![run.take(self.states.grids.len() + 1).count()]
    }

    fn most_prints_in(&self, case: &Case) -> usize {
        usize::from(self.cadence.prints_start) + case.commands.len() * self.cadence.each_command.len()
    }

    fn most_prints_in_all(&self) -> usize {
        self.input.cases[self.first_case..].iter().map(|case| self.most_prints_in(case)).sum()
    }

    /// The wrong rules that explain more than `agreeing` states, those that explain the most first.
    async fn explanations(&self, agreeing: usize) -> Vec<Explanation> {
        let mut explanations = Vec::new();
        for suspect in Suspect::singles(self.input.problem) {
            let states = self.agreement(Some(suspect)).await.states;
            if states > agreeing {
                explanations.push(Explanation { suspect, states });
            }
        }
        explanations.sort_by_key(|explanation| Reverse(explanation.states));
        explanations
    }

    async fn agreement(&self, suspect: Option<Suspect>) -> Agreement {
        let prints = expected(self.input, self.first_case, self.cadence, suspect);
        let mut states = 0;
        for (state, print) in self.states.grids.iter().zip(prints) {
            self.fuel.spend(COST_PER_CELL * state.values.len()).await;
            if print.grid != *state {
                return Agreement { states, first_differing: Some(print) };
            }
            states += 1;
        }
        Agreement { states, first_differing: None }
    }
}
