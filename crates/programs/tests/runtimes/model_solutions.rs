//! The model solutions are right, are told apart by language, and have nothing that a judge would reject.

use std::error::Error;

use dolligi_core::code::{self, Language};
use dolligi_core::judge::{cases, compare_speed, model_solution};
use dolligi_core::runner::{Runner, output_limit};
use dolligi_core::{Input, Problem, Size};
use dolligi_programs::runner;
use futures::executor::block_on;

/// The edge cases come first, and show every known wrong rule.
const SMALL_CASES: usize = 60;

async fn check(language: Language, problem: Problem) -> Result<(), Box<dyn Error>> {
    let code = model_solution(language, problem);
    assert_eq!(code::detect(&code).language(), Some(language));
    let mut runner = runner(language);
    let compiled = runner.compile(&code).await?;
    assert_eq!((compiled.halt, compiled.blockers), (None, Vec::new()), "{problem:?}: {}", compiled.message);
    for input in cases::all(problem).take(SMALL_CASES).chain([Input::generate(problem, Size::Largest, 0)]) {
        let ending = runner.run(&input.to_string(), output_limit(&input)).await?;
        assert_eq!(ending.printed.trim(), problem.print_answers(&input.answers()), "{language:?} on\n{input}");
        assert_eq!((ending.halt, ending.overrun, ending.blockers), (None, None, Vec::new()));
    }
    Ok(())
}

#[test]
#[ignore = "long"]
fn every_model_solution_is_right() -> Result<(), Box<dyn Error>> {
    for language in Language::ALL {
        for problem in Problem::ALL {
            block_on(check(language, problem))?;
        }
    }
    Ok(())
}

#[test]
fn only_a_program_that_finishes_is_timed() -> Result<(), Box<dyn Error>> {
    let language = Language::JavaScript;
    let compare = |code: &str| block_on(compare_speed(&mut runner(language), code, language, Problem::Disks));
    assert!(compare(&model_solution(language, Problem::Disks))?.is_some());
    assert_eq!(compare("null.x")?, None);
    Ok(())
}
