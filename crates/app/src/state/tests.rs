use std::collections::BTreeMap;

use dolligi_core::link::LinkText;
use dolligi_core::{Edit, Moment, Order, Problem};

use super::saved::{Kind, Store};
use super::*;
use crate::examples::Example;

pub const GEARS: &str = "10101111\n01111101\n11001110\n00000010\n2\n3 -1\n1 1\n";
pub const DISKS: &str = "2 2 1\n1 2\n3 4\n2 0 1\n";

/// Local storage, with a quota and a log of the names that changed.
pub struct Memory {
    entries: BTreeMap<(u32, String), String>,
    quota: usize,
    pub changed: Vec<String>,
}

impl Memory {
    pub fn new(quota: usize) -> Self {
        Self { entries: BTreeMap::new(), quota, changed: Vec::new() }
    }
}

impl Store for Memory {
    fn names(&self, version: u32) -> Vec<String> {
        self.entries.keys().filter(|(other, _)| *other == version).map(|(_, name)| name.clone()).collect()
    }

    fn get(&self, version: u32, name: &str) -> Option<String> {
        self.entries.get(&(version, name.to_owned())).cloned()
    }

    fn set(&mut self, version: u32, name: &str, json: &str) -> bool {
        let key = (version, name.to_owned());
        let others: usize = self.entries.iter().filter(|(other, _)| **other != key).map(|(_, json)| json.len()).sum();
        let fits = others + json.len() <= self.quota;
        if fits {
            self.entries.insert(key, json.to_owned());
            self.changed.push(name.to_owned());
        }
        fits
    }

    fn remove(&mut self, version: u32, name: &str) {
        self.entries.remove(&(version, name.to_owned()));
        self.changed.push(name.to_owned());
    }
}

pub fn open(store: &mut Memory, fragment: &str) -> State {
    State::new(Saved::load(store), Lang::English, fragment)
}

pub fn typed(text: &str) -> Action {
    Action::TypeInput(text.into())
}

pub fn after(actions: impl IntoIterator<Item = Action>) -> State {
    let mut state = State::new(Saved::default(), Lang::English, "");
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn drafts(state: &State) -> Vec<String> {
    state.drafts().map(|draft| draft.text.to_string()).collect()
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
fn a_run_of_small_edits_leaves_one_draft_beside_the_pasted_text() {
    let state =
        after([typed(DISKS), typed(&format!("{DISKS} ")), Action::Edit(Edit::AddRow), Action::Edit(Edit::AddRow)]);
    assert_eq!(drafts(&state), [&*state.document.text, DISKS]);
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

#[test]
fn code_carries_over_only_while_a_problem_has_none_and_displaced_code_returns() {
    let code = |text: &str| Action::TypeCode(text.into());
    let mut state = after([typed(GEARS), code("gears"), typed(DISKS)]);
    assert_eq!(&*state.program().code, "gears");
    for (action, expected) in [
        (code("disks"), "disks"),
        (typed(GEARS), "gears"),
        (Action::SwitchWithCode(Problem::Disks), "gears"),
        (Action::RestoreEarlierCode, "disks"),
        (code(""), ""),
    ] {
        state.apply(action);
        assert_eq!(&*state.program().code, expected);
    }
}

#[test]
fn code_takes_the_room_of_large_prints() {
    let mut store = Memory::new(100_000);
    let mut state = open(&mut store, "");
    for action in [Action::TypePrints("1".repeat(95_000).into()), Action::TypeCode("x".repeat(9_000).into())] {
        state.apply(action);
        state.saved.flush(&mut store);
    }
    assert!(!state.saved.is_whole());
    assert_eq!(open(&mut store, "").program().code.len(), 9_000);
}

#[test]
fn storage_of_version_1_opens_whole_even_without_room_to_migrate() {
    let fixture: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../../web/tests/fixtures/storage-1.json")).unwrap();
    for (quota, is_migrated) in [(100_000, true), (400, false)] {
        let mut store = Memory::new(quota);
        for (key, json) in &fixture {
            assert!(store.set(1, key.rsplit(':').next().unwrap(), json));
        }
        for _ in 0..2 {
            let state = open(&mut store, "");
            assert_eq!((drafts(&state), state.problem()), (vec![DISKS.to_owned(), GEARS.to_owned()], Problem::Darts));
            let work = [state.output_text(), state.prints_text(), state.program().code];
            assert_eq!(work, ["10", "[[2, 2], [3, 2]]", "print(10)"].map(Rc::from));
            let settings = Settings {
                lang: Lang::Korean,
                theme: Some(Theme::Dark),
                speed: 200,
                repeat: true,
                unrolled: true,
                ..state.settings()
            };
            assert_eq!((state.settings(), state.settings().order), (settings, Order::BreadthFirst));
            assert_eq!(state.saved.all(Kind::EarlierCode).count(), 0);
            assert_eq!(store.names(1).is_empty(), is_migrated);
        }
    }
}
