//! The sentence for the phase on stage.

use dolligi_core::Command;
use yew::prelude::*;

use crate::i18n::machines::words;
use crate::i18n::{label, narration, terms};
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
    /// The command that is being predicted, and its index.
    pub question: Option<(usize, Command)>,
}

#[component]
pub fn Narration(NarrationProps { ui, run, playing, has_details, question }: &NarrationProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let was_open = *is_open;
    let shown = run.as_ref().map(|run| (run.input.problem(), &*run.frame));
    let [heading, sentence] = match (shown, question) {
        (Some((problem, _)), Some((index, command))) => [
            format!("{} · {}", terms::command_number(ui.lang, *index), terms::command(ui.lang, problem, *command)),
            ui.t(words(problem).question).to_owned(),
        ],
        (Some((problem, frame)), None) => {
            [narration::heading(ui.lang, problem, frame), narration::sentence(ui.lang, ui.base, problem, frame)]
        }
        (None, _) => Default::default(),
    };
    // While playing, sentences come too fast to be read aloud.
    let live = if *playing { "off" } else { "polite" };
    html! {
        <div class="narration">
            <div class="sentence">
                <p class="command">{ heading }</p>
                <p data-testid="narration" aria-live={live}>{ sentence }</p>
            </div>
            if let Some((problem, frame)) = shown.filter(|(_, frame)| *has_details && question.is_none() && narration::has_details(frame)) {
                <Button label={ui.t(label::DETAILS)} icon={if was_open { icons::UP } else { icons::DOWN }} class="quiet"
                    pressed={was_open} onclick={move |_| set_open.set(!was_open)} />
                if was_open {
                    { code_block(narration::details(ui.lang, ui.base, problem, frame).join("\n"), None) }
                }
            }
        </div>
    }
}
