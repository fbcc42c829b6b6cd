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
use crate::export::{CommandRange, Format};
use crate::i18n::{Text, label, narration, sharing};
use crate::model::Run;
use crate::same::Same;
use crate::scene::Camera;
use crate::scene::svg::escape;
use crate::state::{Content, Settings, State};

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
    let chosen = use_state(|| None::<CommandRange>);
    use_effect_with((), |()| page::focus_and_select("link"));
    let close = onclose.reform(|()| page::focus("share"));
    let on_escape = close.clone();
    use_keys(Callback::from(move |event: KeyboardEvent| {
        let is_escape = event.key() == "Escape";
        if is_escape {
            on_escape.emit(());
        }
        is_escape
    }));

    let count = run.as_ref().map_or(0, |run| run.case().commands().len());
    let current = run.as_ref().and_then(|run| run.frame.command_index()).map_or(1, |index| index + 1);
    let all = CommandRange::all(count);
    let usual = if count <= LONGEST_DEFAULT_RANGE { all } else { CommandRange::only(current) };
    let chosen_here = chosen.filter(|range| range.last <= count);
    let range = chosen_here.unwrap_or(usual);
    let range_of_steps = chosen_here.unwrap_or(all);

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
    let snippet = snippet(content, link.clone(), (range != all).then_some(range));

    let markdown = run.as_ref().map(|run| {
        let heading = narration::heading(ui.lang, run.input.problem(), &run.frame);
        format!("![{heading}]({})\n\n[{}](<{address}>)", Format::Png.file_name(run, range), ui.t(label::OPEN_IN_APP))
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
            if count > 0 {
                <h3>{ ui.t(sharing::RANGE) }</h3>
                { range_picker(ui, &choose, range, current, count) }
            }
            <h3>{ ui.t(label::PICTURES) }</h3>
            <files::Files ui={ui.clone()} run={run.clone()} settings={*settings} camera={camera.clone()} {range} {range_of_steps} onrange={&choose} />
            if range != range_of_steps {
                { hint(ui.t(sharing::EVERY_STEP_UNLESS_CHOSEN)) }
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

/// The frame for a blog. It plays `range`, or else the whole run.
fn snippet(content: &Content, mut link: Link, range: Option<CommandRange>) -> String {
    // Without the last of these, the tab that "Open in Dolligi" opens could download nothing.
    const SANDBOX: &str = "allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox";
    link.embed = true;
    if let Some(range) = range {
        link.from = Some(range.first);
        link.to = Some(range.last);
        link.moment = Moment::after(range.first - 1);
    }
    let address = escape(&address_of(content, &link));
    format!(
        r#"<iframe src="{address}" title="Dolligi" width="100%" height="480" loading="lazy" style="border:0" sandbox="{SANDBOX}"></iframe>"#
    )
}

/// Either end takes the other along rather than pass it.
fn range_picker(ui: &Ui, choose: &Callback<CommandRange>, range: CommandRange, current: usize, count: usize) -> Html {
    let preset = |name: Text, preset: CommandRange| {
        html! { <Button label={ui.t(name)} pressed={preset == range} onclick={choose.reform(move |_| preset)} /> }
    };
    let set_first = choose.reform(move |typed: usize| {
        let first = typed.clamp(1, count);
        CommandRange { first, last: range.last.max(first) }
    });
    let set_last = choose.reform(move |typed: usize| {
        let last = typed.clamp(1, count);
        CommandRange { first: range.first.min(last), last }
    });
    html! {
        <div class="row">
            { preset(label::WHOLE_RUN, CommandRange::all(count)) }
            { preset(label::THIS_COMMAND, CommandRange::only(current)) }
            <NumberField label={ui.t(label::FIRST_COMMAND)} value={range.first} onchange={set_first} />
            <span>{ "–" }</span>
            <NumberField label={ui.t(label::LAST_COMMAND)} value={range.last} onchange={set_last} />
        </div>
    }
}
