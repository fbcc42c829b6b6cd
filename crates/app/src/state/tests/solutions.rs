//! Solutions as documents.

use dolligi_core::link::{Link, LinkText};

use super::*;
use crate::i18n::{Lang, library};
use crate::library::Address;
use crate::library::backup::{self, BackupError, Restored};
use crate::state::{News, Shelving};

fn versions(state: &State) -> Vec<String> {
    state.versions().iter().map(|version| version.code.to_string()).collect()
}

fn names(state: &State) -> Vec<String> {
    state.library.solutions().map(|solution| library::solution_name(Lang::English, &solution)).collect()
}

#[test]
fn another_program_pasted_over_a_solution_keeps_both_and_undo_returns_to_the_first() {
    for clearing in [None, Some(written(""))] {
        let mut state = judged(GEARS_CODE, report(Problem::Gears, None));
        let first = state.desk.id.clone();
        for action in clearing.into_iter().chain([pasted(DISKS_CODE), Action::Run]) {
            state.apply(action);
        }
        state.apply(finish(&state, report(Problem::Disks, None)));
        assert_eq!(solutions(&state), [DISKS_CODE, GEARS_CODE]);
        assert_eq!(names(&state), ["Disks solution 1", "Gears solution 1"]);
        state.apply(Action::WriteCode(GEARS_CODE.into(), Entering::Recalled));
        assert_eq!((state.desk.id.clone(), solutions(&state).len()), (first, 2));
    }
}

#[test]
fn an_input_pasted_over_the_code_goes_on_stage_and_leaves_the_code() {
    let input = "2 2 1\n1 2\n3 4\n2 0 1\n";
    let state = after([pasted(GEARS_CODE), pasted(input)]);
    assert_eq!((&*state.document.text, &*state.program().code), (input, GEARS_CODE));
    assert_eq!(solutions(&state), [GEARS_CODE]);
    assert_eq!(state.news, [News::MovedToInput]);
}

#[test]
fn blanks_pasted_over_the_code_are_no_input() {
    let input = after([]).document.text;
    let state = after([pasted(GEARS_CODE), pasted(" \n")]);
    assert_eq!((state.document.text, state.news), (input, Vec::new()));
}

#[test]
fn a_revision_pasted_over_a_solution_is_a_version_of_it() {
    let revision = format!("import sys\n{GEARS_CODE}");
    let state = after([pasted(GEARS_CODE), pasted(&revision)]);
    assert_eq!((solutions(&state), versions(&state)), (vec![revision], vec![GEARS_CODE.to_owned()]));
}

#[test]
fn code_that_was_deleted_or_typed_over_can_be_opened_again() {
    for keys in ["", "x"] {
        let mut state = after([pasted(GEARS_CODE), written(keys), written("x ="), Action::Rest]);
        assert_eq!(versions(&state), ["x =", GEARS_CODE]);
        state.apply(Action::OpenVersion(state.versions()[1].clone()));
        assert_eq!(&*state.program().code, GEARS_CODE);
        assert!(versions(&state).contains(&"x =".to_owned()));
    }
}

#[test]
fn a_choice_of_problem_opens_its_latest_solution_and_editing_a_borrowed_one_makes_a_copy() {
    let mut state = judged(GEARS_CODE, report(Problem::Gears, None));
    let adapted = format!("{GEARS_CODE}# for many gears\n");
    for action in [Action::Choose(Some(Problem::GearsMany)), written(&adapted), Action::Choose(Some(Problem::Gears))] {
        state.apply(action);
    }
    assert_eq!(&*state.program().code, GEARS_CODE);
    state.apply(Action::Choose(Some(Problem::GearsMany)));
    assert_eq!(*state.program().code, *adapted);
}

#[test]
fn cleaning_a_paste_is_told_and_can_be_undone() {
    let fenced = format!("```python\n{GEARS_CODE}```\n");
    let mut state = after([pasted(&fenced)]);
    assert!(matches!(state.news[..], [News::Cleaned { .. }]) && !state.program().code.contains("```"));
    state.apply(Action::UndoCleaning);
    assert_eq!(*state.program().code, *fenced);
}

#[test]
fn code_in_a_link_is_neither_run_nor_kept_until_asked_and_outlasts_a_reload() {
    let mut link = Link::default();
    link.problem = Some(Problem::Gears);
    link.code = Some(format!("{GEARS_CODE}# theirs"));
    let mut browser = Browser::new();
    let mut tab = browser.open();
    browser.act(&mut tab, [pasted(GEARS_CODE), Action::OpenLink(link.fragment(&LinkText::new(GEARS))), Action::Rest]);
    let mut state = browser.reload(&tab).state;
    assert!(state.program().code.ends_with("# theirs") && tab.state.judging.in_hand().is_none());
    assert_eq!((solutions(&state), state.link().code), (vec![GEARS_CODE.to_owned()], None));
    state.apply(Action::Run);
    assert_eq!(solutions(&state), [link.code.unwrap(), GEARS_CODE.to_owned()]);
}

#[test]
fn namesakes_are_numbered_and_deleting_can_be_undone() {
    let mut state = after([pasted(GEARS_CODE)]);
    for code in [None, Some(DISKS_CODE)] {
        code.into_iter().for_each(|code| state.apply(pasted(code)));
        state.apply(Action::Shelve(Address::Solution(state.desk.id.clone()), Shelving::Rename(" mine ".into())));
    }
    assert_eq!(names(&state), ["mine (2)", "mine"]);
    let address = Address::Solution(state.desk.id.clone());
    state.apply(Action::Shelve(address.clone(), Shelving::Delete));
    assert_eq!((&*state.program().code, names(&state).len()), ("", 1));
    state.apply(Action::Shelve(address, Shelving::Restore));
    assert_eq!((&*state.program().code, names(&state).len()), (DISKS_CODE, 2));
}

#[test]
fn a_backup_comes_back_with_its_attempts_and_never_overwrites() {
    let mut state = judged(GEARS_CODE, report(Problem::Gears, Some(GEARS)));
    let file = backup::write(&state.library);
    let restore = || Action::RestoreBackup(Rc::new(backup::read(&file).unwrap()));

    let elsewhere = after([restore(), restore(), Action::OpenSolution(state.desk.id.clone())]);
    assert_eq!(
        (elsewhere.open_solution(), elsewhere.versions()),
        (elsewhere.library.solutions().next(), state.versions())
    );
    assert_eq!(solutions(&elsewhere), [GEARS_CODE]);

    let edited = format!("{GEARS_CODE}# later\n");
    for action in [written(&edited), restore(), restore()] {
        state.apply(action);
    }
    assert_eq!(solutions(&state), [&*edited, GEARS_CODE]);
    assert_eq!(state.news, [News::Restored(Restored { added: 0, already_here: 1 })]);
}

#[test]
fn a_damaged_backup_is_refused_with_its_place() {
    let file = backup::write(&after([pasted(GEARS_CODE)]).library);
    let error = |text: &str| backup::read(text).unwrap_err();
    let first_lines: Vec<&str> = file.lines().take(6).collect();
    assert_eq!(error(&first_lines.join("\n")), BackupError::CutShort { line: 6 });
    assert!(matches!(error(&file.replace("\"gears\"", "\"cogs\"")), BackupError::Damaged { line: 6.., .. }));
    assert_eq!(error(&file.replace("\"version\": 1", "\"version\": 2")), BackupError::Newer);
    assert_eq!(error(GEARS_CODE), BackupError::Foreign);
}
