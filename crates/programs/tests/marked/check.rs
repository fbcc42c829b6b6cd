//! Judges one marked program, and holds its report against its marks.

use std::env;
use std::rc::Rc;
use std::time::Instant;

use dolligi_core::code::Language;
use dolligi_core::judge::{Submission, judge, try_once};
use dolligi_core::runner::{Runner, Trouble};
use dolligi_programs::facts::{self, ReportFact};
use dolligi_programs::marks::MarkedProgram;
use dolligi_programs::{hasty_runner, runner, submission};
use futures::executor::block_on;
use libtest_mimic::Failed;

/// What was said of a program.
struct Said {
    facts: Vec<ReportFact>,
    debug: String,
}

pub fn check(language: Language, program: &MarkedProgram) -> Result<(), Failed> {
    let start = Instant::now();
    let said = if program.is_hasty {
        block_on(said_of(program, language, &mut hasty_runner(language)))?
    } else {
        block_on(said_of(program, language, &mut runner(language)))?
    };
    let facts = said.facts.iter().map(ReportFact::to_string).collect::<Vec<_>>().join("; ");
    if env::var_os("SHOW").is_some() {
        println!("{:.1} s: {facts}", start.elapsed().as_secs_f64());
    }
    let complaints = program.complaints(&said.facts, &said.debug);
    if complaints.is_empty() {
        return Ok(());
    }
    Err(format!("{}\nThe report says: {facts}", complaints.join("\n")).into())
}

async fn said_of(program: &MarkedProgram, language: Language, runner: &mut impl Runner) -> Result<Said, Trouble> {
    if let Some(input) = &program.tried_on {
        let trial = try_once(runner, &program.code, language, &Rc::new(input.clone()), &|_| {}).await?;
        return Ok(Said { facts: facts::of_trial(&trial), debug: format!("{trial:?}") });
    }
    let usual = submission(&program.code, language, program.problem);
    let report = judge(runner, Submission { is_problem_chosen: program.is_problem_chosen, ..usual }, &|_| {}).await?;
    Ok(Said { facts: facts::of_report(&report), debug: format!("{report:?}") })
}
