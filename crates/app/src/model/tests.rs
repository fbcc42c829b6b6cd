//! No result is shown as current for other code, and no output for another input.

use std::collections::HashMap;
use std::rc::Rc;

use dolligi_core::{Input, Output, Problem, Size};

use super::outputs::Evidence;
use super::{Age, PastContent, Results};
use crate::library::CodeFile;
use crate::state::tests::*;
use crate::state::{Action, State};

fn age(state: &State) -> Option<Age> {
    Results::of(state).past.map(|past| past.age)
}

#[test]
fn a_result_is_past_once_the_code_or_the_problem_changes_and_current_again_after_undo() {
    let mut state = judged(GEARS_CODE, report(Problem::Gears, Some(GEARS)));
    assert!(Results::of(&state).run.is_some() && age(&state).is_none());
    for (change, undo, expected) in [
        (written(&format!("\n{GEARS_CODE}")), written(GEARS_CODE), Age::CodeChanged),
        (Action::Choose(Some(Problem::Magnets)), Action::Choose(Some(Problem::Gears)), Age::OtherProblem),
    ] {
        state.apply(change);
        assert!(Results::of(&state).run.is_none());
        assert_eq!(age(&state), Some(expected));
        state.apply(undo);
        assert!(Results::of(&state).run.is_some());
    }
}

#[test]
fn a_result_that_comes_after_an_edit_is_past_at_once() {
    let mut state = after([open_code(), pasted(GEARS_CODE), Action::Run, written(&format!("\n\n{GEARS_CODE}"))]);
    state.apply(finish(&state, report(Problem::Gears, None)));
    let results = Results::of(&state);
    assert!(results.run.is_none());
    assert_eq!(results.past.unwrap().lines.follow(1), Some(3));
}

#[test]
fn stopping_a_try_leaves_the_verdict_and_stopping_a_run_leaves_it_as_past() {
    let mut state = judged(GEARS_CODE, report(Problem::Gears, None));
    state.apply(Action::Try);
    state.apply(Action::Stop);
    assert!(Results::of(&state).run.is_some() && !Results::of(&state).is_stopped);
    state.apply(Action::Run);
    assert!(Results::of(&state).run.is_none() && age(&state).is_none());
    state.apply(Action::Stop);
    assert!(Results::of(&state).is_stopped);
    assert_eq!(age(&state), Some(Age::EarlierRun));
}

#[test]
fn a_file_that_was_judged_as_another_problem_opens_on_its_report() {
    let files = [GEARS_CODE, DISKS_CODE].map(|code| CodeFile::new("a.py", code).unwrap());
    let mut state = after([Action::OpenCodeFiles(files.to_vec())]);
    state.apply(finish(&state, report(Problem::Gears, None)));
    state.apply(finish(&state, report(Problem::Disks, Some(DISKS))));
    state.apply(Action::OpenSolution(state.group_solutions()[1].cover.id.clone()));
    assert!(Results::of(&state).run.is_some());
    assert_eq!(&*state.document.text, DISKS);
}

#[test]
fn an_attempt_that_is_opened_again_shows_its_own_result() {
    let mut state = judged(GEARS_CODE, report(Problem::Gears, Some(GEARS)));
    state.apply(written(&format!("{GEARS_CODE}# mended")));
    state.apply(Action::Run);
    state.apply(finish(&state, report(Problem::Gears, None)));
    state.apply(Action::OpenVersion(state.versions()[1].clone()));
    let past = Results::of(&state).past.unwrap();
    assert!(matches!(past.content, PastContent::Summary(summary) if !summary.standing.has_passed()));
    assert_eq!(past.age, Age::EarlierRun);
}

#[test]
fn a_reload_leaves_the_summary_of_the_last_result() {
    let mut browser = Browser::new();
    let mut tab = browser.open();
    browser.act(&mut tab, [open_code(), pasted(GEARS_CODE), Action::Run]);
    let finished = finish(&tab.state, report(Problem::Gears, Some(GEARS)));
    browser.act(&mut tab, [finished]);
    let past = Results::of(&browser.reload(&tab).state).past.unwrap();
    let PastContent::Summary(summary) = past.content else { panic!("a report outlasted the visit") };
    assert_eq!((past.age, summary.counterexample.as_deref()), (Age::EarlierRun, Some(GEARS)));
}

#[test]
fn an_output_is_only_ever_judged_against_its_own_input() {
    let mut dice = fastrand::Rng::with_seed(1);
    let mut browser = Browser::new();
    let mut tabs = [browser.open(), browser.open()];
    let mut outputs = HashMap::new();
    for mark in 0..300 {
        let tab = &mut tabs[dice.usize(..2)];
        browser.tell(tab);
        let input = Input::generate(Problem::Disks, Size::Tiny, dice.u64(..20));
        browser.act(tab, [Action::ReplaceInput(input.to_string().into())]);
        let evidence = Evidence::gather(&tab.state);
        let seen: Vec<_> = evidence.observations.iter().map(|seen| seen.output.clone()).collect();
        assert_eq!(seen, Vec::from_iter(outputs.get(&input.to_string()).cloned()));
        if dice.bool() {
            browser.act(tab, [Action::TypeOutput(mark.to_string().into())]);
            outputs.insert(input.to_string(), Output::Answers(vec![mark]));
        }
    }
}

#[test]
fn a_right_answer_sets_earlier_wrong_ones_aside_until_they_are_asked_for() {
    let guided = Rc::new(Input::generate(Problem::Disks, Size::Tiny, 1));
    let mut state =
        after([typed(DISKS), Action::TypeSeriesOutput(guided, "99999".into()), Action::TypeOutput("10".into())]);
    let seen =
        |state: &State| (Evidence::gather(state).observations.len(), Evidence::gather(state).is_series_set_aside);
    assert_eq!(seen(&state), (1, true));
    state.apply(Action::ResumeSeries);
    assert_eq!(seen(&state), (2, false));
}
