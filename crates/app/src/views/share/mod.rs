//! The link, the snippets for a blog and the range of commands.

mod files;
mod solution;

use std::cell::Cell;

use dolligi_core::Moment;
use dolligi_core::link::Link;
use yew::prelude::*;

use super::address::address_of;
use super::controls::{Button, CopyButton, NumberField, copyable, hint};
use super::keyboard::use_keys;
use super::{Ui, icons};
use crate::browser::page;
use crate::export::Format;
use crate::i18n::{Text, label, narration};
use crate::model::Run;
use crate::same::Same;
use crate::scene::Camera;
use crate::scene::svg::escape;
use crate::state::{Settings, State};

/// A longer run's range starts out as the current command only.
const LONGEST_DEFAULT_RANGE: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub ui: Ui,
    pub run: Option<Same<Run>>,
    pub state: Same<State>,
    pub link: Link,
    pub settings: Settings,
    pub camera: Same<Cell<Camera>>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Share(ShareProps { ui, run, state, link, settings, camera, onclose }: &ShareProps) -> Html {
    let shares_code = use_state_eq(|| false);
    let chosen = use_state(|| None::<(usize, usize)>);
    use_effect_with((), |()| page::focus_and_select("link"));
    let close = onclose.reform(|()| page::focus("share"));
    let on_escape = close.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        (event.key() == "Escape").then(|| on_escape.emit(())).is_some()
    }));

    let count = run.as_ref().map_or(0, |run| run.case().commands().len());
    let current = run.as_ref().and_then(|run| run.frame.command_index()).map_or(1, |index| index + 1);
    let usual = if count <= LONGEST_DEFAULT_RANGE { (1, count) } else { (current, current) };
    let (from, to) = chosen.filter(|&(_, to)| to <= count).unwrap_or(usual);

    let content = &state.content;
    let program = state.program();
    let mut with_code = link.clone();
    if *shares_code && program.can_run() {
        with_code.problem = Some(program.problem);
        with_code.code = Some(program.code.to_string());
        with_code.code_language = Some(program.language.id().to_owned());
    }
    let address = address_of(content, &with_code);
    let judged = state.open_solution().filter(|solution| solution.standing.is_some());
    let mut embedded = link.clone();
    embedded.embed = true;
    if (from, to) != (1, count) {
        embedded.from = Some(from);
        embedded.to = Some(to);
        embedded.moment = Moment::after(from - 1);
    }
    let snippet = format!(
        r#"<iframe src="{}" title="Dolligi" width="100%" height="480" loading="lazy" style="border:0" sandbox="allow-scripts allow-same-origin allow-popups"></iframe>"#,
        escape(&address_of(content, &embedded))
    );

    let markdown = run.as_ref().map(|run| {
        let heading = narration::heading(ui.lang, run.input.problem(), &run.frame);
        format!(
            "![{heading}]({})\n\n[{}](<{address}>)",
            Format::Png.file_name(run, (from, to)),
            ui.t(label::OPEN_IN_APP)
        )
    });
    let choose = Callback::from(move |range| chosen.set(Some(range)));
    let copied = address.clone();
    html! {
        <section class="card stack share">
            <div class="row">
                <h2 class="grow">{ ui.t(label::SHARE) }</h2>
                <Button label={ui.t(label::CLOSE)} icon={icons::CLOSE} class="quiet" onclick={close.reform(drop)} />
            </div>
            <h3>{ ui.t(label::LINK) }</h3>
            <div class="row">
                <input id="link" class="grow" data-testid="link" readonly=true aria-label={ui.t(label::LINK)} value={address} />
                <CopyButton lang={ui.lang} text={Callback::from(move |()| copied.clone())} />
            </div>
            { solution::code_tick(ui, &shares_code, program.can_run()) }
            if let Some(solution) = judged {
                <solution::WriteUp ui={ui.clone()} {solution} versions={Same(state.versions())} settings={*settings} />
            }
            <h3>{ ui.t(label::PICTURES) }</h3>
            <files::Files ui={ui.clone()} run={run.clone()} settings={*settings} camera={camera.clone()} range={(from, to)} onrange={&choose} />
            if count > 0 {
                <h3>{ ui.t(label::RANGE) }</h3>
                { range_picker(ui, &choose, (from, to), current, count) }
            }
            <h3>{ ui.t(label::EMBED) }</h3>
            { copyable(ui.lang, snippet, Some("snippet")) }
            if let Some(markdown) = markdown {
                { hint(ui.t(label::VELOG)) }
                { copyable(ui.lang, markdown, Some("markdown")) }
            }
        </section>
    }
}

/// Either end takes the other along rather than pass it.
fn range_picker(
    ui: &Ui,
    choose: &Callback<(usize, usize)>,
    (from, to): (usize, usize),
    current: usize,
    count: usize,
) -> Html {
    let preset = |name: Text, range: (usize, usize)| {
        html! { <Button label={ui.t(name)} pressed={range == (from, to)} onclick={choose.reform(move |_| range)} /> }
    };
    html! {
        <div class="row">
            { preset(label::WHOLE_RUN, (1, count)) }
            { preset(label::THIS_COMMAND, (current, current)) }
            <NumberField label={ui.t(label::FIRST_COMMAND)} value={from} onchange={choose.reform(move |from: usize| (from.clamp(1, count), from.clamp(to, count)))} />
            <span>{ "–" }</span>
            <NumberField label={ui.t(label::LAST_COMMAND)} value={to} onchange={choose.reform(move |to: usize| (to.clamp(1, from), to.clamp(1, count)))} />
        </div>
    }
}
