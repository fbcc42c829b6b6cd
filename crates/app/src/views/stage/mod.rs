//! The hero of the page: the answer, the drawing, the sentence and the player.

use std::rc::Rc;

use dolligi_core::{Cell, Frame, Problem};
use yew::prelude::*;

use super::controls::{Button, row, text, wrap};
use super::drawing::{Drawing, ZOOM_STEP, is_large, nudge};
use super::player::player;
use super::run::Wrong;
use super::{Run, Ui, UiProps, icons, messages};
use crate::hooks::Same;
use crate::i18n::{Text, diagnosis, label, mistakes, narration, terms};
use crate::scene::{Camera, Point};
use crate::state::Action;

pub fn stage(ui: &Ui) -> Html {
    let machine = if ui.state.problem().has_gears() { "gears" } else { "disks" };
    let is_comparing = ui.run.as_ref().is_some_and(|run| run.wrong.is_some());
    html! {
        <section id="stage" class={classes!("card", "stage", machine, is_comparing.then_some("comparing"))} aria-label={ui.t(label::STAGE)}>
            { scoreboard(ui) }
            <div class="scene">
                <div class="machines" data-testid="stage">{ ui.run.as_ref().map_or_else(|| placeholder(ui), |run| machines(ui, run)) }</div>
                { ui.run.as_ref().map(|run| overlay(ui, run)) }
            </div>
            <Narration ui={ui.clone()} />
            { player(ui) }
            { ui.run.as_ref().and_then(|run| run.wrong.as_ref()).map(|wrong| comparison(ui, wrong)) }
        </section>
    }
}

fn scoreboard(ui: &Ui) -> Html {
    let figure = |name: Text, value: Html| wrap("div", "figure", vec![text("span", "hint", ui.t(name)), value]);
    let mut items = Vec::new();
    if let Some(run) = &ui.run {
        let problem = run.input.problem();
        let class = if problem == Problem::Magnets { "answer several" } else { "answer" };
        let scrolls = (run.input.cases().len() > 2).then_some("0");
        items.push(figure(label::ANSWER, html! { <pre {class} tabindex={scrolls} data-testid="answer">{ problem.print_answers(&run.answers()) }</pre> }));
        let (name, value) = running_total(problem, &run.frame);
        items.push(figure(name, text("span", "total", value)));
    }
    let outlet = match ui.state.embed {
        None => ui.button(label::SHARE, Action::Share(true)).icon(icons::SHARE).labelled().test_id("share").view(),
        Some(_) => {
            html! { <a href={ui.address_of(&ui.state.link())} target="_blank" rel="noopener">{ ui.t(label::OPEN_IN_APP) }</a> }
        }
    };
    wrap("div", "scoreboard", vec![wrap("div", "figures", items), outlet])
}

fn running_total(problem: Problem, frame: &Frame) -> (Text, String) {
    let total = frame.answer().unwrap_or_default();
    match problem {
        Problem::Gears | Problem::Magnets => {
            let term = |(index, teeth): (usize, &[u16])| (problem.gear_worth(index) * i64::from(teeth[0])).to_string();
            (
                label::SCORE_NOW,
                format!("{} = {total}", frame.completed().rows().enumerate().map(term).collect::<Vec<_>>().join(" + ")),
            )
        }
        Problem::GearsMany => (label::COUNT_NOW, total.to_string()),
        Problem::Disks | Problem::Darts => (label::SUM_NOW, total.to_string()),
    }
}

fn placeholder(ui: &Ui) -> Html {
    let state = &ui.state;
    let is_broken = state.content.error.is_some() || state.link_error.is_some();
    let message = match state.on_stage() {
        Some(_) => label::WORKING,
        None if is_broken && state.embed.is_some() => return wrap("div", "placeholder", vec![messages::error(ui)]),
        None if is_broken => label::UNREADABLE,
        None => label::INVITATION,
    };
    text("p", "placeholder", ui.t(message))
}

fn machines(ui: &Ui, run: &Run) -> Html {
    let machine = |frame: &Rc<Frame>, marks: Option<&Rc<[Cell]>>, title: Option<String>| {
        let title = title.map(|title| {
            let total = frame.answer().map_or(ui.t(label::CRASHED).to_owned(), |answer| answer.to_string());
            format!("{title}: {total}")
        });
        let description = title.clone().unwrap_or_else(|| terms::problem(ui.lang(), run.input.problem()).to_owned());
        let drawing = html! { <Drawing ui={ui.clone()} frame={Same(frame.clone())} marks={marks.cloned().map(Same)} {description} /> };
        wrap("div", "machine", vec![title.map(|title| text("p", "title", title)).unwrap_or_default(), drawing])
    };
    let panels = match &run.wrong {
        None => vec![machine(&run.frame, ui.state.marks.as_ref(), None)],
        Some(wrong) => vec![
            machine(&run.frame, Some(&wrong.differences), Some(format!("✓ {}", ui.t(label::RIGHT_RULE)))),
            machine(
                &wrong.frame,
                Some(&wrong.differences),
                Some(format!("✗ {}", mistakes::title(ui.lang(), wrong.suspect))),
            ),
        ],
    };
    Html::from_iter(panels)
}

