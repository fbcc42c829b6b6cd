//! Two tabs do things at random. Nothing may be lost, and no result may be about something else.

use std::collections::HashMap;
use std::rc::Rc;

use dolligi_core::link::{Link, LinkText};
use dolligi_core::{Edit, Input, Output, Problem, Size};

use super::about::About;
use super::judging::{Outcome, Results};
use super::outputs::Evidence;
use crate::examples::EXAMPLES;
use crate::state::tests::{DISKS, Memory, after, open, typed};
use crate::state::{Action, Document, Origin, Program, Setting, State};

struct Tab {
    state: State,
    results: Results,
    judged: Option<Program>,
    /// How much of the store's log it has heard.
    heard: usize,
}

/// What the user knows that they did.
#[derive(Default)]
struct Diary {
    /// Every text of the user's that was pasted, or left for another, oldest first.
    inputs: Vec<Rc<str>>,
    code: HashMap<Problem, Rc<str>>,
    outputs: HashMap<(Problem, String), i64>,
    prints: HashMap<(Problem, String), Rc<str>>,
    speed: Option<u32>,
}

fn on_stage(state: &State) -> Option<(Problem, String)> {
    state.on_stage().map(|(entry, _)| (entry.input.problem(), entry.input.to_string()))
}

fn random_action(dice: &mut fastrand::Rng, state: &State, diary: &mut Diary) -> Action {
    let problem = Problem::ALL[dice.usize(..Problem::ALL.len())];
    let input = Input::generate(problem, Size::Tiny, dice.u64(..40));
    let mark = dice.u32(..1_000_000);
    match (dice.u8(..15), on_stage(state)) {
        (0 | 1, _) => typed(&format!("title{mark}\n{input}")),
        (2, _) => typed(&format!("{} ", state.document.text)),
        (3, _) => Action::Edit(Edit::AddRow),
        (4, _) => Action::Visit(Document::example(&EXAMPLES[dice.usize(..EXAMPLES.len())])),
        (5, _) => Action::OpenLink(Link::default().fragment(&LinkText::new(&input.to_string()))),
        (6, _) => Action::Offer(input.into(), None),
        (7, _) => Action::Redo,
        (8, _) => Action::Choose(Some(problem)),
        (9, _) => {
            let code: Rc<str> = format!("print({mark})").into();
            diary.code.insert(state.problem(), code.clone());
            Action::TypeCode(code)
        }
        (10, Some(input)) if input.0 != Problem::Magnets => {
            diary.outputs.insert(input, mark.into());
            Action::TypeOutput(mark.to_string().into())
        }
        (11, Some(input)) => {
            diary.prints.insert(input, mark.to_string().into());
            Action::TypePrints(mark.to_string().into())
        }
        (12, _) => Action::Configure(Setting::Speed(*diary.speed.insert(25 + mark % 700))),
        _ => Action::Undo,
    }
}

#[test]
fn nothing_is_lost_and_nothing_is_stale() {
    for seed in 0..60 {
        let (mut dice, mut store, mut diary) =
            (fastrand::Rng::with_seed(seed), Memory::new(5_000_000), Diary::default());
        let new_tab = |store: &mut Memory| Tab {
            state: open(store, ""),
            results: Results::default(),
            judged: None,
            heard: store.changed.len(),
        };
        let mut tabs = [new_tab(&mut store), new_tab(&mut store)];
        for _ in 0..120 {
            let tab = &mut tabs[dice.usize(..2)];
            // Word of the other tab's writes may come late.
            let is_told = dice.bool();
            if is_told {
                for name in &store.changed[tab.heard..] {
                    tab.state.saved.reread(&store, name);
                }
                tab.heard = store.changed.len();
            }
            match dice.u8(..12) {
                0 => *tab = new_tab(&mut store),
                1 => {
                    tab.judged = Some(tab.state.program());
                    tab.results.outcome = Some(About::new(tab.state.program(), Outcome::Stopped));
                }
                _ => act(&mut dice, &mut tab.state, &mut diary),
            }
            tab.state.saved.flush(&mut store);
            assert_eq!(tab.results.outcome(&tab.state).is_some(), tab.judged == Some(tab.state.program()));
            check_evidence(&tab.state, &diary, is_told);
            check_kept(&mut store, &diary, seed);
        }
    }
}

fn act(dice: &mut fastrand::Rng, state: &mut State, diary: &mut Diary) {
    let action = random_action(dice, state, diary);
    let (before, is_paste) =
        (state.document.clone(), matches!(&action, Action::TypeInput(text) if !text.ends_with(' ')));
    let is_revision = !is_paste && matches!(action, Action::TypeInput(_) | Action::Edit(_));
    state.apply(action);
    if state.document.text != before.text {
        if is_revision {
            diary.inputs.retain(|text| *text != before.text);
        }
        if state.document.origin == Origin::User && !state.document.text.trim().is_empty() {
            diary.inputs.push(state.document.text.clone());
        }
    }
}

fn check_evidence(state: &State, diary: &Diary, is_up_to_date: bool) {
    let (evidence, prints) = (Evidence::gather(state), state.prints_text());
    assert!(
        evidence
            .observations
            .iter()
            .all(|seen| Some((seen.input.problem(), seen.input.to_string())) == on_stage(state))
    );
    let Some(input) = on_stage(state) else { return };
    let output = evidence.observations.first().map(|seen| seen.output.clone());
    assert!(output.is_none() || diary.outputs.contains_key(&input));
    assert!(prints.is_empty() || diary.prints.contains_key(&input));
    if is_up_to_date {
        assert_eq!(output, diary.outputs.get(&input).map(|&answer| Output::Answers(vec![answer])));
        assert!(prints.is_empty() || diary.prints[&input] == prints);
    }
}

fn check_kept(store: &mut Memory, diary: &Diary, seed: u64) {
    let mut state = open(store, "");
    let drafts: Vec<Rc<str>> = state.drafts().map(|draft| draft.text).collect();
    for text in diary.inputs.iter().rev().take(20) {
        assert!(drafts.contains(text), "seed {seed} lost {text}");
    }
    assert_eq!(state.settings().speed, diary.speed.unwrap_or(100));
    for (&problem, code) in &diary.code {
        state.apply(Action::Choose(Some(problem)));
        state.apply(typed(""));
        assert_eq!(state.program().code, *code, "seed {seed}");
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
