//! One round of the search: the edits of one text of the program, tried until one mends a drill, and so on.

use std::collections::BTreeSet;

use super::builds::{Interruption, Workshop};
use super::drills::{Focus, Sample, Suite};
use super::leads::Leads;
use super::patch::CodeEdit;
use super::remedy::Remedy;
use super::revision::Revision;
use crate::output::has_same_words;
use crate::runner::{Ending, Halt, Runner};

/// Edits are tried in bands of this much cost. Within a band the one that mends most wins.
const BAND: u32 = 6;
/// What it adds to an edit's cost that a simpler drill fails too.
const COST_OF_RANK: u32 = 7;
const MOST_RIVALS: usize = 6;

/// An edit that makes the program pass a drill, and spoils no other.
#[derive(Clone, Copy)]
struct Gain {
    edit: usize,
    drill: usize,
    /// How many more known samples pass.
    samples: usize,
    is_whole: bool,
}

pub(super) struct Round<'w, 'a, R> {
    pub workshop: Workshop<'w, 'a, R>,
    pub suite: &'w mut Suite,
    pub leads: &'w Leads,
    /// The program that `edits` were made for.
    pub base: &'w Revision,
    pub edits: &'w [CodeEdit],
    /// Whether the learner's own program goes past an array, so that an edit is not to blame if it does.
    pub may_overrun: bool,
    /// The edits that have been kept, in order.
    pub chosen: Vec<(usize, Option<Focus>)>,
    /// Those that do not compile or do not end, and those that were kept and then failed a real Run.
    pub refuted: BTreeSet<usize>,
}

impl<R: Runner> Round<'_, '_, R> {
    pub fn revision(&self) -> Revision {
        self.base.with(self.chosen.iter().map(|&(edit, focus)| (&self.edits[edit], focus)))
    }

    fn chosen_with(&self, further: &[usize]) -> Vec<usize> {
        self.chosen.iter().map(|&(edit, _)| edit).chain(further.iter().copied()).collect()
    }

    pub async fn run(&mut self, further: &[usize], sample: &Sample) -> Result<Ending, Interruption> {
        self.workshop.run(&self.chosen_with(further), sample).await
    }

    fn is_pass(&self, ending: &Ending, sample: &Sample) -> bool {
        ending.halt.is_none()
            && (self.may_overrun || ending.overrun.is_none())
            && has_same_words(&ending.printed, &sample.expected)
    }

    async fn passes(&mut self, further: &[usize], sample: &Sample) -> Result<bool, Interruption> {
        let ending = self.run(further, sample).await?;
        if matches!(ending.halt, Some(Halt::CompileError | Halt::CutShort)) {
            self.refuted.extend(further);
        }
        Ok(self.is_pass(&ending, sample))
    }

    /// Runs the program as it now is, with as much fuel as it needs.
    async fn run_unedited(&mut self, sample: &Sample) -> Result<Ending, Interruption> {
        loop {
            let ending = self.run(&[], sample).await?;
            let is_out_of_fuel = ending.halt == Some(Halt::CutShort) && !ending.printed.is_empty();
            if !is_out_of_fuel || !self.workshop.raise_fuel(sample.work) {
                return Ok(ending);
            }
        }
    }

    /// Finds out which known samples the program now passes, and gives how each run ended.
    pub async fn take_stock(&mut self) -> Result<Vec<Ending>, Interruption> {
        let mut endings = Vec::new();
        for index in 0..self.suite.known.len() {
            let sample = self.suite.known[index].0.clone();
            let ending = self.run_unedited(&sample).await?;
            self.suite.known[index].1 = self.is_pass(&ending, &sample);
            endings.push(ending);
        }
        Ok(endings)
    }

