//! From a wrong output to the mistakes that fit it.

use std::rc::Rc;

use dolligi_core::diagnose::Fit;
use dolligi_core::paste::MAX_TEXT_BYTES;
use dolligi_core::{Input, Output, Problem};
use yew::prelude::*;

use super::report::Sections;
use super::{cards, series};
use crate::i18n::{diagnosis, label, report as words};
use crate::model::outputs::{FitOutputs, Outputs};
use crate::same::Same;
use crate::state::Action;
use crate::views::Ui;
use crate::views::controls::{Button, complaint, copyable, fold, hint, paragraph};
use crate::views::fields::Area;

pub fn panel(ui: &Ui, text: Rc<str>, problem: Problem, outputs: Option<&Outputs>) -> Html {
    let is_too_long = text.len() > MAX_TEXT_BYTES;
    html! {
        <section class="card stack output-panel">
            <h2><label for="my-answer">{ ui.t(label::MY_ANSWER) }</label></h2>
            { hint(ui.t(words::FOR_OUTPUT)) }
            <Area id="my-answer" text={Same(text)} onchange={ui.dispatch.reform(Action::TypeOutput)} lang={ui.lang} rows=2 hint={ui.t(label::MY_ANSWER_HINT)} />
            { is_too_long.then(|| complaint(ui.t(label::OUTPUT_TOO_LONG).to_owned())) }
            if let Some(outputs) = outputs.filter(|outputs| outputs.evidence.problem == problem) {
                { series::series(ui, outputs) }
            }
            { fold(ui.t(label::OTHER_LANGUAGES), cards::test_pack(ui, problem)) }
        </section>
    }
}

pub fn findings(ui: &Ui, outputs: &Outputs, on_stage: Option<&Rc<Input>>) -> Sections {
    let Outputs { evidence, diagnosis: found, fits } = outputs;
    let is_right = found.as_ref().is_some_and(|found| !found.right.contains(&false));
    let format_fault = if found.is_some() { evidence.format_fault } else { None };
    let summary = match (evidence.error, found) {
        (Some(error), _) => complaint(diagnosis::output_error(ui.lang, error)),
        _ if is_right && format_fault.is_some() => Html::default(),
        _ if evidence.observations.is_empty() && !evidence.unread.is_empty() => Html::default(),
        _ if evidence.observations.is_empty() => hint(ui.t(label::OUTPUT_INVITATION)),
        (None, Some(found)) => paragraph("finding", diagnosis::summary(ui.lang, found, evidence.problem).into()),
        (None, None) => hint(ui.t(label::WORKING)),
    };
    let conclusion = html! {
        <>
            { summary }
            { format_fault.map(|fault| paragraph("finding", diagnosis::format_fault(ui.lang, fault, is_right).into())) }
            for (reason, cases) in &evidence.unread {
                { paragraph("notice", diagnosis::unread(ui.lang, *reason, cases).into()) }
            }
            if evidence.is_series_set_aside {
                <div class="row">
                    <p class="hint grow">{ ui.t(label::SET_ASIDE) }</p>
                    <Button label={ui.t(label::COUNT_AGAIN)} onclick={ui.on(Action::ResumeSeries)} />
                </div>
            }
        </>
    };
    let on_stage = on_stage.filter(|input| input.problem() == evidence.problem);
    Sections { conclusion, details: fits.iter().map(|fit| mistake(ui, fit, on_stage)).collect() }
}

/// Here the user may have no failing input of their own, so each mistake brings one.
fn mistake(ui: &Ui, FitOutputs { fit, right, wrong }: &FitOutputs, on_stage: Option<&Rc<Input>>) -> Html {
    let Fit { suspect, counterexample, .. } = fit;
    let written = |output: &Output| match output {
        Output::Answers(answers) => counterexample.problem().print_answers(answers),
        Output::Crash => ui.t(label::CRASHED).to_owned(),
    };
    let more = html! {
        <>
            { hint(diagnosis::outputs(ui.lang, &written(right), &written(wrong))) }
            { copyable(ui.lang, counterexample.to_string(), Some("counterexample")) }
            <div class="row">
                { on_stage.map(|input| cards::compare_button(ui, input, *suspect)) }
                <Button label={ui.t(label::COMPARE_THERE)} onclick={ui.on(Action::Offer(counterexample.clone().into(), Some(*suspect)))} />
            </div>
        </>
    };
    cards::mistake(ui, *suspect, more)
}
