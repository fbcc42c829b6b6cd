use dolligi_core::link::LinkText;
use dolligi_core::{Edit, Moment, Problem};

use super::*;

const GEARS: &str = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
const DISKS: &str = "2 2 1\n1 2\n3 4\n2 0 1\n";

fn typed(text: &str) -> Action {
    Action::Type(Field::Input, text.into())
}

fn after(actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(Stored::default(), Lang::English, "");
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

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
fn the_problem_stays_while_its_text_is_broken() {
    assert_eq!(after([typed(DISKS), typed("2 2 1\n1 2")]).problem(), Problem::Disks);
}

#[test]
fn a_link_becomes_the_draft_at_the_first_edit_and_the_earlier_one_returns() {
    let mut state = after([typed(GEARS), Action::OpenLink("#input=2%202%200%201%202%203%204".into())]);
    assert_eq!(&*state.stored.drafts.current.as_ref().unwrap().text, GEARS);
    state.apply(Action::Edit(Edit::AddRow));
    assert_eq!(state.stored.drafts.current.as_ref(), Some(&state.document));
    state.apply(Action::RestoreDraft);
    assert_eq!(&*state.document.text, GEARS);
    assert!(state.stored.drafts.earlier.unwrap().text.starts_with("3 2 0"));
}

#[test]
fn removing_a_gear_says_what_else_changed_and_can_be_undone() {
    let mut state = after([typed(GEARS), Action::Edit(Edit::RemoveRow(0))]);
    assert_eq!(state.remarks, [Remark::BecameGearsMany, Remark::DroppedCommands(1)]);
    state.apply(Action::Undo);
    assert_eq!((&*state.document.text, state.problem()), (GEARS, Problem::Gears));
    state.apply(Action::Redo);
    assert_eq!(state.problem(), Problem::GearsMany);
}

#[test]
fn a_link_restores_the_moment_and_the_comparison() {
    let suspect = Suspect::parse(Problem::Darts, "equal-to-average-moves.2");
    let moment = Moment { step: 0, phase: 2 };
    let ours = after([
        typed(&DISKS.repeat(2)),
        Action::Choose(Some(Problem::Darts)),
        Action::PickCase(1),
        Action::Compare(suspect),
        Action::Seek(moment),
    ]);
    let theirs =
        State::new(Stored::default(), Lang::Korean, &ours.link().fragment(&LinkText::new(&ours.document.text)));
    assert_eq!((&theirs.document, theirs.case, theirs.moment), (&ours.document, 1, moment));
    assert!(suspect.is_some() && theirs.compared == suspect);
}
