//! Stepping through the learner's own program, on the stage's timeline.

use std::rc::Rc;

use dolligi_core::replay::{Board, UNREADABLE};
use dolligi_core::{Average, Cell};
use yew::prelude::*;

use super::variables;
use crate::browser::editor;
use crate::i18n::following::{self, Stride};
use crate::i18n::{Text, chat, verdicts};
use crate::model::Stepping;
use crate::state::Pick;
use crate::views::controls::{Select, code_block, hint};
use crate::views::icons::Icon;
use crate::views::{Ui, icons};

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub ui: Ui,
    pub stepping: Stepping,
    pub code: Rc<str>,
    pub pick: Option<Pick>,
    /// The true average of the command on stage, if it takes one.
    pub average: Option<Average>,
}

#[component]
pub fn Stepper(StepperProps { ui, stepping, code, pick, average }: &StepperProps) -> Html {
    use_picked_cell(stepping, *pick);
    let replay = &stepping.replay;
    let step = stepping.step();
    let board = replay.boards.get(stepping.board);
    let stage_ends: Vec<usize> = stepping.stages.iter().map(|&(_, end)| end).collect();
    let changes: Vec<usize> = board.into_iter().flat_map(Board::changes).collect();
    let lines = [step.saturating_sub(1), replay.recording.last_step().min(step + 1)];
    html! {
        <section class="card stack stepper" aria-label={ui.t(following::STEP_THROUGH)}>
            <div class="row">
                { mover(ui, stepping, following::BY_STAGE, &stage_ends) }
                { mover(ui, stepping, following::BY_CHANGE, &changes) }
                { mover(ui, stepping, following::BY_LINE, &lines) }
                if let Some(line) = stepping.line() {
                    <button type="button" class="quoted-line" data-testid="current-line" data-line={line.to_string()}
                        title={verdicts::line(ui.lang, line)} onclick={move |_| editor::go_to_line(line)}>
                        <span class="line-number">{ line }</span>
                        <code>{ chat::line_of(code, line) }</code>
                    </button>
                }
            </div>
            { variables::view(ui, stepping, *average) }
            { hint(ui.t(following::CLICK_A_CELL)) }
            { board.map(|board| as_text(ui, stepping, board)) }
        </section>
    }
}

/// The buttons that go to the nearest of `stops` on either side. At the end they keep the focus, and do nothing.
fn mover(ui: &Ui, stepping: &Stepping, stride: Stride, stops: &[usize]) -> Html {
    let step = stepping.step();
    let button = |name: Text, icon: Icon, target: Option<&usize>| {
        let onclick = target.map(|&target| stepping.go_to.reform(move |_| target));
        html! {
            <button type="button" aria-label={ui.t(name)} title={ui.t(name)} aria-disabled={onclick.is_none().then_some("true")} {onclick}>
                { icon.view() }
            </button>
        }
    };
    html! {
        if !stops.is_empty() {
            <span class="mover">
                { button(stride.back, icons::PREVIOUS, stops.iter().rfind(|&&stop| stop < step)) }
                { ui.t(stride.name) }
                { button(stride.on, icons::NEXT, stops.iter().find(|&&stop| stop > step)) }
            </span>
        }
    }
}

fn as_text(ui: &Ui, stepping: &Stepping, board: &Board) -> Html {
    let replay = &stepping.replay;
    let text = board.at(stepping.step()).map(|grid| grid.print(replay.input.problem().separator()));
    let names: Vec<_> =
        replay.boards.iter().enumerate().map(|(index, board)| (index.to_string(), board.name().to_owned())).collect();
    html! {
        <details>
            <summary>{ ui.t(following::BOARD_AS_TEXT) }</summary>
            if names.len() > 1 {
                <div class="row">
                    { hint(ui.t(following::DRAWN_VARIABLE)) }
                    <Select label={ui.t(following::DRAWN_VARIABLE)} options={names} value={stepping.board.to_string()}
                        onchange={stepping.choose_board.reform(|index: String| index.parse().unwrap_or(0))} />
                </div>
            }
            { text.map(|text| code_block(text.replace(&UNREADABLE.to_string(), "?"), Some("my-state"))) }
        </details>
    }
}

/// A click on a cell of the stage goes to the step that last changed it, and another to the change before that.
#[hook]
fn use_picked_cell(stepping: &Stepping, pick: Option<Pick>) {
    let handled = use_mut_ref(|| pick);
    let arrived_at = use_mut_ref(|| None::<(Cell, usize)>);
    let stepping = stepping.clone();
    use_effect_with(pick, move |&pick| {
        let is_new = handled.replace(pick) != pick;
        if is_new
            && let Some(Pick { cell, .. }) = pick
            && let Some(board) = stepping.replay.boards.get(stepping.board)
        {
            let step = stepping.step();
            let is_again = *arrived_at.borrow() == Some((cell, step));
            if let Some(write) = board.last_write(cell, if is_again { step.saturating_sub(1) } else { step }) {
                arrived_at.replace(Some((cell, write)));
                stepping.go_to.emit(write);
            }
        }
    });
}
