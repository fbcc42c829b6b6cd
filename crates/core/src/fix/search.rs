//! The search from start to end: rounds of edits until the program passes, and then the proof.

use std::collections::BTreeSet;

use super::budget::Budget;
use super::builds::{Interruption, Workshop};
use super::drills::Suite;
use super::leads::Leads;
use super::offer::Fix;
use super::operators;
use super::proof::{Extent, Prover};
use super::quieting::{quiet, says_too_much};
use super::revision::Revision;
use super::round::Round;
use super::source::Subject;
use crate::code::{Language, LexemeKind, Outline, lex};
use crate::judge::{Finding, Report, Verdict, repaired};
use crate::runner::{Runner, Trouble};

/// Longer code is no solution of these problems, and listing its edits would block the page.
const MOST_NODES: usize = 8_000;
const MOST_ROUNDS: usize = 10;

/// Whether a report is of the kind for which a fix is looked for.
pub fn is_wanted(report: &Report) -> bool {
    matches!(report.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

/// Looks for a fix of the program that `report` is about, within a fixed budget. Dropping the future ends the search.
pub async fn search(runner: &mut impl Runner, report: &Report, language: Language) -> Result<Option<Fix>, Trouble> {
    // What was judged is the repaired code, but to offer that must not change a string either.
    let code = repaired(&report.code);
    let keeps_strings = strings(&code, language) == strings(&report.code.replace("\r\n", "\n"), language);
    if !is_wanted(report) || !keeps_strings || report.findings.contains(&Finding::Unsteady) {
        return Ok(None);
    }
    let mut search = Search {
        prover: Prover { report, language },
        leads: Leads::new(report),
        suite: suite_for(report),
        budget: Budget::default(),
        revision: Revision::new(code.into()),
    };
    for _ in 0..MOST_ROUNDS {
        match search.round(runner).await {
            Ok(RoundEnd::Mended(revision)) => return Ok(Some(Fix::new(&revision, Extent::Full))),
            Ok(RoundEnd::Advanced) => {}
            Ok(RoundEnd::Stuck) | Err(Interruption::BudgetSpent) => break,
            Err(Interruption::Trouble(trouble)) => return Err(trouble),
        }
    }
    let part = search.prover.part(runner, &mut search.budget, search.revision).await?;
    Ok(part.map(|(revision, extent)| Fix::new(&revision, extent)))
}

fn strings(code: &str, language: Language) -> Vec<&str> {
    let lexemes = lex(code, Some(language));
    lexemes.iter().filter(|lexeme| lexeme.kind == LexemeKind::Quoted).map(|lexeme| lexeme.text).collect()
}

/// The drills, and after them the inputs on which the report shows the program to fail.
fn suite_for(report: &Report) -> Suite {
    let mut suite = Suite::new(report.problem);
    for fault in report.faults() {
        let example = fault.example.iter().map(|example| &*example.input);
        suite.add_failures(example.chain(fault.further_inputs.iter().map(|input| &**input)));
    }
    suite.add_failures(report.counterexample.iter().map(|counterexample| &*counterexample.input));
    suite
}

enum RoundEnd {
    /// This passes a Run.
    Mended(Revision),
    /// Some edits were kept, and the program that they give has edits of its own.
    Advanced,
    Stuck,
}

struct Search<'s> {
    prover: Prover<'s>,
    leads: Leads,
    suite: Suite,
    budget: Budget,
    /// The learner's code with the edits of the rounds so far.
    revision: Revision,
}

impl Search<'_> {
    async fn round(&mut self, runner: &mut impl Runner) -> Result<RoundEnd, Interruption> {
        let Prover { report, language } = self.prover;
        let code = self.revision.code();
        let outline = runner.outline(&code).await?.and_then(|reply| Outline::read(&code, language, &reply));
        let Some(outline) = outline.filter(|outline| outline.nodes().count() <= MOST_NODES) else {
            return Ok(RoundEnd::Stuck);
        };
        let subject = Subject::new(&code, &outline, report.problem);
        let edits = operators::edits(&subject);
        let mut round = Round {
            workshop: Workshop::new(runner, &mut self.budget, &subject, &edits),
            suite: &mut self.suite,
            leads: &self.leads,
            base: &self.revision,
            edits: &edits,
            may_overrun: report.findings.iter().any(|finding| matches!(finding, Finding::OutsideArray(_))),
            chosen: Vec::new(),
            refuted: BTreeSet::new(),
        };
        let end = play(&mut round, &self.prover).await;
        self.revision = round.revision();
        end
    }
}

async fn play(round: &mut Round<'_, '_, impl Runner>, prover: &Prover<'_>) -> Result<RoundEnd, Interruption> {
    let mut is_noisy = false;
    if round.base.edits().is_empty() {
        let endings = round.take_stock().await?;
        is_noisy = endings.iter().zip(&round.suite.known).any(|(ending, (sample, _))| says_too_much(ending, sample))
            || prover.report.findings.iter().any(|finding| matches!(finding, Finding::StrayPrints(_)));
    }
    if is_noisy {
        // They are often the only fault, and a fold of them alone is soon built.
        round.prepare(&round.prints()).await?;
        quiet(round).await?;
        round.take_stock().await?;
    }
    if round.chosen.is_empty() && !round.step_without_fold().await? {
        round.prepare(&round.unfolded()).await?;
    }
    loop {
        if round.suite.failing_drills().is_empty() {
            match prove(round, prover).await? {
                Some(end) => return Ok(end),
                None => continue,
            }
        }
        if !round.chosen.is_empty() {
            return Ok(RoundEnd::Advanced);
        }
        if round.step().await? {
            continue;
        }
        let unfolded = round.unfolded();
        if !round.workshop.has_fold() || unfolded.is_empty() {
            return Ok(RoundEnd::Stuck);
        }
        round.prepare(&unfolded).await?;
    }
}

/// Puts a program that passes every known sample to a real Run. `None` if the round is to go on.
async fn prove(round: &mut Round<'_, '_, impl Runner>, prover: &Prover<'_>) -> Result<Option<RoundEnd>, Interruption> {
    let revision = round.revision();
    if revision.edits().is_empty() {
        return Ok(Some(RoundEnd::Stuck));
    }
    let pruned = prover.pruned(round.workshop.runner, round.suite, revision.clone()).await?;
    let mut report = prover.judge(round.workshop.runner, round.workshop.budget, &pruned).await?;
    if prover.is_full(&report) {
        return Ok(Some(RoundEnd::Mended(pruned)));
    }
    if pruned.edits() != revision.edits() {
        report = prover.judge(round.workshop.runner, round.workshop.budget, &revision).await?;
        if prover.is_full(&report) {
            return Ok(Some(RoundEnd::Mended(revision)));
        }
    }
    round.workshop.forget_build();
    if let Some(counterexample) = &report.counterexample {
        round.suite.add_failures([&*counterexample.input]);
        round.take_stock().await?;
    }
    if round.suite.failing_drills().is_empty() {
        // It does not compile alone, has a new warning, or passes here only by luck.
        let Some((last, _)) = round.chosen.pop() else { return Ok(Some(RoundEnd::Stuck)) };
        round.refuted.insert(last);
        round.take_stock().await?;
        if round.suite.failing_drills().is_empty() {
            return Ok(Some(RoundEnd::Stuck));
        }
        if !round.workshop.has_fold() && round.chosen.is_empty() {
            round.prepare(&round.unfolded()).await?;
        }
    }
    Ok(None)
}
