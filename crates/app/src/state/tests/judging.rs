//! Results that come on time, late or never.

use dolligi_core::runner::{LoadError, Trouble};

use super::*;
use crate::library::{CodeFile, Occasion};
use crate::state::judging::Purpose;

fn verdicts(state: &State) -> Vec<Option<Verdict>> {
    let versions = state.versions();
    let attempts = versions.iter().filter(|version| version.occasion == Occasion::Run);
    attempts.map(|attempt| attempt.summary.as_ref().map(|summary| summary.standing.verdict)).collect()
}

#[test]
fn a_result_after_stop_or_after_another_run_counts_for_nothing() {
    for interruption in [vec![Action::Stop], vec![Action::Stop, Action::Run], vec![Action::Run]] {
        let mut state = after([open_code(), pasted(GEARS_CODE), Action::Run]);
        let late = finish(&state, report(Problem::Gears, Some(GEARS)));
        let is_running = matches!(interruption.last(), Some(Action::Run));
        for action in interruption.into_iter().chain([late]) {
            state.apply(action);
        }
        assert_eq!(verdicts(&state), [None]);
        assert_eq!(state.judging.in_hand().is_some(), is_running);
    }
}

#[test]
fn a_run_that_never_ends_or_has_trouble_still_leaves_its_attempt() {
    let mut state =
        after([open_code(), pasted(GEARS_CODE), Action::Run, written(&format!("{GEARS_CODE}#")), Action::Run]);
    let ticket = state.judging.in_hand().unwrap().ticket.clone();
    state.apply(Action::Finish(ticket, Finished::Run(Err(Trouble::Load(LoadError::Stalled)))));
    assert_eq!(verdicts(&state), [None, None]);
    assert!(state.judging.in_hand().is_none());
}

#[test]
fn a_late_verdict_for_another_problem_changes_neither_the_problem_nor_any_code() {
    let saved = format!("{DISKS_CODE}# saved\n");
    let edited = format!("{DISKS_CODE}# typed meanwhile\n");
    let mut state = after([typed(DISKS), pasted(&saved), Action::NewSolution, typed(GEARS), open_code()]);
    for action in [pasted(DISKS_CODE), Action::Run, written(&edited)] {
        state.apply(action);
    }
    state.apply(finish(&state, report(Problem::Disks, Some(DISKS))));
    assert_eq!((state.problem(), &*state.program().code), (Problem::Gears, &*edited));
    assert_eq!(solutions(&state), [edited, saved]);
}

#[test]
fn a_counterexample_goes_on_stage_only_if_the_input_was_left_alone() {
    let mut state = after([typed("2 2 1\n5 6\n7 8\n2 0 1\n"), open_code(), pasted(DISKS_CODE), Action::Run]);
    let mut typing = state.clone();
    typing.apply(typed("2 2 1\n5 6\n7 8\n2 0 1\nwor"));
    for state in [&mut state, &mut typing] {
        state.apply(finish(state, report(Problem::Disks, Some(DISKS))));
    }
    assert_eq!(&*state.document.text, DISKS);
    assert!(typing.document.text.ends_with("wor"));
}

#[test]
fn a_verdict_goes_to_its_own_solution_when_another_has_been_opened() {
    let mut state = after([open_code(), pasted(GEARS_CODE), Action::Run]);
    let first = state.desk.id.clone();
    state.apply(pasted(DISKS_CODE));
    state.apply(finish(&state, report(Problem::Gears, None)));
    assert_eq!(state.open_solution().unwrap().standing, None);
    assert!(state.library.solution(&first).unwrap().standing.unwrap().has_passed());
}

#[test]
fn the_next_run_is_given_the_last_counterexample_until_one_passes() {
    let last_counterexample = |state: &State| match &state.judging.in_hand().unwrap().purpose {
        Purpose::Run(details) => details.last_counterexample.as_ref().map(|input| input.to_string()),
        Purpose::Try(_) => None,
    };
    let mut state = judged(GEARS_CODE, report(Problem::Gears, Some(GEARS)));
    let compile_error = Report { verdict: Verdict::CompileError, ..report(Problem::Gears, None) };
    for (edit, expected, result) in [
        ("(", Some(GEARS), compile_error),
        ("#", Some(GEARS), report(Problem::Gears, None)),
        ("##", None, report(Problem::Gears, None)),
    ] {
        state.apply(written(&format!("{GEARS_CODE}{edit}")));
        state.apply(Action::Run);
        assert_eq!(last_counterexample(&state).as_deref(), expected);
        state.apply(finish(&state, result));
    }
}

#[test]
fn files_are_judged_in_turn_and_each_is_filed_under_the_problem_that_it_solves() {
    let file = |name, code| CodeFile::new(name, code).unwrap();
    let mut state = after([Action::OpenCodeFiles(vec![file("a.py", GEARS_CODE), file("b.py", DISKS_CODE)])]);
    for problem in [Problem::Gears, Problem::Disks] {
        state.apply(finish(&state, report(problem, None)));
    }
    let filed: Vec<_> = state.library.solutions().map(|one| (one.cover.name.clone().unwrap(), one.problem)).collect();
    assert_eq!(filed, [("b.py".to_owned(), Problem::Disks), ("a.py".to_owned(), Problem::Gears)]);
    assert_eq!((&*state.program().code, state.problem()), (GEARS_CODE, Problem::Gears));
}