/// What lies over the drawing: the view's buttons, and the name of the cell under the pointer.
fn overlay(ui: &Ui, run: &Run) -> Html {
    let (state, problem) = (&ui.state, run.input.problem());
    let zoom = |text: Text, factor: f64| {
        let for_click = ui.clone();
        Button::new(
            ui.t(text),
            Callback::from(move |_| {
                nudge(&for_click, factor, Point::default()).into_iter().for_each(|action| for_click.send(action))
            }),
        )
    };
    let mut tools = Vec::new();
    if is_large(&run.frame) || state.camera.zoom != 1.0 {
        tools.push(zoom(label::ZOOM_IN, ZOOM_STEP).icon(icons::PLUS).view());
        tools.push(zoom(label::ZOOM_OUT, 1.0 / ZOOM_STEP).icon(icons::MINUS).view());
        tools.push(ui.button(label::ZOOM_RESET, Action::Look(Camera::default())).icon(icons::FIT).view());
    }
    if !problem.has_gears() && state.embed.is_none() {
        let unroll =
            ui.on_all(vec![ui.configure(|settings| settings.unrolled ^= true), Action::Look(Camera::default())]);
        tools.push(
            Button::new(ui.t(label::UNROLL), unroll).icon(icons::GRID).pressed(state.stored.settings.unrolled).view(),
        );
    }
    let pointed = state
        .pointed
        .and_then(|cell| Some(format!("{} = {}", terms::cell(ui.lang(), problem, cell), run.frame.shown().get(cell)?)));
    html! {
        <>
            { wrap("div", "view-tools", tools) }
            { pointed.map(|pointed| text("p", "pointed", pointed)) }
            <StateText frame={Same(run.frame.clone())} separator={ui.separator()} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct StateTextProps {
    frame: Same<Frame>,
    separator: &'static str,
}

/// For scripts; people have the Array tab. A component, so that it is printed once per frame.
#[component]
fn StateText(props: &StateTextProps) -> Html {
    html! { <pre hidden=true data-testid="state">{ props.frame.completed().print(props.separator) }</pre> }
}

#[component]
fn Narration(UiProps { ui }: &UiProps) -> Html {
    let is_open = use_state(|| false);
    let (lang, problem) = (ui.lang(), ui.state.problem());
    let frame = ui.run.as_ref().map(|run| &run.frame);
    let command = frame.and_then(|frame| Some((frame.command_index()?, frame.step()?.command)));
    let heading = command.map(|(index, command)| {
        format!("{} · {}", terms::command_number(lang, index), terms::command(lang, problem, command))
    });
    let detailed = frame.filter(|frame| narration::has_details(frame) && ui.state.embed.is_none());
    let (set_open, open) = (is_open.setter(), *is_open);
    let toggle = detailed.map(|_| {
        Button::new(ui.t(label::DETAILS), Callback::from(move |_| set_open.set(!open)))
            .icon(if open { icons::UP } else { icons::DOWN })
            .class("quiet")
            .pressed(open)
            .view()
    });
    // While playing, sentences come too fast to be read aloud.
    let live = if ui.state.playing { "off" } else { "polite" };
    html! {
        <div class="narration">
            <div class="sentence">
                { text("p", "command", heading.unwrap_or_else(|| frame.map_or("", |_| terms::problem(lang, problem)).to_owned())) }
                <p data-testid="narration" aria-live={live}>{ frame.map(|frame| narration::sentence(lang, problem, frame)) }</p>
            </div>
            { toggle }
            { detailed.filter(|_| open).map(|frame| super::controls::code_block(narration::details(lang, problem, frame).join("\n"), None)) }
        </div>
    }
}

fn comparison(ui: &Ui, wrong: &Wrong) -> Html {
    let why = format!(
        "{} {}",
        diagnosis::parting(ui.lang(), wrong.comparison.parts_at),
        mistakes::explanation(ui.lang(), wrong.suspect)
    );
    let close = ui.button(label::STOP_COMPARING, Action::Compare(None)).icon(icons::CLOSE).class("quiet").view();
    wrap("div", "why", vec![row(vec![text("p", "grow", why), close])])
}
