//! Inputs that the user runs by hand: the next guided one, the earlier ones and the probes.

use std::rc::Rc;

use dolligi_core::Input;
use dolligi_core::diagnose::read_output;
use yew::prelude::*;

use super::cards;
use crate::i18n::{diagnosis, label};
use crate::model::outputs::{EarlierOutput, Outputs, ProbeResult};
use crate::state::Action;
use crate::views::controls::{Button, complaint, copyable, fold, hint, value_of};
use crate::views::{Ui, icons};

pub fn series(ui: &Ui, Outputs { evidence, diagnosis: found, .. }: &Outputs) -> Html {
    let next = found.as_ref().and_then(|found| found.next.clone());
    let probe = |ProbeResult { probe, passed }: &ProbeResult| {
        let form = html! { <OutputForm ui={ui.clone()} input={Rc::new(probe.input.clone())} /> };
        cards::probe(ui, probe, *passed, form)
    };
    let probes: Html = [hint(ui.t(label::PROBES_HINT))].into_iter().chain(evidence.probes.iter().map(probe)).collect();
    html! {
        <>
            if let Some(input) = next {
                <div class="stack apart guide">
                    <h3>{ ui.t(if evidence.observations.is_empty() { label::GUIDE_START } else { label::GUIDE_NEXT }) }</h3>
                    { copyable(ui.lang, input.to_string(), Some("guided-input")) }
                    <OutputForm ui={ui.clone()} input={Rc::new(input)} />
                </div>
            }
            if !evidence.earlier.is_empty() {
                <div class="stack apart">
                    <div class="row">
                        <h3 class="grow">{ ui.t(label::EARLIER_OUTPUTS) }</h3>
                        <Button label={ui.t(label::START_OVER)} class="link" onclick={ui.on(Action::ForgetOutputs)} />
                    </div>
                    <ol class="stack earlier">{ for evidence.earlier.iter().map(|output| earlier(ui, output)) }</ol>
                </div>
            }
            { fold(ui.t(label::PROBES), probes) }
        </>
    }
}

fn earlier(ui: &Ui, EarlierOutput { input, text, is_right, counts }: &EarlierOutput) -> Html {
    let about = input.clone();
    let written = input.to_string();
    let retype = ui.dispatch.reform(move |text: String| Action::TypeSeriesOutput(about.clone(), text.into()));
    html! {
        <li class="row" key={written.clone()}>
            <button type="button" class="quiet grow" title={ui.t(label::LOAD)} onclick={ui.on(Action::Offer(input.clone(), None))}>
                <code>{ written.trim().replace('\n', " / ") }</code>
            </button>
            <input aria-label={ui.t(label::ITS_OUTPUT)} value={text.replace('\n', " ")} onchange={retype.reform(|event| value_of(&event))} />
            { is_right.map(|is_right| cards::mark(ui, is_right)) }
            if !counts { <span class="hint">{ ui.t(label::NOT_COUNTED) }</span> }
            <Button label={ui.t(label::FORGET_OUTPUT)} icon={icons::CLOSE} class="quiet" onclick={retype.reform(|_| String::new())} />
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct OutputFormProps {
    ui: Ui,
    input: Rc<Input>,
}

#[component]
fn OutputForm(OutputFormProps { ui, input }: &OutputFormProps) -> Html {
    let typed = use_state(String::new);
    let error = use_state(|| None);
    let set_typed = typed.setter();
    // Enter in the field clicks the button too, even in a tab whose sandbox lets no form be submitted.
    let onclick = {
        let ui = ui.clone();
        let input = input.clone();
        let typed = typed.clone();
        let set_error = error.setter();
        move |event: MouseEvent| {
            event.prevent_default();
            let error = read_output(&typed, &input).err();
            set_error.set(error);
            if error.is_none() {
                ui.send(Action::TypeSeriesOutput(input.clone(), typed.as_str().into()));
                typed.set(String::new());
            }
        }
    };
    let name = ui.t(label::ITS_OUTPUT);
    html! {
        <form class="stack">
            <div class="row">
                <input class="grow" aria-label={name} placeholder={name} value={(*typed).clone()} oninput={move |event: InputEvent| set_typed.set(value_of(&event))} />
                <button {onclick}>{ ui.t(label::SUBMIT) }</button>
            </div>
            { error.map(|error| complaint(diagnosis::output_error(ui.lang, error))) }
        </form>
    }
}
