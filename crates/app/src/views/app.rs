//! The root: lays the three views out around one stage and one input.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::address::{address_of, use_address};
use super::dropping::use_dropped_files;
use super::header::{self, Help};
use super::share::Share;
use super::stage::{Stage, use_clock};
use super::workbench::Workbench;
use super::{Ui, debug, fields, group, input, keyboard, problem, storage, watch};
use crate::browser::focus::FocusKeeper;
use crate::browser::page;
use crate::i18n::label;
use crate::model::{Session, shared_link, use_model, use_session};
use crate::same::Same;
use crate::scene::Camera;
use crate::state::{Material, Page, State, View};

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub session: Session,
}

#[component]
pub fn App(AppProps { session }: &AppProps) -> Html {
    let (state, dispatch) = use_session(session);
    let settings = state.settings();
    let model = use_model(&state, &dispatch);
    let ui = Ui { lang: settings.lang, base: settings.base, dispatch };
    let run = model.run.clone().map(Same);
    let is_sharing = use_state_eq(|| false);
    let is_helping = use_state_eq(|| false);
    let share = switch(&is_sharing);
    let help = switch(&is_helping);
    // The stage moves the camera; exports only read it.
    let camera: Same<Cell<Camera>> = Same(use_memo((), |()| Cell::default()));

    let address_follows = use_address(&state);
    use_effect_with((settings.lang, settings.theme), |&(lang, theme)| {
        let listener = page::dress(lang, theme);
        || drop(listener)
    });
    use_dropped_files(&ui);
    use_memo((), |()| FocusKeeper::new());
    use_clock(&ui, run.clone(), state.playback, settings.speed, settings.repeat && state.quiz.is_none());
    fields::use_line_limit(ui.lang);
    keyboard::use_page_keys(&ui, state.embed.is_none(), &help);

    let full_app = state.embed.map(|_| {
        let mut link = state.link();
        link.moment = run.as_ref().map_or(link.moment, |run| run.frame.moment());
        AttrValue::from(address_of(&state.content, &link))
    });
    let stage = html! {
        <Stage ui={ui.clone()} run={run.clone()} problem={state.problem()} playback={state.playback} {settings}
            selected={state.selected} editing={state.editing && state.view == View::Watch} camera={camera.clone()}
            placeholder={placeholder(&ui, &state)} {full_app} view={state.view} quiz={state.quiz.clone()}
            is_compared={state.compared.is_some() || state.still.is_some()} />
    };
    if state.embed.is_some() {
        return html! { <main class="embed">{ stage }</main> };
    }

    let (class, above, below, work) = match state.view {
        View::Problem => (
            "problem-view",
            Html::default(),
            problem::algorithm(&ui, state.problem(), settings.order, run.as_deref()),
            problem::statement(&ui, state.problem(), settings.viewpoint()),
        ),
        View::Watch => {
            let quiz = state.quiz.as_ref().map(|quiz| watch::quiz::panel(&ui, quiz, run.as_deref()));
            ("watch-view", watch::invitation(&ui), Html::default(), quiz.unwrap_or_default())
        }
        View::Debug(material) => {
            let debug::Parts { above_stage, below_stage, workspace } = debug::view(&ui, material, &state, &model);
            let class = match (material, state.page) {
                (Material::Code, Page::Editor) if !*is_sharing => "debug-view code-view editor-page",
                (Material::Code, _) => "debug-view code-view report-page",
                _ => "debug-view",
            };
            (class, above_stage, below_stage, workspace)
        }
    };
    html! {
        <>
            { header::header(&ui, state.problem(), state.view, settings.theme, &share, &help) }
            { storage::warnings(&ui, &Same(state.clone()), &session.librarian) }
            <main class={classes!(class)}>
                <Workbench ui={ui.clone()} state={Same(state.clone())} librarian={session.librarian.clone()}
                    marks={debug::marks(ui.lang, &state, &model)} are_marks_past={!model.results.is_replay_current()} />
                <div class="page">
                    <div class="main-column">
                        <h2 class="unseen">{ ui.t(label::STAGE) }</h2>
                        <div class="grouping">if state.view == View::Debug(Material::Code) { { group::table(&ui, &state) } }</div>
                        <div class="above">{ above }</div>
                        { stage }
                        <div class="below">{ below }</div>
                    </div>
                    <div class="side-column">
                        if *is_sharing {
                            <Share ui={ui.clone()} run={run.clone()} state={Same(state.clone())} link={shared_link(&state, run.as_deref())}
                                {settings} {camera} onclose={share.reform(|()| false)} />
                        }
                        <div class="work">{ work }</div>
                        { input::card(&ui, &state, run.as_ref(), address_follows) }
                        if state.view == View::Watch {
                            { watch::panel(&ui, &state, run.as_deref()) }
                        }
                    </div>
                </div>
            </main>
            { header::footer(&ui) }
            if *is_helping {
                <Help ui={ui.clone()} onclose={help.reform(|()| false)} />
            }
        </>
    }
}

fn switch(is_on: &UseStateHandle<bool>) -> Callback<bool> {
    let setter = is_on.setter();
    Callback::from(move |is_on| setter.set(is_on))
}

/// What the stage says while it has no run to show.
fn placeholder(ui: &Ui, state: &Rc<State>) -> Html {
    let is_broken = state.content.error.is_some() || state.link_error.is_some();
    let message = match state.on_stage() {
        Some(_) => label::WORKING,
        None if state.content.is_unread => label::WORKING,
        None if is_broken && state.embed.is_some() => return input::error(ui, state),
        None if is_broken => label::UNREADABLE,
        None => label::INVITATION,
    };
    html! { <p>{ ui.t(message) }</p> }
}
