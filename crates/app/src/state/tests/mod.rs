//! The reducer's tests, and what they share with those of the model.

mod browser;
mod inputs;
mod judging;
mod solutions;
mod storage;
mod two_tabs;

use std::rc::Rc;

pub use browser::Browser;
use dolligi_core::judge::{Counterexample, Report, Verdict};
use dolligi_core::runner::Ending;
use dolligi_core::{Problem, paste};

use super::judging::Finished;
use super::{Action, Entering, Material, State, View};

pub const GEARS: &str = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
pub const DISKS: &str = "2 2 1\n1 2\n3 4\n2 0 1\n";
pub const GEARS_CODE: &str = include_str!("../../../../../web/tests/solutions/gears.py");
pub const DISKS_CODE: &str = include_str!("../../../../../web/tests/solutions/disks.py");

pub fn after(actions: impl IntoIterator<Item = Action>) -> State {
    let mut browser = Browser::new();
    let mut tab = browser.open();
    browser.act(&mut tab, actions);
    tab.state
}

pub fn typed(input: &str) -> Action {
    Action::TypeInput(input.into())
}

pub fn written(code: &str) -> Action {
    Action::WriteCode(code.into(), Entering::Typed)
}

pub fn pasted(code: &str) -> Action {
    Action::WriteCode(code.into(), Entering::Pasted)
}

pub fn open_code() -> Action {
    Action::Open(View::Debug(Material::Code))
}

/// A wrong answer on the counterexample, or a pass without one.
pub fn report(problem: Problem, counterexample: Option<&str>) -> Report {
    let counterexample = counterexample.map(|text| Counterexample {
        input: Rc::new(paste::read(text, Some(problem)).unwrap().inputs.remove(0).input),
        expected: "1".into(),
        got: "2".into(),
        wrong_number: Some(2),
        ending: Ending::default(),
    });
    Report {
        code: Default::default(),
        problem,
        verdict: if counterexample.is_some() { Verdict::WrongAnswer } else { Verdict::Passed },
        passed: 0,
        is_logic_right: counterexample.is_none(),
        counterexample: counterexample.map(Rc::new),
        exhibits: Vec::new(),
        slowest: None,
        earlier: None,
        findings: Vec::new(),
    }
}

/// The end of the assignment in hand.
pub fn finish(state: &State, report: Report) -> Action {
    Action::Finish(state.judging.in_hand().unwrap().ticket.clone(), Finished::Run(Ok(Rc::new(report))))
}

pub fn judged(code: &str, report: Report) -> State {
    let mut state = after([open_code(), pasted(code), Action::Run]);
    state.apply(finish(&state, report));
    state
}

/// The text of each, last used first.
fn drafts(state: &State) -> Vec<String> {
    state.library.drafts().map(|draft| draft.text.to_string()).collect()
}

/// The code of each, last used first.
fn solutions(state: &State) -> Vec<String> {
    state.library.solutions().map(|solution| solution.code.to_string()).collect()
}
