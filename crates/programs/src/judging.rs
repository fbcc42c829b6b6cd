//! Judges a program under Node, as Run and Try do in the page.

use std::rc::Rc;

use dolligi_core::code::Language;
use dolligi_core::judge::{self, Report, Submission, Trial};
use dolligi_core::runner::Trouble;
use dolligi_core::{Input, Problem};
use futures::executor::block_on;

use crate::node::runner;

/// A first attempt at a problem that the user has chosen.
pub fn submission(code: &str, language: Language, problem: Problem) -> Submission<'_> {
    Submission { code, language, problem, is_problem_chosen: true, on_stage: None, earlier: None }
}

pub fn judge(submission: Submission) -> Result<Report, Trouble> {
    block_on(judge::judge(&mut runner(submission.language), submission, &|_| {}))
}

pub fn try_once(code: &str, language: Language, input: Input) -> Result<Trial, Trouble> {
    block_on(judge::try_once(&mut runner(language), code, language, &Rc::new(input), &|_| {}))
}
