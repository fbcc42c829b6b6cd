//! How well one way of reading prints accounts for them.

use std::cmp::Reverse;

use super::cadence::Snapshot::{Adjusted, Before};
use super::cadence::{Cadence, Print, expected};
use super::states::{States, is_mask};
use crate::job::Fuel;
use crate::{Case, Grid, Input, Suspect};

/// What one state that a run explains adds to a reading's plausibility.
const STATE: usize = 2;
/// What a fit of the whole adds: more than one state, which may agree by chance, and less than two.
const WHOLE: usize = 3;

pub(super) struct Attempt<'a> {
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
    /// Higher is likelier: plausibility, then agreement with the truth, then how near the first
    /// wrong print comes.
    pub(super) score: (isize, usize, usize),
}

fn nearness(one: &Grid, other: &Grid) -> usize {
    one.values.len().saturating_sub(one.differences(other).count())
}

impl Attempt<'_> {
    pub(super) async fn weigh(&self) -> Weighed {
        let (cadence, states) = (self.cadence, &self.states.grids);
        let (agreeing, first_wrong) = self.agreement(None).await;
        let ranked = if first_wrong.is_some() { self.suspects_reaching_past(agreeing).await } else { Vec::new() };
        let explained = ranked.first().map_or(agreeing, |&(reach, _)| reach);
        let [own, all] = self.expected_counts(first_wrong.is_none());
        let ends_exactly = [own, all].contains(&states.len());
        // Prints of nothing but the start would agree with any program.
        let lags = cadence.each_command == [Before];
        let all_explained = explained == states.len()
            && explained > usize::from(cadence.prints_start || cadence.each_command[0] == Before);
        let starts_elsewhere = first_wrong.as_ref().is_some_and(|print| print.command == 0);
        let evidence = STATE * explained + WHOLE * (usize::from(ends_exactly) + usize::from(all_explained));
        let doubt = STATE * usize::from(starts_elsewhere) + WHOLE * usize::from(lags && !all_explained);
        let near = first_wrong.as_ref().map_or(0, |print| nearness(&print.grid, &states[agreeing]));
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
            suspects: ranked.into_iter().map(|(_, suspect)| suspect).collect(),
            is_complete: !lags && (ends_exactly || states.len() >= all),
            is_believable,
            score: (evidence as isize - doubt as isize, agreeing, near),
        }
    }

    /// Whether the state at `index` is a wrong one for `print`, and not something else that was printed.
    async fn is_really_wrong(&self, print: &Print, index: usize, has_rule: bool, ends_exactly: bool) -> bool {
        let (state, rest) = (&self.states.grids[index], &self.states.grids[index..]);
        let is_other_grid = !self.input.problem.has_gears() && is_mask(state) && !is_mask(&print.grid) && !has_rule;
        if index >= self.states.sound || is_other_grid || self.states.grids.len() > self.most_prints()[1] + 1 {
            return false;
        }
        let truths = expected(self.input, print.case, Cadence::AFTER_EACH, None);
        for later in truths.filter(|later| later.case == print.case && later.command >= print.command) {
            self.fuel.spend(8 * state.values.len() + rest.len()).await;
            // A program that has gone wrong seldom comes right again, and one that skips prints runs ahead.
            let comes_right = rest.contains(&later.grid);
            let runs_ahead = !has_rule && !ends_exactly && nearness(&later.grid, state) > nearness(&print.grid, state);
            if comes_right || runs_ahead {
                return false;
            }
        }
        true
    }

    /// How many prints a whole run makes: of the first case, and of all from there on.
    fn expected_counts(&self, is_right: bool) -> [usize; 2] {
        if !self.cadence.each_command.contains(&Adjusted) {
            return self.most_prints();
        }
        // The count depends on the run, which is known only if the program is right.
        let run = expected(self.input, self.first_case, self.cadence, None).take(self.states.grids.len() + 1);
        [if is_right { run.count() } else { usize::MAX }; 2]
    }

    fn most_prints(&self) -> [usize; 2] {
        let Self { input, first_case, cadence, .. } = *self;
        let count = |case: &Case| usize::from(cadence.prints_start) + case.commands.len() * cadence.each_command.len();
        [count(&input.cases[first_case]), input.cases[first_case..].iter().map(count).sum()]
    }

    async fn suspects_reaching_past(&self, agreeing: usize) -> Vec<(usize, Suspect)> {
        let mut ranked: Vec<(usize, Suspect)> = Vec::new();
        for suspect in Suspect::singles(self.input.problem) {
            let (reach, _) = self.agreement(Some(suspect)).await;
            if reach > agreeing {
                ranked.push((reach, suspect));
            }
        }
        ranked.sort_by_key(|&(reach, _)| Reverse(reach));
        ranked
    }

    /// How many states in a row are as `suspect` would print them, and its print for the next.
    async fn agreement(&self, suspect: Option<Suspect>) -> (usize, Option<Print>) {
        let mut agreeing = 0;
        for (state, print) in self.states.grids.iter().zip(expected(self.input, self.first_case, self.cadence, suspect))
        {
            self.fuel.spend(8 * state.values.len()).await;
            if print.grid != *state {
                return (agreeing, Some(print));
            }
            agreeing += 1;
        }
        (agreeing, None)
    }
}
