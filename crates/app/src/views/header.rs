//! What surrounds the work: the header, the footer and the list of keys.

use dolligi_core::Problem;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{Button, Select};
use super::{Ui, icons};
use crate::browser::page;
use crate::i18n::{Text, label, terms};
use crate::state::{Action, Material, Setting, Theme, View};

pub fn header(
    ui: &Ui,
    problem: Problem,
    view: View,
    theme: Option<Theme>,
    share: &Callback<bool>,
    help: &Callback<bool>,
) -> Html {
    let machine = |name: Text, first: Problem| {
        let pressed = first.machine() == problem.machine();
        let onclick = if pressed { Callback::noop() } else { ui.on(Action::SwitchMachine(first)) };
        html! { <Button label={ui.t(name)} {onclick} {pressed} /> }
    };
    let tab = |name: Text, id: &'static str, target: View| {
        html! { <Button label={ui.t(name)} {id} pressed={target == view} onclick={ui.on(Action::Open(target))} /> }
    };
    let variants = Problem::ALL.map(|problem| (problem.id().to_owned(), terms::problem_in_full(ui.lang, problem)));
    let switch_theme = ui.dispatch.reform(move |_| {
        Action::Configure(Setting::Theme(if page::theme_in_force(theme) == Theme::Dark {
            Theme::Light
        } else {
            Theme::Dark
        }))
    });
    html! {
        <header class="masthead">
            <h1><img src="icon.svg" alt="" width="28" height="28" /><span>{ ui.t(label::NAME) }</span></h1>
            <div class="segments machine-choice" role="group" aria-label={ui.t(label::MACHINE)}>
                { machine(label::GEARS, Problem::Gears) }
                { machine(label::DISKS, Problem::Disks) }
            </div>
            <Select label={ui.t(label::VARIANT)} test_id="problem" options={variants.to_vec()} value={problem.id().to_owned()}
                onchange={ui.dispatch.reform(|id: String| Action::Choose(Problem::from_id(&id)))} />
            <nav aria-label={ui.t(label::VIEWS)}>
                <div class="segments">
                    { tab(label::VIEW_PROBLEM, "view-problem", View::Problem) }
                    { tab(label::VIEW_WATCH, "view-watch", View::Watch) }
                </div>
                <div class="segments" role="group" aria-labelledby="debug-name">
                    <span id="debug-name">{ ui.t(label::VIEW_DEBUG) }</span>
                    { tab(label::TAB_CODE, "tab-code", View::Debug(Material::Code)) }
                    { tab(label::TAB_OUTPUT, "tab-answer", View::Debug(Material::Output)) }
                    { tab(label::TAB_PRINTS, "tab-trace", View::Debug(Material::Prints)) }
                </div>
            </nav>
            <div class="tools">
                <Button label={ui.t(label::SHARE)} id="share" icon={icons::SHARE} labelled=true class="share-button" onclick={share.reform(|_| true)} />
                <Button label={ui.t(label::OTHER_LANGUAGE)} class="quiet" onclick={ui.on(Action::Configure(Setting::Language(ui.lang.other())))} />
                <Button label={ui.t(label::THEME)} icon={icons::THEME} class="quiet" onclick={switch_theme} />
                <Button label={ui.t(label::SHORTCUTS)} id="shortcuts" icon={icons::KEYS} class="quiet" onclick={help.reform(|_| true)} />
            </div>
        </header>
    }
}

pub fn footer(ui: &Ui) -> Html {
    html! {
        <footer class="hint">
            <span>{ ui.t(label::PRIVACY) }</span>
            <a href="licences.txt">{ ui.t(label::LICENCES) }</a>
        </footer>
    }
}

const KEYS: &[(&str, &[Text])] = &[
    ("Space", &[label::PLAY, label::PAUSE]),
    ("← →", &[label::PREVIOUS, label::NEXT]),
    ("Home End", &[label::TO_START, label::TO_END]),
    ("+ − 0", &[label::ZOOM_IN, label::ZOOM_OUT, label::ZOOM_RESET]),
    ("Shift+←↑↓→", &[label::PAN]),
    ("Ctrl+Z Ctrl+Y", &[label::UNDO, label::REDO]),
    ("Ctrl+Enter", &[label::RUN]),
    ("Esc Tab", &[label::LEAVE_EDITOR]),
    ("?", &[label::SHORTCUTS]),
];

#[derive(PartialEq, Properties)]
pub struct HelpProps {
    pub ui: Ui,
    pub onclose: Callback<()>,
}

/// Closing a dialog gives the focus back to where it was.
#[component]
pub fn Help(HelpProps { ui, onclose }: &HelpProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()));
    let dialog = node.clone();
    let close = Callback::from(move |_| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    html! {
        <dialog ref={node} class="card" aria-label={ui.t(label::SHORTCUTS)} onclose={onclose.reform(drop)}>
            <div class="row">
                <h2 class="grow">{ ui.t(label::SHORTCUTS) }</h2>
                <Button label={ui.t(label::CLOSE)} icon={icons::CLOSE} class="quiet" onclick={close} />
            </div>
            <dl class="keys">
                for (keys, meanings) in KEYS {
                    <dt>for key in keys.split(' ') { <kbd>{ key }</kbd> }</dt>
                    <dd>{ meanings.iter().map(|&meaning| ui.t(meaning)).collect::<Vec<_>>().join(" · ") }</dd>
                }
            </dl>
        </dialog>
    }
}
