//! The page's starters read their problem's input in every language.

#[path = "../../../app/src/starters/mod.rs"]
#[allow(dead_code, reason = "the page uses the rest")]
mod page;

use dolligi_core::code::Language;
use dolligi_core::{Input, Problem, Size};

#[test]
#[ignore = "long"]
fn each_starter_reads_its_input_and_prints_zero_for_each_case() {
    for language in Language::ALL {
        for problem in [Problem::Gears, Problem::GearsMany, Problem::Magnets, Problem::Disks] {
            let input = Input::generate(problem, Size::Tiny, 1);
            let trial = dolligi_programs::try_once(page::starter(language, problem), language, input.clone()).unwrap();
            let answers: Vec<_> = trial.ending.printed.lines().filter_map(|line| line.split(' ').next_back()).collect();
            assert_eq!(answers, vec!["0"; input.cases().len()], "{language:?}, {problem:?}: {:?}", trial.ending);
        }
    }
}
