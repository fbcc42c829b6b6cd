//! Two tabs on one storage, where word of the other's writes may come late.

use dolligi_core::{Edit, Input, Size};

use super::*;
use crate::examples::EXAMPLES;
use crate::library::Library;
use crate::state::{Document, News};

#[test]
fn editing_one_solution_in_two_tabs_keeps_both_texts() {
    let mut browser = Browser::new();
    let mut first = browser.open();
    browser.act(&mut first, [pasted(GEARS_CODE)]);
    let mut second = browser.open();
    let ours = format!("{GEARS_CODE}# first\n");
    let theirs = format!("{GEARS_CODE}# second\n");
    browser.act(&mut first, [written(&ours)]);
    browser.act(&mut second, [written(&theirs)]);
    browser.tell(&mut first);
    assert!(matches!(first.state.news[..], [News::Forked(_)]));
    assert_eq!((&*first.state.program().code, &*second.state.program().code), (&*ours, &*theirs));
    assert_eq!(solutions(&browser.open().state), [theirs, ours]);
}

#[test]
fn a_tab_that_only_looks_follows_the_other() {
    let mut browser = Browser::new();
    let mut first = browser.open();
    browser.act(&mut first, [pasted(GEARS_CODE)]);
    let mut second = browser.open();
    browser.act(&mut first, [written(&format!("#{GEARS_CODE}"))]);
    browser.tell(&mut second);
    assert_eq!((second.state.program().code, solutions(&second.state).len()), (first.state.program().code, 1));
}

fn holds(library: &Library, code: &str) -> bool {
    library.all_solutions().iter().any(|solution| {
        *solution.code == *code || library.versions(&solution.cover.id).iter().any(|version| *version.code == *code)
    })
}

fn random_action(dice: &mut fastrand::Rng, state: &State) -> Action {
    let problem = Problem::ALL[dice.usize(..Problem::ALL.len())];
    let mark = dice.u32(..1_000_000);
    let solutions: Vec<_> = state.library.solutions().collect();
    let versions = state.versions();
    match dice.u8(..16) {
        0..=2 => written(&format!("{}a{mark} = 1\n", state.program().code)),
        3 => written(""),
        4 => pasted(&format!("{}# {mark}\n", if dice.bool() { GEARS_CODE } else { DISKS_CODE })),
        5 => Action::Run,
        6 => Action::Stop,
        7 if state.judging.in_hand().is_some() => finish(state, report(problem, None)),
        8 if !solutions.is_empty() => Action::OpenSolution(solutions[dice.usize(..solutions.len())].cover.id.clone()),
        9 if !versions.is_empty() => Action::OpenVersion(versions[dice.usize(..versions.len())].clone()),
        10 => Action::Choose(Some(problem)),
        11 => Action::ReplaceInput(format!("title{mark}\n{}", Input::generate(problem, Size::Tiny, 1)).into()),
        12 => Action::Visit(Document::example(&EXAMPLES[dice.usize(..EXAMPLES.len())])),
        13 if dice.bool() => Action::Edit(Edit::AddRow),
        13 => Action::Undo,
        _ => Action::Rest,
    }
}

#[test]
fn whatever_two_tabs_do_no_code_that_was_run_or_rested_and_no_pasted_input_is_lost() {
    for seed in 0..25 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let mut browser = Browser::new();
        let mut tabs = [browser.open(), browser.open()];
        let mut owed_code = Vec::new();
        let mut owed_titles = Vec::new();
        for _ in 0..100 {
            let tab = &mut tabs[dice.usize(..2)];
            match dice.u8(..12) {
                0 => *tab = browser.reload(tab),
                1..=6 => browser.tell(tab),
                _ => {}
            }
            let action = random_action(&mut dice, &tab.state);
            let before = tab.state.program().code;
            browser.act(tab, [action.clone()]);
            match action {
                Action::Run => owed_code.push(before),
                Action::WriteCode(code, _) => {
                    assert_eq!(tab.state.program().code, code, "seed {seed}");
                    if dice.bool() {
                        browser.act(tab, [Action::Rest]);
                        owed_code.push(code);
                    }
                }
                Action::Finish(..) => assert_eq!(tab.state.program().code, before, "seed {seed}"),
                Action::ReplaceInput(text) => owed_titles.push(text.lines().next().unwrap().to_owned()),
                _ => {}
            }
        }
        let library = browser.library();
        for code in owed_code.iter().filter(|code| !code.is_empty()) {
            assert!(holds(&library, code), "seed {seed} lost {code}");
        }
        for title in &owed_titles {
            assert!(library.drafts().any(|draft| draft.text.starts_with(title)), "seed {seed} lost {title}");
        }
    }
}
