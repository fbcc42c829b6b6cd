//! Prints besides the answer, which a judge takes for a wrong answer.
//!
//! Their lines are found by experiment: with all prints but one silenced, the program must print just its answer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::print_statements::{self, PrintStatement};
use crate::judge::execution::Execution;
use crate::judge::testbed::Testbed;
use crate::output::{self, Placement, has_same_words};
use crate::runner::{Runner, Trouble, output_limit};
use crate::{Input, Problem, Size};

/// Each guess at the statement that prints the answer costs a compilation.
const MOST_GUESSES: usize = 3;
const COMMANDS: usize = 5;

/// Prints besides the answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StrayPrints {
    /// Where they stand.
    pub position: Position,
    /// Lines that are known to print them, from the top down. There may be others.
    pub lines: Vec<usize>,
}

/// Where stray prints stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// Only on lines before the answer, which are passed over here.
    BeforeAnswer,
    /// On the answer's own line.
    BesideAnswer,
    /// On lines after the answer, and perhaps before it too.
    AfterAnswer,
}

pub(super) async fn find(testbed: &mut Testbed<'_, impl Runner>) -> Result<Option<StrayPrints>, Trouble> {
    let Some(run) = testbed.seen.stray_prints.clone() else { return Ok(None) };
    let position = if testbed.placement == Placement::Last { Position::BeforeAnswer } else { Position::AfterAnswer };
    let mut run = Execution { placement: testbed.placement, ..run };
    if testbed.program.outline.is_some() {
        let longer = testbed.run(with_several_commands(testbed.problem)).await?;
        if longer.has_stray_prints() {
            run = longer;
        }
    }
    Ok(Some(StrayPrints { position, lines: lines(testbed, &run.input, &run.answer()).await? }))
}

/// For a program whose answers are known to be right, but for what is printed on their lines.
pub(super) async fn beside_answer(testbed: &mut Testbed<'_, impl Runner>) -> Result<StrayPrints, Trouble> {
    let input = with_several_commands(testbed.problem);
    let lines = lines(testbed, &input, &output::expected(&input)).await?;
    Ok(StrayPrints { position: Position::BesideAnswer, lines })
}

/// With one command, a print of the total after each would pass for the answer.
fn with_several_commands(problem: Problem) -> Input {
    let mut input = Input::generate(problem, Size::Small, 0);
    for case in &mut input.cases {
        case.commands = case.commands.iter().copied().cycle().take(COMMANDS).collect();
    }
    input
}

/// The lines without whose prints the program gives just `answer`. The runner is left with the untouched program.
async fn lines(testbed: &mut Testbed<'_, impl Runner>, input: &Input, answer: &str) -> Result<Vec<usize>, Trouble> {
    let program = testbed.program;
    let Some(outline) = &program.outline else { return Ok(Vec::new()) };
    let prints = print_statements::all(outline);
    if prints.len() < 2 {
        return Ok(Vec::new());
    }
    let Some(profile) = testbed.profile(input).await? else { return Ok(Vec::new()) };
    let guesses = likely_answers(&prints, &profile.counts, testbed.placement);

    let mut lines = Vec::new();
    for &kept in &guesses {
        // A case's label may have a statement of its own.
        let is_label = |print: PrintStatement| input.problem == Problem::Magnets && print.has_case_label();
        let others: Vec<PrintStatement> =
            prints.iter().copied().filter(|&print| print != kept && !is_label(print)).collect();
        if prints_only(testbed.runner, &print_statements::silenced(&program.code, outline, &others), input, answer)
            .await?
        {
            let sure_to_have_run = others.iter().filter(|print| print.runs_with_its_line());
            lines =
                sure_to_have_run.map(|print| print.line()).filter(|line| profile.counts.contains_key(line)).collect();
            lines.dedup();
            break;
        }
    }
    if !guesses.is_empty() {
        testbed.runner.compile(&program.code).await?;
    }
    Ok(lines)
}

/// The answer is most likely a value with no words around it, printed seldom, and at the end where it was found.
fn likely_answers<'a>(
    prints: &[PrintStatement<'a>],
    counts: &BTreeMap<usize, u64>,
    placement: Placement,
) -> Vec<PrintStatement<'a>> {
    let mut guesses: Vec<PrintStatement> =
        prints.iter().copied().filter(|print| counts.contains_key(&print.line())).collect();
    if placement != Placement::FirstNumber {
        guesses.sort_by_key(|print| Reverse(print.line()));
    }
    guesses.sort_by_key(|print| (print.has_words() && !print.has_case_label(), counts.get(&print.line()).copied()));
    guesses.truncate(MOST_GUESSES);
    guesses
}

async fn prints_only(runner: &mut impl Runner, code: &str, input: &Input, answer: &str) -> Result<bool, Trouble> {
    if runner.compile(code).await?.halt.is_some() {
        return Ok(false);
    }
    let ending = runner.run_briefly(&input.to_string(), output_limit(input)).await?;
    Ok(ending.halt.is_none() && has_same_words(&ending.printed, answer))
}
