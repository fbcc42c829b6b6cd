//! The sentence for the phase on stage.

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
}

#[component]
pub fn Narration(NarrationProps { ui, run, playing, has_details }: &NarrationProps) -> Html {
    let is_open = use_state(|| false);
    let set_open = is_open.setter();
    let was_open = *is_open;
    let shown = run.as_ref().map(|run| (run.input.problem(), &*run.frame));
    let question = run.as_ref().and_then(|run| run.open_question());
    let [heading, sentence] = match (shown, question) {
        (Some((problem, _)), Some(question)) => [
            format!(
                "{} · {}",
                terms::command_number(ui.lang, question.index),
                terms::command(ui.lang, problem, question.truth.command)
            ),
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
            if *has_details && question.is_none() && let Some((problem, frame)) = shown && narration::has_details(frame) {
                <Button label={ui.t(label::DETAILS)} icon={if was_open { icons::UP } else { icons::DOWN }} class="quiet"
                    pressed={was_open} onclick={move |_| set_open.set(!was_open)} />
                if was_open {
                    { code_block(narration::details(ui.lang, ui.base, problem, frame).join("\n"), None) }
                }
            }
        </div>
    }
}
