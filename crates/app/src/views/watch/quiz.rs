//! The panel for predicting: the guess as buttons, and then what it missed.

use dolligi_core::predict::Miss;
use dolligi_core::{Cell, Problem, Step};
use yew::prelude::*;

use crate::i18n::{Text, label, quiz as words, terms};
use crate::model::Run;
use crate::state::{Action, Quiz, QuizAction};
use crate::traps::Trap;
use crate::views::Ui;
use crate::views::controls::{Button, hint};

const MOST_MISSES_SHOWN: usize = 8;
/// A larger machine is marked on the stage alone.
const MOST_BUTTONS: usize = 64;

pub fn panel(ui: &Ui, quiz: &Quiz, run: Option<&Run>) -> Html {
    let Some(run) = run else { return Html::default() };
    let problem = run.input.problem();
    let commands = run.case().commands().len();
    let question = run.question.as_deref();
    let traps = Trap::series(problem);
    let button = |name: Text, id: &'static str, class: &'static str, action: QuizAction| {
        html! { <Button label={ui.t(name)} {id} {class} ignores_repeats=true onclick={ui.on(Action::Quiz(action))} /> }
    };
    // One button leads on, so that the focus stays with it.
    let (name, action) = match quiz.trap {
        _ if !quiz.is_revealed => (words::REVEAL, QuizAction::Reveal),
        Some(trap) if trap + 1 < traps.len() => (words::NEXT_TRAP, QuizAction::OpenTrap(trap + 1)),
        Some(_) => (words::FROM_THE_START, QuizAction::OpenTrap(0)),
        None if quiz.command + 1 < commands => (words::NEXT_COMMAND, QuizAction::NextCommand),
        None => (words::FROM_THE_START, QuizAction::NextCommand),
    };
    html! {
        <section class="card stack quiz">
            <div class="row">
                <h2 class="grow">{ quiz.trap.map_or(ui.t(words::PREDICT).to_owned(), |trap| words::trap_number(ui.lang, trap, traps.len())) }</h2>
                if commands > 0 { { button(name, "predict-on", "primary", action) } }
            </div>
            <div class="stack" role="status">
                if let Some(question) = question && let Some(misses) = &question.misses {
                    { outcome(ui, problem, &question.truth, misses) }
                    if let Some(trap) = quiz.trap.and_then(|trap| traps.get(trap)) { <p class="notice">{ ui.t(trap.lesson) }</p> }
                }
            </div>
            if let Some(question) = question {
                if !quiz.is_revealed { { guesses(ui, problem, quiz, &question.truth) } }
            } else {
                { hint(ui.t(label::NO_COMMANDS)) }
            }
            if quiz.trap.is_none() { { button(words::TRAPS, "traps", "link", QuizAction::OpenTrap(0)) } }
        </section>
    }
}

fn guesses(ui: &Ui, problem: Problem, quiz: &Quiz, step: &Step) -> Html {
    let machine = problem.machine();
    let by_rows = machine.is_guessed_by_rows();
    let rows = step.turned.row_count();
    let columns = if by_rows { 1 } else { step.turned.column_count() };
    let guess = quiz.guess(problem);
    let button = |cell: Cell| {
        let fate = guess.fate(problem, cell);
        let value = step.turned[cell];
        let name = if by_rows { terms::row(ui.lang, problem, cell.row) } else { value.to_string() };
        let place = if by_rows { String::new() } else { terms::indices(ui.base, cell) };
        html! {
            <button type="button" class={classes!(fate.map(|_| "guessed"))} disabled={machine.is_erased(value)}
                onclick={ui.on(Action::Quiz(QuizAction::Tap(cell)))}>
                <span class="unseen">{ place }</span>{ name }<small>{ words::fate(ui.lang, fate) }</small>
            </button>
        }
    };
    let across = if by_rows { rows.min(4) } else { columns };
    html! {
        if rows * columns <= MOST_BUTTONS && across <= 8 {
            <div class="guesses" style={format!("--across:{across}")}>
                for index in 0..rows * columns { { button(Cell { row: index / columns, column: index % columns }) } }
            </div>
        }
    }
}

fn outcome(ui: &Ui, problem: Problem, step: &Step, misses: &[Miss]) -> Html {
    if misses.is_empty() {
        return html! { <p class="finding right">{ ui.t(words::RIGHT) }</p> };
    }
    html! {
        <>
            <p class="finding wrong">{ words::missed(ui.lang, misses.len(), MOST_MISSES_SHOWN) }</p>
            <ol class="stack misses">
                for [what, why] in misses.iter().take(MOST_MISSES_SHOWN).map(|&miss| words::miss(ui.lang, ui.base, problem, step, miss)) {
                    <li><strong>{ what }</strong>{ " " }{ why }</li>
                }
            </ol>
        </>
    }
}
