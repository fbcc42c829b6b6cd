//! From a wrong answer to the mistakes that fit it.

use std::rc::Rc;

use dolligi_core::diagnose::{Observation, OutputError, diagnose, read_output};
use dolligi_core::{Problem, pack};
use yew::prelude::*;

use super::{findings, guide};
use crate::components::UiProps;
use crate::components::controls::{row, text};
use crate::components::fields::{field_label, text_area};
use crate::hooks::{Same, use_job};
use crate::i18n::{diagnosis, label};
use crate::state::{Action, Field, State};

struct Evidence {
    problem: Problem,
    observations: Vec<Observation>,
    error: Option<OutputError>,
}

/// What was typed for the input on stage, or a test pack's block, with the outputs given before.
fn evidence(state: &State) -> Evidence {
    let (typed, mut problem) = (&state.stored.work.answer, state.problem());
    let fresh = match (pack::read_block(typed), state.on_stage()) {
        (Some(block), _) => block.map(|(packed, observations)| {
            problem = packed;
            observations
        }),
        (None, Some((entry, _))) if !typed.trim().is_empty() => {
            read_output(typed, &entry.input).map(|output| vec![Observation { input: entry.input.clone(), output }])
        }
        (None, _) => Ok(Vec::new()),
    };
    let (error, mut observations) = (fresh.as_ref().err().copied(), fresh.unwrap_or_default());
    let is_superseded = |earlier: &&Observation| observations.iter().any(|fresh| fresh.input == earlier.input);
    let earlier: Vec<_> = state
        .observations
        .iter()
        .filter(|earlier| earlier.input.problem() == problem && !is_superseded(earlier))
        .cloned()
        .collect();
    observations.extend(earlier);
    Evidence { problem, observations, error }
}

#[component]
pub fn AnswerTab(UiProps { ui }: &UiProps) -> Html {
    let (state, lang) = (&ui.state, ui.lang());
    let key = (
        Same(state.stored.work.answer.clone()),
        Same(state.content.clone()),
        state.case,
        Same(state.observations.clone()),
    );
    let evidence: Rc<Evidence> = use_memo(key, |_| evidence(state));
    let found =
        use_job(Same(evidence.clone()), |evidence| Some(diagnose(evidence.problem, evidence.observations.clone())));

    let has_evidence = !evidence.observations.is_empty();
    let status = match (evidence.error, &found) {
        (Some(error), _) => text("p", "error", diagnosis::output_error(lang, error)),
        _ if !has_evidence => Html::default(),
        (None, Some(found)) => text("p", "finding", diagnosis::summary(lang, found, evidence.problem.has_gears())),
        (None, None) => text("p", "hint", ui.t(label::WORKING)),
    };
    let mistakes = found.iter().flat_map(|found| &found.fits).map(|fit| findings::mistake(ui, fit, true));
    let next = found.as_ref().and_then(|found| found.next.as_ref());
    let start_over = (!state.observations.is_empty())
        .then(|| row(vec![ui.button(label::START_OVER, Action::ForgetObservations).class("link").view()]));
    Html::from_iter([
        field_label(ui, Field::Answer, label::MY_ANSWER),
        text_area(ui, Field::Answer, ui.t(label::MY_ANSWER_HINT), 2),
        html! { <div role="status">{ status }</div> },
        mistakes.collect(),
        guide::next_input(ui, next, has_evidence),
        start_over.unwrap_or_default(),
        html! { <guide::Checklist ui={ui.clone()} problem={evidence.problem} observations={evidence.observations.clone()} /> },
        findings::test_pack(ui),
    ])
}
