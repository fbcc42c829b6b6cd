//! What surrounds the work: the header, the footer and the list of keys.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::controls::{Button, row, text, wrap};
use super::{Ui, UiProps, icons};
use crate::browser::page;
use crate::i18n::{Text, label};
use crate::state::{Action, Theme};

pub fn header(ui: &Ui) -> Html {
    let for_theme = ui.clone();
    let switch_theme = Callback::from(move |_| {
        let other = if page::theme_in_force() == Theme::Dark { Theme::Light } else { Theme::Dark };
        for_theme.send(for_theme.configure(|settings| settings.theme = Some(other)));
    });
    let logo = html! { <img src="icon.svg" alt="" width="30" height="30" /> };
    let tools = row(vec![
        ui.button(label::OTHER_LANGUAGE, Action::SetLanguage(ui.lang().other())).class("quiet").view(),
        Button::new(ui.t(label::THEME), switch_theme).icon(icons::THEME).class("quiet").view(),
        ui.button(label::SHORTCUTS, Action::Help(true)).icon(icons::KEYS).class("quiet").view(),
    ]);
    wrap(
        "header",
        "masthead",
        vec![logo, text("h1", "", ui.t(label::NAME)), text("p", "tagline", ui.t(label::TAGLINE)), tools],
    )
}

pub fn footer(ui: &Ui) -> Html {
    let licences = html! { <a href="licences.txt">{ ui.t(label::LICENCES) }</a> };
    wrap("footer", "hint", vec![text("span", "", ui.t(label::PRIVACY)), licences])
}

const KEYS: &[(&str, &[Text])] = &[
    ("Space", &[label::PLAY, label::PAUSE]),
    ("← →", &[label::PREVIOUS, label::NEXT]),
    ("Home End", &[label::TO_START, label::TO_END]),
    ("+ − 0", &[label::ZOOM_IN, label::ZOOM_OUT, label::ZOOM_RESET]),
    ("Shift+←↑↓→", &[label::PAN]),
    ("Ctrl+Z Ctrl+Y", &[label::UNDO, label::REDO]),
    ("?", &[label::SHORTCUTS]),
];

#[component]
pub fn Help(UiProps { ui }: &UiProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal()));
    let (dialog, dispatcher) = (node.clone(), ui.dispatcher.clone());
    let close = Callback::from(move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    let entries = KEYS.iter().flat_map(|(keys, meanings)| {
        let meanings: Vec<&str> = meanings.iter().map(|&meaning| ui.t(meaning)).collect();
        [
            wrap("dt", "", keys.split(' ').map(|key| text("kbd", "", key)).collect()),
            text("dd", "", meanings.join(" · ")),
        ]
    });
    html! {
        <dialog ref={node} class="card" aria-label={ui.t(label::SHORTCUTS)} onclose={move |_| dispatcher.dispatch(Action::Help(false))}>
            { row(vec![text("h2", "grow", ui.t(label::SHORTCUTS)), Button::new(ui.t(label::CLOSE), close).icon(icons::CLOSE).class("quiet").view()]) }
            { wrap("dl", "keys", entries.collect()) }
        </dialog>
    }
}
