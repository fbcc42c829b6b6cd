//! What the three diagnosis tabs show alike: a mistake that fits, an input, a probe, the test pack.

use std::rc::Rc;

use dolligi_core::diagnose::{Fit, Probe};
use dolligi_core::{Input, Output, Problem, Suspect, pack};
use yew::prelude::*;

use crate::browser::files::BlobUrl;
use crate::browser::page;
use crate::components::Ui;
use crate::components::controls::{Button, code_block, copy_text_button, row, text, wrap};
use crate::i18n::{Text, diagnosis, label, mistakes};
use crate::state::Action;

/// A button whose action changes the stage, which on a phone has scrolled away.
pub fn stage_button(ui: &Ui, name: Text, actions: Vec<Action>) -> Button {
    Button::new(
        ui.t(name),
        ui.on_all(actions).reform(|event| {
            page::reveal_stage();
            event
        }),
    )
}

pub fn load_button(ui: &Ui, name: Text, input: &Input, suspect: Option<Suspect>) -> Button {
    stage_button(ui, name, vec![Action::VisitCounterexample(Rc::new(input.clone()), suspect)])
}

pub fn output_text(ui: &Ui, problem: Problem, output: &Output) -> String {
    match output {
        Output::Answers(answers) => problem.print_answers(answers),
        Output::Crash => ui.t(label::CRASHED).to_owned(),
    }
}

/// `with_counterexample` is for where the user has no failing input of their own to look at.
pub fn mistake(ui: &Ui, Fit { suspect, counterexample, .. }: &Fit, with_counterexample: bool) -> Html {
    let (lang, problem) = (ui.lang(), counterexample.problem());
    let mut parts = vec![
        text("h3", "", mistakes::title(lang, *suspect)),
        text("p", "", mistakes::explanation(lang, *suspect)),
        wrap(
            "p",
            "",
            vec![text("strong", "", ui.t(label::LOOK_FOR)), format!(" {}", mistakes::look_for(lang, *suspect)).into()],
        ),
    ];
    let mut buttons = vec![load_button(ui, label::COMPARE_THERE, counterexample, Some(*suspect)).view()];
    if ui.state.problem() == problem && ui.run.is_some() {
        buttons.insert(0, stage_button(ui, label::COMPARE_HERE, vec![Action::Compare(Some(*suspect))]).view());
    }
    if with_counterexample {
        let [right, wrong] =
            [None, Some(*suspect)].map(|rules| output_text(ui, problem, &counterexample.output(rules)));
        parts.push(text(
            "p",
            "hint",
            format!("{}: {}", ui.t(label::COUNTEREXAMPLE), diagnosis::outputs(lang, &right, &wrong)),
        ));
        parts.push(input_block(ui, counterexample, Some("counterexample")));
    }
    parts.push(row(buttons));
    html! { <article class="mistake stack" data-testid="mistake" data-id={suspect.id()}>{ Html::from_iter(parts) }</article> }
}

/// An input with a button that copies it.
pub fn input_block(ui: &Ui, input: &Input, test_id: Option<&'static str>) -> Html {
    wrap(
        "div",
        "row snippet",
        vec![code_block(input.to_string(), test_id), copy_text_button(ui.lang(), input.to_string())],
    )
}

/// A line of the checklist, which opens to show its input and `more`.
pub fn probe(ui: &Ui, probe: &Probe, passed: Option<bool>, more: Html) -> Html {
    let (class, mark) = match passed {
        Some(true) => ("right", format!("✓ {}", ui.t(label::PROBE_RIGHT))),
        Some(false) => ("wrong", format!("✗ {}", ui.t(label::PROBE_WRONG))),
        None => ("", String::new()),
    };
    let summary = wrap(
        "summary",
        "",
        vec![text("span", "grow", ui.t(diagnosis::skill(probe.skill))), text("strong", class, mark)],
    );
    let body = wrap(
        "div",
        "stack",
        vec![
            input_block(ui, &probe.input, None),
            more,
            row(vec![load_button(ui, label::LOAD, &probe.input, None).view()]),
        ],
    );
    wrap("details", "probe", vec![summary, body])
}

pub fn test_pack(ui: &Ui) -> Html {
    let problem = ui.state.problem();
    let download = Callback::from(move |_| {
        let _ = BlobUrl::of_bytes(&pack::archive(problem), "application/zip")
            .and_then(|url| url.download(&format!("dolligi-{}.zip", problem.id())));
    });
    let button = Button::new(ui.t(label::DOWNLOAD_PACK), download).view();
    wrap(
        "div",
        "stack apart",
        vec![text("h3", "", ui.t(label::PACK)), text("p", "hint", ui.t(label::PACK_HINT)), row(vec![button])],
    )
}
