//! The sentence for the phase on stage.

use yew::prelude::*;

use crate::i18n::{label, narration};
use crate::model::Run;
use crate::same::Same;
use crate::views::controls::{Button, code_block};
use crate::views::{Ui, icons};

#[derive(PartialEq, Properties)]
pub struct NarrationProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub playing: bool,
    pub has_details: bool,
}

#[component]
pub fn Narration(NarrationProps { ui, run, playing, has_details }: &NarrationProps) -> Html {
    let is_open = use_state(|| false);
    let (set_open, was_open) = (is_open.setter(), *is_open);
    let shown = run.as_ref().map(|run| (run.input.problem(), &*run.frame));
    // While playing, sentences come too fast to be read aloud.
    let live = if *playing { "off" } else { "polite" };
    html! {
        <div class="narration">
            <div class="sentence">
                <p class="command">{ shown.map(|(problem, frame)| narration::heading(ui.lang, problem, frame)) }</p>
                <p data-testid="narration" aria-live={live}>{ shown.map(|(problem, frame)| narration::sentence(ui.lang, problem, frame)) }</p>
            </div>
            if let Some((problem, frame)) = shown.filter(|(_, frame)| *has_details && narration::has_details(frame)) {
                <Button label={ui.t(label::DETAILS)} icon={if was_open { icons::UP } else { icons::DOWN }} class="quiet"
                    pressed={was_open} onclick={move |_| set_open.set(!was_open)} />
                if was_open {
                    { code_block(narration::details(ui.lang, problem, frame).join("\n"), None) }
                }
            }
        </div>
    }
}
