//! Keeps the right build loaded in the runner, and counts what the search has spent.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::folding::{Fold, header};
use super::fuel::{SPENT, ticks, usual_fuel, with_tank};
use super::hosts::{ChoiceSyntax, Hosts, Variant};
use crate::fix::budget::Budget;
use crate::fix::drills::Sample;
use crate::fix::patch::{CodeEdit, Patch, patched};
use crate::fix::source::Subject;
use crate::runner::{Ending, Halt, Runner, Trouble};

/// The bytes of variants in a program's first fold, which holds most fixes, and in each later one. A large fold is
/// slow both to compile and to run.
const FIRST_ROOM: usize = 5_000;
const LATER_ROOM: usize = 20_000;
const MOST_VARIANTS_OF_HOST: usize = 80;
const ATTEMPTS_TO_FOLD: usize = 4;
const TINY_WORK: usize = 150;

/// Why a search ends before its time.
pub enum Interruption {
    BudgetSpent,
    Trouble(Trouble),
}

impl From<Trouble> for Interruption {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

/// What the runner has compiled.
#[derive(PartialEq)]
enum Loaded {
    Unknown,
    Fold,
    /// The program with just these edits.
    Plain {
        edits: Vec<usize>,
        compiles: bool,
    },
}

/// Runs one program with any of its edits, which are named by their place in `edits`.
pub struct Workshop<'w, 'a, R> {
    pub runner: &'w mut R,
    pub budget: &'w mut Budget,
    subject: &'w Subject<'a>,
    edits: &'w [CodeEdit],
    ticks: Vec<Patch>,
    fuel: usize,
    /// The edits that could be folded in, if there were room for all.
    foldable: BTreeMap<usize, Vec<Variant>>,
    /// Those that are.
    folded: BTreeMap<usize, Vec<Variant>>,
    /// Those that any fold so far had room for.
    had_turn: BTreeSet<usize>,
    fold: Option<Fold>,
    loaded: Loaded,
}

impl<'w, 'a, R: Runner> Workshop<'w, 'a, R> {
    pub fn new(runner: &'w mut R, budget: &'w mut Budget, subject: &'w Subject<'a>, edits: &'w [CodeEdit]) -> Self {
        let mut foldable = BTreeMap::new();
        if subject.is_typed() {
            let hosts = Hosts::new(subject);
            foldable.extend(edits.iter().enumerate().filter_map(|(index, edit)| Some((index, hosts.variants(edit)?))));
        }
        Self {
            runner,
            budget,
            subject,
            edits,
            ticks: ticks(subject),
            fuel: usual_fuel(subject.language),
            foldable,
            folded: BTreeMap::new(),
            had_turn: BTreeSet::new(),
            fold: None,
            loaded: Loaded::Unknown,
        }
    }

    /// Someone else has used the runner.
    pub fn forget_build(&mut self) {
        self.loaded = Loaded::Unknown;
    }

    /// Whether trying this edit takes a slow build for it alone.
    pub fn needs_own_build(&self, edit: usize) -> bool {
        self.subject.is_typed() && !self.folded.contains_key(&edit)
    }

    pub fn is_foldable(&self, edit: usize) -> bool {
        self.foldable.contains_key(&edit)
    }

    /// Whether this edit could be folded in, and has not been yet.
    pub fn awaits_fold(&self, edit: usize) -> bool {
        self.is_foldable(edit) && !self.had_turn.contains(&edit)
    }

    pub fn has_fold(&self) -> bool {
        self.fold.is_some()
    }

    /// Folds in as many of `wanted` as there is room for, from its start, less those that do not compile.
    pub async fn fold(&mut self, wanted: &[usize]) -> Result<(), Interruption> {
        self.fold = None;
        self.folded = self.fitting(wanted);
        self.had_turn.extend(self.folded.keys());
        for _ in 0..ATTEMPTS_TO_FOLD {
            if self.folded.is_empty() {
                break;
            }
            let fold = Fold::new(self.subject, &self.folded);
            let ending = self.compile(&fold.code).await?;
            if ending.halt.is_none() {
                self.fold = Some(fold);
                self.loaded = Loaded::Fold;
                return Ok(());
            }
            self.drop_suspects(&fold, &ending);
        }
        self.drop_fold();
        Ok(())
    }

    /// From now on each edit gets a build of its own.
    pub fn drop_fold(&mut self) {
        self.folded.clear();
        self.fold = None;
        self.loaded = Loaded::Unknown;
    }

    fn fitting(&self, wanted: &[usize]) -> BTreeMap<usize, Vec<Variant>> {
        const OVERHEAD: usize = 20;
        let room = if self.had_turn.is_empty() { FIRST_ROOM } else { LATER_ROOM };
        let mut fitting = BTreeMap::new();
        let mut used = 0;
        let mut counts: HashMap<(usize, usize), usize> = HashMap::new();
        for (edit, variants) in wanted.iter().filter_map(|edit| self.foldable.get_key_value(edit)) {
            let Some(first) = variants.first().map(|variant| &variant.host.span) else { continue };
            let size_of = |variant: &Variant| OVERHEAD + variant.text.split_whitespace().map(str::len).sum::<usize>();
            let size: usize = variants.iter().map(size_of).sum();
            let count = counts.entry((first.start, first.end)).or_default();
            if used + size <= room && *count < MOST_VARIANTS_OF_HOST {
                used += size;
                *count += 1;
                fitting.insert(*edit, variants.clone());
            }
        }
        fitting
    }

