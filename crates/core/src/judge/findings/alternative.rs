//! Another problem of the same machine, whose judge would say something else.

use crate::judge::counterexample::Counterexample;
use crate::judge::execution::{Execution, passes_all};
use crate::judge::verdict::Verdict;
use crate::judge::{cases, problems};
use crate::output::Placement;
use crate::runner::{Runner, Trouble, output_limit};
use crate::{Input, Problem};

/// Another problem, whose judge would say something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// The user has not chosen between two variants, and this is the full verdict on the other.
    Variant(Problem, Verdict),
    /// The program fails the problem in force, and passes a sample of this one's cases.
    Sibling(Problem),
}

/// Looks for one, given the verdict on the problem that was tested.
pub(in crate::judge) async fn find(
    runner: &mut impl Runner,
    tested: Problem,
    is_chosen: bool,
    verdict: Verdict,
    failing: Option<&Counterexample>,
) -> Result<Option<Alternative>, Trouble> {
    if !matches!(verdict, Verdict::Passed | Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    let failing = failing.map(|counterexample| &*counterexample.input);
    if !is_chosen && let Some(variant) = problems::variant_of(tested) {
        let other = verdict_on(runner, variant, failing).await?;
        let disagrees = (other == Verdict::Passed) != (verdict == Verdict::Passed);
        return Ok(disagrees.then_some(Alternative::Variant(variant, other)));
    }
    if failing.is_none() {
        return Ok(None);
    }
    for sibling in Problem::ALL {
        let is_sibling = sibling != tested && sibling.machine() == tested.machine();
        if is_sibling && passes_all(runner, shared_with(sibling, failing).chain(cases::sample(sibling))).await? {
            return Ok(Some(Alternative::Sibling(sibling)));
        }
    }
    Ok(None)
}

/// The failing input as one of the other problem's, if it can be. Most faults fail both, and this shows it at once.
fn shared_with(other: Problem, failing: Option<&Input>) -> impl Iterator<Item = Input> + use<> {
    let shared = failing.filter(|input| problems::have_same_input(other, input.problem));
    shared.map(|input| Input { problem: other, ..input.clone() }).into_iter()
}

async fn verdict_on(runner: &mut impl Runner, variant: Problem, failing: Option<&Input>) -> Result<Verdict, Trouble> {
    for input in shared_with(variant, failing).chain(cases::all(variant)) {
        let ending = runner.run(&input.to_string(), output_limit(&input)).await?;
        let run = Execution::new(input.into(), ending, Placement::Last);
        if !run.has_passed() {
            return Ok(run.verdict());
        }
    }
    Ok(Verdict::Passed)
}
