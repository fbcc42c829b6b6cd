//! The line between the editor and the report, which can be dragged.

use web_sys::Element;
use yew::prelude::*;

use crate::i18n::{Lang, library};

/// The editor's share of the width, in per cent.
pub const USUAL_SHARE: f64 = 45.0;
const LEAST_SHARE: f64 = 30.0;
const MOST_SHARE: f64 = 65.0;
const KEY_STEP: f64 = 2.0;

#[derive(PartialEq, Properties)]
pub struct DividerProps {
    pub lang: Lang,
    pub share: f64,
    pub onchange: Callback<f64>,
}

#[component]
pub fn Divider(DividerProps { lang, share, onchange }: &DividerProps) -> Html {
    let node = use_node_ref();
    let change = onchange.reform(|share: f64| share.clamp(LEAST_SHARE, MOST_SHARE));
    let share = *share;

    let divider = node.clone();
    let onpointerdown = move |event: PointerEvent| {
        event.prevent_default();
        if let Some(divider) = divider.cast::<Element>() {
            _ = divider.set_pointer_capture(event.pointer_id());
        }
    };
    let divider = node.clone();
    let drag = change.clone();
    let onpointermove = move |event: PointerEvent| {
        if let Some(divider) = divider.cast::<Element>()
            && divider.has_pointer_capture(event.pointer_id())
            && let Ok(Some(page)) = divider.closest("main")
        {
            let page = page.get_bounding_client_rect();
            drag.emit((f64::from(event.client_x()) - page.left()) / page.width() * 100.0);
        }
    };
    let step = change.clone();
    let onkeydown = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowLeft" => step.emit(share - KEY_STEP),
            "ArrowRight" => step.emit(share + KEY_STEP),
            _ => return,
        }
        event.prevent_default();
    };
    html! {
        <div ref={node} class="divider" role="separator" tabindex="0" aria-orientation="vertical" aria-label={lang.of(library::EDITOR_WIDTH)}
            aria-valuenow={share.round().to_string()} aria-valuemin={LEAST_SHARE.to_string()} aria-valuemax={MOST_SHARE.to_string()}
            {onpointerdown} {onpointermove} {onkeydown} ondblclick={change.reform(|_| USUAL_SHARE)} />
    }
}
