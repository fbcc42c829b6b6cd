//! Testing a learner's program. Whoever can run it supplies a [`Runner`].

mod ending;
mod report;
mod runner;
mod source;

use std::cell::Cell;
use std::rc::Rc;

pub use ending::{Ending, Fault};
pub use report::{Failure, Report, Slip, Trial};
use runner::Adapter;
pub use runner::{Progress, Runner};
pub use source::{Source, Warning};

pub use crate::judge::MAX_CODE_BYTES;
use crate::judge::{self, Submission};
pub use crate::language::Language;
pub use crate::runner::Overrun;
use crate::runner::Trouble;
use crate::{Input, Problem};

/// Tests a solution on `current` (if a judge could ask it), the edge cases and over 1,000 generated ones.
pub async fn test(runner: &mut impl Runner, source: &Source, problem: Problem, current: Option<&Input>) -> Report {
    let submission = submission(source, problem, current);
    adapted(runner, async |runner, tell| judge::judge_as_asked(runner, submission, tell).await).await.into()
}

/// Like [`test`], but a program that cannot read this problem's input, and does read
/// another's, is tested as that one. The report also names a sibling problem that it passes.
pub async fn judge(runner: &mut impl Runner, source: &Source, problem: Problem, current: Option<&Input>) -> Report {
    let submission = submission(source, problem, current);
    adapted(runner, async |runner, tell| judge::judge(runner, submission, tell).await).await.into()
}

/// Compiles a solution, runs it once, and follows that run.
pub async fn try_once(runner: &mut impl Runner, source: &Source, input: &Rc<Input>) -> Trial {
    let language = source.language.into();
    adapted(runner, async |runner, tell| judge::try_once(runner, &source.code, language, input, tell).await)
        .await
        .into()
}

fn submission<'a>(source: &'a Source, problem: Problem, on_stage: Option<&'a Input>) -> Submission<'a> {
    let language = source.language.into();
    Submission { code: &source.code, language, problem, is_problem_chosen: true, on_stage, earlier: None }
}

async fn adapted<R: Runner, T>(
    runner: &mut R,
    work: impl AsyncFnOnce(&mut Adapter<'_, R>, &dyn Fn(judge::Progress)) -> Result<T, Trouble>,
) -> T {
    let news = Cell::new(None);
    match work(&mut Adapter { runner, news: &news }, &|progress| news.set(Some(progress.into()))).await {
        Ok(result) => result,
        Err(trouble) => unreachable!("only a runner has trouble, and an adapter has none: {trouble}"),
    }
}
