//! Stray prints hide every other fault from a comparison of outputs, so they go first.

use super::builds::Interruption;
use super::drills::Sample;
use super::round::Round;
use crate::output::has_same_words;
use crate::runner::{Ending, Runner};

/// Every how many of the known samples a print is tried on.
const SAMPLE_STEP: usize = 7;

/// Whether the program has printed more than an answer.
pub(super) fn says_too_much(ending: &Ending, sample: &Sample) -> bool {
    let printed = ending.printed.trim_end();
    let is_too_long = printed.split_whitespace().count() > sample.expected.split_whitespace().count();
    ending.halt.is_none() && (is_too_long || printed.starts_with('\n'))
}

/// Removes every print, puts back the one that gives the best answers, and then each other that does no harm.
pub(super) async fn quiet(round: &mut Round<'_, '_, impl Runner>) -> Result<(), Interruption> {
    let samples: Vec<Sample> =
        round.suite.known.iter().step_by(SAMPLE_STEP).map(|(sample, _)| sample.clone()).collect();
    let mut removed = round.prints();
    removed.retain(|&print| !round.workshop.needs_own_build(print));
    let without =
        |removed: &[usize], kept: usize| -> Vec<usize> { removed.iter().copied().filter(|&it| it != kept).collect() };

    let mut ranked = Vec::new();
    for &print in &removed {
        let mut right_answers = 0;
        for sample in samples.iter().step_by(2) {
            let ending = round.run(&without(&removed, print), sample).await?;
            right_answers += usize::from(has_same_words(&ending.printed, &sample.expected));
        }
        // Of two that do equally well, the answer is more likely the later.
        ranked.push((right_answers, round.edits[print].place(), print));
    }
    ranked.sort_unstable();

    for &(_, _, print) in ranked.iter().rev() {
        let others = without(&removed, print);
        if is_harmless(round, &others, &removed, &samples).await? {
            removed = others;
        }
    }
    round.chosen.extend(removed.into_iter().map(|print| (print, None)));
    Ok(())
}

/// Whether removing only `fewer` prints, and not all of `more`, leaves no more than an answer, and spoils none.
async fn is_harmless(
    round: &mut Round<'_, '_, impl Runner>,
    fewer: &[usize],
    more: &[usize],
    samples: &[Sample],
) -> Result<bool, Interruption> {
    let mut wrong = Vec::new();
    for sample in samples {
        let ending = round.run(fewer, sample).await?;
        if says_too_much(&ending, sample) {
            return Ok(false);
        }
        if !has_same_words(&ending.printed, &sample.expected) {
            wrong.push(sample);
        }
    }
    // Text that runs into the answer makes no further word.
    for sample in wrong.into_iter().take(4) {
        if has_same_words(&round.run(more, sample).await?.printed, &sample.expected) {
            return Ok(false);
        }
    }
    Ok(true)
}
