//! The learner's own program: what was found in it, and stepping through it.

use dolligi_core::Cell;
use dolligi_core::follow::UNREADABLE;
use yew::prelude::*;

use crate::i18n::{Text, following, verdicts};
use crate::model::Replay;
use crate::views::controls::{Button, Select, code_block, hint, value_of};
use crate::views::{Ui, icons};

#[derive(PartialEq, Properties)]
pub struct StepperProps {
    pub ui: Ui,
    pub replay: Replay,
    /// The cell that was clicked on stage.
    pub selected: Option<Cell>,
}

#[component]
pub fn Stepper(StepperProps { ui, replay, selected }: &StepperProps) -> Html {
    let (step, recording) = (replay.step(), &replay.following.recording);
    let board = replay.following.boards.get(replay.board);
    let (write, go_to) =
        (selected.zip(board).and_then(|(cell, board)| board.last_write(cell, step)), replay.go_to.clone());
    let last_selected = use_mut_ref(|| *selected);
    use_effect_with(*selected, move |&selected| {
        if let Some(step) = write.filter(|_| last_selected.replace(selected) != selected) {
            go_to.emit(step);
        }
    });

    let stops: [Vec<usize>; 3] = [
        vec![step.saturating_sub(1), recording.last_step().min(step + 1)],
        board.map_or(Vec::new(), |board| board.changes().collect()),
        replay.stages.iter().map(|stage| stage.1).collect(),
    ];
    let button = |name: Text, icon, target: Option<&usize>| {
        let (target, is_open) = (target.copied().unwrap_or(step), target.is_some());
        html! { <Button label={ui.t(name)} {icon} disabled={!is_open} onclick={replay.go_to.reform(move |_| target)} /> }
    };
    let names =
        replay.following.boards.iter().enumerate().map(|(index, board)| (index.to_string(), board.name().to_owned()));
    let state =
        board.and_then(|board| board.at(step)).map(|grid| grid.print(replay.following.input.problem().separator()));
    html! {
        <section class="card stack stepper" aria-label={ui.t(following::STEP_THROUGH)}>
            <div class="row">
                for ([unit, back, on], stops) in following::MOVES.into_iter().zip(&stops).filter(|(_, stops)| !stops.is_empty()) {
                    <span class="mover">
                        { button(back, icons::PREVIOUS, stops.iter().rfind(|&&stop| stop < step)) }
                        { ui.t(unit) }
                        { button(on, icons::NEXT, stops.iter().find(|&&stop| stop > step)) }
                    </span>
                }
                <input type="range" class="grow" min="0" max={recording.last_step().to_string()} value={step.to_string()} aria-label={ui.t(following::STEP)}
                    oninput={replay.go_to.reform(|event: InputEvent| value_of(&event).parse().unwrap_or(0))} />
                <strong>{ recording.line(step).map(|line| verdicts::line(ui.lang, line)) }</strong>
            </div>
            <dl class="variables" tabindex="0">
                for shown in recording.variables(step) {
                    <div class={classes!(shown.is_changed.then_some("changed"))}><dt>{ shown.name }</dt><dd>{ shown.value }</dd></div>
                }
            </dl>
            <details>
                <summary>{ ui.t(following::MORE) }</summary>
                { hint(ui.t(following::LISTS_ARE_CUT)) }
                if replay.following.boards.len() > 1 {
                    <div class="row">
                        { hint(ui.t(following::VARIABLE)) }
                        <Select label={ui.t(following::VARIABLE)} options={names.collect::<Vec<_>>()} value={replay.board.to_string()}
                            onchange={replay.choose_board.reform(|index: String| index.parse().unwrap_or(0))} />
                    </div>
                }
                { state.map(|state| code_block(state.replace(&UNREADABLE.to_string(), "?"), Some("my-state"))) }
            </details>
        </section>
    }
}
