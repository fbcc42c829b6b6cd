//! A list that a button reveals. Escape, a choice or going elsewhere closes it.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Node;
use yew::prelude::*;

use super::Ui;
use super::keyboard::listen;
use crate::browser::{document, page};
use crate::state::Action;

pub struct Panel {
    /// For the element around the button and the list.
    pub node: NodeRef,
    pub onkeydown: Callback<KeyboardEvent>,
    pub is_open: bool,
    pub toggle: Callback<MouseEvent>,
    /// Closes it, and gives the focus back to its button.
    close: Callback<()>,
}

impl Panel {
    /// A click handler that sends an action and closes the panel.
    pub fn choosing(&self, ui: &Ui, action: Action) -> Callback<MouseEvent> {
        let choose = ui.on(action);
        let close = self.close.clone();
        Callback::from(move |event| {
            choose.emit(event);
            close.emit(());
        })
    }
}

/// `button` is the id of the button that reveals it.
#[hook]
pub fn use_panel(button: &'static str) -> Panel {
    let node = use_node_ref();
    let open = use_state_eq(|| false);
    let is_open = *open;

    use_effect_with((node.clone(), open.setter(), is_open), |(node, set_open, is_open)| {
        let node = node.clone();
        let set_open = set_open.clone();
        let close_if_outside = Callback::from(move |event: Event| {
            let is_inside = |target: JsValue| node.get().as_ref() == target.dyn_ref::<Node>();
            if !event.composed_path().iter().any(is_inside) {
                set_open.set(false);
            }
        });
        // Not at `pointerdown`: what is being pressed must stay where it is until the click.
        let listeners =
            is_open.then(|| ["click", "keyup"].map(|kind| listen(&document(), kind, close_if_outside.clone())));
        || drop(listeners)
    });

    let set_open = open.setter();
    let close = Callback::from(move |()| {
        set_open.set(false);
        page::focus(button);
    });
    let escape = close.clone();
    let onkeydown = Callback::from(move |event: KeyboardEvent| {
        if is_open && event.key() == "Escape" && !event.default_prevented() {
            event.prevent_default();
            escape.emit(());
        }
    });
    Panel { node, onkeydown, is_open, toggle: Callback::from(move |_| open.set(!is_open)), close }
}