    /// The edits that may mend a failing drill and await their turn in a fold, likeliest first.
    pub fn unfolded(&self) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        let planned = self.plan().into_iter().map(|(_, _, edit)| edit);
        planned.filter(|&edit| self.workshop.awaits_fold(edit) && seen.insert(edit)).collect()
    }

    /// Gets edits ready to be tried: in a compiled language, the first of them are folded into one build.
    pub async fn prepare(&mut self, wanted: &[usize]) -> Result<(), Interruption> {
        self.workshop.fold(wanted).await?;

        // This also finds how much fuel the program needs.
        let mut firsts = self.suite.known.clone();
        firsts.sort_by_key(|(sample, passes)| (sample.drill, !passes, std::cmp::Reverse(sample.work)));
        firsts.dedup_by_key(|(sample, _)| sample.drill);
        let mut lost = 0;
        for (sample, passed) in &firsts {
            let ending = self.run_unedited(sample).await?;
            lost += usize::from(*passed && !self.is_pass(&ending, sample));
        }
        if 2 * lost > firsts.iter().filter(|(_, passed)| *passed).count() {
            // The program reads its input in some way that the header upsets.
            self.workshop.drop_fold();
        }
        Ok(())
    }

    pub fn prints(&self) -> Vec<usize> {
        (0..self.edits.len()).filter(|&edit| self.edits[edit].remedy == Remedy::StrayPrints).collect()
    }

    /// Each edit for each failing drill, as (band, drill, edit), in the order in which to try them.
    fn plan(&self) -> Vec<(u32, usize, usize)> {
        let is_open = |&edit: &usize| self.edits[edit].remedy != Remedy::StrayPrints && !self.refuted.contains(&edit);
        let open: Vec<(usize, usize)> = (0..self.edits.len())
            .filter(is_open)
            .map(|edit| (edit, self.base.original_line(self.edits[edit].place())))
            .collect();
        let mut plan = Vec::new();
        for (rank, drill) in (0..).zip(self.suite.failing_drills()) {
            for &(edit, line) in &open {
                let cost = self.leads.cost(&self.edits[edit], line, self.suite.drills[drill]) + COST_OF_RANK * rank;
                plan.push((cost / BAND, drill, cost, edit));
            }
        }
        plan.sort_unstable();
        plan.into_iter().map(|(band, drill, _, edit)| (band, drill, edit)).collect()
    }

    /// Whether an edit that takes a build of its own is worth it for this drill.
    fn is_worth_a_build(&self, edit: usize, drill: usize) -> bool {
        let remedy = self.edits[edit].remedy;
        let is_simplest = self.suite.failing_drills().first() == Some(&drill);
        let is_large = self.suite.known.iter().any(|(sample, _)| sample.drill == drill && sample.text.len() > 200);
        match remedy {
            _ if !self.workshop.has_fold() && self.workshop.is_foldable(edit) => is_simplest,
            Remedy::RealDivision | Remedy::WholeDivision => is_simplest && self.suite.drills[drill].favours(remedy),
            Remedy::Room => is_simplest && is_large,
            _ => false,
        }
    }

    /// Tries the edits that need builds of their own, before a fold is built that they would displace.
    pub async fn step_without_fold(&mut self) -> Result<bool, Interruption> {
        let Some(&drill) = self.suite.failing_drills().first() else { return Ok(false) };
        for edit in 0..self.edits.len() {
            if self.workshop.needs_own_build(edit)
                && !self.workshop.is_foldable(edit)
                && !self.refuted.contains(&edit)
                && self.is_worth_a_build(edit, drill)
                && let Some(gain) = self.assess(edit, drill).await?
            {
                self.keep(gain).await?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Finds and keeps an edit that mends a drill.
    pub async fn step(&mut self) -> Result<bool, Interruption> {
        let mut rivals: Vec<Gain> = Vec::new();
        let mut winning_band = None;
        for (band, drill, edit) in self.plan() {
            if winning_band.is_some_and(|winning| band > winning) || rivals.len() == MOST_RIVALS {
                break;
            }
            let is_affordable =
                !self.workshop.needs_own_build(edit) || !self.workshop.has_fold() && self.is_worth_a_build(edit, drill);
            if !is_affordable
                || self.refuted.contains(&edit)
                || rivals.first().is_some_and(|first| first.drill < drill)
                || rivals.iter().any(|rival| rival.edit == edit)
            {
                continue;
            }
            let gain = match self.assess(edit, drill).await {
                Err(Interruption::BudgetSpent) if !rivals.is_empty() => break,
                result => result?,
            };
            let Some(gain) = gain else { continue };
            winning_band = Some(band);
            rivals.push(gain);
            if gain.is_whole {
                break;
            }
        }
        // Of equals the last is taken, which is the cheapest.
        let Some(best) = rivals.into_iter().rev().max_by_key(|gain| (gain.is_whole, gain.samples)) else {
            return Ok(false);
        };
        self.keep(best).await?;
        Ok(true)
    }

    async fn keep(&mut self, gain: Gain) -> Result<(), Interruption> {
        let focus = self.suite.drills[gain.drill];
        let is_telling = focus != Focus::Any && (0..gain.drill).any(|simpler| self.suite.is_clean(simpler));
        self.chosen.push((gain.edit, is_telling.then_some(focus)));
        if gain.is_whole {
            self.suite.known.iter_mut().for_each(|(_, passes)| *passes = true);
        } else {
            self.take_stock().await?;
        }
        Ok(())
    }

    /// What an edit gains, if it mends `drill` on known and on further samples.
    async fn assess(&mut self, edit: usize, drill: usize) -> Result<Option<Gain>, Interruption> {
        loop {
            let Some(gain) = self.gain_on_known(edit, drill).await? else { return Ok(None) };
            let Some(missed) = self.first_miss_in_reserve(&[edit], (!gain.is_whole).then_some(drill)).await? else {
                return Ok(Some(gain));
            };
            let is_in_drill = missed.drill == drill;
            let passes = !self.workshop.needs_own_build(edit) && self.passes(&[], &missed).await?;
            self.suite.known.push((missed, passes));
            if is_in_drill {
                return Ok(None);
            }
        }
    }

    /// Takes the first sample that fails out of the reserve, of one drill or of any.
    async fn first_miss_in_reserve(
        &mut self,
        further: &[usize],
        drill: Option<usize>,
    ) -> Result<Option<Sample>, Interruption> {
        for index in 0..self.suite.reserve.len() {
            let sample = self.suite.reserve[index].clone();
            if drill.is_none_or(|drill| drill == sample.drill) && !self.passes(further, &sample).await? {
                return Ok(Some(self.suite.reserve.remove(index)));
            }
        }
        Ok(None)
    }

    async fn gain_on_known(&mut self, edit: usize, drill: usize) -> Result<Option<Gain>, Interruption> {
        // Nearly every edit fails here, on its first run.
        let mut own: Vec<(Sample, bool)> =
            self.suite.known.iter().filter(|(it, _)| it.drill == drill).cloned().collect();
        own.sort_by_key(|&(_, passes)| passes);
        for (sample, _) in &own {
            if !self.passes(&[edit], sample).await? {
                return Ok(None);
            }
        }
        let failing = self.suite.failing_drills();
        let mut others: Vec<(Sample, bool)> =
            self.suite.known.iter().filter(|(it, _)| it.drill != drill).cloned().collect();
        others.sort_by_key(|(sample, _)| failing.contains(&sample.drill));
        let mut passing = own.len();
        for (sample, _) in &others {
            if self.passes(&[edit], sample).await? {
                passing += 1;
            } else if !failing.contains(&sample.drill) {
                return Ok(None);
            }
        }
        let before = self.suite.known.iter().filter(|(_, passes)| *passes).count();
        let is_whole = passing == self.suite.known.len();
        Ok((passing > before).then(|| Gain { edit, drill, samples: passing - before, is_whole }))
    }
}
