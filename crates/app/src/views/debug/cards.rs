//! What the findings from code, outputs and prints show alike.

use std::rc::Rc;

use dolligi_core::diagnose::Probe;
use dolligi_core::{Input, Problem, Suspect, pack};
use yew::prelude::*;

use crate::browser::files::BlobUrl;
use crate::i18n::{diagnosis, label, mistakes};
use crate::state::Action;
use crate::views::Ui;
use crate::views::confined::downloads_notice;
use crate::views::controls::{Button, copyable, hint};

/// A wrong rule that fits, followed by `more`.
pub fn mistake(ui: &Ui, suspect: Suspect, more: Html) -> Html {
    html! {
        <article class="mistake stack" data-testid="mistake" data-id={suspect.id()}>
            <h3>{ mistakes::title(ui.lang, suspect) }</h3>
            <p>{ mistakes::explanation(ui.lang, suspect) }</p>
            <p><strong>{ ui.t(label::LOOK_FOR) }</strong>{ " " }{ mistakes::look_for(ui.lang, suspect) }</p>
            { more }
        </article>
    }
}

/// Plays a wrong rule beside the true one, on `input`.
pub fn compare_button(ui: &Ui, input: &Rc<Input>, suspect: Suspect) -> Html {
    html! { <Button label={ui.t(label::COMPARE_HERE)} onclick={ui.on(Action::Offer(input.clone(), Some(suspect)))} /> }
}

pub fn show_button(ui: &Ui, input: Rc<Input>) -> Html {
    html! { <Button label={ui.t(label::LOAD)} onclick={ui.on(Action::Offer(input, None))} /> }
}

/// A line of the checklist, which opens to show its input and `more`.
pub fn probe(ui: &Ui, probe: &Probe, passed: Option<bool>, more: Html) -> Html {
    html! {
        <details class="probe">
            <summary><span class="grow">{ ui.t(diagnosis::skill(probe.skill)) }</span>{ passed.map(|passed| mark(ui, passed)) }</summary>
            <div class="stack">
                { copyable(ui.lang, probe.input.to_string(), None) }
                { more }
                <div class="row">{ show_button(ui, probe.input.clone().into()) }</div>
            </div>
        </details>
    }
}

pub fn mark(ui: &Ui, is_right: bool) -> Html {
    if is_right {
        html! { <strong class="right">{ format!("✓ {}", ui.t(label::PROBE_RIGHT)) }</strong> }
    } else {
        html! { <strong class="wrong">{ format!("✗ {}", ui.t(label::PROBE_WRONG)) }</strong> }
    }
}

pub fn test_pack(ui: &Ui, problem: Problem) -> Html {
    let download = move |_| {
        let _ = BlobUrl::of_bytes(&pack::archive(problem), "application/zip")
            .and_then(|url| url.download(&format!("dolligi-{}.zip", problem.id())));
    };
    html! {
        <>
            { hint(ui.t(label::PACK_HINT)) }
            { downloads_notice(ui) }
            <div class="row"><Button label={ui.t(label::DOWNLOAD_PACK)} onclick={download} /></div>
        </>
    }
}
