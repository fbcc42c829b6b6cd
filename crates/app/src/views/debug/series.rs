//! Inputs that the user is asked to run by hand: the next guided one, and the probes.

use std::rc::Rc;

use dolligi_core::diagnose::{Observation, Probe, read_output};
use dolligi_core::{Input, Problem};
use yew::prelude::*;

use super::findings;
use crate::components::Ui;
use crate::components::controls::{row, text, value_of, wrap};
use crate::i18n::{diagnosis, label};
use crate::state::Action;

pub fn next_input(ui: &Ui, input: Option<&Input>, has_evidence: bool) -> Html {
    let Some(input) = input else { return Html::default() };
    let heading = text("h3", "", ui.t(if has_evidence { label::GUIDE_NEXT } else { label::GUIDE_START }));
    wrap(
        "div",
        "stack apart guide",
        vec![heading, findings::input_block(ui, input, Some("guided-input")), output_form(ui, input)],
    )
}

#[derive(PartialEq, Properties)]
pub struct ChecklistProps {
    pub ui: Ui,
    pub problem: Problem,
    pub observations: Vec<Observation>,
}

#[component]
pub fn Checklist(ChecklistProps { ui, problem, observations }: &ChecklistProps) -> Html {
    let probes = use_memo(*problem, |&problem| Probe::all(problem));
    let lines = probes.iter().map(|probe| {
        let seen = observations.iter().find(|observation| *observation.input == probe.input);
        findings::probe(
            ui,
            probe,
            seen.map(|seen| seen.output == probe.input.output(None)),
            output_form(ui, &probe.input),
        )
    });
    let summary = wrap("summary", "", vec![text("h3", "", ui.t(label::PROBES))]);
    wrap("details", "apart", [summary, text("p", "hint", ui.t(label::PROBES_HINT))].into_iter().chain(lines).collect())
}

#[derive(PartialEq, Properties)]
struct OutputFormProps {
    ui: Ui,
    input: Rc<Input>,
}

fn output_form(ui: &Ui, input: &Input) -> Html {
    html! { <OutputForm ui={ui.clone()} input={Rc::new(input.clone())} /> }
}

#[component]
fn OutputForm(OutputFormProps { ui, input }: &OutputFormProps) -> Html {
    let (typed, error) = (use_state(String::new), use_state(|| None));
    let set_typed = typed.setter();
    let onsubmit = {
        let (ui, input, typed, set_error) = (ui.clone(), input.clone(), typed.clone(), error.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let read = read_output(&typed, &input);
            set_error.set(read.as_ref().err().copied());
            if let Ok(output) = read {
                typed.set(String::new());
                ui.send(Action::Observe(Observation { input: input.clone(), output }));
            }
        }
    };
    let name = ui.t(label::ITS_OUTPUT);
    let field = html! { <input class="grow" aria-label={name} placeholder={name} value={(*typed).clone()} oninput={move |event: InputEvent| set_typed.set(value_of(&event))} /> };
    html! {
        <form class="stack" {onsubmit}>
            { row(vec![field, text("button", "", ui.t(label::SUBMIT))]) }
            { error.map(|error| text("p", "error", diagnosis::output_error(ui.lang(), error))) }
        </form>
    }
}
