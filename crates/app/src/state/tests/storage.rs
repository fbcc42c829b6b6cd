//! What outlasts a visit, from this release and the earlier ones.

use std::collections::BTreeMap;

use dolligi_core::Order;

use super::*;
use crate::i18n::Lang;
use crate::library::{Address, backup};
use crate::state::saved::{MOST_PRINTS, Store};
use crate::state::{Settings, StoreEvent, Theme};

fn with_local_storage(fixture: &str, quota: usize) -> Browser {
    let mut browser = Browser::with_quota(quota);
    for (key, json) in serde_json::from_str::<BTreeMap<String, String>>(fixture).unwrap() {
        let parts: Vec<&str> = key.split(':').collect();
        assert!(browser.local.set(parts[1].parse().unwrap(), parts[3], &json));
    }
    browser
}

#[test]
fn storage_of_versions_1_and_2_opens_whole_even_without_room_to_migrate() {
    let version_1 = include_str!("../../../../../web/tests/fixtures/storage-1.json");
    let version_2 = include_str!("../../../../../web/tests/fixtures/storage-2.json");
    for (fixture, quota, is_moved) in [(version_1, 100_000, true), (version_1, 400, false), (version_2, 100_000, true)]
    {
        let mut browser = with_local_storage(fixture, quota);
        for _ in 0..2 {
            let state = browser.open().state;
            assert_eq!((drafts(&state), state.problem()), (vec![DISKS.to_owned(), GEARS.to_owned()], Problem::Darts));
            let work = [state.output_text(), state.prints_text(), state.program().code];
            assert_eq!(work, ["10", "[[2, 2], [3, 2]]", "print(10)"].map(Rc::from));
            let settings = Settings {
                lang: Lang::Korean,
                theme: Some(Theme::Dark),
                speed: 200,
                repeat: true,
                unrolled: true,
                order: Order::BreadthFirst,
                ..state.settings()
            };
            assert_eq!(state.settings(), settings);
            assert_eq!(solutions(&state), ["print(10)"]);
            assert_eq!(browser.local.names(1).is_empty(), is_moved);
        }
    }
}

#[test]
fn code_that_version_2_had_displaced_becomes_a_solution_too() {
    let mut browser = Browser::new();
    browser.local.set(2, "code.gears", r#"{"at":1,"text":"int main() {}","language":"cpp"}"#);
    browser.local.set(2, "earlier-code.gears", r#"{"at":2,"text":"print(1)"}"#);
    let state = browser.open().state;
    assert_eq!(solutions(&state), ["int main() {}", "print(1)"]);
    assert_eq!(state.program().language.id(), "cpp");
    assert!(browser.local.names(2).is_empty());
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let file = include_str!("../../../../../web/tests/fixtures/backup-1.json");
    let mut state = after([Action::RestoreBackup(Rc::new(backup::read(file).unwrap()))]);
    let solution = state.library.solutions().next().unwrap();
    state.apply(Action::OpenSolution(solution.cover.id.clone()));
    assert_eq!((solution.cover.name.as_deref(), &*state.program().code), (Some("원판.py"), "print(10)"));
    let attempt = state.last_judged().unwrap();
    assert_eq!((&*attempt.code, attempt.summary.clone().unwrap().lines), ("print(9)", vec![1]));
}

#[test]
fn a_reload_returns_to_the_view_the_solution_and_the_input() {
    let mut browser = Browser::new();
    let mut tab = browser.open();
    browser.act(&mut tab, [typed(GEARS), open_code(), pasted(GEARS_CODE)]);
    let mut other = browser.open();
    browser.act(&mut other, [Action::NewSolution, pasted(&DISKS_CODE.repeat(2)), typed(DISKS)]);
    let state = browser.reload(&tab).state;
    assert_eq!((state.view, &*state.program().code, &*state.document.text), (tab.state.view, GEARS_CODE, GEARS));
}

#[test]
fn two_hundred_solutions_keep_fifty_attempts_each() {
    let mut state = after([]);
    for solution in 0..200 {
        state.apply(Action::NewSolution);
        for attempt in 0..50 {
            state.apply(written(&format!("print({solution} + {attempt:03})")));
            state.apply(Action::Run);
        }
        state.apply(Action::Stop);
        state.library.take_changes();
    }
    let counts: Vec<usize> = state.library.solutions().map(|one| state.library.versions(&one.cover.id).len()).collect();
    assert_eq!(counts, [50; 200]);
}

#[test]
fn a_write_that_fails_is_said_until_one_of_the_same_item_works() {
    let mut state = after([pasted(GEARS_CODE)]);
    let addresses = vec![Address::Solution(state.desk.id.clone())];
    for is_kept in [false, true] {
        state.apply(Action::Store(StoreEvent::Written { addresses: addresses.clone(), is_kept }));
        assert_eq!((state.is_saved(), state.library.unsaved_changes().is_empty()), (is_kept, is_kept));
    }
}

#[test]
fn old_prints_are_not_evicted_untold() {
    let mut state = after([]);
    for number in 1..=MOST_PRINTS + 1 {
        assert!(!state.saved.has_evicted);
        state.apply(Action::ReplaceInput(format!("2 2 1\n1 2\n3 {number}\n2 0 1\n").into()));
        state.apply(Action::TypePrints("1 2".into()));
    }
    assert!(state.saved.has_evicted);
}
