//! The input on stage, and the drafts.

use dolligi_core::link::LinkText;
use dolligi_core::{Edit, Moment, Order, Problem, Suspect};

use super::*;
use crate::examples::Example;
use crate::library::Address;
use crate::remark::Remark;
use crate::state::{Document, Setting, Shelving};

#[test]
fn an_override_ends_only_when_another_problem_fits_instead() {
    let darts = || [typed(DISKS), Action::Choose(Some(Problem::Darts))].into_iter();
    for (text, chosen) in [
        ("2 2 0 1 2 3 4", Some(Problem::Darts)),
        ("2 2", Some(Problem::Darts)),
        ("", Some(Problem::Darts)),
        (GEARS, None),
    ] {
        assert_eq!(after(darts().chain([typed(text)])).document.chosen, chosen, "{text}");
    }
}

#[test]
fn an_examples_choice_ends_with_it_and_the_users_does_not() {
    let example = Example::of(Problem::Darts);
    let visit = || Action::Visit(Document::example(example));
    assert_eq!(after([visit(), typed(DISKS)]).problem(), Problem::Disks);
    assert_eq!(after([visit(), typed(&example.text.replace('6', "7"))]).problem(), Problem::Darts);
    assert_eq!(after([Action::Choose(Some(Problem::Darts)), typed(DISKS)]).problem(), Problem::Darts);
}

#[test]
fn the_problem_stays_while_its_text_is_broken() {
    assert_eq!(after([typed(DISKS), typed("2 2 1\n1 2")]).problem(), Problem::Disks);
}

#[test]
fn editing_and_undo_change_one_draft_and_spare_the_others() {
    let mut state = after([typed(GEARS), typed(DISKS)]);
    for edit in [Edit::AddRow, Edit::RemoveRow(2)].into_iter().cycle().take(35) {
        state.apply(Action::Edit(edit));
    }
    for _ in 0..35 {
        assert_eq!(drafts(&state), [&*state.document.text, GEARS]);
        state.apply(Action::Undo);
    }
    assert_eq!(drafts(&state), [DISKS, GEARS]);
}

#[test]
fn an_input_that_is_erased_to_type_another_is_kept_whole() {
    let typing = |text: &'static str| (1..=text.len()).map(move |length| typed(&text[..length]));
    let erasing = (0..GEARS.len()).rev().map(|length| typed(&GEARS[..length]));
    let by_backspace = after([typed("")].into_iter().chain(typing(GEARS)).chain(erasing).chain(typing(DISKS)));
    assert_eq!(drafts(&by_backspace), [DISKS, GEARS]);
    for first_key in ["", "2"] {
        let over_selection = after([typed(GEARS), typed(first_key)].into_iter().chain(typing(DISKS)));
        assert_eq!(drafts(&over_selection), [DISKS, GEARS]);
    }
}

#[test]
fn only_the_users_choice_of_variant_is_saved_with_a_draft() {
    let edit = || Action::Edit(Edit::AddRow);
    let saved_choice = |state: State| state.library.drafts().next().unwrap().problem;
    assert_eq!(saved_choice(after([Action::Visit(Document::example(Example::of(Problem::Darts))), edit()])), None);
    assert_eq!(saved_choice(after([typed(DISKS), Action::Choose(Some(Problem::Darts)), edit()])), Some(Problem::Darts));

    let mut state = after([typed(DISKS), open_code(), pasted(DISKS_CODE), Action::Run]);
    state.apply(finish(&state, report(Problem::Darts, None)));
    assert_eq!(state.problem(), Problem::Darts);
    state.apply(edit());
    assert_eq!(saved_choice(state), None);
}

#[test]
fn a_deleted_draft_stays_deleted_through_undo_until_it_is_restored() {
    let mut state = after([typed(GEARS), typed(DISKS)]);
    let address = Address::Draft(state.document.draft.clone());
    state.apply(Action::Shelve(address.clone(), Shelving::Delete));
    state.apply(Action::Undo);
    state.apply(Action::Redo);
    assert_eq!(drafts(&state), [GEARS]);
    state.apply(Action::Shelve(address, Shelving::Restore));
    assert_eq!(drafts(&state), [GEARS, DISKS]);
}

#[test]
fn a_link_becomes_a_draft_at_the_first_edit() {
    let mut state = after([typed(GEARS), Action::OpenLink("#input=2%202%200%201%202%203%204".into())]);
    assert_eq!(drafts(&state), [GEARS]);
    state.apply(Action::Edit(Edit::AddRow));
    assert_eq!(drafts(&state), [&*state.document.text, GEARS]);
}

#[test]
fn removing_a_gear_says_what_else_changed_and_adding_one_returns() {
    let mut state = after([typed(GEARS), Action::Edit(Edit::RemoveRow(0))]);
    assert_eq!(state.remarks, [Remark::BecameGearsMany, Remark::DroppedCommands(1)]);
    state.apply(Action::Undo);
    assert_eq!((&*state.document.text, state.problem()), (GEARS, Problem::Gears));
    state.apply(Action::Redo);
    state.apply(Action::Edit(Edit::AddRow));
    assert_eq!(state.problem(), Problem::Gears);
    let five = after([typed(&format!("5\n00000000\n{GEARS}")), Action::Edit(Edit::RemoveRow(4))]);
    assert_eq!(five.problem(), Problem::GearsMany);
}

#[test]
fn a_link_restores_the_moment_and_the_comparison_and_spares_the_settings() {
    let suspect = Suspect::parse(Problem::Darts, "equal-to-average-moves.2");
    let moment = Moment { step: 0, phase: 2 };
    let ours = after([
        typed(&DISKS.repeat(2)),
        Action::Choose(Some(Problem::Darts)),
        Action::PickCase(1),
        Action::Compare(suspect),
        Action::seek(moment),
    ]);
    let link = Action::OpenLink(ours.link().fragment(&LinkText::new(&ours.document.text)));
    let theirs = after([Action::Configure(Setting::BreadthFirst(true)), link]);
    assert_eq!((theirs.problem(), theirs.case(), theirs.playback.moment), (Problem::Darts, 1, moment));
    assert!(suspect.is_some() && theirs.compared == suspect);
    assert_eq!([theirs.settings().order, theirs.usual_settings().order], [Order::Scan, Order::BreadthFirst]);
}
