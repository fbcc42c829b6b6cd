//! The link, the embed snippet and the pictures.

use std::rc::Rc;

use dolligi_core::Moment;
use yew::prelude::*;

use super::controls::{Button, code_block, copy_text_button, progress_bar, row, text, value_of, wrap};
use super::{Ui, UiProps, icons};
use crate::browser::{Task, page};
use crate::export::{self, Format, Poster};
use crate::i18n::{Text, label};
use crate::scene::svg::escape;
use crate::state::Action;

/// A longer run's GIF starts out as the current command only.
const LONGEST_DEFAULT_RANGE: usize = 12;
/// Longer snippets are cut short on the page, and copied whole.
const LONGEST_SHOWN: usize = 10_000;

#[derive(Clone, Copy, PartialEq)]
enum Export {
    Idle,
    Working { per_cent: usize },
    Failed,
}

#[component]
pub fn Share(UiProps { ui }: &UiProps) -> Html {
    let (chosen, captions) = (use_state(|| None::<(usize, usize)>), use_state(|| true));
    let (export, task) = (use_state_eq(|| Export::Idle), use_mut_ref(|| None));
    use_effect_with((), |()| page::focus("link"));

    let (state, lang) = (&ui.state, ui.lang());
    let count = ui.run.as_ref().map_or(0, |run| run.case().commands().len());
    let current = ui.run.as_ref().and_then(|run| run.frame.command_index()).map_or(1, |index| index + 1);
    let (from, to) = chosen.unwrap_or(if count <= LONGEST_DEFAULT_RANGE { (1, count) } else { (current, current) });
    let last = to.min(count);
    let range = (Moment::after(from.min(last).saturating_sub(1)), Moment::after(last));

    let link = ui.address_of(&state.link());
    let mut embedded = state.link();
    embedded.embed = true;
    if chosen.is_some() && (from, to) != (1, count) {
        (embedded.from, embedded.to) = (Some(from), Some(to));
    }
    let snippet = format!(
        r#"<iframe src="{}" title="Dolligi" width="100%" height="480" loading="lazy" style="border:0" sandbox="allow-scripts allow-same-origin allow-popups"></iframe>"#,
        escape(&ui.address_of(&embedded))
    );

    let start = |format: Format| {
        let (ui, captions, export, task) = (ui.clone(), *captions, export.setter(), task.clone());
        Callback::from(move |_| {
            let (Some(run), state, export) = (ui.run.clone(), &ui.state, export.clone()) else { return };
            let now = run.frame.moment();
            let unrolled = state.stored.settings.unrolled;
            let poster = Poster {
                run,
                lang,
                order: state.order(),
                camera: state.camera,
                unrolled,
                captions,
                colour: page::colour,
            };
            export.set(Export::Working { per_cent: 0 });
            task.replace(Some(Task::spawn(async move {
                let result =
                    export::download(poster, format, now, range, &|per_cent| export.set(Export::Working { per_cent }))
                        .await;
                export.set(if result.is_ok() { Export::Idle } else { Export::Failed });
            })));
        })
    };
    let formats =
        [(Format::Svg, "SVG", "export-svg"), (Format::Png, "PNG", "export-png"), (Format::Gif, "GIF", "export-gif")];
    let mut pictures = formats
        .map(|(format, name, id)| Button::new(name, start(format)).test_id(id).enabled(ui.run.is_some()).view())
        .to_vec();
    let (set_captions, has_captions) = (captions.setter(), *captions);
    pictures.push(
        Button::new(ui.t(label::CAPTIONS), Callback::from(move |_| set_captions.set(!has_captions)))
            .class("quiet check")
            .pressed(has_captions)
            .view(),
    );
    let status = match *export {
        Export::Idle => Html::default(),
        Export::Failed => text("p", "error", ui.t(label::EXPORT_FAILED)),
        Export::Working { per_cent } => {
            let (export, task) = (export.setter(), task.clone());
            let cancel = Callback::from(move |_| {
                task.take();
                export.set(Export::Idle);
            });
            row(vec![
                progress_bar(ui.t(label::WORKING).into(), Some((per_cent, 100))),
                Button::new(ui.t(label::CANCEL), cancel).view(),
            ])
        }
    };

    let heading = |text_: Text| text("h3", "", ui.t(text_));
    let link_field = html! { <input id="link" class="grow" data-testid="link" readonly=true aria-label={ui.t(label::LINK)} value={link.clone()} /> };
    let parts = vec![
        row(vec![
            text("h2", "grow", ui.t(label::SHARE)),
            ui.button(label::CLOSE, Action::Share(false)).icon(icons::CLOSE).class("quiet").view(),
        ]),
        heading(label::LINK),
        row(vec![link_field, copy_text_button(lang, link)]),
        heading(label::PICTURES),
        row(pictures),
        status,
        heading(label::EMBED),
        wrap(
            "div",
            "row snippet",
            vec![
                code_block(snippet.chars().take(LONGEST_SHOWN).collect(), Some("snippet")),
                copy_text_button(lang, snippet),
            ],
        ),
        heading(label::RANGE),
        range_picker(ui, Rc::new(move |range| chosen.set(Some(range))), (from, to), current, count),
    ];
    wrap("section", "card stack share", parts)
}

fn range_picker(
    ui: &Ui,
    choose: Rc<dyn Fn((usize, usize))>,
    (from, to): (usize, usize),
    current: usize,
    count: usize,
) -> Html {
    let preset = |name: Text, range: (usize, usize)| {
        let choose = choose.clone();
        Button::new(ui.t(name), Callback::from(move |_| choose(range))).pressed(range == (from, to)).view()
    };
    let field = |name: Text, value: usize, is_first: bool| {
        let choose = choose.clone();
        let oninput = move |event: InputEvent| {
            if let Ok(value) = value_of(&event).parse() {
                choose(if is_first { (value, to) } else { (from, value) });
            }
        };
        html! { <input type="number" min="1" max={count.to_string()} aria-label={ui.t(name)} value={value.to_string()} {oninput} /> }
    };
    row(vec![
        preset(label::WHOLE_RUN, (1, count)),
        preset(label::THIS_COMMAND, (current, current)),
        field(label::FIRST_COMMAND, from, true),
        text("span", "", "–"),
        field(label::LAST_COMMAND, to, false),
    ])
}