    /// Drops the edits that were complained of, and their like, since a compiler may list only its first complaints.
    /// If it names none, only the edits of values stay.
    fn drop_suspects(&mut self, fold: &Fold, refusal: &Ending) {
        let blamed = fold.blamed(refusal);
        if blamed.is_empty() {
            let count = self.folded.len();
            self.folded.retain(|_, variants| variants.iter().all(|variant| variant.host.form == ChoiceSyntax::Value));
            if self.folded.len() == count {
                self.folded.clear();
            }
        }
        let edits = self.edits;
        let is_alike = |one: &CodeEdit, other: &CodeEdit| {
            let texts = |edit: &CodeEdit| edit.patches.iter().map(|patch| patch.text.clone()).collect::<Vec<_>>();
            one.remedy == other.remedy && (one.place() == other.place() || one.cost > 20 && texts(one) == texts(other))
        };
        self.folded.retain(|&edit, _| !blamed.iter().any(|&suspect| is_alike(&edits[suspect], &edits[edit])));
    }

    async fn compile(&mut self, code: &str) -> Result<Ending, Interruption> {
        self.loaded = Loaded::Unknown;
        if self.budget.is_spent() {
            return Err(Interruption::BudgetSpent);
        }
        self.budget.count_build(self.subject.language, code.len());
        match self.runner.compile(code).await {
            // A compiler may well give up on a program of this size.
            Err(Trouble::Failed(_)) => Ok(Ending { halt: Some(Halt::CompileError), ..Ending::default() }),
            result => Ok(result?),
        }
    }

    /// The program with just these edits. One that is not compiled is given its fuel here.
    fn plain(&self, edits: &[usize]) -> String {
        let Subject { code, language, .. } = *self.subject;
        let mut patches: Vec<&Patch> = edits.iter().flat_map(|&edit| &self.edits[edit].patches).collect();
        if self.subject.is_typed() {
            return patched(code, 0..code.len(), patches);
        }
        let ticks: Vec<&Patch> = self.ticks.iter().filter(|tick| !patches.iter().any(|it| it.overlaps(tick))).collect();
        patches.splice(..0, ticks);
        with_tank(language, &patched(code, 0..code.len(), patches), self.fuel)
    }

    /// Lets later runs go on for longer, in step with a larger input or a program that needs it.
    pub fn raise_fuel(&mut self, work: usize) -> bool {
        let most = usual_fuel(self.subject.language).saturating_mul(64).saturating_mul(work.div_ceil(TINY_WORK));
        if self.fuel >= most.min(1 << 27) {
            return false;
        }
        self.fuel *= 4;
        if self.loaded != Loaded::Fold {
            self.loaded = Loaded::Unknown;
        }
        true
    }

    /// Runs the program with `edits`. One that uses up its fuel is [`CutShort`](Halt::CutShort).
    pub async fn run(&mut self, edits: &[usize], sample: &Sample) -> Result<Ending, Interruption> {
        let is_folded = self.fold.is_some() && edits.iter().all(|edit| self.folded.contains_key(edit));
        let header = if is_folded { header(self.fuel, edits) } else { None };
        if !self.load(edits, header.is_some()).await? {
            return Ok(Ending { halt: Some(Halt::CompileError), ..Ending::default() });
        }
        if self.budget.is_spent() {
            return Err(Interruption::BudgetSpent);
        }
        let result = sample.run(self.runner, &header.unwrap_or_default()).await;
        let mut ending = match result {
            Err(Trouble::Failed(_)) => Ending { halt: Some(Halt::CutShort), ..Ending::default() },
            result => result?,
        };
        self.budget.count_run(sample.work, &ending);
        if ending.printed.contains(SPENT) {
            self.budget.count_burnt_fuel(self.subject.language, self.fuel);
            ending.halt = Some(Halt::CutShort);
        }
        Ok(ending)
    }

    /// Whether the build compiles.
    async fn load(&mut self, edits: &[usize], wants_fold: bool) -> Result<bool, Interruption> {
        match (&self.loaded, &self.fold) {
            (Loaded::Fold, _) if wants_fold => Ok(true),
            (_, Some(fold)) if wants_fold => {
                let compiles = self.compile(&fold.code.clone()).await?.halt.is_none();
                self.loaded = if compiles { Loaded::Fold } else { Loaded::Unknown };
                Ok(compiles)
            }
            (Loaded::Plain { edits: loaded, compiles }, _) if loaded == edits => Ok(*compiles),
            _ => {
                let compiles = self.compile(&self.plain(edits)).await?.halt.is_none();
                self.loaded = Loaded::Plain { edits: edits.to_vec(), compiles };
                Ok(compiles)
            }
        }
    }
}
